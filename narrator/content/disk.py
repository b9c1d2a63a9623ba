"""Flushing a file to the drive, writing a cache's file, and running out of file handles."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_ident

from narrator.content.trouble import Trouble


def flush_to_drive(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_cache(path: Path, data: bytes) -> None:
    """Other processes see the old file or the new, never a part. A failure only costs time."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{os.getpid()}-{get_ident()}.part")
        draft.write_bytes(data)
        draft.replace(path)


@contextmanager
def within_the_file_limit() -> Iterator[None]:
    """Reports running out of file handles as a `Trouble`, whichever file was being opened."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.EMFILE, errno.ENFILE):
            raise
        # This message is not in config/, because no file can be opened now.
        cure = "close some games, or raise the process's limit (ulimit -n)"
        raise Trouble(f"{error.strerror}: {cure}.") from None

"""Writing a user's files: whole or not at all, and never over their own work unasked."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import blake2b, file_digest
from pathlib import Path

from narrator.content.disk import flush_to_drive
from narrator.content.trouble import Trouble
from narrator.content.wording import Wording

WORDS = Wording("messages/publishing")

_STAMP = re.compile(r"<!-- narrator ([0-9a-f]{16}) -->\s*\Z")


class CannotPublish(Trouble):
    pass


def stamped(text: str) -> str:
    """Appends a hash of the text, so that `is_untouched` can tell if a GM has edited it."""
    return f"{text}\n\n<!-- narrator {_digest(text)} -->\n"


def is_untouched(path: Path) -> bool:
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        return False
    stamp = _STAMP.search(text[-100:])
    return stamp is not None and stamp[1] == _digest(text.rpartition("<!-- narrator")[0])


class EditedMeanwhile(CannotPublish):
    def __init__(self, paths: list[Path]) -> None:
        super().__init__(WORDS("edited_meanwhile", paths=paths))
        self.paths = paths


Snapshot = Mapping[Path, bytes | None]
"""Hashes of files when the user agreed to replace them. None for a file that did not exist."""


def snapshot(paths: Iterable[Path]) -> Snapshot:
    return {path: _fingerprint(path) for path in paths}


def check_writable(paths: Iterable[Path]) -> None:
    """Refuses read-only files, which renaming a draft over them would replace regardless."""
    for path in paths:
        if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            raise CannotPublish(WORDS("read_only", path=path))


def write_all(texts: Mapping[Path, str | Iterable[bytes]], agreed: Snapshot) -> None:
    """Writes a draft of every file, and only then renames them all into place."""
    drafts: dict[Path, Path] = {}
    path = next(iter(texts))
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            target = path.resolve()
            drafts[target] = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
            with drafts[target].open("wb") as file:
                file.writelines([text.encode()] if isinstance(text, str) else text)
                file.flush()
                flush_to_drive(file.fileno())
        check_writable(texts)
        edited = [path for path, was in agreed.items() if _fingerprint(path) not in (was, None)]
        if edited:
            raise EditedMeanwhile(edited)
        for path, draft in drafts.items():
            with suppress(FileNotFoundError):
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    except OSError as error:
        raise CannotPublish(WORDS("cannot_write", path=path, cause=error.strerror)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _fingerprint(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "blake2b").digest()
    return None


def _digest(text: str) -> str:
    return blake2b(text.strip().encode(), digest_size=8).hexdigest()

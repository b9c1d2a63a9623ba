"""The save of an open game: locked, only appended to, and kept whole whatever happens to it.

An editor, git or a sync client may replace, move or remove the file at any time. So the game's
bytes are also kept in memory, and the file is checked before each write.
"""

import os
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout, lock_descriptor
from pydantic import BaseModel

from narrator.content.disk import flush_to_drive
from narrator.journal.folder import is_listed, remember, saves_folder
from narrator.journal.reading import (
    PROBLEMS,
    Contents,
    SaveError,
    SaveExists,
    explained,
    is_whole,
    read_contents,
)

_MOST_COPIES = 1000


class SaveFile:
    def __init__(self, path: Path, mode: str) -> None:
        self.notices: list[str] = []
        """Messages about the file being moved, changed or removed. The caller clears this."""
        self._game = bytearray()
        self._held = ExitStack()
        self._is_synced = True
        self._hold(path, mode)

    @classmethod
    def create(cls, path: Path) -> "SaveFile":
        with explained("cannot_write", path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                return cls(path, "x")
            except FileExistsError:
                raise SaveExists("exists", path) from None

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        with explained("cannot_open", path):
            return cls(path, "r+")

    def read(self) -> Contents:
        with explained("cannot_open", self.path):
            contents = read_contents(self.path, self._file)
        for _, line in contents.numbered:
            self._game += line if line.endswith(b"\n") else line + b"\n"
        return contents

    def mend_tail(self, tail: bytes) -> Path | None:
        """Readies the file for more records. Returns where a cut last line was set aside."""
        if not tail:
            return None
        with explained("cannot_write", self.path):
            if is_whole(tail):
                self._write(b"\n")
                return None
            aside = self.path.with_name(f"{self.path.name}.cut")
            with aside.open("ab") as file:
                file.write(tail + b"\n")
            self._file.truncate(self._file.seek(-len(tail), os.SEEK_END))
            self._last_status = os.fstat(self._file.fileno())
            return aside

    def append(self, *records: BaseModel) -> None:
        if self._file.closed:
            raise SaveError("closed", self.path)
        data = b"".join(record.model_dump_json().encode() + b"\n" for record in records)
        with explained("cannot_write", self.path):
            self._keep_whole()
            self._write(data)
        self._game += data

    def sync(self) -> None:
        """Makes sure that `path` holds the whole game, and flushes it to the drive."""
        if self._file.closed:
            return
        with explained("cannot_write", self.path):
            self._keep_whole()
            if not self._is_synced:
                flush_to_drive(self._file.fileno())
                self._is_synced = True

    def close(self) -> None:
        self._held.close()

    def discard(self) -> None:
        self.close()
        self._absolute.unlink(missing_ok=True)

    def _hold(self, path: Path, mode: str) -> None:
        """Opens and locks a file, and only then lets go of the last one."""
        with ExitStack() as stack:
            file = stack.enter_context(FileIO(path, mode, opener=_appending))
            _lock(path, file, stack)
            self._held.close()
            self._held = stack.pop_all()
        self.path, self._absolute, self._file = path, path.absolute(), file
        self._last_status = os.fstat(file.fileno())

    def _write(self, data: bytes) -> None:
        end, self._is_synced = self._file.seek(0, os.SEEK_END), False
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError:
            self._file.truncate(end)
            raise
        finally:
            self._last_status = os.fstat(self._file.fileno())

    def _keep_whole(self) -> None:
        """If something else has touched the file, follows it or writes the game out again."""
        with suppress(OSError):
            if _signature(self._absolute.stat()) == _signature(self._last_status):
                return
        old, place = self.path, self._absolute
        if self._try_adopting(place):
            self.path = old
            return
        moved = _moved_to(self._file, place)
        if moved and not os.path.lexists(place) and self._try_adopting(moved):
            news = "moved"
        else:
            news = "changed" if os.path.lexists(place) else "gone"
            self._write_afresh()
        self.path = old if self._absolute == place else self.path
        self.notices.append(PROBLEMS(news, old=old, path=self.path))
        if is_listed(place):
            remember(self._absolute)

    def _try_adopting(self, path: Path) -> bool:
        """Switches to `path` if it holds exactly this game, whatever its line endings."""
        with suppress(OSError, SaveError):
            if not path.is_file() or (found := path.stat()).st_size > 2 * len(self._game):
                return False
            text = path.read_bytes()
            if _records(text) != _records(bytes(self._game)):
                return False
            if not os.path.samestat(found, self._last_status):
                self._hold(path, "r+")
            self.path, self._absolute, self._last_status = path, path, found
            if not text.endswith(b"\n"):
                self._write(b"\n")
            return True
        return False

    def _write_afresh(self) -> None:
        failure = OSError()
        for folder in (self._absolute.parent, saves_folder()):
            try:
                folder.mkdir(parents=True, exist_ok=True)
                for path in _numbered_names(folder / self._absolute.name):
                    with suppress(FileExistsError):
                        self._hold(path, "x")
                        return self._fill()
            except OSError as error:
                failure = error
        raise failure

    def _fill(self) -> None:
        try:
            self._write(bytes(self._game))
        except OSError:
            self._absolute.unlink()  # so that the next write tries again
            raise


def _appending(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_APPEND, 0o666)


def _lock(path: Path, file: FileIO, stack: ExitStack) -> None:
    if sys.platform == "win32":  # where a lock on the save would keep `script` from reading it
        with suppress(Timeout):
            stack.enter_context(FileLock(f"{path}.lock", blocking=False, thread_local=False))
            return
    elif lock_descriptor(file.fileno(), blocking=False):
        return
    raise SaveError("in_use", path)


def _signature(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


def _records(text: bytes) -> list[bytes]:
    return [*filter(None, map(bytes.strip, text.removeprefix(BOM_UTF8).split(b"\n")))]


def _moved_to(file: FileIO, old: Path) -> Path | None:
    """Where the open file was moved (Linux only), unless to a backup, bin or hidden folder."""
    new = Path(os.path.realpath(f"/proc/self/fd/{file.fileno()}"))
    added = set(new.parts) - set(old.resolve().parts)
    is_put_away = any(part.startswith(".") or part == "Trash" for part in added)
    return new if new.suffix == old.suffix and not is_put_away else None


def _numbered_names(path: Path) -> Iterator[Path]:
    yield path
    for number in range(2, _MOST_COPIES):
        yield path.with_stem(f"{path.stem}-{number}")

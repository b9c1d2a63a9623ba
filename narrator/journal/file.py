"""The save on disk: append-only JSON Lines, locked while a game is using it."""

import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import FileIO
from itertools import count
from pathlib import Path

from filelock import lock_descriptor
from pydantic import BaseModel, ValidationError

from narrator.content.trouble import Trouble
from narrator.content.wording import Wording
from narrator.journal.records import FORMAT, Header

MOST_BYTES = 250_000_000
LONGEST_RECORD = 25_000_000
"""A prepared level is one record, and its file may be a fifth of this."""

_PROBLEMS = Wording("table/saves")


class SaveError(Trouble):
    def __init__(self, problem: str, path: Path, **details: object) -> None:
        super().__init__(_PROBLEMS(problem, path=path, **details))


class SaveExists(SaveError):
    pass


@dataclass(frozen=True)
class Contents:
    header: Header
    lines: list[tuple[int, bytes]]
    """The records after the header, with their line numbers."""
    tail: bytes
    """What follows the last line end: nothing, unless a write was cut short."""

    @property
    def is_cut(self) -> bool:
        return bool(self.tail.strip()) and not _is_whole(self.tail)


class SaveFile:
    def __init__(self, path: Path, file: FileIO) -> None:
        self.path = path
        self._file = file
        if not lock_descriptor(file.fileno(), blocking=False):
            file.close()
            raise SaveError("in_use", path)

    @classmethod
    def create(cls, path: Path) -> "SaveFile":
        with _explained("cannot_write", path):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                return cls(path, FileIO(path, "x"))
            except FileExistsError:
                raise SaveExists("exists", path) from None

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        with _explained("cannot_open", path):
            return cls(path, FileIO(path, "r+"))

    def read(self) -> Contents:
        with _explained("cannot_open", self.path):
            return _read(self.path, self._file)

    def mend_tail(self, tail: bytes) -> Path | None:
        """Readies the file for more records. Returns where a cut last line was set aside."""
        if not tail:
            return None
        with _explained("cannot_write", self.path):
            if _is_whole(tail):
                self._file.write(b"\n")
                return None
            aside = self.path.with_name(f"{self.path.name}.cut")
            with aside.open("ab") as file:
                file.write(tail + b"\n")
            self._file.truncate(self._file.seek(-len(tail), os.SEEK_END))
            return aside

    def append(self, *records: BaseModel) -> None:
        if self._file.closed:
            raise SaveError("closed", self.path)
        data = b"".join(record.model_dump_json().encode() + b"\n" for record in records)
        with _explained("cannot_write", self.path):
            end = self._file.tell()
            try:
                while data:
                    data = data[self._file.write(data) :]
            except OSError:
                self._file.truncate(self._file.seek(end))
                raise

    def sync(self) -> None:
        with _explained("cannot_write", self.path):
            os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()

    def discard(self) -> None:
        self.close()
        self.path.unlink()


def peruse(path: Path) -> Contents:
    """Reads a save without locking or mending it."""
    with _explained("cannot_open", path), FileIO(path) as file:
        return _read(path, file)


def _read(path: Path, file: FileIO) -> Contents:
    *whole, tail = _lines(path, file)
    numbered = enumerate([*whole, tail] if _is_whole(tail) else whole, 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines or not _is_whole(lines[0][1]):
        raise SaveError("not_a_save", path)
    (number, first), *records = lines
    match json.loads(first):
        case {"record": "header", "format": int(version)} if version > FORMAT:
            raise SaveError("too_new", path, version=version)
        case {"record": "header"}:
            try:
                header = Header.model_validate_json(first.removeprefix(BOM_UTF8))
                return Contents(header, records, tail)
            except ValidationError:
                raise SaveError("damaged", path, line=number) from None
    raise SaveError("not_a_save", path)


def _lines(path: Path, file: FileIO) -> Iterator[bytes]:
    """The last is whatever follows the last line end."""
    if os.fstat(file.fileno()).st_size > MOST_BYTES:
        raise SaveError("too_big", path, most=MOST_BYTES)
    with open(file.fileno(), "rb", closefd=False) as buffered:
        for number in count(1):
            line = buffered.readline(LONGEST_RECORD + 1)
            if len(line) > LONGEST_RECORD:
                raise SaveError("too_long", path, line=number, most=LONGEST_RECORD)
            yield line
            if not line.endswith(b"\n"):
                return


def _is_whole(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


@contextmanager
def _explained(problem: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(problem, path, cause=error.strerror) from None

"""Reading a save's JSON Lines, within limits, and what can be wrong with one."""

import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import FileIO
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from narrator.content.trouble import Trouble
from narrator.content.wording import Wording
from narrator.journal.records import FORMAT, Header

MOST_BYTES = 250_000_000
LONGEST_RECORD = 25_000_000
"""In bytes. A prepared level is one record, and may be five times the size of its file."""

PROBLEMS = Wording("messages/saves")


class SaveError(Trouble):
    def __init__(self, problem: str, path: Path, **details: object) -> None:
        super().__init__(PROBLEMS(problem, path=path, **details))


class SaveExists(SaveError):
    pass


@dataclass(frozen=True)
class Contents:
    header: Header
    numbered: list[tuple[int, bytes]]
    """Every whole record, the header included, with its line number."""
    tail: bytes
    """What follows the last line end: nothing, unless a write was cut short."""

    @property
    def is_cut(self) -> bool:
        return bool(self.tail.strip()) and not is_whole(self.tail)


def read_save(path: Path) -> Contents:
    """Reads a save without locking or mending it."""
    with explained("cannot_open", path), FileIO(path) as file:
        return read_contents(path, file)


def read_contents(path: Path, file: FileIO) -> Contents:
    *whole, tail = _lines(path, file)
    numbered = enumerate([*whole, tail] if is_whole(tail) else whole, 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines or not is_whole(lines[0][1]):
        raise SaveError("not_a_save", path)
    number, first = lines[0]
    match json.loads(first):
        case {"record": "header", "format": int(version)} if version > FORMAT:
            raise SaveError("too_new", path, version=version)
        case {"record": "header"}:
            try:
                header = Header.model_validate_json(first.removeprefix(BOM_UTF8))
                return Contents(header, lines, tail)
            except ValidationError:
                raise SaveError("damaged", path, line=number) from None
    raise SaveError("not_a_save", path)


def _lines(path: Path, file: FileIO) -> Iterator[bytes]:
    """Yields each line, and finally whatever follows the last line end, even if empty."""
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


def is_whole(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


@contextmanager
def explained(problem: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(problem, path, cause=error.strerror) from None

"""The unguessable links to a table. They are kept apart from the save, which people share."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError

from narrator.journal.records import Header

_BYTES = 16

Role = Literal["join", "stage", "host", "seat"]


class Visitor(NamedTuple):
    role: Role
    token: str
    seat: str = ""


def _token() -> str:
    return token_urlsafe(_BYTES)


class Links(BaseModel):
    join: str = Field(default_factory=_token)
    stage: str = Field(default_factory=_token)
    host: str = Field(default_factory=_token)
    seats: dict[str, str] = {}
    claimed: set[str] = set()
    """The seats that the join page no longer offers."""
    port: int = 0

    @classmethod
    def load(cls, file: Path) -> Self:
        """New links, if there are none to be read."""
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(file.read_bytes())
        return cls()

    def save(self, file: Path) -> None:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = file.with_suffix(".new")
        with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            out.write(self.model_dump_json())
        draft.replace(file)

    def visitor(self, token: str) -> Visitor | None:
        shared: dict[str, Role] = {self.join: "join", self.stage: "stage", self.host: "host"}
        if role := shared.get(token):
            return Visitor(role, token)
        seat = {each: name for name, each in self.seats.items()}.get(token)
        return Visitor("seat", token, seat) if seat else None

    def issue(self, seat: str) -> str:
        """A new link for the seat. Any earlier one stops working."""
        self.seats[seat] = _token()
        return self.seats[seat]

    def replace(self, role: Literal["join", "stage"]) -> None:
        setattr(self, role, _token())


def file_for(header: Header, folder: Path) -> Path:
    """Named for the game and not its path, so that a save can be moved."""
    return folder / f"{sha256(f'{header.began} {header.seed}'.encode()).hexdigest()[:24]}.json"

"""The lines of a save: a header, then records. See docs/saves.md."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from narrator.content.entries import Frozen
from narrator.content.rules import Rules

FORMAT = 1

C = TypeVar("C")
E = TypeVar("E")

Source = Literal["built-in", "model", "gm"]
Actor = Literal["human", "stand-in", "table"]


class Header(Frozen):
    record: Literal["header"] = "header"
    format: int = FORMAT
    game: str
    seed: str
    rules: Rules
    began: datetime


class Step(Frozen, Generic[C, E]):
    record: Literal["step"] = "step"
    number: int
    """Steps and undos count up together, so that a missing line shows."""
    by: Actor
    undo_point: bool = False
    """Whether this is the first step of a line that a human typed."""
    command: C | None
    events: tuple[E, ...]


class Undo(Frozen):
    record: Literal["undo"] = "undo"
    number: int
    peek: bool


class Passage(Frozen):
    text: str
    source: Source
    speaker: str = ""
    """The stand-in whose words these are. Empty for the narrator."""
    role: str = ""
    """The character that the speaker plays."""


class Told(Passage):
    """A passage for the next beat of the step before it."""

    record: Literal["told"] = "told"
    beat: str
    lines: tuple[str, ...] = ()
    """Digests of the authored lines in it."""
    question: str = ""


class Proposal(Frozen):
    kind: str
    reason: str
    source: Source


class Proposed(Frozen):
    record: Literal["proposed"] = "proposed"
    about: str
    proposals: tuple[Proposal, ...]

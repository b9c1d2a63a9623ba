"""The lines of a save: a header, then records. See docs/saves.md."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

from pydantic import NonNegativeInt

from narrator.content.entries import Frozen
from narrator.content.rules import Rules

FORMAT = 2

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
    packs: tuple[str, ...] = ()
    """The folders of the packs that were added, for later draws."""


class Aside(Frozen):
    """Table talk, or a mark for whoever edits the script."""

    kind: Literal["say", "chapter", "note"]
    speaker: str = ""
    text: str


class Step(Frozen, Generic[C, E]):
    record: Literal["step"] = "step"
    number: int
    """Steps and undos count up together, so that a missing line shows."""
    by: Actor
    undo_point: bool = False
    """Whether this is the first step of a line that a human typed."""
    command: C | None
    events: tuple[E, ...]
    aside: Aside | None = None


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
    """A passage for the next beat of the step before it, or in place of an earlier one."""

    record: Literal["told"] = "told"
    beat: str
    lines: tuple[str, ...] = ()
    """Digests of the authored lines in it."""
    question: str = ""
    replaces: NonNegativeInt | None = None
    """For a retake or an edit: the place of that passage among those not undone, from 0."""


class Proposal(Frozen):
    kind: str
    reason: str
    source: Source


class Proposed(Frozen):
    record: Literal["proposed"] = "proposed"
    about: str
    proposals: tuple[Proposal, ...]


class Veiled(Frozen):
    record: Literal["veiled"] = "veiled"
    topic: str
    lifted: bool = False


class Setup(Frozen):
    """What the game is played with from here on. It names no server, since saves are shared."""

    record: Literal["setup"] = "setup"
    content: str = ""
    """A digest of the packs that later steps are dealt from."""
    voice: str = ""
    model: str = ""


class Usage(Frozen):
    record: Literal["usage"] = "usage"
    requests: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    held: bool = False
    """Spent on a result not yet rolled. Its size could give that away, so it counts afterwards."""

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            requests=self.requests + other.requests,
            tokens_in=self.tokens_in + other.tokens_in,
            tokens_out=self.tokens_out + other.tokens_out,
        )

"""The lines of a save: a header, then records. See docs/saves.md."""

from collections.abc import Iterable
from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import Field, NonNegativeInt

from narrator.content.entries import Frozen
from narrator.content.rules import Rules

FORMAT = 2


Source = Literal["built-in", "model", "gm"]
Actor = Literal["human", "stand-in", "table"]


class BaseCommand(Frozen):
    """Something that a seat asks of the rules. Saves hold these, so their fields are a format."""

    if TYPE_CHECKING:  # each subclass declares it, to keep its place in the saved JSON
        type: str

    @property
    def irregularity(self) -> str | None:
        """How `verify` lists the command, if it is not an ordinary move."""
        return None


class BaseEvent(Frozen):
    """Something that the rules decided. Saves hold these, so their fields are a format."""

    if TYPE_CHECKING:
        type: str

    is_public: ClassVar[bool] = False
    """Whether the players are shown it, in which case it must hold no secret."""
    reveals: ClassVar[bool] = False
    """Whether it shows the players something new, so that undoing it counts as a peek."""
    is_ruling: ClassVar[bool] = False
    """Whether it settles something that the GM had a say in, and so may be a precedent."""
    is_roll: ClassVar[bool] = False
    """Whether it is the roll or the draw that decides a contest or a plan."""


C = TypeVar("C", bound=BaseCommand)
E = TypeVar("E", bound=BaseEvent)
T = TypeVar("T", bound=Frozen)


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
    seat: str = ""
    """Who gave the command. Empty in format 1, and for a step that nobody had to give."""
    at: datetime | None = None
    words: str = ""
    """The sentence that was read as this command, if the player typed one."""


class Undo(Frozen):
    record: Literal["undo"] = "undo"
    number: int
    peek: bool
    seat: str = ""
    at: datetime | None = None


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
    """The player's words that it answers."""
    place: str = ""
    """Where it is remembered, in a game whose rooms can be visited again."""
    replaces: NonNegativeInt | None = None
    """For a retake or an edit: the index of the passage replaced, among those not undone."""

    @property
    def is_remembered(self) -> bool:
        """Whether it may have established something that the facts do not say."""
        return bool(self.question) or (self.beat == "room" and self.source != "built-in")


def step_type(commands: Iterable[type[C]], events: Iterable[type[E]]) -> type[Step[C, E]]:
    """A `Step` that reads each command and event as the class that its `type` names."""
    generic: Any = Step
    made: type[Step[C, E]] = generic[tagged_union(commands), tagged_union(events)]
    return made


def tagged_union(classes: Iterable[type]) -> Any:
    return Annotated[reduce(or_, classes), Field(discriminator="type")]


def kinds_of(base: type[T]) -> list[type[T]]:
    """Every class below `base` that has a `type` of its own, whatever order they loaded in."""
    below = base.__subclasses__()
    named = [each for each in below if "type" in each.model_fields]
    found = {*named, *(kind for each in below for kind in kinds_of(each))}
    return sorted(found, key=lambda kind: kind.__name__)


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
    """The content, voice and model in use from here on. Saves are shared, so it names no server."""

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
    """Whether it was spent on a result not yet rolled. Its size could hint, so it counts later."""

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            requests=self.requests + other.requests,
            tokens_in=self.tokens_in + other.tokens_in,
            tokens_out=self.tokens_out + other.tokens_out,
        )

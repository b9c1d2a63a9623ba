"""What a game must provide to be played: five small parts, each a set of typed functions.

`S` is the game's whole state, and `K` is the part of it that the players know. The parser, the
presenter and the adviser are only ever given `K`. `C` and `E` are its commands and events.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.dice import Draws
from narrator.journal.history import Precedent
from narrator.journal.records import Actor, BaseCommand, BaseEvent, Proposal, Step
from narrator.language.refusal import Refused
from narrator.llm.job import Work
from narrator.narration.beats import Beat, Moment, with_words
from narrator.session.interview import Interviewer
from narrator.session.reply import Advice, Block
from narrator.session.seating import Seating


class PublicState(Protocol):
    @property
    def phase(self) -> str: ...

    @property
    def over(self) -> bool: ...

    @property
    def gm(self) -> str: ...


S = TypeVar("S", default=Any)
K = TypeVar("K", bound=PublicState, default=Any)
C = TypeVar("C", bound=BaseCommand, default=Any)
E = TypeVar("E", bound=BaseEvent, default=Any)


@dataclass(frozen=True)
class Context(Generic[K]):
    """Where things stand, for one seat."""

    known: K
    draws: Draws
    """For seeded suggestions."""
    proposals: Sequence[Proposal] = ()
    seat: str | None = None
    """None for the one keyboard, which speaks for everyone."""
    told: Sequence[str] = ()
    """The latest passages about this room."""
    has_model: bool = False


@dataclass(frozen=True)
class Typed:
    line: str
    meant: str | None = None
    """The answer to "which do you mean?", when the line is being read again."""
    by_person: bool = False
    """A person typed it, and not a program."""
    is_confirmed: bool = False
    earlier: str = ""
    """The seat's line before this one, which "it" may refer to."""


@dataclass(frozen=True)
class Intent(Generic[C]):
    """What a line asks for."""

    now: tuple[C, ...] = ()
    """Accepted together or not at all."""
    later: tuple[C, ...] = ()
    """Each is tried when the table next waits for a human. The first refusal drops the rest."""
    then: tuple[str, ...] = ()
    """Further lines, each read after the one before is done, while the speaker is free to act."""
    words: str = ""
    """The player's own sentence, if the line was no exact command."""
    blocks: tuple[Block, ...] = ()
    confirm: str = ""
    """A question to put to a person first."""
    wants_secrets: bool = False


class Choice(NamedTuple):
    line: str
    seat: str | None
    """Who is asked to give it. None if it is only for the one keyboard."""


@dataclass(frozen=True)
class Prediction(Generic[S, C]):
    """What the table may do next, so that a model can write its passages early."""

    state: S
    commands: tuple[C, ...]
    rolls: bool = False
    stand_ins_follow: bool = False


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[S, K, C, E]):
    """The rules."""

    step_type: Callable[[], type[Step[C, E]]]
    """The model that reads a saved step. It is slow to build, and a new game needs none."""
    blank: Callable[[str, Rules], S]
    """The state before any event, from a seed."""
    known: Callable[[S], K]
    begin: Callable[[S, Seating, Pack, Any], list[E]]
    """The first events. The last argument is a prepared dungeon, or None."""
    decide: Callable[[S, C, Pack], list[E]]
    """Raises `Refused` for an illegal command."""
    evolve: Callable[[S, E], S]
    derive: Callable[[S, C | None, Sequence[E]], list[E]]
    """As `decide` or `begin`, but taking content from a step's recorded events. For `verify`."""
    seatings: Callable[[Sequence[E]], Iterable[Seating]]
    """The tables that could have begun with these events. For `verify`."""

    def after(self, state: S, events: Iterable[E]) -> S:
        return reduce(self.evolve, events, state)

    def moments(self, state: S, events: Iterable[E]) -> list[Moment[E, K]]:
        """Each public event, with what was known on either side of it."""
        found = []
        for event in events:
            before, state = state, self.evolve(state, event)
            if event.is_public:
                found.append(Moment(event, self.known(before), self.known(state)))
        return found


@dataclass(frozen=True, kw_only=True)
class Turns(Generic[S, K, C]):
    """Who moves."""

    humans: Callable[[K], Sequence[str]]
    """Their names, with the one who is to speak first."""
    speaker: Callable[[K], str]
    seats_for: Callable[[K, C], Sequence[str]]
    """Who may give a command. The first is the one who is asked to."""
    automatic: Callable[[S, Pack, bool], tuple[C, Actor] | None]
    """The next command, if it is not a human's to give. The flag skips needless pauses."""
    predict: Callable[[S, Sequence[Proposal]], list[Prediction[S, C]]]
    substitute: Callable[[K, str, bool], C | None]
    """Hands a seat to a stand-in, or with False to a human. None if no seat has that name."""
    is_simultaneous: Callable[[K], bool] = lambda known: False
    """Whether several seats are each being asked something, and may answer in any order."""
    is_free: Callable[[K], bool] = lambda known: False
    """Whether the speaker may go on to the next act of a line."""
    pass_turn: Callable[[K], C | None] = lambda known: None
    """How a lone human ends a turn, to do a thing that is legal only on the next."""


@dataclass(frozen=True, kw_only=True)
class Parser(Generic[K, C]):
    """From lines to commands, and back."""

    parse: Callable[[Context[K], Typed], Intent[C]]
    choices: Callable[[K], list[Choice]]
    vocabulary: Callable[[K], tuple[list[str], list[str]]]
    """Verbs and names, for completion."""
    explain: Callable[[K, Refused], str]
    readings: Callable[[Context[K], str], dict[str, str]]
    """The exact commands that an unclear line could mean, each with its meaning, for a model."""
    hears_say: Callable[[K], bool] = lambda known: False
    """Whether `say` is for the game to answer, and not table talk."""


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[K, E]):
    """What is shown."""

    beat_for: Callable[[Moment[E, K], Sequence[Moment[E, K]]], Beat | None]
    """What there is to narrate of one moment, given its whole step."""
    report: Callable[[Moment[E, K], Beat | None, int], Iterable[Block | Beat | None]]
    """Puts the engine's own lines round that beat. The number is the count of peeks."""
    situation: Callable[[Context[K], Sequence[Advice]], list[Block]]
    """What the one who is to speak needs to see."""
    prompt: Callable[[Context[K]], str]
    tips: Callable[[K], Iterator[str]]
    recap: Callable[[K], list[Block]]
    summary: Callable[[K], str]
    view: Callable[[K], Mapping[str, object]]
    interview: Callable[[Interviewer, Seating, Rules], tuple[Seating, Rules]]
    """The set-up questions that follow "Who is playing?"."""
    clock: Callable[[K], int | None] = lambda known: None
    """Seconds for thought, if a clock is running."""


@dataclass(frozen=True, kw_only=True)
class Adviser(Generic[K, E]):
    """Proposals for the GM."""

    pending_ruling: Callable[[K], str | None]
    """A key for what the GM must now rule on, if advice could help."""
    by_rules: Callable[[Context[K], Pack], list[Proposal]]
    by_model: Callable[[K, Sequence[str]], Work[list[Proposal]] | None]
    """What to ask a model, given the veiled topics. None leaves it to `by_rules`."""
    audition: Callable[[], Sequence[Work[bool]]]
    """Cases with known answers, half of them yes, for a model that is to advise."""
    advice: Callable[[Context[K]], list[Advice]]
    """The proposals that are still open, with their odds."""
    at_issue: Callable[[K], frozenset[str]] = lambda known: frozenset()
    """What a precedent must be about, to be shown now."""
    precedent: Callable[[K, E, Sequence[Proposal]], Precedent | None] = lambda *_: None


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[S, K, C, E]):
    name: str
    engine: Engine[S, K, C, E]
    turns: Turns[S, K, C]
    parser: Parser[K, C]
    presenter: Presenter[K, E]
    adviser: Adviser[K, E]
    secrets: Callable[[S, str], Block | None] = lambda state, seat: None
    """What this room hides, if that seat may see it."""

    def beats(self, before: S, events: Iterable[E], words: str = "") -> list[Beat]:
        step = self.engine.moments(before, events)
        found = (self.presenter.beat_for(moment, step) for moment in step)
        return [with_words(beat, words) for beat in found if beat]

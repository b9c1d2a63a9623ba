"""The seam between Game and one of the games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from narrator.content.entries import Frozen
from narrator.content.rules import Rules
from narrator.journal.history import Folder
from narrator.journal.records import Actor, Proposal
from narrator.language.refusal import Refused
from narrator.llm.model import Model
from narrator.narration.beats import Beat, Moment
from narrator.session.interview import Interviewer
from narrator.session.reply import Advice, Audience, Block
from narrator.session.seating import Seating

S = TypeVar("S")
C = TypeVar("C")
E = TypeVar("E")
P = TypeVar("P")


@dataclass(frozen=True)
class Typed:
    line: str
    proposals: Sequence[Proposal] = ()
    meant: str | None = None
    """The answer to "which do you mean?", when the line is being read again."""
    audience: Audience = field(default_factory=Audience)


@dataclass(frozen=True)
class Intent(Generic[C]):
    now: tuple[C, ...] = ()
    """Accepted together or not at all."""
    later: tuple[C, ...] = ()
    """Each is tried when the table next waits for a human; the first refusal drops the rest."""
    blocks: tuple[Block, ...] = ()
    confirm: str = ""


@dataclass(frozen=True)
class Prediction(Generic[S, C]):
    """What the table may do next, for look-ahead to write."""

    state: S
    commands: tuple[C, ...]
    rolls: bool = False
    stand_ins_follow: bool = False


class Playbook(Folder[S], Protocol[S, C, E]):
    name: str
    step_type: Any
    """`Step` with this game's commands and events."""

    def blank(self, seed: str, rules: Rules) -> S: ...

    def interview(self, ask: Interviewer, seating: Seating, rules: Rules) -> tuple[Seating, Rules]:
        """The set-up questions that follow "Who is playing?"."""

    def begin(self, state: S, seating: Seating, dungeon: Any) -> list[E]:
        """`dungeon` is a prepared one, or None."""

    def decide(self, state: S, command: C) -> list[E]: ...

    def derive(self, state: S, command: C | None, recorded: Sequence[E]) -> list[E]:
        """As `decide` or `begin`, with content taken from the recorded events and not the pack."""

    def seatings(self, recorded: Sequence[E]) -> Iterator[Seating]:
        """The tables that may have begun with these events. None, if a dungeon was prepared."""

    def irregular(self, command: C | None) -> str | None:
        """What `verify` lists the command as, if it is no ordinary move."""

    def witness(self, event: E) -> Frozen | None: ...

    def is_over(self, state: S) -> bool: ...

    def humans(self, state: S) -> list[str]:
        """Their names, with the one who is to speak first."""

    def speaker(self, state: S) -> str: ...

    def parse(self, state: S, typed: Typed) -> Intent[C]: ...

    def explain(self, state: S, refusal: Refused) -> str: ...

    def pass_turn(self, state: S) -> C | None:
        """How a lone human ends this turn, to do a thing that is legal only on the next."""

    def automatic(self, state: S, *, brisk: bool) -> tuple[C, Actor] | None:
        """The next command, if it is not a human's to give."""

    def report(self, before: S, events: Sequence[E], peeks: int) -> Iterator[Block | Beat]: ...

    def matter(self, state: S) -> str | None:
        """Names what the GM must now rule on, if advice could help."""

    def propose(self, state: S, model: Model | None, veils: Sequence[str]) -> list[Proposal] | None:
        """None if the model was asked and could not say."""

    def at_issue(self, state: S) -> frozenset[str]:
        """What a precedent must be about, to be shown now."""

    def likely(self, state: S, proposals: Sequence[Proposal]) -> list[Prediction[S, C]]: ...

    def advice(self, state: S, proposals: Sequence[Proposal]) -> list[Advice]: ...

    def situation(self, state: S, proposals: Sequence[Proposal]) -> list[Block]:
        """What the one who is to speak needs to see."""

    def tips(self, state: S) -> Iterator[str]: ...

    def recap(self, state: S) -> list[Block]: ...

    def summary(self, state: S) -> str: ...

    def prompt(self, state: S) -> str: ...

    def clock(self, state: S) -> int | None:
        """Seconds for thought, if a clock is running."""

    def view(self, state: S) -> Mapping[str, object]: ...

    def choices(self, state: S) -> list[str]: ...

    def vocabulary(self, state: S) -> tuple[list[str], list[str]]:
        """Verbs and names, for completion."""


def moments(
    state: S, events: Sequence[E], evolve: Callable[[S, E], S], witness: Callable[[E], P | None]
) -> list[Moment[P, S]]:
    found = []
    for event in events:
        before, state = state, evolve(state, event)
        if seen := witness(event):
            found.append(Moment(seen, before, state))
    return found


def beats_of(playbook: Playbook[S, Any, E], before: S, events: Sequence[E]) -> list[Beat]:
    return [part for part in playbook.report(before, events, 0) if isinstance(part, Beat)]

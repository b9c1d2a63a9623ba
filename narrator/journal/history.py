"""A game's state and passages, built up record by record. Play and resume both use this."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import Any, Generic, TypeVar

from narrator.journal.records import Proposed, Setup, Step, Told, Undo, Usage, Veiled

S = TypeVar("S")

UNDO_DEPTH = 200
RETAKE_DEPTH = 200
_MOST_RECENT = 20  # passages

Record = Step[Any, Any] | Undo | Told | Proposed | Veiled | Usage | Setup


@dataclass(frozen=True)
class Precedent:
    """A GM's ruling, for when the same power or threat comes up again."""

    about: frozenset[str]
    key: str
    facts: dict[str, object]
    """The values for the message that `key` names, which is filled in only when needed."""


@dataclass(frozen=True)
class Reducer(Generic[S]):
    """What a game must provide for its records to be replayed."""

    evolve: Callable[[S, Any], S]
    precedent: Callable[[S, Any, Proposed | None], Precedent | None]


@dataclass(frozen=True)
class Origin(Generic[S]):
    """Which beat of which step a passage tells."""

    before: S
    step: Step[Any, Any]
    beat: int


@dataclass(frozen=True)
class _UndoPoint(Generic[S]):
    state: S
    passages: int
    precedents: int
    seat: str
    revealed: bool = False


class History(Generic[S]):
    def __init__(self, state: S, game: Reducer[S]) -> None:
        self.state = state
        self.passages: list[Told] = []
        self.origins: dict[int, Origin[S]] = {}
        """The origins of the most recent passages, by their index in `passages`."""
        self.uses: defaultdict[str, list[int]] = defaultdict(list)
        """For each authored line, the passages that it was told in."""
        self.proposed: Proposed | None = None
        self.precedents: list[Precedent] = []
        self.veils: dict[str, None] = {}
        self.setup = Setup()
        self.usage = Usage()
        self.held = Usage()
        self.rolls = 0
        self.peeks = 0
        self.next_number = 1
        self.next_beat: Origin[S] | None = None
        """The last step's next beat to be told. No earlier step can be missing a passage."""
        self._game = game
        self._by_place: defaultdict[str, list[int]] = defaultdict(list)
        self._lines: list[tuple[str, ...]] = []
        self._undo_points: deque[_UndoPoint[S]] = deque(maxlen=UNDO_DEPTH)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_points)

    @property
    def undo_would_peek(self) -> bool:
        return self._undo_points[-1].revealed

    @property
    def undo_author(self) -> str:
        return self._undo_points[-1].seat

    def remembered(self, place: str) -> list[Told]:
        """What has been established in a place. With no place, in the room last described."""
        if place:
            told = [self.passages[at] for at in self._by_place.get(place, ())]
        else:
            told = [*takewhile(lambda each: each.beat != "room", reversed(self.passages))]
            told = self.passages[-len(told) - 1 :]
        return [each for each in told if each.is_remembered and each.place == place]

    @property
    def told_here(self) -> tuple[str, ...]:
        """The latest passages since the party came into a room."""
        latest = self.passages[-_MOST_RECENT:]
        arrivals = (at for at, told in enumerate(latest) if told.beat in ("room", "again"))
        return tuple(told.text for told in latest[max(arrivals, default=0) :])

    def apply(self, record: Record) -> None:
        if isinstance(record, Step | Undo):
            if record.number != self.next_number:
                raise ValueError("a step is missing or repeated")
            self.next_number += 1
        match record:
            case Step():
                self._step(record)
            case Undo():
                self._undo(record)
            case Told():
                self._told(record)
            case Proposed():
                self.proposed = record
            case Veiled(lifted=True):
                self.veils.pop(record.topic, None)
            case Veiled():
                self.veils[record.topic] = None
            case Setup():
                self.setup = record
            case Usage(held=True):
                self.held += record
            case Usage():
                self.usage += record

    def _step(self, step: Step[Any, Any]) -> None:
        game = self._game
        if step.undo_point:
            self._undo_points.append(
                _UndoPoint(self.state, len(self.passages), len(self.precedents), step.seat)
            )
        if self._undo_points and any(event.reveals for event in step.events):
            self._undo_points[-1] = replace(self._undo_points[-1], revealed=True)
        if any(event.is_roll for event in step.events):
            self.rolls += 1
            self.usage += self.held
            self.held = Usage()
        is_ruling = step.events and step.events[0].is_ruling
        if is_ruling and (precedent := game.precedent(self.state, step.events[0], self.proposed)):
            self.precedents.append(precedent)
        self.next_beat = Origin(self.state, step, 0)
        self.state = reduce(game.evolve, step.events, self.state)

    def _told(self, told: Told) -> None:
        index = told.replaces
        if index is None:
            assert self.next_beat
            index = len(self.passages)
            self.origins[index] = self.next_beat
            self.origins.pop(index - RETAKE_DEPTH, None)
            self.next_beat = replace(self.next_beat, beat=self.next_beat.beat + 1)
            self.passages.append(told)
            self._lines.append(())
            if told.place:
                self._by_place[told.place].append(index)
        if told.place != self.passages[index].place:  # a retake of an earlier release's passage
            told = told.model_copy(update={"place": self.passages[index].place})
        self.passages[index] = told
        self._lines[index] += told.lines  # a discarded take was still heard
        for line in told.lines:
            self.uses[line].append(index)

    def _undo(self, undo: Undo) -> None:
        point = self._undo_points.pop()
        for line in {line for lines in self._lines[point.passages :] for line in lines}:
            self.uses[line] = [index for index in self.uses[line] if index < point.passages]
        for told in self.passages[point.passages :]:
            if told.place:
                self._by_place[told.place].pop()
        del self.passages[point.passages :], self._lines[point.passages :]
        del self.precedents[point.precedents :]
        self.state, self.next_beat = point.state, None
        self.peeks += undo.peek

"""A game as its records make it. Play and resume fold the same records through here."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import Any, Generic, TypeVar

from narrator.journal.records import Proposed, Step, Told, Undo

S = TypeVar("S")

UNDO_DEPTH = 200

Record = Step[Any, Any] | Undo | Told | Proposed


@dataclass(frozen=True)
class _Mark(Generic[S]):
    state: S
    passages: int
    revealed: bool = False


class History(Generic[S]):
    def __init__(
        self, state: S, evolve: Callable[[S, Any], S], reveals: Callable[[Any], bool]
    ) -> None:
        self.state = state
        self.passages: list[Told] = []
        self.uses: defaultdict[str, list[int]] = defaultdict(list)
        """For each authored line, the passages that it was told in."""
        self.proposed: Proposed | None = None
        self.peeks = 0
        self.next_number = 1
        self.last_step: tuple[S, Step[Any, Any]] | None = None
        """With the state before it. No other step can be missing a passage."""
        self.told_since = 0
        self._evolve = evolve
        self._reveals = reveals
        self._marks: deque[_Mark[S]] = deque(maxlen=UNDO_DEPTH)

    @property
    def can_undo(self) -> bool:
        return bool(self._marks)

    @property
    def undo_would_peek(self) -> bool:
        return self._marks[-1].revealed

    @property
    def answers(self) -> list[Told]:
        """Those given since the last room was described, the latest first."""
        in_this_room = takewhile(lambda told: told.beat != "room", reversed(self.passages))
        return [told for told in in_this_room if told.question]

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
                for line in record.lines:
                    self.uses[line].append(len(self.passages))
                self.passages.append(record)
                self.told_since += 1
            case Proposed():
                self.proposed = record

    def _step(self, step: Step[Any, Any]) -> None:
        if step.undo_point:
            self._marks.append(_Mark(self.state, len(self.passages)))
        if self._marks and any(map(self._reveals, step.events)):
            self._marks[-1] = replace(self._marks[-1], revealed=True)
        self.last_step, self.told_since = (self.state, step), 0
        self.state = reduce(self._evolve, step.events, self.state)

    def _undo(self, undo: Undo) -> None:
        mark = self._marks.pop()
        while len(self.passages) > mark.passages:
            for line in self.passages.pop().lines:
                self.uses[line].pop()
        self.state, self.last_step = mark.state, None
        self.peeks += undo.peek

"""A saved game as it finally went: the steps that were not undone, and the takes that were kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from narrator.journal.history import Record
from narrator.journal.records import Header, Setup, Step, Told, Undo
from narrator.language.veils import Veils
from narrator.session.definition import GameDefinition
from narrator.session.saves import Save


@dataclass
class Take:
    """One passage, in the words that it was left in."""

    told: Told
    records: list[int]
    """Which of the save's records told it, and told it again."""


@dataclass
class PlayedStep:
    step: Step[Any, Any]
    takes: list[Take] = field(default_factory=list)


@dataclass(frozen=True)
class Timeline:
    header: Header
    game: GameDefinition
    records: Sequence[Record]
    entries: list[PlayedStep]
    veils: Veils
    """Those in force at the end, and the reader's own."""
    setup: Setup


class Reel:
    """Keeps the steps and takes that still stand, as records come in."""

    def __init__(self) -> None:
        self.entries: list[PlayedStep] = []
        self._takes: list[Take] = []
        self._marks: list[tuple[int, int]] = []

    def apply(self, record: Record, at: int) -> None:
        if isinstance(record, Step):
            if record.undo_point:
                self._marks.append((len(self.entries), len(self._takes)))
            self.entries.append(PlayedStep(record))
        elif isinstance(record, Undo):
            steps, passages = self._marks.pop()
            del self.entries[steps:], self._takes[passages:]
        elif isinstance(record, Told) and record.replaces is None:
            self._takes.append(Take(record, [at]))
            self.entries[-1].takes.append(self._takes[-1])
        elif isinstance(record, Told) and record.replaces is not None:
            self._takes[record.replaces].told = record
            self._takes[record.replaces].records.append(at)


def read_timeline(save: Save, veils: Sequence[str] = ()) -> Timeline:
    _, records, (*_, history) = zip(*save.replay(), strict=True)
    reel = Reel()
    for at, record in enumerate(records):
        reel.apply(record, at)
    veiled = Veils(tuple(dict.fromkeys((*veils, *history.veils))))
    return Timeline(save.contents.header, save.game, records, reel.entries, veiled, history.setup)

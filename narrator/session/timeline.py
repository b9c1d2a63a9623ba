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


def read_timeline(save: Save, veils: Sequence[str] = ()) -> Timeline:
    _, records, (*_, history) = zip(*save.replay(), strict=True)
    entries: list[PlayedStep] = []
    takes: list[Take] = []
    marks: list[tuple[int, int]] = []
    for at, record in enumerate(records):
        if isinstance(record, Step):
            if record.undo_point:
                marks.append((len(entries), len(takes)))
            entries.append(PlayedStep(record))
        elif isinstance(record, Undo):
            steps, passages = marks.pop()
            del entries[steps:], takes[passages:]
        elif isinstance(record, Told) and record.replaces is None:
            takes.append(Take(record, [at]))
            entries[-1].takes.append(takes[-1])
        elif isinstance(record, Told) and record.replaces is not None:
            takes[record.replaces].told = record
            takes[record.replaces].records.append(at)
    topics = tuple(dict.fromkeys((*veils, *history.veils)))
    return Timeline(save.contents.header, save.game, records, entries, Veils(topics), history.setup)

"""The story so far, as everyone may see it. It follows the save, so a restart loses none of it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from narrator.content.wording import Wording, config_yaml
from narrator.episodes.draft import pop_passage, spoken
from narrator.journal.history import Record
from narrator.journal.records import Passage, Step, Told, Undo
from narrator.language.veils import Veils
from narrator.narration.builtin import under_veils
from narrator.session.definition import GameDefinition
from narrator.session.reply import Block
from narrator.session.timeline import PlayedStep, Reel


class Line(NamedTuple):
    block: Block
    speaker: str = ""
    face: int | None = None
    """The die's face, if the line tells of a roll."""
    card: int | None = None


@dataclass
class Entry:
    before: Any
    peeks: int
    told_from: object = None
    lines: tuple[Line, ...] = ()
    page: Markup = field(default_factory=Markup)
    """The lines as HTML, once that has been made."""


class Story:
    def __init__(self, game: GameDefinition) -> None:
        self.version = 0
        """Counts the steps, undos and passages. A page sends it back with each move."""
        self._game, self._reel = game, Reel()
        self._speakers = Wording("speakers", config_yaml(f"messages/{game.name}/table").get)
        self._entries: list[Entry] = []
        self._peeks = self._moved_on_at = 0
        self._answered_at: dict[str, int] = {}

    def apply(self, record: Record, before: Any) -> None:
        if not isinstance(record, Step | Undo | Told):
            return
        self.version += 1
        self._reel.apply(record, self.version)
        if isinstance(record, Step):
            self._entries.append(Entry(before, self._peeks))
        elif isinstance(record, Undo):
            del self._entries[len(self._reel.entries) :]
            self._peeks += record.peek
        if isinstance(record, Step) and self._keeps_other_pages_current(record, before):
            self._answered_at[record.seat] = self.version
        else:
            self._moved_on_at = self.version

    def is_current(self, seat: str, version: int) -> bool:
        """Whether a page that was made at that version still shows this seat's situation."""
        return max(self._moved_on_at, self._answered_at.get(seat, 0)) <= version <= self.version

    def latest(self, count: int, veils: Veils, before: int | None = None) -> dict[int, Entry]:
        """The last steps that have anything to show, by their places."""
        end = len(self._entries) if before is None else min(before, len(self._entries))
        shown = ((at, self._entries[at]) for at in reversed(range(end)) if self._lines(at, veils))
        return dict(reversed([*islice(shown, count)]))

    def _keeps_other_pages_current(self, step: Step[Any, Any], before: Any) -> bool:
        """True of table talk, and of one helper's answer while the others are still asked."""
        engine, is_open = self._game.engine, self._game.turns.is_simultaneous
        if step.aside:
            return True
        is_asked = step.command is not None and is_open(engine.known(before))
        return is_asked and is_open(engine.known(engine.after(before, step.events)))

    def _lines(self, at: int, veils: Veils) -> tuple[Line, ...]:
        entry, played = self._entries[at], self._reel.entries[at]
        told_from = (veils.topics, [take.told for take in played.takes])
        if entry.told_from != told_from:
            lines = self._told(entry, played, veils)
            entry.lines = tuple(line._replace(block=line.block.under(veils)) for line in lines)
            entry.told_from, entry.page = told_from, Markup()
        return entry.lines

    def _told(self, entry: Entry, played: PlayedStep, veils: Veils) -> Iterator[Line]:
        game, step = self._game, played.step
        passages, typed = deque(take.told for take in played.takes), step.words
        if step.aside and step.aside.kind != "note":
            kind = "speech" if step.aside.speaker else "heading"
            yield Line(Block(kind=kind, text=step.aside.text), step.aside.speaker)
        moments = game.engine.moments(entry.before, step.events)
        for moment in moments:
            event, beat = moment.event, game.presenter.beat_for(moment, moments)
            if step.by == "human" and event.type in self._speakers:
                who, words = spoken(game.name, moment, typed)
                typed = ""
                if words and (speaker := self._speakers(event.type, who=who, event=event)):
                    yield Line(Block(kind="speech", text=words), speaker)
            roll = _roll_of(event)
            for part in game.presenter.report(moment, beat, entry.peeks):
                if isinstance(part, Block):
                    yield Line(part, **roll if part.kind == "fact" else {})
                elif told := pop_passage(passages, part):
                    yield from _passage(told, under_veils(told, part, game.name, veils))
        for told in passages:  # left over if another release, with other beats, made the save
            yield from _passage(told, told.text)


def _roll_of(event: Any) -> dict[str, Any]:
    face = getattr(event, "die", None)
    return {"card": event.number} if event.is_roll and face is None else {"face": face}


def _passage(told: Passage, text: str) -> Iterator[Line]:
    if text:
        yield Line(Block(kind="speech" if told.speaker else "prose", text=text), told.speaker)

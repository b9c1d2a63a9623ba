"""Saves each step and passage, and then shows it. Nothing is shown before it is saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic

from narrator.content.pack import Pack
from narrator.journal.file import SaveFile
from narrator.journal.history import History, Origin, Record
from narrator.journal.records import (
    Actor,
    Aside,
    BaseEvent,
    Passage,
    Proposal,
    Proposed,
    Setup,
    Step,
    Told,
    Undo,
)
from narrator.llm.model import Model
from narrator.narration.beats import Beat, with_words
from narrator.narration.voices import Style
from narrator.session.asides import mark_in
from narrator.session.definition import C, Context, E, GameDefinition, K, S
from narrator.session.narrators import Narrators
from narrator.session.reply import MESSAGES, Audience, Block, shown

Follower = Callable[[Record, S], object]
"""Is given a record, and the state before it."""


@dataclass
class Output:
    """What one line has led to so far."""

    audience: Audience = field(default_factory=Audience)
    events: list[BaseEvent] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    screen: list[Block] = field(default_factory=list)

    def show(self, *blocks: Block) -> None:
        for block in blocks:
            self.screen.append(block)
            self.audience.show(block)

    def say(self, key: str, **values: object) -> None:
        self.show(Block(kind="info", text=MESSAGES(key, **values)))

    def notify(self, *texts: str) -> None:
        self.show(*(Block(kind="notice", text=text) for text in texts))


class Recorder(Generic[S, K, C, E]):
    def __init__(
        self,
        game: GameDefinition[S, K, C, E],
        pack: Pack,
        history: History[S],
        seed: str,
        file: SaveFile | None,
        model: Model | None,
        style: Style,
    ) -> None:
        self.history, self.file, self.output = history, file, Output()
        self.narrators = Narrators(game, pack, history, seed, model, style, self.keep)
        self.followers: list[Follower[S]] = []
        self._game = game
        earlier = history.setup
        self._setup = Setup(
            content=pack.digest,
            voice=self.narrators.voice if model or style.voice else earlier.voice,
            model=model.settings.name if model else earlier.model,
        )

    def begin_line(self, audience: Audience) -> None:
        self.output = Output(audience)
        self.narrators.begin_line()
        if model := self.narrators.model:
            model.waiting = audience.waiting

    def show(self, *blocks: Block) -> None:
        """Veiled words are blanked even in the engine's own lines."""
        self.output.show(*(block.under(self.narrators.veils) for block in blocks))

    def keep(self, record: Record) -> None:
        # The setup waits for the first record, so that merely opening a save leaves it as it was.
        records = [record] if self._setup == self.history.setup else [self._setup, record]
        if self.file:
            self.file.append(*records)
        for each in records:
            before = self.history.state
            self.history.apply(each)
            for follower in self.followers:
                follower(each, before)

    def sync(self) -> None:
        """Makes sure of the save, and says so if it had to move."""
        if self.file:
            self.file.sync()
            self.output.notify(*self.file.notices)
            self.file.notices.clear()

    def step(
        self, command: C | None, events: Sequence[E], by: Actor, seat: str, **marks: Any
    ) -> None:
        """`marks` are further fields of the step."""
        history, presenter = self.history, self._game.presenter
        moments = self._game.engine.moments(history.state, events)
        self._keep_step(seat, by=by, command=command, events=tuple(events), **marks)
        self.output.events += (moment.event for moment in moments)
        found = (presenter.beat_for(moment, moments) for moment in moments)
        beats = [beat and with_words(beat, marks.get("words", "")) for beat in found]
        self.narrators.audition(is_opening=command is None)
        self._pass_on_notices()
        if by == "human" or command is None:
            is_brisk = self.output.audience.at_keyboard
            self.narrators.start([*filter(None, beats)], history.state, is_brisk=is_brisk)
        for moment, beat in zip(moments, beats, strict=True):
            for part in presenter.report(moment, beat, history.peeks):
                if isinstance(part, Block):
                    self.show(part)
                elif part:
                    self.tell(self.narrators.tell(part))

    def aside(self, aside: Aside, seat: str) -> None:
        """Saved as a step with no events, so that `undo` takes it back."""
        self._keep_step(seat, by="human", undo_point=True, command=None, events=(), aside=aside)
        if aside.speaker:
            self.output.show(shown(Passage(text=aside.text, source="gm", speaker=aside.speaker)))
        self.output.say("aside", kind="say" if aside.speaker else mark_in(aside))

    def undo(self, seat: str) -> None:
        peek = self.history.undo_would_peek
        self.keep(Undo(number=self.history.next_number, peek=peek, seat=seat, at=datetime.now(UTC)))
        self.output.say("undone", peek=peek)

    def tell(self, told: Told) -> None:
        self._pass_on_notices()
        self._keep_passage(told)
        if told.text:
            self.output.show(shown(told))

    def finish_last_step(self) -> None:
        """Gives built-in passages to any beats that were untold when the last process ended."""
        if untold := self.history.next_beat:
            for beat in self.beats_from(untold):
                self._keep_passage(self.narrators.built_in(beat))

    def beats_from(self, origin: Origin[S]) -> list[Beat]:
        step = origin.step
        return self._game.beats(origin.before, step.events, step.words)[origin.beat :]

    def proposals(self, context: Context[K]) -> Sequence[Proposal]:
        """The adviser is asked once for each ruling, and its answer is saved."""
        earlier, pending = self.history.proposed, self._game.adviser.pending_ruling(context.known)
        if pending is None:
            return ()
        if earlier is None or earlier.about != pending:
            earlier = Proposed(about=pending, proposals=tuple(self.narrators.propose(context)))
            self._pass_on_notices()
            self.keep(earlier)
        blanked = self.narrators.veils.blanked
        return [p.model_copy(update={"reason": blanked(p.reason)}) for p in earlier.proposals]

    def _keep_step(self, seat: str, **fields: Any) -> None:
        stamp: dict[str, Any] = {
            "number": self.history.next_number,
            "seat": seat,
            "at": datetime.now(UTC),
        }
        self.keep(Step.model_construct(**fields, **stamp))

    def _keep_passage(self, told: Told) -> None:
        self.keep(told)
        if told.text:
            fields = told.model_dump(include=set(Passage.model_fields))
            self.output.passages.append(Passage(**fields))

    def _pass_on_notices(self) -> None:
        if model := self.narrators.model:
            self.output.notify(*model.take_notices())

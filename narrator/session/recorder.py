"""Keeping the record and telling the table: nothing is shown before it is saved."""

from collections.abc import Sequence
from typing import Any

from narrator.content.entries import Frozen
from narrator.journal.file import SaveFile
from narrator.journal.history import History, Origin, Record
from narrator.journal.records import Actor, Aside, Passage, Proposal, Proposed, Setup, Told
from narrator.llm.model import Model
from narrator.narration.beats import Beat
from narrator.narration.voices import Style
from narrator.session.narrators import Narrators
from narrator.session.playbook import Playbook, beats_of
from narrator.session.reply import MESSAGES, Audience, Block, shown


class Recorder:
    def __init__(
        self,
        playbook: Playbook[Any, Any, Any],
        history: History[Any],
        seed: str,
        file: SaveFile | None,
        model: Model | None,
        style: Style,
        audience: Audience,
        content: str,
    ) -> None:
        self.history = history
        self.narrators = Narrators(playbook, history, seed, model, style, self.keep)
        self._playbook, self._file, self._audience = playbook, file, audience
        earlier = history.setup
        self._setup = Setup(
            content=content,
            voice=self.narrators.voice if model or style.voice else earlier.voice,
            model=model.settings.name if model else earlier.model,
        )
        if model:
            model.waiting = audience.waiting
        self.begin_reply()

    @property
    def names(self) -> list[str]:
        return self._playbook.humans(self.history.state)

    def begin_reply(self) -> None:
        self.events: list[Frozen] = []
        self.passages: list[Passage] = []
        self.screen: list[Block] = []
        self.narrators.hurried = False

    def show(self, *blocks: Block) -> None:
        """Veiled words are blanked even in the engine's own lines."""
        self.show_as_is(*(block.under(self.narrators.veils) for block in blocks))

    def show_as_is(self, *blocks: Block) -> None:
        for block in blocks:
            self.screen.append(block)
            self._audience.show(block)

    def say(self, key: str, **values: object) -> None:
        self.show_as_is(Block(kind="info", text=MESSAGES(key, **values)))

    def keep(self, record: Record) -> None:
        # The setup waits for the first record, so that merely opening a save leaves it as it was.
        records = [record] if self._setup == self.history.setup else [self._setup, record]
        if self._file:
            self._file.append(*records)
        for each in records:
            self.history.apply(each)

    def sync(self) -> None:
        """Makes sure of the save, and says so if it had to move."""
        if self._file:
            self._file.sync()
            self.show_as_is(*(Block(kind="notice", text=text) for text in self._file.notices))
            self._file.notices.clear()

    def step(self, command: object, events: Sequence[object], by: Actor, undo_point: bool) -> None:
        history = self.history
        before = history.state
        fields = {"command": command, "events": tuple(events), "by": by, "undo_point": undo_point}
        self.keep(self._playbook.step_type.model_construct(number=history.next_number, **fields))
        self.events += filter(None, map(self._playbook.witness, events))
        for part in self._playbook.report(before, events, history.peeks):
            if isinstance(part, Block):
                self.show(part)
            else:
                self.tell(self.narrators.tell(part))

    def aside(self, aside: Aside) -> None:
        """A step with no events, so that `undo` takes it back."""
        fields = {"by": "human", "undo_point": True, "command": None, "events": (), "aside": aside}
        self.keep(self._playbook.step_type(number=self.history.next_number, **fields))
        if aside.speaker:
            self.show_as_is(shown(Passage(text=aside.text, source="gm", speaker=aside.speaker)))
        self.say("aside", kind=aside.kind)

    def tell(self, told: Told) -> None:
        self._pass_on_notices()
        self._keep_passage(told)
        if told.text:
            self.show_as_is(shown(told))

    def finish_last_step(self) -> None:
        """Gives built-in passages to any beats that the last process did not live to tell."""
        if untold := self.history.next_beat:
            for beat in self.beats_from(untold):
                self._keep_passage(self.narrators.built_in(beat))

    def beats_from(self, origin: Origin[Any]) -> list[Beat]:
        return beats_of(self._playbook, origin.before, origin.step.events)[origin.beat :]

    def proposals(self) -> Sequence[Proposal]:
        """Asked for once for each matter, and saved."""
        earlier, matter = self.history.proposed, self._playbook.matter(self.history.state)
        if matter is None:
            return ()
        if earlier is None or earlier.about != matter:
            earlier = Proposed(about=matter, proposals=tuple(self.narrators.propose()))
            self._pass_on_notices()
            self.keep(earlier)
        blanked = self.narrators.veils.blanked
        return [
            each.model_copy(update={"reason": blanked(each.reason)}) for each in earlier.proposals
        ]

    def _keep_passage(self, told: Told) -> None:
        self.keep(told)
        if told.text:
            self.passages.append(Passage(**told.model_dump(include=set(Passage.model_fields))))

    def _pass_on_notices(self) -> None:
        if model := self.narrators.model:
            self.show_as_is(*(Block(kind="notice", text=text) for text in model.take_notices()))

"""Keeping the record and telling the table: nothing is shown before it is saved."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from narrator.content.entries import Frozen
from narrator.content.wording import key_words
from narrator.engine.dice import Draws
from narrator.journal.file import SaveFile
from narrator.journal.history import History, Record
from narrator.journal.records import Actor, Passage, Proposal, Proposed, Told
from narrator.llm.model import Model
from narrator.prose import builtin
from narrator.prose import model as model_narrator
from narrator.prose.beats import Beat
from narrator.table.playbook import Playbook
from narrator.table.reply import Audience, Block, shown

T = TypeVar("T")


class Teller:
    def __init__(
        self,
        playbook: Playbook[Any, Any, Any],
        history: History[Any],
        seed: str,
        file: SaveFile | None,
        model: Model | None,
        audience: Audience,
    ) -> None:
        self._playbook, self._history, self._file = playbook, history, file
        self._model, self._audience = model, audience
        self._draws = Draws(seed).about("prose")
        self.begin_reply()

    def begin_reply(self) -> None:
        self.events: list[Frozen] = []
        self.passages: list[Passage] = []
        self.screen: list[Block] = []
        self._hurried = False

    def show(self, *blocks: Block) -> None:
        for block in blocks:
            self.screen.append(block)
            self._audience.show(block)

    def keep(self, record: Record) -> None:
        if self._file:
            self._file.append(record)
        self._history.apply(record)

    def step(self, command: object, events: Sequence[object], by: Actor, undo_point: bool) -> None:
        fields = {"command": command, "events": tuple(events), "by": by, "undo_point": undo_point}
        self.keep(
            self._playbook.step_type.model_construct(number=self._history.next_number, **fields)
        )
        self.events += filter(None, map(self._playbook.witness, events))
        for part in self._last_report():
            if isinstance(part, Block):
                self.show(part)
            elif (told := self._tell(part, self._model)).text:
                self.show(shown(told))

    def finish_last_step(self) -> None:
        """Gives built-in passages to any beats that the last process did not live to tell."""
        beats = [part for part in self._last_report() if isinstance(part, Beat)]
        for beat in beats[self._history.told_since :]:
            self._tell(beat, None)

    def proposals(self) -> Sequence[Proposal]:
        """Asked for once for each matter, and saved."""
        state, earlier = self._history.state, self._history.proposed
        matter = self._playbook.matter(state)
        if matter is None:
            return ()
        if earlier and earlier.about == matter:
            return earlier.proposals
        proposals = self._consult(self._model, lambda model: self._playbook.propose(state, model))
        if proposals is None:
            proposals = self._playbook.propose(state, None) or []
        self.keep(Proposed(about=matter, proposals=tuple(proposals)))
        return proposals

    def _last_report(self) -> Iterator[Block | Beat]:
        if self._history.last_step:
            before, step = self._history.last_step
            yield from self._playbook.report(before, step.events, self._history.peeks)

    def _tell(self, beat: Beat, model: Model | None) -> Told:
        game, passages = self._playbook.name, self._history.passages
        answers = self._history.answers if beat.brief and beat.brief.recalls else []
        asked = set(key_words(beat.question))
        told = next(
            (t for t in answers if beat.question and set(key_words(t.question)) == asked), None
        )
        if told is None and beat.brief:
            recent = [passage.text for passage in passages[-model_narrator.REMEMBERED :]]
            told = self._consult(
                model, lambda m: model_narrator.tell(game, beat, recent, answers, m)
            )
        if told is None:
            draws = self._draws.about(len(passages))
            told = builtin.tell(beat, builtin.phrasebook(game), self._history.uses, draws)
        self.keep(told)
        if told.text:
            self.passages.append(Passage(**told.model_dump(include=set(Passage.model_fields))))
        return told

    def _consult(self, model: Model | None, question: Callable[[Model], T]) -> T | None:
        if model is None or self._hurried:
            return None
        try:
            with self._audience.waiting():
                answer = question(model)
        except KeyboardInterrupt:
            # With nobody at the table to carry on for, Ctrl-C means stop.
            if not self._playbook.has_humans(self._history.state):
                raise
            self._hurried = True
            return None
        self.show(*(Block(kind="notice", text=notice) for notice in model.take_notices()))
        return answer

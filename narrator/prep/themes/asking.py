"""Putting rounds of questions to a model: two tries at each, and nothing paid for twice."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from time import monotonic
from typing import Any

from pydantic import RootModel

from narrator.content.wording import Wording, prompts_yaml
from narrator.llm import prompts
from narrator.llm.batch import Batch
from narrator.llm.job import Ask
from narrator.llm.model import Model, filled_in
from narrator.llm.requests import Answer, ModelFailed, Tally
from narrator.prep.themes.forms import Schema, outline
from narrator.publishing.writer import Ledger

FAULTS = Wording("themes/faults", prompts_yaml)

Fields = dict[str, Any]
Reading = tuple[Fields, str]
"""What can be used of a reply, and its fault, if it has one."""

_TRIES = 2
_MOST_TOKENS = 1200
_TEMPERATURE = 0.9
_PASSAGES_TO_AN_ENTRY = 3


class Reply(RootModel[Fields]):
    """Any JSON object. The pack's own checks come next, and can name a fault."""


@dataclass(frozen=True)
class Question:
    key: str
    values: Mapping[str, object]
    """For the prompt."""
    schema: Schema
    read: Callable[[Fields], Reading]


class Rationed(Model):
    """A model with what is left of a run's deadline and token cap, for one more batch."""

    def __init__(self, whole: Model, spent: Tally, seconds: float, patience: int = 1) -> None:
        settings, cap = whole.settings, whole.settings.batch_token_cap
        left = replace(
            settings,
            batch_seconds=max(settings.batch_seconds - seconds, 0),
            batch_token_cap=cap and max(cap - spent.tokens, 1),  # 0 would mean no cap
            passage_seconds=settings.passage_seconds * patience,
        )
        super().__init__(left, whole.connected())
        self.on_loading, self._whole = whole.on_loading, whole

    def explain(self, failure: ModelFailed, seconds: float) -> str:
        is_late = failure.cause == "batch_too_slow"
        return self._whole.explain(
            failure, self._whole.settings.batch_seconds if is_late else seconds
        )


@dataclass
class Asker:
    model: Model
    system: str
    ledger: Ledger
    on_answer: Callable[[], None] = lambda: None
    spent: Tally = field(default_factory=Tally)
    trouble: str = ""
    """Why some questions went unanswered. A later run can ask them."""
    began: float = field(default_factory=monotonic)

    def ask(self, questions: Sequence[Question]) -> list[Fields]:
        """What can be used of each answer, which is nothing if both tries failed."""
        kept = [self._kept(question) for question in questions]
        wanted = [at for at, answer in enumerate(kept) if answer is None]
        for _ in range(len(questions) - len(wanted)):
            self.on_answer()
        if wanted:
            works = [partial(self._tries, questions[at]) for at in wanted]
            batch = Batch(self.what_is_left(_PASSAGES_TO_AN_ENTRY), works)
            for place, replies in batch.run():
                if replies:
                    question = questions[wanted[place]]
                    self.ledger.add(question.key, json.dumps(replies))
                    kept[wanted[place]] = self._kept(question)
                self.on_answer()
            self.spent.include(batch.spent)
            if None in kept:
                self.trouble = self.trouble or batch.trouble
        return [answer or {} for answer in kept]

    def what_is_left(self, patience: int = 1) -> Model:
        return Rationed(self.model, self.spent, monotonic() - self.began, patience)

    def _kept(self, question: Question) -> Fields | None:
        """Checks the ledger's replies again, since the veils may have changed. None means: ask."""
        with suppress(KeyError, ValueError, TypeError):
            replies = json.loads(self.ledger.entries[question.key])
            readings = [_reading(question, Answer(str(reply))) for reply in replies]
            if sound := [fields for fields, fault in readings if not fault]:
                return sound[0]
            if len(readings) == _TRIES:
                return max((fields for fields, _ in readings), key=lambda part: len(str(part)))
        return None

    def _tries(self, question: Question, ask: Ask) -> list[str]:
        replies, fault = [], ""
        form = json.dumps(outline(question.schema), ensure_ascii=False)
        for _ in range(_TRIES):
            request = prompts.request(
                self.system,
                "themes/question",
                {**question.values, "form": form, "fault": fault},
                most_tokens=_MOST_TOKENS,
                temperature=_TEMPERATURE,
                schema=question.schema,
            )
            try:
                answer = ask(request)
            except ModelFailed as failure:
                if failure.cause != "unfit":
                    raise
                answer = Answer("")
            replies.append(answer.text)
            if not (fault := _reading(question, answer)[1]):
                break
        return replies


def _reading(question: Question, answer: Answer) -> Reading:
    try:
        return question.read(filled_in(Reply, answer).root)
    except ModelFailed:
        return {}, FAULTS("not_json")

"""Labelled cases, put to the very checks and adviser that play uses."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, Field, ValidationError, model_validator

from narrator.content.entries import Threat
from narrator.content.rules import Bonus
from narrator.content.trouble import Trouble
from narrator.content.wording import Wording, one_line
from narrator.games import bonus_proposals
from narrator.journal.records import Proposal
from narrator.llm.job import Ask, Work
from narrator.llm.model import Model
from narrator.llm.requests import Answer, ModelFailed
from narrator.narration.beats import Beat, Brief, Result
from narrator.narration.cases import case_request
from narrator.narration.model import PassageRequest
from narrator.narration.read_back import Fault
from narrator.narration.voices import voice

WORDS = Wording("messages/eval")

T = TypeVar("T")


class CannotScore(Trouble):
    pass


class Case(BaseModel):
    id: str | int


class Facts(BaseModel):
    beat: Literal["room", "trap", "fight", "plan"]
    hero: str | None = None
    threat: str | None = None
    using: str | None = None
    outcome: (
        Literal["evaded", "won", "held_off", "hurt", "knocked_out", "succeeded", "failed"] | None
    ) = None
    damage: int | None = 0
    objects: tuple[str, ...] = ()


class ProseCase(Case):
    id: str | int = ""
    kind: str = ""
    """With a kind, `facts` are lines as a prompt gives them."""
    facts: Facts | str
    prose: str
    faithful: bool | None = None
    fault: str | None = None

    @property
    def label(self) -> bool | None:
        is_by_fault = self.faithful is None and "fault" in self.model_fields_set
        return self.fault is None if is_by_fault else self.faithful

    @model_validator(mode="after")
    def _can_be_told(self) -> Self:
        if isinstance(self.facts, str):
            case_request(self.kind, self.facts)
        return self


class Described(BaseModel):
    name: str = Field(min_length=1)
    text: str = ""


class Action(BaseModel):
    name: str
    effect: str = ""
    how: str = ""


class BonusCase(Case):
    kind: Bonus
    threat: Described
    actions: tuple[Action, ...] = Field(min_length=1, max_length=8)
    label: bool | None = Field(default=None, alias="award")


C = TypeVar("C", bound=BaseModel)


def read_cases(path: Path, shape: type[C]) -> list[C]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise CannotScore(WORDS("unreadable", path=path, error=error)) from None
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                cases.append(shape.model_validate_json(line))
        except ValidationError as error:
            problem = error.errors()[0]
            raise CannotScore(WORDS("bad_case", path=path, line=number, problem=problem)) from None
    if not cases:
        raise CannotScore(WORDS("no_cases", path=path))
    return cases


def prose_verdicts(cases: list[ProseCase], model: Model | None) -> Iterator[bool]:
    for case in cases:
        facts = case.facts
        asked = case_request(case.kind, facts) if isinstance(facts, str) else _request_for(facts)
        check = partial(faults, asked, case.prose)
        found = (
            _run_or_raise(model, check, model.settings.passage_seconds) if model else check(None)
        )
        yield found == ()


def bonus_verdicts(cases: list[BonusCase], model: Model) -> Iterator[bool]:
    for case in cases:
        found = _run_or_raise(model, partial(proposals, case), model.settings.proposal_seconds)
        yield any(proposal.kind == case.kind for proposal in found or ())


def faults(asked: PassageRequest, passage: str, ask: Ask | None) -> tuple[Fault, ...]:
    return asked.check(Answer(one_line(passage)), ask)[0]


def proposals(case: BonusCase, ask: Ask) -> list[Proposal]:
    efforts = [(action.name, action.effect, action.how) for action in case.actions]
    return bonus_proposals(Threat(**dict(case.threat)), efforts, ask)


def _request_for(facts: Facts) -> PassageRequest:
    heroes, threat = (facts.hero,) if facts.hero else (), facts.threat or ""
    if facts.outcome is None:
        told: dict[str, object] = {"objects": facts.objects, "monster": threat}
        must_name = (*facts.objects, *filter(None, [threat]))
        brief = Brief(told, must_name, heroes, untouched=facts.objects)
        game, kind = "delve", "room"
    else:
        game = "cards" if facts.outcome in ("succeeded", "failed") else "delve"
        result = Result(facts.hero or "", threat, facts.outcome, facts.damage or 0)
        told = {
            "hero": facts.hero,
            facts.beat if facts.beat == "trap" else "threat": threat,
            "powers": facts.using,
        }
        kind = "result" if game == "cards" else "contest"
        brief = Brief(told, (), heroes, result, untouched=facts.objects)
    return PassageRequest(game, Beat(kind, (), brief), voice())


def _run_or_raise(model: Model, work: Work[T], seconds: float) -> T | None:
    try:
        return model.run_or_raise(work, seconds)
    except ModelFailed as failure:
        raise CannotScore(model.explain(failure, seconds)) from None

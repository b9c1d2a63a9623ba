"""Labelled cases, put to the very checks and adviser that play uses."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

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
from narrator.narration.model import PassageRequest
from narrator.narration.read_back import Reader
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
    facts: Facts
    prose: str
    label: bool | None = Field(default=None, alias="faithful")
    fault: str | None = None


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
            cases += [shape.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            problem = error.errors()[0]
            raise CannotScore(WORDS("bad_case", path=path, line=number, problem=problem)) from None
    if not cases:
        raise CannotScore(WORDS("no_cases", path=path))
    return cases


def prose_verdicts(cases: list[ProseCase], model: Model | None) -> Iterator[bool]:
    readers = {game: Reader() for game in ("delve", "cards")}
    for case in cases:
        asked = passage_request(case.facts)
        check = partial(faults, replace(asked, reader=readers[asked.game]), case.prose)
        found = (
            _run_or_raise(model, check, model.settings.passage_seconds) if model else check(None)
        )
        yield found == ()


def bonus_verdicts(cases: list[BonusCase], model: Model) -> Iterator[bool]:
    for case in cases:
        found = _run_or_raise(model, partial(proposals, case), model.settings.proposal_seconds)
        yield any(proposal.kind == case.kind for proposal in found or ())


def faults(asked: PassageRequest, passage: str, ask: Ask | None) -> tuple[str, ...]:
    return asked.check(Answer(one_line(passage)), ask)[0]


def proposals(case: BonusCase, ask: Ask) -> list[Proposal]:
    efforts = [(action.name, action.effect, action.how) for action in case.actions]
    return bonus_proposals(Threat(**dict(case.threat)), efforts, ask)


def passage_request(facts: Facts, in_voice: str = "") -> PassageRequest:
    heroes, threat = (facts.hero,) if facts.hero else (), facts.threat or ""
    if facts.outcome is None:
        told = {"objects": facts.objects, "monster": threat}
        must_name = (*facts.objects, *filter(None, [threat]))
        may_have = ("arrivals",) * bool(threat)
        brief = Brief(told, must_name, heroes, untouched=facts.objects, may_have=may_have)
        game, kind = "delve", "room"
    else:
        game = "cards" if facts.outcome in ("succeeded", "failed") else "delve"
        result = Result(
            facts.hero or "", threat, facts.outcome, facts.damage or 0, facts.beat == "trap"
        )
        told = {"threat": threat, "using": facts.using or ""}
        kind = "result" if game == "cards" else "contest"
        may_have = ("exits", "arrivals") * (game == "cards")
        brief = Brief(told, (), heroes, result, untouched=facts.objects, may_have=may_have)
    return PassageRequest(game, Beat(kind, (), brief), in_voice or voice())


def _run_or_raise(model: Model, work: Work[T], seconds: float) -> T | None:
    try:
        return model.run_or_raise(work, seconds)
    except ModelFailed as failure:
        raise CannotScore(model.explain(failure, seconds)) from None

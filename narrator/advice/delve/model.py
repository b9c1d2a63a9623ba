"""The adviser with a model. What it says is only ever a proposal for the GM."""

from typing import Any

from narrator.content.entries import Frozen
from narrator.content.wording import fill_file, prompts_yaml
from narrator.engine.delve.known import Known
from narrator.engine.delve.legal import rulings
from narrator.journal.records import Proposal
from narrator.llm.asking import ModelFailed, Request
from narrator.llm.checks import checked_reason
from narrator.llm.model import Ask, Model, filled_in

_TOKENS = 160


class Verdict(Frozen):
    reason: str
    award: bool


class Verdicts(Frozen):
    effectiveness: Verdict
    synergy: Verdict


class Suggestion(Frozen):
    reason: str
    ruling: str


def bonuses(known: Known, model: Model) -> list[Proposal] | None:
    contest = known.contest
    assert contest
    prompt = fill_file("delve/contest", contest=contest)
    request = Request(
        fill_file("delve/bonus"), prompt, _TOKENS, schema=Verdicts.model_json_schema()
    )

    def judge(ask: Ask) -> list[Proposal]:
        verdicts = filled_in(Verdicts, ask(request))
        earned = {"effectiveness": verdicts.effectiveness}
        if contest.shared:
            earned["synergy"] = verdicts.synergy
        return [
            _proposal(kind, verdict.reason, known)
            for kind, verdict in earned.items()
            if verdict.award
        ]

    return model.attempt(judge, model.settings.proposal_seconds)


def ruling(known: Known, model: Model) -> list[Proposal] | None:
    # Which item is lost is for the GM to say, so `y` could not grant it.
    allowed = [ruling for ruling in rulings(known) if ruling != "lose"]
    meanings = {ruling: prompts_yaml("delve/rulings")[ruling] for ruling in allowed}
    schema: dict[str, Any] = Suggestion.model_json_schema()
    schema["properties"]["ruling"]["enum"] = allowed
    prompt = fill_file("delve/question", known=known, meanings=meanings)
    request = Request(fill_file("delve/ruling"), prompt, _TOKENS, schema=schema)

    def judge(ask: Ask) -> list[Proposal]:
        suggestion = filled_in(Suggestion, ask(request))
        if suggestion.ruling not in allowed:
            raise ModelFailed("unfit")
        return [_proposal(suggestion.ruling, suggestion.reason, known)]

    return model.attempt(judge, model.settings.proposal_seconds)


def _proposal(kind: str, reason: str, known: Known) -> Proposal:
    return Proposal(kind=kind, reason=checked_reason(reason, known.room.untouched), source="model")

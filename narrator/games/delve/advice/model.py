"""The adviser with a model. What it says is only ever a proposal for the GM."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from narrator.content.entries import Frozen, Threat
from narrator.content.wording import fill_file, prompts_yaml
from narrator.games.delve.narration.cast import MEANINGS
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.heroes import Power
from narrator.games.delve.rules.known import Contest, Effort, Known
from narrator.journal.records import Proposal
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.model import Model, filled_in
from narrator.llm.requests import ModelFailed
from narrator.narration.claims import checked_reason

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


def proposals(known: Known, model: Model, veils: Sequence[str]) -> list[Proposal] | None:
    if not known.humans:  # a stand-in GM goes by tags alone, or a model would be deciding
        return None
    return (bonuses if known.contest else ruling)(known, model, veils)


def bonuses(known: Known, model: Model, veils: Sequence[str]) -> list[Proposal] | None:
    assert known.contest
    work = partial(weigh, known.contest, known.room.untouched, veils)
    return model.attempt(work, model.settings.proposal_seconds)


def weigh(
    contest: Contest, untouched: Sequence[str], veils: Sequence[str], ask: Ask
) -> list[Proposal]:
    options = {"most_tokens": _TOKENS, "schema": Verdicts.model_json_schema()}
    system = fill_file("delve/bonus")
    request = prompts.request(
        system, "delve/contest", {"contest": contest, "veils": veils}, **options
    )
    verdicts = filled_in(Verdicts, ask(request))
    earned = {"effectiveness": verdicts.effectiveness}
    if contest.shared:
        earned["synergy"] = verdicts.synergy
    return [_proposal(kind, v.reason, untouched) for kind, v in earned.items() if v.award]


def weigh_case(threat: Threat, efforts: Sequence[tuple[str, str, str]], ask: Ask) -> list[Proposal]:
    joined = tuple(
        Effort(MEANINGS("numbered_hero", number=number), Power(name, effect), how)
        for number, (name, effect, how) in enumerate(efforts, 1)
    )
    return weigh(Contest("monster", threat, efforts=joined), (), (), ask)


def ruling(known: Known, model: Model, veils: Sequence[str]) -> list[Proposal] | None:
    # Which item is lost is for the GM to say, so `y` could not grant it.
    allowed = [ruling for ruling in rulings(known) if ruling != "lose"]
    meanings = {ruling: prompts_yaml("delve/rulings")[ruling] for ruling in allowed}
    schema: dict[str, Any] = Suggestion.model_json_schema()
    schema["properties"]["ruling"]["enum"] = allowed
    values: dict[str, object] = {"known": known, "meanings": meanings, "veils": veils}
    options = {"most_tokens": _TOKENS, "schema": schema}
    request = prompts.request(fill_file("delve/ruling"), "delve/question", values, **options)

    def judge(ask: Ask) -> list[Proposal]:
        suggestion = filled_in(Suggestion, ask(request))
        if suggestion.ruling not in allowed:
            raise ModelFailed("unfit")
        return [_proposal(suggestion.ruling, suggestion.reason, known.room.untouched)]

    return model.attempt(judge, model.settings.proposal_seconds)


def _proposal(kind: str, reason: str, untouched: Sequence[str]) -> Proposal:
    return Proposal(kind=kind, reason=checked_reason(reason, untouched), source="model")

"""The adviser with a model. What it says is only ever a proposal for the GM."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from narrator.content.entries import Frozen, Threat
from narrator.content.wording import fill_file, prompts_yaml
from narrator.games.delve.narration.cast import MEANINGS, in_words, sheet_of
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.heroes import Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import SECRETS
from narrator.games.delve.rules.pending import Contest, Effort
from narrator.journal.records import Proposal
from narrator.language.veils import Veils
from narrator.llm import prompts
from narrator.llm.job import Ask, Work
from narrator.llm.model import filled_in
from narrator.llm.requests import ModelFailed
from narrator.narration.claims import checked_reason

_TOKENS = 160
_REMEMBERED = 3


class Verdict(Frozen):
    reason: str
    award: bool


class Verdicts(Frozen):
    effectiveness: Verdict
    synergy: Verdict


class Suggestion(Frozen):
    reason: str
    ruling: str


def proposals(known: Known, veils: Sequence[str]) -> Work[list[Proposal]] | None:
    if not known.humans:  # a stand-in GM goes by tags alone, or a model would be deciding
        return None
    if known.question and not known.question.words:  # a bare `talk` leaves nothing to weigh
        return None
    if known.question and (known.question.aim.topic in SECRETS or "answers" in rulings(known)):
        return None  # the rules know better what comes of these
    scene: dict[str, object] = {
        "hero": sheet_of(known.hero, known),
        "room": f"{known.room.name}: {known.room.place.read_aloud or known.room.place.text}",
        "earlier_here": in_words(known.room.past[-_REMEMBERED:]),
    }
    if known.contest:
        return partial(weigh, known.contest, scene, known.room.untouched, veils)
    scene["hero_has"] = [item.name for item in known.hero.items]
    return partial(_rule, known, scene, veils)


def weigh(
    contest: Contest,
    scene: Mapping[str, object],
    untouched: Sequence[str],
    veils: Sequence[str],
    ask: Ask,
) -> list[Proposal]:
    system, schema = fill_file("delve/bonus"), Verdicts.model_json_schema()
    values = {"contest": contest, "scene": _without_veiled(scene, veils), "veils": veils}
    request = prompts.request(system, "delve/contest", values, most_tokens=_TOKENS, schema=schema)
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
    return weigh(Contest("monster", threat, efforts=joined), {}, (), (), ask)


def audition() -> list[Work[bool]]:
    def is_right(case: dict[str, Any], ask: Ask) -> bool:
        name, text = case["threat"]
        found = weigh_case(Threat(name=name, text=text), [case["effort"]], ask)
        return bool(found) is (case["earned"] == "yes")

    return [partial(is_right, case) for case in prompts_yaml("auditions")["advising delve"]]


def _rule(
    known: Known, scene: Mapping[str, object], veils: Sequence[str], ask: Ask
) -> list[Proposal]:
    # Which item is lost is for the GM to say, so `y` could not grant it.
    allowed = [ruling for ruling in rulings(known) if ruling != "lose"]
    meanings = {ruling: prompts_yaml("delve/rulings")[ruling] for ruling in allowed}
    schema: dict[str, Any] = Suggestion.model_json_schema()
    schema["properties"]["ruling"]["enum"] = allowed
    values = {
        "known": known,
        "scene": _without_veiled(scene, veils),
        "meanings": meanings,
        "veils": veils,
    }
    system = fill_file("delve/ruling")
    request = prompts.request(system, "delve/question", values, most_tokens=_TOKENS, schema=schema)
    suggestion = filled_in(Suggestion, ask(request))
    if suggestion.ruling not in allowed:
        raise ModelFailed("unfit")
    return [_proposal(suggestion.ruling, suggestion.reason, known.room.untouched)]


def _without_veiled(scene: Mapping[str, object], veils: Sequence[str]) -> dict[str, object]:
    touch = Veils(tuple(veils)).touch
    return {name: value for name, value in scene.items() if value and not touch(str(value))}


def _proposal(kind: str, reason: str, untouched: Sequence[str]) -> Proposal:
    return Proposal(kind=kind, reason=checked_reason(reason, untouched), source="model")

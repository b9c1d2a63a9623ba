"""A passage's request, made from facts that are written out as a prompt gives them."""

import json
import re
from typing import Any

from narrator.content.wording import config_yaml
from narrator.narration.beats import Beat, Brief, Result
from narrator.narration.model import PassageRequest
from narrator.narration.voices import voice

_FACT = re.compile(r"- ([^:]+): (.*)")


def case_request(kind: str, lines: str, in_voice: str = "") -> PassageRequest:
    """Raises ValueError for an unknown kind or result, or a line that is not `- name: JSON`."""
    kinds = config_yaml("defaults/passages")["kinds"]
    if kind not in kinds:
        raise ValueError(f"kind must be one of: {', '.join(kinds)}")
    game, beat = kinds[kind]
    facts = dict(map(_fact, filter(str.strip, lines.splitlines())))
    hero = str(facts.get("hero") or facts.get("planner") or "")
    objects = [str(each).partition(":")[0] for each in _listed(facts.get("objects"))]
    is_in_play = game == "delve" and beat != "ending"
    brief = Brief(
        facts,
        heroes=(hero,) if hero else (),
        result=_result(facts, hero) if beat in ("contest", "result") else None,
        untouched=tuple(objects) if is_in_play else (),
        spoken="character" in facts,
        conversation=beat == "talk",
        is_reply="player says" in lines or "plan" in facts,
    )
    return PassageRequest(game, Beat(beat, (), brief), in_voice or voice())


def _fact(line: str) -> tuple[str, Any]:
    if found := _FACT.fullmatch(line.strip()):
        return found[1].replace(" ", "_"), json.loads(found[2])
    raise ValueError('each line of facts must be like - room: "Cellar"')


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _result(facts: dict[str, Any], hero: str) -> Result:
    threat = str(facts.get("trap") or facts.get("monster") or facts.get("obstacle") or "")
    for words, outcome in config_yaml("defaults/passages")["outcomes"].items():
        if words in str(facts.get("result")):
            return Result(hero, threat.partition(":")[0], outcome)
    raise ValueError("result must be worded as in meanings.yaml")

"""Reading what may be typed at any time: the GM's overrides, changes to a sheet, retiring."""

import re
from collections.abc import Callable
from typing import Any, get_args

from narrator.content.entries import Slot
from narrator.games.delve.parser.reading import Plan, Reading, do, split_at, split_verb
from narrator.games.delve.rules.actions.overrides import (
    Bestow,
    CalmMonster,
    Confiscate,
    RemoveMonster,
    SetHp,
    Summon,
)
from narrator.games.delve.rules.actions.sheets import SetTrait, Swap
from narrator.games.delve.rules.actions.turns import Retire
from narrator.games.delve.rules.heroes import Trait
from narrator.games.delve.screens.pages import SCREEN
from narrator.language.refusal import Refused
from narrator.session.definition import Intent

_KINDS = ("spell", "treasure", "gear", *get_args(Slot))


def override(reading: Reading, text: str) -> Plan:
    verb, rest = split_verb(text, "overrides")
    if verb == "remove":
        return do(RemoveMonster())
    if verb == "calm":
        return do(CalmMonster())
    if verb == "move" and rest:
        moved, to = reading.whose(rest, reading.known.hero)
        to = split_at(to, "to")[1] or reading.known.hero.name
        return do(Summon(hero=moved.name, to=reading.hero(to).name))
    hero, rest = _whose(reading, rest)
    if verb == "hp" and (number := re.fullmatch(r"(?i)(?:hp )?(?:to )?(-?\d+)", rest)):
        return do(SetHp(hero=hero, hp=int(number[1])))
    if verb == "take" and rest:
        return do(Confiscate(hero=hero, item=reading.item(rest, reading.hero(hero))))
    if verb == "give" and rest:
        return do(_bestow(hero, rest))
    raise Refused("gm_how")


def _whose(reading: Reading, text: str) -> tuple[str, str]:
    """The hero may come first, or last after "to" or "from", or be left out."""
    if last := re.fullmatch(r"(?i)(.+) (?:to|from) (\D.*)", text):
        hero, left_over = reading.whose(last[2], reading.known.hero)
        if not left_over:
            return hero.name, last[1]
    hero, rest = reading.whose(text, reading.known.hero)
    return hero.name, rest


def _bestow(hero: str, text: str) -> Bestow:
    kinds = "|".join(_KINDS)
    parts = re.fullmatch(rf"(?i)(?:(?:an? )?({kinds})\b)?(.*?)(?:\b(ep|worth) (\d{{1,6}}))?", text)
    assert parts
    unit = (parts[3] or "").casefold()
    kind: Any = (parts[1] or "").casefold() or {"ep": "gear", "worth": "treasure"}.get(unit)
    if kind is None:
        raise Refused("gm_give_how")
    name, amount = parts[2].strip(" ,:") or None, int(parts[4]) if unit else None
    return Bestow(hero=hero, kind=kind, name=name, amount=amount)


def swap(reading: Reading, text: str) -> Plan:
    hero, rest = reading.whose(text, reading.me)
    first, second = split_at(rest, "and", "with", "for")
    if not second and len(rest.split()) == 2:
        first, second = rest.split()
    if not (first and second):
        raise Refused("swap_how")
    first, second = reading.item(first, hero), reading.item(second, hero)
    return do(Swap(hero=hero.name, first=first, second=second))


def set_trait(reading: Reading, text: str) -> Plan:
    hero, rest = reading.whose(text, reading.me)
    word, _, value = rest.partition(" ")
    trait: Any = word.casefold()
    if trait not in (traits := (*get_args(Trait), "pronouns")) or not value:
        raise Refused("set_how", traits=traits)
    value = value.removeprefix("to ")
    if trait == "pronouns":
        value = value.casefold().partition("/")[0]
    return do(SetTrait(hero=hero.name, trait=trait, value=value))


ANY_TIME: dict[str | None, Callable[[Reading, str], Plan]] = {
    "gm": override,
    "swap": swap,
    "set": set_trait,
    "retire": lambda *_: Intent((Retire(),), confirm=SCREEN("confirm_retire")),
}

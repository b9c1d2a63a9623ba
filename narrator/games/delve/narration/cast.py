"""Heroes, monsters and things as nouns for lines, and as facts for a model."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from narrator.content.entries import Treasure
from narrator.content.nouns import Noun, Person, noun, person, proper_noun
from narrator.content.wording import Wording, prompts_yaml
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.rooms import Foe, Happening, Room
from narrator.narration.beats import Brief, Cue

MEANINGS = Wording("delve/meanings", prompts_yaml)

_PAST = Wording("delve/past", prompts_yaml)
_MOST_SHEETS = 3


def who(hero: Hero) -> Person:
    return person(hero.name, hero.pronouns)


def thing(item: Item) -> Noun:
    if isinstance(item, Treasure):
        return noun(item)
    if item.look is None:
        return proper_noun(item.name)
    in_full = f"the {item.name}"
    return replace(noun(item.look), name=item.name, a=in_full, the=in_full)


def described(item: Item) -> str:
    return f"{item.name}: {item.text if isinstance(item, Treasure) else item.effect}"


def foe_cue(moment: str, hero: Hero, foe: Foe, *facts: str) -> Cue:
    nouns = {"hero": who(hero), "foe": noun(foe.entry)}
    return Cue(moment, nouns, foe.entry.lines, frozenset(facts) | ({"boss"} if foe.boss else set()))


def in_words(past: Iterable[Happening]) -> list[str]:
    return [_PAST(each.kind, **each._asdict()) for each in past]


def deeds_here(room: Room) -> list[str]:
    """What has happened here, except talk, which is remembered with the monster's replies."""
    return in_words(each for each in room.past if each.kind != "talk")


def place_of(known: Known, room: Room) -> str:
    return f"{known.level}.{room.number}"


def sheet_of(hero: Hero, known: Known) -> str:
    foe, contest = known.room.standing_foe, known.contest
    in_use = [power.name for power in contest.powers] if contest else []
    felled, let_down = foe and hero.name in foe.felled, hero.let_down_by in in_use
    return MEANINGS("sheet", hero=hero, felled=felled, let_down=let_down)


def brief(
    known: Known,
    facts: Mapping[str, object],
    *,
    heroes: tuple[Hero, ...] = (),
    **more: Any,
) -> Brief:
    """What a model is told for a beat about `heroes`, or else the hero whose turn it is."""
    sheets = tuple(sheet_of(hero, known) for hero in (heroes or (known.hero,))[:_MOST_SHEETS])
    names = tuple(hero.name for hero in known.heroes)
    told = {"room": known.room.name, **facts}
    return Brief(told, heroes=names, sheets=sheets, untouched=known.room.untouched, **more)

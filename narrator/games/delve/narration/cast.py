"""Heroes, monsters and things as nouns for lines, and as facts for a model."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.content.entries import Treasure
from narrator.content.nouns import Noun, Person, noun, person, proper_noun
from narrator.content.wording import Wording, prompts_yaml
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Foe, Known
from narrator.narration.beats import Brief, Cue, Result

MEANINGS = Wording("delve/meanings", prompts_yaml)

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


def brief(
    known: Known,
    facts: Mapping[str, object],
    *,
    heroes: tuple[Hero, ...] = (),
    must_name: tuple[str, ...] = (),
    result: Result | None = None,
) -> Brief:
    """What a model is told for a beat about `heroes`, or else the hero whose turn it is."""
    heroes = heroes or (known.hero,)
    foe, contest = known.room.standing_foe, known.contest
    in_use = [power.name for power in contest.powers] if contest else []
    sheets = tuple(
        MEANINGS(
            "sheet",
            hero=hero,
            felled=foe and hero.name in foe.felled,
            let_down=hero.let_down_by in in_use,
        )
        for hero in heroes[:_MOST_SHEETS]
    )
    names = tuple(hero.name for hero in known.heroes)
    return Brief(
        {"room": known.room.name, **facts}, must_name, names, result, sheets, known.room.untouched
    )

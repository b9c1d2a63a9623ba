"""Beats for things gained, handed over and lost."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.content.entries import Look, Treasure
from narrator.content.nouns import Series, noun
from narrator.games.delve.narration.cast import brief, described, thing, who
from narrator.games.delve.rules.actions.common import ItemLost, Source
from narrator.games.delve.rules.actions.items import ItemHanded
from narrator.games.delve.rules.actions.probing import Probed
from narrator.games.delve.rules.heroes import Item
from narrator.games.delve.rules.known import Known
from narrator.narration.beats import Beat, Cue


def found(items: Sequence[Item], source: Source, look: Look | None, known: Known) -> Beat:
    foe, item = known.room.foe, items[0]
    nouns: dict[str, object] = {"hero": who(known.hero), "loot": Series(thing(i).a for i in items)}
    facts: dict[str, object] = {"hero": known.hero.name, "found": [described(i) for i in items]}
    flourish: Cue | str = ""
    seen = ""
    # With several treasures, it would be unclear which one a description is about.
    if len(items) == 1 and isinstance(item, Treasure):
        flourish = item.text
    if look and isinstance(item, Treasure) and item.name == look.name:
        cue = Cue("prize", {**nouns, "object": noun(look)})
        flourish = flourish or (replace(cue, moment="worth") if item.value else "")
        seen = look.text  # its worth is often a remark on this
        facts["the_object_taken_is_itself_the_treasure"] = look.text or look.name
    elif look:
        nouns |= {"object": noun(look), "treasure": thing(item), "power": thing(item)}
        is_treasure = isinstance(item, Treasure)
        cue = Cue("treasure" if is_treasure else "gear", nouns, facts=frozenset({look.kind}))
        facts["found_in_or_under" if is_treasure else "which_had_looked_like"] = look.name
    elif foe and source == "hoard":
        nouns["foe"] = noun(foe.entry)
        cue = Cue("hoard", nouns, facts=frozenset({"boss"} if foe.boss else ()))
        facts["guarded_by_the_beaten"] = foe.name
    elif foe and source == "monster":
        cue = Cue("received", nouns)
        facts["handed_over_by"] = foe.name
    else:
        cue = Cue("turned_up", nouns)
    names = tuple(thing(item).short for item in items)
    return Beat(
        "find", (cue, seen, flourish), brief(known, facts, must_name=names, takes_words=True)
    )


def probed(event: Probed, known: Known) -> Beat:
    nouns = {"hero": who(known.hero), "object": noun(known.room.looks[event.number])}
    return Beat("test", (Cue("probe", nouns, facts=frozenset({event.outcome})),))


def handed(event: ItemHanded, known: Known) -> Beat:
    item, other = known.hero.holding(event.item), known.hero_called(event.to)
    nouns = {"hero": who(known.hero), "other": who(other), "item": thing(item)}
    return Beat("handed", (Cue("handed", nouns),))


def lost(event: ItemLost, known: Known) -> Beat:
    item = known.hero.holding(event.item)
    return Beat("lost", (Cue("lost", {"hero": who(known.hero), "item": thing(item)}),))

"""Beats for recovering, and for the end."""

from narrator.content.nouns import proper_noun
from narrator.content.wording import series
from narrator.games.delve.narration import quests
from narrator.games.delve.narration.cast import MEANINGS, brief, foe_cue, in_words, thing, who
from narrator.games.delve.rules.actions.recovering import (
    Ate,
    Healed,
    Recharged,
    Rested,
    RoomUsed,
    SpellLearned,
    Studied,
)
from narrator.games.delve.rules.heroes import Deed, Hero
from narrator.games.delve.rules.known import Known
from narrator.narration.beats import Beat, Brief, Cue

Recovery = Rested | RoomUsed | Studied | Ate | Healed | SpellLearned | Recharged

_RICH = 500
_RENOWN: dict[str, tuple[Deed, int]] = {
    "slayer": ("bosses", 1),
    "fighter": ("monsters", 3),
    "bruised": ("knock_outs", 1),
    "dodger": ("traps", 3),
    "helper": ("helped", 3),
    "explorer": ("rooms", 6),
}


def recovered(events: list[Recovery], known: Known) -> Beat:
    """One beat for a whole recovery, such as a rest and its new spell, or a meal and its roll."""
    hero, foe = known.hero, known.room.foe
    nouns = {"hero": who(hero)}
    script: list[Cue] = []
    facts: dict[str, object] = {"hero": hero.name}
    for event in events:
        match event:
            case Rested(healed=healed):
                script.append(Cue("rested", nouns, facts=frozenset({"hurt"} if healed else ())))
            case RoomUsed():
                script.append(Cue(event.feature, nouns))
            case Studied():
                script.append(Cue("studied", nouns))
            case Ate() if foe:
                script.append(foe_cue("eaten", hero, foe))
                facts["monster"] = foe.name
            case Healed(healed=healed) if healed or not event.roll:  # else the hero was unhurt
                amount = "some" if healed else "nothing"
                script.append(Cue("healed", nouns, facts=frozenset({amount})))
            case SpellLearned():
                script.append(Cue("learned", {**nouns, "power": proper_noun(event.spell)}))
                facts["spell_learned"] = f"{event.spell}: {event.effect}"
            case Recharged():
                gear = hero.holding(event.gear)
                swap = {"power": thing(gear), "spell": proper_noun(event.spell)}
                script.append(Cue("recharged", {**nouns, **swap}))
                facts |= {"gear": event.gear, "spell": event.spell}
    facts["what_happens"] = [
        MEANINGS(event.type, **dict(event)) for event in events if event.type in MEANINGS
    ]
    return Beat("respite", tuple(script), brief(known, facts, takes_words=True))


def waking(known: Known) -> Beat:
    return Beat("waking", (Cue("waking", {"hero": who(known.hero)}),))


def ending(known: Known) -> Beat:
    names = tuple(hero.name for hero in known.heroes)
    holds = {
        "rich": known.haul >= _RICH,
        "empty_handed": not known.haul,
        "boss": any(hero.deeds.get("bosses") for hero in known.heroes),
        "deep": known.level > 1,
    }
    script = [Cue("ending", {"party": series(names)}, facts=frozenset(filter(holds.get, holds)))]
    if known.won is not None:
        script = [Cue("saga_won" if known.won else "saga_lost", {"party": series(names)})]
    script += [
        quests.cue("quest_remembered" if q.won else "quest_regretted", q) for q in known.quests
    ]
    script += [Cue("fate", {"hero": who(hero)}, facts=_renown(hero)) for hero in known.heroes]
    facts: dict[str, object] = {
        "deepest_level": known.level,
        "last_level": known.theme and known.theme.name,
        "how_it_ends": known.won is not None and MEANINGS("saga_won" if known.won else "saga_lost"),
        "quests": [MEANINGS("quest", quest=quest) for quest in known.quests],
        "their_story": in_words(known.story),
        "heroes": [{"name": h.name, "pronouns": h.pronouns, **h.deeds} for h in known.heroes],
    }
    if finds := [(treasure, hero) for hero in known.heroes for treasure in hero.treasure]:
        best, finder = max(finds, key=lambda find: find[0].value)
        script.append(Cue("keepsake", {"hero": who(finder), "treasure": thing(best)}))
        facts["best_find"] = {"treasure": best.name, "kept by": finder.name}
    return Beat("ending", tuple(script), Brief(facts, heroes=names))


def _renown(hero: Hero) -> frozenset[str]:
    earned = {name for name, (deed, least) in _RENOWN.items() if hero.deeds.get(deed, 0) >= least}
    return frozenset(earned if hero.treasure else {*earned, "pauper"})

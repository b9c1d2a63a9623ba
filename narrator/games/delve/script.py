"""What a script needs from a delve."""

from narrator.content.wording import Wording, config_yaml
from narrator.episodes.script import Actor, ScriptAdapter
from narrator.games.delve.rules.actions.contests import ContestResolved
from narrator.games.delve.rules.actions.items import TreasureGained
from narrator.games.delve.rules.actions.moving import RoomRevealed
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.state import State
from narrator.language.words import words_of
from narrator.narration.beats import Moment

_WORDS = Wording("messages/delve/script")
_OFTEN = 3  # for a pronoun to be the monster's own, and not somebody's that it mentions


def _cast(known: Known) -> dict[str, str]:
    cast = {hero.name: _WORDS("cast", hero=hero) for hero in known.heroes}
    return {**cast, known.gm: _WORDS("gm")} if known.fixed_gm else cast


def _actors(known: Known) -> list[Actor]:
    heroes = [Actor(hero.name, hero.pronouns) for hero in known.heroes]
    return [*heroes, Actor(known.gm, "they")] if known.fixed_gm else heroes


def _creature(known: Known) -> Actor | None:
    room = known.rooms.get(known.hero.at)
    foe = room and room.standing_foe
    if not foe or (known.contest and known.contest.against == "trap"):
        return None
    told = words_of(" ".join(line.text for lines in foe.entry.lines.values() for line in lines))
    he, she = (sum(map(told.count, words)) for words in (("he", "his"), ("she", "her")))
    return Actor(foe.name, "it" if max(he, she) < _OFTEN else "he" if he > she else "she")


def _tally(known: Known) -> list[list[str]]:
    head = config_yaml("messages/delve/script")["tally"]
    figures = [{"hero": h.name, "treasure": h.haul, **h.deeds} for h in known.heroes]
    return [[*head.values()], *([str(row.get(key, 0)) for key in head] for row in figures)]


def _place(known: Known) -> str:
    room = known.rooms.get(known.hero.at)
    return room.name if room and not known.hero.down else ""


def _facts(moment: Moment[Event, Known], after: State) -> dict[str, object]:
    match moment.event:
        case RoomRevealed() if after.level:
            return {"secrets": after.level.room_at[moment.after.hero.at]}
        case ContestResolved() as result:
            # The highest face that would have given the best result.
            best_face = result.total - (result.roll - result.die) - (result.against != "trap")
            company = moment.before.bout.growth - moment.before.depth
            return {"best_face": best_face, "company": company}
        case TreasureGained(value=value):
            return {"is_grand": value >= moment.after.rules.grand_treasure}
    return {}


ADAPTER: ScriptAdapter[State, Known] = ScriptAdapter(
    cast=_cast, actors=_actors, creature=_creature, tally=_tally, place=_place, facts=_facts
)

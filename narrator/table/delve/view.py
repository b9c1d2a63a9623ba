"""The JSON view of a delve."""

from typing import Any

from narrator.content.entries import Treasure
from narrator.engine.delve.heroes import Hero, Item
from narrator.engine.delve.known import Contest, Known
from narrator.engine.delve.odds import total_of
from narrator.table.delve.pages import chances

Json = dict[str, Any]


def view(known: Known) -> Json:
    return {
        "turn": known.hero.name,
        "gm": known.gm,
        "phase": known.phase,
        "level": known.level,
        "haul": known.haul,
        "heroes": [_hero(hero, known) for hero in known.heroes],
        "room": _room(known),
        "explored": [room.name for room in known.rooms.values()],
        "contest": known.contest and _contest(known.contest, known),
        "found": [_item(item) for item in known.finds],
    }


def _hero(hero: Hero, known: Known) -> Json:
    return {
        "name": hero.name,
        **{str(trait): value for trait, value in hero.traits.items()},
        "pronouns": hero.pronouns,
        "stand_in": hero.stand_in,
        "hp": hero.hp,
        "room": known.rooms[hero.at].name,
        "spells": [_item(spell) for spell in hero.spells],
        "gear": [_item(piece) for piece in hero.gear],
        "treasure": [_item(treasure) for treasure in hero.treasure],
    }


def _item(item: Item) -> Json:
    if isinstance(item, Treasure):
        return {"name": item.name, "value": item.value}
    power = {"name": item.name, "ep": item.ep, "effect": item.effect, "tags": list(item.tags)}
    power |= {"winded": item.winded} if item.winded else {}
    return {**power, "slot": item.slot, "spent": item.spent} if item.slot else power


def _room(known: Known) -> Json:
    room, foe = known.room, known.room.foe
    return {
        "name": room.name,
        "number": room.number,
        "feature": None if room.place.feature == "lair" else room.place.feature,
        "objects": [{"number": n, "name": look.name} for n, look in room.looks.items()],
        "dropped": [{"number": n, **_item(item)} for n, item in room.dropped.items()],
        "monster": foe and {"name": foe.name, "temper": foe.temper, "boss": foe.boss},
        "exits": {way: there and there.name for way, there in known.onward.items()},
        "stairs": room.stairs,
    }


def _contest(contest: Contest, known: Known) -> Json:
    total = total_of(contest, known.rules)
    return {
        "against": contest.against,
        "threat": contest.threat.name,
        "powers": [
            {"hero": e.hero, "name": e.power.name, "ep": e.ep} for e in contest.efforts if e.power
        ],
        "bonuses": list(contest.bonuses),
        "total": total,
        "odds": chances(total - contest.growth, contest.against, known)["best"],
    }

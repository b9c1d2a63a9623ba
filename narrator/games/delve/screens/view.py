"""The JSON view of a delve."""

from typing import cast

from narrator.content.entries import Treasure
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import best_odds, total_of
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.screens.view_types import (
    ContestView,
    DelveView,
    HeroView,
    ItemView,
    ObjectView,
    RoomView,
    Traits,
)


def view(known: Known) -> DelveView:
    shown: DelveView = {
        "game": "delve",
        "turn": known.hero.name,
        "gm": known.gm,
        "phase": known.phase,
        "level": known.level,
        "haul": known.haul,
        "heroes": [_hero(hero, known) for hero in known.heroes],
        "room": _room(known),
        "explored": [room.name for room in known.rooms.values()],
        "contest": _contest(known.contest, known) if known.contest else None,
        "found": [_item(item) for item in known.finds],
    }
    if known.quests:
        quest = known.quests[-1]
        entry = quest.entry
        shown["quest"] = {
            "name": entry.name,
            "kind": entry.kind,
            "goal": entry.goal,
            "won": quest.won,
        }
    if saga := known.rules.saga:
        shown["saga"] = {"candles": max(known.candles, 0), "levels": saga.levels, "won": known.won}
    return shown


def _hero(hero: Hero, known: Known) -> HeroView:
    numbers = {id(power): number for number, power in hero.numbered.items()}
    return {
        **cast(Traits, hero.traits),
        "name": hero.name,
        "pronouns": hero.pronouns,
        "stand_in": hero.stand_in,
        "hp": hero.hp,
        "room": known.rooms[hero.at].name,
        "spells": [{**_item(spell), "number": numbers[id(spell)]} for spell in hero.spells],
        "gear": [{**_item(piece), "number": numbers[id(piece)]} for piece in hero.gear],
        "treasure": [_item(treasure) for treasure in hero.treasure],
    }


def _item(item: Item) -> ItemView:
    if isinstance(item, Treasure):
        return {"name": item.name, "value": item.value}
    power = ItemView(name=item.name, ep=item.ep, effect=item.effect, tags=list(item.tags))
    if item.winded:
        power["winded"] = item.winded
    return {**power, "slot": item.slot, "spent": item.spent} if item.slot else power


def _room(known: Known) -> RoomView:
    room, foe = known.room, known.room.foe
    return {
        "name": room.name,
        "number": room.number,
        "feature": None if room.place.feature == "lair" else room.place.feature,
        "objects": [_object(number, known) for number in room.looks],
        "dropped": [{"number": n, **_item(item)} for n, item in room.dropped.items()],
        "monster": {"name": foe.name, "temper": foe.temper, "boss": foe.boss} if foe else None,
        "exits": {way: there.name if there else None for way, there in known.onward.items()},
        "stairs": room.stairs,
    }


def _object(number: int, known: Known) -> ObjectView:
    shown: ObjectView = {"number": number, "name": known.room.looks[number].name}
    return {**shown, "hides": hidden} if (hidden := known.hidden_in(number)) else shown


def _contest(contest: Contest, known: Known) -> ContestView:
    total = total_of(contest, known.rules)
    return {
        "against": contest.against,
        "threat": contest.threat.name,
        "powers": [
            {"hero": e.hero, "name": e.power.name, "ep": e.ep} for e in contest.efforts if e.power
        ],
        "bonuses": list(contest.bonuses),
        "total": total,
        "odds": best_odds(known),
    }

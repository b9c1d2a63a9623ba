"""Taking, carrying and parting with things (D16, D20-D22)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, count
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.content.entries import Slot, Treasure
from narrator.games.delve.rules.actions.common import ItemDrawn, Source, TrapSprung
from narrator.games.delve.rules.base import Command, Event, HeroEvent
from narrator.games.delve.rules.heroes import Hero, Item, Power
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import NotThisTurn, Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Take(Command):
    type: Literal["take"] = "take"
    number: int

    def decide(self, decision: Decision) -> None:
        room, number, hero = decision.known.room, self.number, decision.hero.name
        if item := room.dropped.get(number):
            if item.name in decision.known.turn.swapped_out:
                raise NotThisTurn("just_swapped", item=item.name)
            decision.spend_action()
            decision.emit(ItemLifted(number=number))
            _announce(decision, item, "floor")
            return
        if number not in room.looks:
            raise Refused("no_such_object", number=number)
        thing = decision.state.planned_room.objects[number - 1]
        decision.spend_action()
        was = "trap" if thing.trap else "gear" if isinstance(thing.prize, Power) else "treasure"
        decision.emit(ObjectTaken(hero=hero, number=number, object=thing.look.name, was=was))
        if thing.trap:
            decision.emit(
                TrapSprung(hero=hero, trap=thing.trap.name, text=thing.trap.text, number=number)
            )
        elif thing.prize:
            find(decision, thing.prize, "object")

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        room, swapped_out = known.room, known.turn.swapped_out
        dropped = (number for number, item in room.dropped.items() if item.name not in swapped_out)
        return (cls(number=number) for number in (*room.looks, *dropped))


class ObjectTaken(HeroEvent):
    type: Literal["object_taken"] = "object_taken"
    number: int
    object: str
    was: Literal["trap", "treasure", "gear"]
    reveals = True

    def apply(self, known: Known) -> Known:
        return known.without_object(self.number)


class ItemLifted(Event):
    type: Literal["item_lifted"] = "item_lifted"
    number: int

    def apply(self, known: Known) -> Known:
        floor = tuple(item for n, item in known.room.dropped.items() if n != self.number)
        known = replace(known, finds=(*known.finds, known.room.dropped[self.number]))
        return known.with_room(replace(known.room, floor=floor))


class TreasureGained(HeroEvent):
    type: Literal["treasure_gained"] = "treasure_gained"
    treasure: str
    value: int
    source: Source

    def apply(self, known: Known) -> Known:
        return keep_newest_find(known, self.hero)


class GearFound(HeroEvent):
    type: Literal["gear_found"] = "gear_found"
    gear: str
    effect: str
    slot: Slot
    source: Source


class GearEquipped(HeroEvent):
    type: Literal["gear_equipped"] = "gear_equipped"
    gear: str
    ep: int
    die: int | None
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        return keep_found_power(known, self.ep)


class Drop(Command):
    type: Literal["drop"] = "drop"
    item: str
    phases = ("action", "swap")

    def decide(self, decision: Decision) -> None:
        item, swapping = belonging(decision, self.item), decision.known.phase == "swap"
        if swapping:
            found = decision.known.found
            if item not in decision.hero.worn_on(found.slot):
                raise Refused("frees_no_slot", item=item.name, slot=found.slot)
        decision.emit(ItemDropped(hero=decision.hero.name, item=item.name, swapped=swapping))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        in_the_way = known.hero.worn_on(known.found.slot) if known.phase == "swap" else ()
        return (cls(item=piece.name) for piece in in_the_way)


class ItemDropped(HeroEvent):
    type: Literal["item_dropped"] = "item_dropped"
    item: str
    swapped: bool

    def apply(self, known: Known) -> Known:
        if self.swapped:
            known = known.with_turn(swapped_out=(*known.turn.swapped_out, self.item))
        hero = known.hero_called(self.hero)
        item = hero.holding(self.item)
        return _onto_floor(known.with_heroes(hero.losing(item)), item)


class Leave(Command):
    type: Literal["leave"] = "leave"
    phases = ("swap",)

    def decide(self, decision: Decision) -> None:
        decision.emit(GearLeft(hero=decision.hero.name, gear=decision.known.found.name))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class GearLeft(HeroEvent):
    type: Literal["gear_left"] = "gear_left"
    gear: str

    def apply(self, known: Known) -> Known:
        return replace(_onto_floor(known, known.found), finds=known.finds[1:])


class Give(Command):
    type: Literal["give"] = "give"
    item: str
    to: str

    def decide(self, decision: Decision) -> None:
        item, to = belonging(decision, self.item), decision.companion(self.to)
        require_room(decision, to, item)
        decision.spend_action()
        decision.emit(ItemHanded(hero=decision.hero.name, item=item.name, to=to.name))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        for other in known.companions:
            gifts = (piece for piece in known.hero.gear if other.has_room_for(piece, known.rules))
            yield from (cls(item=piece.name, to=other.name) for piece in gifts)


class ItemHanded(HeroEvent):
    type: Literal["item_handed"] = "item_handed"
    item: str
    to: str

    def apply(self, known: Known) -> Known:
        hero = known.hero_called(self.hero)
        item = hero.holding(self.item)
        return known.with_heroes(hero.losing(item), known.hero_called(self.to).given(item))


def find(decision: Decision, item: Item, source: Source) -> None:
    """Treasure is pocketed at once. Gear waits in `finds` for a slot and its roll."""
    item = distinct(decision, item)
    decision.emit(ItemDrawn(item=item))
    _announce(decision, item, source)


def turn_up_treasure(decision: Decision) -> None:
    find(decision, decision.draw_item(decision.stock().treasure), "improvised")


def turn_up_gear(decision: Decision) -> None:
    find(decision, decision.draw_item(decision.stock().gear), "improvised")


def distinct(decision: Decision, item: Item) -> Item:
    """Adds a number to gear whose name is already in play, since commands go by name."""
    if isinstance(item, Treasure) or item.slot is None:
        return item
    taken = {thing.name for thing in decision.known.belongings}
    names = chain([item.name], (f"{item.name} No. {number}" for number in count(2)))
    return replace(item, name=next(name for name in names if name not in taken))


def equip(decision: Decision, typed: int | None) -> None:
    """Gear rolls its EP on the first pick-up, and keeps it."""
    gear, die = decision.known.found, None
    ep = gear.ep
    if ep is None:
        die = decision.die("gear_equipped", typed, decision.known.rules.lowest_face("gear"))
        ep = die + decision.known.rules.dice["gear"]
    decision.emit(GearEquipped(hero=decision.hero.name, gear=gear.name, ep=ep, die=die))


def belonging(decision: Decision, name: str) -> Item:
    """The hero's gear or treasure of that name. A spell cannot be given up (D24)."""
    item = decision.carried(name)
    if item in decision.hero.spells:
        raise Refused("spells_stay", item=name)
    return item


def require_room(decision: Decision, hero: Hero, item: Item) -> None:
    if isinstance(item, Power) and not hero.has_room_for(item, decision.known.rules):
        raise Refused("slot_full" if item.slot else "head_full", hero=hero.name, slot=item.slot)


def keep_newest_find(known: Known, name: str) -> Known:
    *others, item = known.finds
    return replace(known.with_heroes(known.hero_called(name).given(item)), finds=tuple(others))


def keep_found_power(known: Known, ep: int) -> Known:
    hero = known.hero.given(replace(known.found, ep=ep))
    return replace(known.with_heroes(hero), finds=known.finds[1:])


def _announce(decision: Decision, item: Item, source: Source) -> None:
    hero = decision.hero.name
    if isinstance(item, Treasure):
        decision.emit(
            TreasureGained(hero=hero, treasure=item.name, value=item.value, source=source)
        )
    else:
        decision.emit(
            GearFound(hero=hero, gear=item.name, effect=item.effect, slot=item.slot, source=source)
        )


def _onto_floor(known: Known, item: Item) -> Known:
    return known.with_room(replace(known.room, floor=(*known.room.floor, item)))

"""Taking, carrying and parting with things (D16, D20-D22)."""

from dataclasses import replace
from itertools import chain, count

from narrator.content.entries import Treasure
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.heroes import Hero, Item, Power
from narrator.games.delve.rules.state import ItemDrawn, ItemLifted
from narrator.language.refusal import NotThisTurn, Refused


def take(decision: Decision, command: cmd.Take) -> None:
    room, number, hero = decision.known.room, command.number, decision.hero.name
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
    decision.emit(ev.ObjectTaken(hero=hero, number=number, object=thing.look.name, was=was))
    if thing.trap:
        decision.emit(
            ev.TrapSprung(hero=hero, trap=thing.trap.name, text=thing.trap.text, number=number)
        )
    elif thing.prize:
        find(decision, thing.prize, "object")


def find(decision: Decision, item: Item, source: ev.Source) -> None:
    """Treasure is pocketed at once. Gear waits in `finds` for a slot and its roll."""
    item = distinct(decision, item)
    decision.emit(ItemDrawn(item=item))
    _announce(decision, item, source)


def distinct(decision: Decision, item: Item) -> Item:
    """Commands name their gear, and a long game deals the same piece twice."""
    if isinstance(item, Treasure) or item.slot is None:
        return item
    taken = {thing.name for thing in decision.known.belongings}
    names = chain([item.name], (f"{item.name} No. {number}" for number in count(2)))
    return replace(item, name=next(name for name in names if name not in taken))


def _announce(decision: Decision, item: Item, source: ev.Source) -> None:
    hero = decision.hero.name
    if isinstance(item, Treasure):
        decision.emit(
            ev.TreasureGained(hero=hero, treasure=item.name, value=item.value, source=source)
        )
    else:
        decision.emit(
            ev.GearFound(
                hero=hero, gear=item.name, effect=item.effect, slot=item.slot, source=source
            )
        )


def equip(decision: Decision, typed: int | None) -> None:
    """Gear rolls its EP on the first pick-up, and keeps it."""
    gear, die = decision.known.found, None
    ep = gear.ep
    if ep is None:
        die = decision.die("gear_equipped", typed, decision.known.rules.lowest_face("gear"))
        ep = die + decision.known.rules.dice["gear"]
    decision.emit(ev.GearEquipped(hero=decision.hero.name, gear=gear.name, ep=ep, die=die))


def drop(decision: Decision, command: cmd.Drop) -> None:
    item, swapping = belonging(decision, command.item), decision.known.phase == "swap"
    if swapping:
        found = decision.known.found
        if item not in decision.hero.worn_on(found.slot):
            raise Refused("frees_no_slot", item=item.name, slot=found.slot)
    decision.emit(ev.ItemDropped(hero=decision.hero.name, item=item.name, swapped=swapping))


def leave(decision: Decision, _: cmd.Leave) -> None:
    decision.emit(ev.GearLeft(hero=decision.hero.name, gear=decision.known.found.name))


def give(decision: Decision, command: cmd.Give) -> None:
    item, to = belonging(decision, command.item), decision.companion(command.to)
    require_room(decision, to, item)
    decision.spend_action()
    decision.emit(ev.ItemHanded(hero=decision.hero.name, item=item.name, to=to.name))


def belonging(decision: Decision, name: str) -> Item:
    """Gear or treasure: a spell cannot be dropped, traded or forgotten (D24)."""
    item = decision.carried(name)
    if item in decision.hero.spells:
        raise Refused("spells_stay", item=name)
    return item


def require_room(decision: Decision, hero: Hero, item: Item) -> None:
    if isinstance(item, Power) and not hero.has_room_for(item, decision.known.rules):
        raise Refused("slot_full" if item.slot else "head_full", hero=hero.name, slot=item.slot)

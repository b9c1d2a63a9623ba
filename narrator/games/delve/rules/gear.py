"""Taking, carrying and parting with things (D16, D20-D22)."""

from dataclasses import replace
from itertools import chain, count

from narrator.content.entries import Treasure
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Step
from narrator.games.delve.rules.heroes import Hero, Item, Power
from narrator.games.delve.rules.state import ItemDrawn, ItemLifted
from narrator.language.refusal import NotThisTurn, Refused


def take(step: Step, command: cmd.Take) -> None:
    room, number, hero = step.known.room, command.number, step.hero.name
    if item := room.dropped.get(number):
        if item.name in step.known.turn.swapped_out:
            raise NotThisTurn("just_swapped", item=item.name)
        step.spend_action()
        step.emit(ItemLifted(number=number))
        _announce(step, item, "floor")
        return
    if number not in room.looks:
        raise Refused("no_such_object", number=number)
    thing = step.state.planned_room.objects[number - 1]
    step.spend_action()
    was = "trap" if thing.trap else "gear" if isinstance(thing.prize, Power) else "treasure"
    step.emit(ev.ObjectTaken(hero=hero, number=number, object=thing.look.name, was=was))
    if thing.trap:
        step.emit(
            ev.TrapSprung(hero=hero, trap=thing.trap.name, text=thing.trap.text, number=number)
        )
    elif thing.prize:
        find(step, thing.prize, "object")


def find(step: Step, item: Item, source: ev.Source) -> None:
    """Treasure is pocketed at once. Gear waits in `finds` for a slot and its roll."""
    item = distinct(step, item)
    step.emit(ItemDrawn(item=item))
    _announce(step, item, source)


def distinct(step: Step, item: Item) -> Item:
    """Commands name their gear, and a long game deals the same piece twice."""
    if isinstance(item, Treasure) or item.slot is None:
        return item
    taken = {thing.name for thing in step.known.belongings}
    names = chain([item.name], (f"{item.name} No. {number}" for number in count(2)))
    return replace(item, name=next(name for name in names if name not in taken))


def _announce(step: Step, item: Item, source: ev.Source) -> None:
    hero = step.hero.name
    if isinstance(item, Treasure):
        step.emit(ev.TreasureGained(hero=hero, treasure=item.name, value=item.value, source=source))
    else:
        step.emit(
            ev.GearFound(
                hero=hero, gear=item.name, effect=item.effect, slot=item.slot, source=source
            )
        )


def equip(step: Step, typed: int | None) -> None:
    """Gear rolls its EP on the first pick-up, and keeps it."""
    gear, die = step.known.found, None
    ep = gear.ep
    if ep is None:
        die = step.die("gear_equipped", typed, step.known.rules.lowest_face("gear"))
        ep = die + step.known.rules.dice["gear"]
    step.emit(ev.GearEquipped(hero=step.hero.name, gear=gear.name, ep=ep, die=die))


def drop(step: Step, command: cmd.Drop) -> None:
    item, swapping = belonging(step, command.item), step.known.phase == "swap"
    if swapping:
        found = step.known.found
        if item not in step.hero.worn_on(found.slot):
            raise Refused("frees_no_slot", item=item.name, slot=found.slot)
    step.emit(ev.ItemDropped(hero=step.hero.name, item=item.name, swapped=swapping))


def leave(step: Step, _: cmd.Leave) -> None:
    step.emit(ev.GearLeft(hero=step.hero.name, gear=step.known.found.name))


def give(step: Step, command: cmd.Give) -> None:
    item, to = belonging(step, command.item), step.companion(command.to)
    require_room(step, to, item)
    step.spend_action()
    step.emit(ev.ItemHanded(hero=step.hero.name, item=item.name, to=to.name))


def belonging(step: Step, name: str) -> Item:
    """Gear or treasure: a spell cannot be dropped, traded or forgotten (D24)."""
    item = step.carried(name)
    if item in step.hero.spells:
        raise Refused("spells_stay", item=name)
    return item


def require_room(step: Step, hero: Hero, item: Item) -> None:
    if isinstance(item, Power) and not hero.has_room_for(item, step.known.rules):
        raise Refused("slot_full" if item.slot else "head_full", hero=hero.name, slot=item.slot)

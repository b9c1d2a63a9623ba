"""How each event changes the state. No rule and no chance lives here."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import cast

from narrator.content.entries import Pronouns, Trap
from narrator.content.rules import Against
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules import state as st
from narrator.games.delve.rules.commands import Stay
from narrator.games.delve.rules.compass import beyond
from narrator.games.delve.rules.heroes import ENTRANCE, Hero, Item, Position, Power
from narrator.games.delve.rules.known import (
    HIT_POINTS,
    Contest,
    Effort,
    Foe,
    Known,
    Override,
    Question,
    Room,
    Turn,
)
from narrator.games.delve.rules.level import PlannedRoom, entry_names
from narrator.games.delve.rules.state import Event, State


def evolve(state: State, event: Event) -> State:
    known = state.known
    match event:
        case st.PartyFormed(heroes=heroes):
            heroes = tuple(hero.renumbered() for hero in heroes)
            known = Known(known.rules, heroes, event.gm, event.fixed_gm, event.real_dice)
            names = (name for hero in heroes for item in hero.items for name in entry_names(item))
            return replace(state, known=known, dealt=_counted(state.dealt, names))
        case st.LevelBuilt(level=level):
            heroes = tuple(replace(hero, at=ENTRANCE, came_from=None) for hero in known.heroes)
            known = replace(known, heroes=heroes, level=level.number, theme=level.theme)
            known = replace(known, rooms={}, orders={})
            dealt = _counted(state.dealt, level.names())
            return replace(state, known=known, level=level, dealt=dealt)
        case st.ItemDrawn(item=item):
            state = replace(state, dealt=_counted(state.dealt, entry_names(item)))
            known = replace(known, finds=(*known.finds, item))
        case ev.RoomRevealed():
            known = _reveal(known, state.planned_room)
        case ev.TrapSprung(number=number):
            known = replace(known, contest=Contest("trap", _trap(state, number), idea=event.idea))
        case _:
            known = _evolve_known(known, event)
    if isinstance(event, _DRAWING) and getattr(event, "die", True):
        state = replace(state, draws=_counted(state.draws, [event.type]))
    return replace(state, known=known)


_DRAWING = (st.ItemDrawn, ev.ContestResolved, ev.GearEquipped, ev.SpellLearned, ev.Healed)


def _evolve_known(known: Known, event: Event) -> Known:
    match event:
        case ev.TurnBegan():
            return replace(known, turn=Turn(known.heroes.index(_hero(known, event.hero))))
        case st.ActionSpent():
            return _acted(replace(known, turn=replace(known.turn, has_action=False)))
        case ev.GmChanged(gm=gm):
            return replace(known, gm=gm)
        case ev.Moved():
            to = beyond(known.hero.at, event.direction)
            return _acted(_move(known, (event.hero, *event.followers), to))
        case ev.Summoned():
            return _move(known, (event.hero,), _hero(known, event.to).at)
        case ev.ObjectTaken():
            looks = {n: look for n, look in known.room.looks.items() if n != event.number}
            return _with_room(known, replace(known.room, looks=looks))
        case ev.RulingSought():
            return replace(known, question=Question(event.subject, event.words))
        case ev.Ruled(subject=subject):
            known = replace(known, question=None)
            if subject == "talk":
                return _with_foe(known, replace(_foe(known), talks=_foe(known).talks + 1))
            return known
        case ev.Ordered():
            return replace(known, orders={**known.orders, event.hero: event.order})
        case ev.Retired():
            return replace(known, over=True, contest=None, question=None)
    return (
        _evolve_contest(known, event) or _evolve_items(known, event) or _evolve_hero(known, event)
    )


def _evolve_contest(known: Known, event: Event) -> Known | None:
    match event:
        case ev.FightBegan():
            foe, trick = _foe(known), event.opening == "trick"
            against: Against = "boss" if foe.boss else "monster"
            return replace(known, contest=Contest(against, foe.entry, trick, growth=event.growth))
        case ev.PowerChosen() | ev.HelpGiven():
            contest, hero = _contest(known), _hero(known, event.hero)
            efforts = (*contest.efforts, Effort(hero.name, hero.power(event.power), event.how))
            known = _with(known, replace(hero, has_acted=True))
            return replace(known, contest=replace(contest, efforts=efforts))
        case st.HelpClosed():
            return replace(known, contest=replace(_contest(known), help_closed=True))
        case ev.BonusGranted():
            bonuses = (*_contest(known).bonuses, event.bonus)
            known = _with(known, known.hero.credited("bonuses"))
            return replace(known, contest=replace(_contest(known), bonuses=bonuses))
        case ev.ContestResolved():
            return _resolve(known, event)
        case st.FightCalledOff():
            return replace(known, contest=None)
        case ev.MonsterTurned(temper=temper):
            if known.contest and known.contest.against != "trap":
                known = replace(known, contest=replace(known.contest, stays_calm=True))
            return _with_foe(known, replace(_foe(known), temper=temper))
        case st.MonsterParted(belonging="wares"):
            return _with_foe(known, replace(_foe(known), has_wares=False))
        case st.MonsterParted():
            return _with_foe(known, replace(_foe(known), has_purse=False))
        case ev.Ate():
            return _with_foe(known, replace(_foe(known), eaten=True))
    return None


def _evolve_items(known: Known, event: Event) -> Known | None:
    match event:
        case st.ItemLifted(number=number):
            floor = tuple(item for n, item in known.room.dropped.items() if n != number)
            known = replace(known, finds=(*known.finds, known.room.dropped[number]))
            return _with_room(known, replace(known.room, floor=floor))
        case ev.TreasureGained():
            return _keep_newest_find(known, event.hero)
        case ev.ItemBestowed():
            known = _keep_newest_find(known, event.hero)
            return _overridden(known, event.hero, event.item, Override(event.gm, 0, 1))
        case ev.GearEquipped() | ev.SpellLearned():
            power = replace(known.found, ep=event.ep)
            return replace(_given(known, known.hero, power), finds=known.finds[1:])
        case ev.GearLeft():
            return replace(_onto_floor(known, known.found), finds=known.finds[1:])
        case ev.ItemDropped():
            if event.swapped:
                swapped_out = (*known.turn.swapped_out, event.item)
                known = replace(known, turn=replace(known.turn, swapped_out=swapped_out))
            return _onto_floor(*_taken_from(known, event.hero, event.item))
        case ev.ItemHanded():
            known, item = _taken_from(known, event.hero, event.item)
            return _given(known, _hero(known, event.to), item)
        case ev.ItemLost():
            return _taken_from(known, event.hero, event.item)[0]
        case ev.ItemConfiscated():
            known = _taken_from(known, event.hero, event.item)[0]
            return _overridden(known, event.hero, event.item, Override(event.gm, 1, 0))
    return None


def _evolve_hero(known: Known, event: Event) -> Known:
    if isinstance(event, st.HealingBegan):
        return replace(known, healing=True)
    if not isinstance(event, ev.HeroEvent):
        return known
    hero = _hero(known, event.hero)
    match event:
        case ev.TurnLost(hp=hp):
            hero = replace(hero, hp=hp)
        case ev.HpSet(hp=hp):
            ruling = known.overrides.get((hero.name, HIT_POINTS))
            # An earlier GM's ruling stands, whatever a later one does, until play moves on from it.
            if not (ruling and ruling.gm != event.gm and ruling.after == hero.hp):
                ruling = Override(event.gm, hero.hp, hp)
            known = _overridden(known, hero.name, HIT_POINTS, replace(ruling, after=hp))
            hero = replace(hero, hp=hp)
        case ev.KnockedOut():
            known = _without_orders(known, [hero.name])
            hero = replace(hero.credited("knock_outs"), at=ENTRANCE)
        case ev.Rested():
            hero = replace(hero, hp=hero.hp + event.healed).recovered(known.rules.winded_for)
        case ev.RoomUsed():
            known = _with_room(known, replace(known.room, used=True))
            hero = replace(hero, hp=hero.hp + event.healed)
        case ev.PowerWinded():
            used = cast(Power, hero.power(event.power))
            hero = _changed(hero, used, replace(used, winded=event.contests))
        case ev.Healed():
            known, hero = replace(known, healing=False), replace(hero, hp=hero.hp + event.healed)
        case ev.PowerSpent():
            power = cast(Power, hero.power(event.power))
            hero = hero.losing(power)
            if power.slot:
                hero = hero.gaining(replace(power, spent=True))
        case ev.Recharged():
            gear = next(piece for piece in hero.gear if piece.spent and piece.name == event.gear)
            hero = hero.losing(next(spell for spell in hero.spells if spell.name == event.spell))
            hero = _changed(hero, gear, replace(gear, spent=False))
        case ev.PowersSwapped():
            first, second = (cast(Power, hero.power(name)) for name in (event.first, event.second))
            hero = _changed(hero, first, replace(first, ep=second.ep))
            hero = _changed(hero, second, replace(second, ep=first.ep))
        case ev.TraitSet(trait=trait, value=value):
            if trait == "pronouns":
                hero = replace(hero, pronouns=cast(Pronouns, value))
            else:
                hero = replace(hero, traits={**hero.traits, trait: value})
    return _with(known, hero)


def _reveal(known: Known, plan: PlannedRoom) -> Known:
    room = seen(plan, plan.number or len(known.rooms) + 1)
    if known.rooms:  # nobody opens the entrance
        known = _with(known, known.hero.credited("rooms"))
    return _with_room(replace(known, turn=replace(known.turn, opened_a_room=True)), room)


def seen(plan: PlannedRoom, number: int) -> Room:
    """Copies from the plan only what can be seen."""
    foe = None
    if monster := plan.monster:
        foe = Foe(
            monster.entry,
            "passive" if monster.entry.passive else "aggressive",
            monster.boss,
            has_wares=monster.wares is not None,
            has_purse=monster.purse is not None,
        )
    looks = {number: thing.look for number, thing in enumerate(plan.objects, 1)}
    return Room(number, plan.place, plan.exits, plan.stairs, looks, len(looks) + 1, foe)


def _resolve(known: Known, result: ev.ContestResolved) -> Known:
    hero = replace(known.hero, hp=max(0, known.hero.hp - result.damage))
    if result.damage and result.powers:
        hero = replace(hero, let_down_by=result.powers[0].name)
    elif result.powers and result.powers[0].name == hero.let_down_by:
        hero = replace(hero, let_down_by=None)
    if result.outcome == "evaded":
        hero = hero.credited("traps")
    if result.against != "trap":
        foe = replace(_foe(known), last_outcome=result.outcome)
        if result.outcome == "won":
            foe = replace(foe, temper="beaten", outwitted=_contest(known).trick)
            hero = hero.credited("bosses" if foe.boss else "monsters")
        elif result.outcome == "knocked_out":
            foe = replace(foe, felled=(*foe.felled, hero.name))
        known = _with_foe(known, foe)
    helpers = (_hero(known, used.hero) for used in result.powers if used.hero != hero.name)
    # A companion whose every power is winded cannot join, and would otherwise never recover.
    benched = (other for other in known.companions if not other.powers)
    joined = (hero, *(helper.credited("helped") for helper in helpers), *benched)
    return replace(_with(known, *(each.recovered(1) for each in joined)), contest=None)


def _trap(state: State, number: int | None) -> Trap:
    assert state.level
    trap = state.planned_room.objects[number - 1].trap if number else state.level.hazard
    assert trap
    return trap


def _counted(counts: dict[str, int], names: Iterable[str]) -> dict[str, int]:
    counts = dict(counts)
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return counts


def _hero(known: Known, name: str) -> Hero:
    hero = known.named(name)
    assert hero
    return hero


def _foe(known: Known) -> Foe:
    assert known.room.foe
    return known.room.foe


def _contest(known: Known) -> Contest:
    assert known.contest
    return known.contest


def _with(known: Known, *heroes: Hero) -> Known:
    changed = {hero.name: hero for hero in heroes}
    return replace(known, heroes=tuple(changed.get(hero.name, hero) for hero in known.heroes))


def _given(known: Known, hero: Hero, item: Item) -> Known:
    return _with(known, hero.gaining(item).renumbered())


def _with_room(known: Known, room: Room) -> Known:
    return replace(known, rooms={**known.rooms, known.hero.at: room})


def _with_foe(known: Known, foe: Foe) -> Known:
    return _with_room(known, replace(known.room, foe=foe))


def _acted(known: Known) -> Known:
    if known.orders.get(known.hero.name) != Stay():
        known = _without_orders(known, [known.hero.name])
    return _with(known, replace(known.hero, has_acted=True))


def _without_orders(known: Known, names: Collection[str]) -> Known:
    return replace(known, orders={n: order for n, order in known.orders.items() if n not in names})


def _move(known: Known, names: Collection[str], to: Position) -> Known:
    """An errand is for the room that it was given in, and a stay lasts until a human arrives."""
    movers = [_hero(known, name) for name in names]
    if not all(hero.stand_in for hero in movers):
        staying = (h for h in known.heroes if h.at == to and known.orders.get(h.name) == Stay())
        names = [*names, *(hero.name for hero in staying)]
    moved = (replace(hero, at=to, came_from=hero.at) for hero in movers)
    return _without_orders(_with(known, *moved), names)


def _changed(hero: Hero, old: Power, new: Power) -> Hero:
    return hero.losing(old).gaining(new)


def _taken_from(known: Known, name: str, item_name: str) -> tuple[Known, Item]:
    hero = _hero(known, name)
    item = hero.item(item_name)
    assert item
    return _with(known, hero.losing(item)), item


def _onto_floor(known: Known, item: Item) -> Known:
    return _with_room(known, replace(known.room, floor=(*known.room.floor, item)))


def _keep_newest_find(known: Known, name: str) -> Known:
    *others, item = known.finds
    return replace(_given(known, _hero(known, name), item), finds=tuple(others))


def _overridden(known: Known, hero: str, subject: str, override: Override) -> Known:
    return replace(known, overrides={**known.overrides, (hero, subject): override})

"""The GM may overrule anything, and a later GM cannot reverse it (D27)."""

from dataclasses import replace
from typing import get_args

from narrator.content.entries import Look, Slot, Treasure
from narrator.dice import FACES
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.contest import defend
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.gear import distinct, require_room
from narrator.games.delve.rules.heroes import Hero, Item, Power, spell_from
from narrator.games.delve.rules.known import HIT_POINTS
from narrator.games.delve.rules.rest import new_spell
from narrator.games.delve.rules.state import FightCalledOff, ItemDrawn
from narrator.language.refusal import Refused


def set_hp(decision: Decision, command: cmd.SetHp) -> None:
    hero, known = decision.named(command.hero), decision.known
    if not 0 <= command.hp <= known.rules.hit_points:
        raise Refused("hp_out_of_range", most=known.rules.hit_points)
    _require_no_reversal(decision, hero, HIT_POINTS, now=hero.hp, wanted=command.hp)
    falls = command.hp == 0 and not hero.down
    if falls and known.phase != "action":
        raise Refused("settle_first")
    decision.emit(ev.HpSet(hero=hero.name, gm=known.gm, hp=command.hp))
    if falls:
        if hero is known.hero:
            decision.spend_action()
        decision.emit(ev.KnockedOut(hero=hero.name))


def bestow(decision: Decision, command: cmd.Bestow) -> None:
    hero = decision.named(command.hero)
    if decision.known.finds:
        raise Refused("settle_first")
    is_treasure = command.kind == "treasure"
    item = decision.draw_item(
        lambda: _treasure(decision, command) if is_treasure else _power(decision, hero, command)
    )
    if command.amount is not None:  # typed, so `verify` must not take it as recorded
        item = (
            item.model_copy(update={"value": command.amount})
            if isinstance(item, Treasure)
            else replace(item, ep=command.amount)
        )
    if command.name:
        _require_unused_name(decision, hero, command.kind, item.name)
        _require_no_reversal(decision, hero, item.name, now=0, wanted=1)
    item = distinct(decision, item)
    require_room(decision, hero, item)
    decision.emit(
        ItemDrawn(item=item), ev.ItemBestowed(hero=hero.name, gm=decision.known.gm, item=item.name)
    )


def confiscate(decision: Decision, command: cmd.Confiscate) -> None:
    hero, known = decision.named(command.hero), decision.known
    item = decision.carried(command.item, by=hero)
    offered = known.question and known.question.words == item.name
    if offered or (known.contest and item in known.contest.powers):
        raise Refused("settle_first")
    _require_no_reversal(decision, hero, item.name, now=1, wanted=0)
    decision.emit(ev.ItemConfiscated(hero=hero.name, gm=known.gm, item=item.name))


def summon(decision: Decision, command: cmd.Summon) -> None:
    hero, to = decision.named(command.hero), decision.named(command.to)
    if hero.down:
        raise Refused("knocked_out", hero=hero.name)
    if hero.at == to.at:
        raise Refused("already_here", hero=hero.name)
    decision.emit(ev.Summoned(hero=hero.name, gm=decision.known.gm, to=to.name))
    if hero.name == decision.hero.name:
        defend(decision)


def remove_monster(decision: Decision, _: cmd.RemoveMonster) -> None:
    foe = decision.foe()
    if decision.known.question:
        raise Refused("settle_first")
    _call_off_fight(decision)
    decision.emit(ev.MonsterTurned(monster=foe.name, temper="gone", cause="override"))


def calm_monster(decision: Decision, _: cmd.CalmMonster) -> None:
    """Calming a passive monster while it is attacked keeps it passive if it survives (D19)."""
    foe = decision.foe()
    if foe.temper == "aggressive":
        _call_off_fight(decision)
    elif not _fighting(decision):
        raise Refused("already_calm", monster=foe.name)
    decision.emit(ev.MonsterTurned(monster=foe.name, temper="passive", cause="override"))


def _fighting(decision: Decision) -> bool:
    return decision.known.contest is not None and decision.known.contest.against != "trap"


def _call_off_fight(decision: Decision) -> None:
    if _fighting(decision):
        decision.emit(FightCalledOff())


def _require_unused_name(decision: Decision, hero: Hero, kind: str, name: str) -> None:
    """Commands name their items, so no two that could meet may share a name."""
    rivals = [hero] if kind == "spell" else decision.known.heroes
    others = [*decision.known.belongings, *(spell for rival in rivals for spell in rival.spells)]
    if any(other.name == name for other in others):
        raise Refused("name_in_use", item=name)


def _require_no_reversal(
    decision: Decision, hero: Hero, subject: str, *, now: int, wanted: int
) -> None:
    earlier = decision.known.overrides.get((hero.name, subject))
    if (
        earlier
        and earlier.gm != decision.known.gm
        and (earlier.after, earlier.before) == (now, wanted)
    ):
        raise Refused("ruling_is_final", gm=earlier.gm)


def _treasure(decision: Decision, command: cmd.Bestow) -> Item:
    return Treasure(name=command.name, text="") if command.name else decision.stock().treasure()


def _power(decision: Decision, hero: Hero, command: cmd.Bestow) -> Item:
    rules, name, kind = decision.known.rules, command.name, command.kind
    if kind == "spell":
        listed = (
            spell for spell in decision.pack.spells if spell.name.lower() == (name or "").lower()
        )
        power = next(
            map(spell_from, listed), Power(name, "") if name else new_spell(decision, hero)
        )
    elif name:
        look = Look(name=name, text="", slot="trinket" if kind == "gear" else kind)
        power = Power(name, "", look=look)
    else:
        stock = decision.stock()
        slots = [s for s in get_args(Slot) if hero.has_slot(s, rules)] if kind == "gear" else [kind]
        power = stock.gear(stock.looks.deal(lambda look: look.slot in slots))
    strongest = max(rules.starting_spells)
    if command.amount is None:
        eps = range(1, FACES[-1] + rules.dice["gear" if power.slot else "spell"] + 1)
        return replace(power, ep=decision.draws("item_drawn").pick(eps, "ep"))
    if not 1 <= command.amount <= strongest:
        raise Refused("ep_out_of_range", most=strongest)
    return power

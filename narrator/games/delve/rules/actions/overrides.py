"""The GM may overrule anything, and a later GM cannot reverse it (D27)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, get_args

from narrator.content.copying import replace
from narrator.content.entries import Look, Slot, Treasure
from narrator.dice import FACES
from narrator.games.delve.rules.actions.common import ItemDrawn, KnockedOut, MonsterTurned
from narrator.games.delve.rules.actions.contests import defend
from narrator.games.delve.rules.actions.items import distinct, keep_newest_find, require_room
from narrator.games.delve.rules.actions.moving import move
from narrator.games.delve.rules.base import ANY_TIME, Event, GmCommand, HeroEvent
from narrator.games.delve.rules.heroes import Hero, Item, Power, spell_from
from narrator.games.delve.rules.known import HIT_POINTS, Known, Override
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class OverrideCommand(GmCommand):
    phases = ANY_TIME

    @property
    def irregularity(self) -> str:
        return "override"


class SetHp(OverrideCommand):
    type: Literal["set_hp"] = "set_hp"
    hero: str
    hp: int

    def decide(self, decision: Decision) -> None:
        hero, known = decision.named(self.hero), decision.known
        if not 0 <= self.hp <= known.rules.hit_points:
            raise Refused("hp_out_of_range", most=known.rules.hit_points)
        _require_no_reversal(decision, hero, HIT_POINTS, now=hero.hp, wanted=self.hp)
        falls = self.hp == 0 and not hero.down
        if falls and known.phase != "action":
            raise Refused("settle_first")
        decision.emit(HpSet(hero=hero.name, gm=known.gm, hp=self.hp))
        if falls:
            if hero is known.hero:
                decision.spend_action()
            decision.emit(KnockedOut(hero=hero.name))


class HpSet(HeroEvent):
    type: Literal["hp_set"] = "hp_set"
    gm: str
    hp: int

    def apply(self, known: Known) -> Known:
        hero, ruling = known.hero_called(self.hero), known.overrides.get((self.hero, HIT_POINTS))
        # An earlier GM's ruling stands, whatever a later one does, until play moves on from it.
        if not (ruling and ruling.gm != self.gm and ruling.after == hero.hp):
            ruling = Override(self.gm, hero.hp, self.hp)
        known = _noted(known, self.hero, HIT_POINTS, replace(ruling, after=self.hp))
        return known.with_heroes(replace(hero, hp=self.hp))


class Bestow(OverrideCommand):
    """With no name the item is drawn from the pack. `amount` is its EP or its value."""

    type: Literal["bestow"] = "bestow"
    hero: str
    kind: Literal["spell", "treasure", "gear"] | Slot
    name: str | None = None
    amount: int | None = None

    def decide(self, decision: Decision) -> None:
        hero = decision.named(self.hero)
        if decision.known.finds:
            raise Refused("settle_first")
        is_treasure = self.kind == "treasure"
        item = decision.draw_item(
            lambda: _treasure(decision, self) if is_treasure else _power(decision, hero, self)
        )
        if self.amount is not None:  # the GM typed it, so `verify` checks it against the command
            item = (
                item.model_copy(update={"value": self.amount})
                if isinstance(item, Treasure)
                else replace(item, ep=self.amount)
            )
        if self.name:
            _require_unused_name(decision, hero, self.kind, item.name)
            _require_no_reversal(decision, hero, item.name, now=0, wanted=1)
        item = distinct(decision, item)
        require_room(decision, hero, item)
        decision.emit(
            ItemDrawn(item=item), ItemBestowed(hero=hero.name, gm=decision.known.gm, item=item.name)
        )


class ItemBestowed(HeroEvent):
    type: Literal["item_bestowed"] = "item_bestowed"
    gm: str
    item: str

    def apply(self, known: Known) -> Known:
        known = keep_newest_find(known, self.hero)
        return _noted(known, self.hero, self.item, Override(self.gm, 0, 1))


class Confiscate(OverrideCommand):
    type: Literal["confiscate"] = "confiscate"
    hero: str
    item: str

    def decide(self, decision: Decision) -> None:
        hero, known = decision.named(self.hero), decision.known
        item = decision.carried(self.item, by=hero)
        offered = known.question and known.question.words == item.name
        if offered or (known.contest and item in known.contest.powers):
            raise Refused("settle_first")
        _require_no_reversal(decision, hero, item.name, now=1, wanted=0)
        decision.emit(ItemConfiscated(hero=hero.name, gm=known.gm, item=item.name))


class ItemConfiscated(HeroEvent):
    type: Literal["item_confiscated"] = "item_confiscated"
    gm: str
    item: str

    def apply(self, known: Known) -> Known:
        hero = known.hero_called(self.hero)
        known = known.with_heroes(hero.losing(hero.holding(self.item)))
        return _noted(known, self.hero, self.item, Override(self.gm, 1, 0))


class Summon(OverrideCommand):
    type: Literal["summon"] = "summon"
    hero: str
    to: str
    phases = ("action",)

    def decide(self, decision: Decision) -> None:
        hero, to = decision.named(self.hero), decision.named(self.to)
        if hero.down:
            raise Refused("knocked_out", hero=hero.name)
        if hero.at == to.at:
            raise Refused("already_here", hero=hero.name)
        decision.emit(Summoned(hero=hero.name, gm=decision.known.gm, to=to.name))
        if hero.name == decision.hero.name:
            defend(decision)


class Summoned(HeroEvent):
    type: Literal["summoned"] = "summoned"
    gm: str
    to: str

    def apply(self, known: Known) -> Known:
        return move(known, (self.hero,), known.hero_called(self.to).at)


class RemoveMonster(OverrideCommand):
    type: Literal["remove_monster"] = "remove_monster"

    def decide(self, decision: Decision) -> None:
        foe = decision.foe()
        if decision.known.question:
            raise Refused("settle_first")
        _call_off_fight(decision)
        decision.emit(MonsterTurned(monster=foe.name, temper="gone", cause="override"))


class CalmMonster(OverrideCommand):
    type: Literal["calm_monster"] = "calm_monster"

    def decide(self, decision: Decision) -> None:
        """Calming a passive monster while it is attacked keeps it passive if it survives (D19)."""
        foe = decision.foe()
        if foe.temper == "aggressive":
            _call_off_fight(decision)
        elif not _fighting(decision):
            raise Refused("already_calm", monster=foe.name)
        decision.emit(MonsterTurned(monster=foe.name, temper="passive", cause="override"))


class FightCalledOff(Event):
    type: Literal["fight_called_off"] = "fight_called_off"

    def apply(self, known: Known) -> Known:
        return replace(known, contest=None)


def _noted(known: Known, hero: str, subject: str, override: Override) -> Known:
    return replace(known, overrides={**known.overrides, (hero, subject): override})


def _fighting(decision: Decision) -> bool:
    return decision.known.contest is not None and decision.known.contest.against != "trap"


def _call_off_fight(decision: Decision) -> None:
    if _fighting(decision):
        decision.emit(FightCalledOff())


def _require_unused_name(decision: Decision, hero: Hero, kind: str, name: str) -> None:
    """Refuses a name that is already in play, since commands find items by name."""
    rivals = [hero] if kind == "spell" else decision.known.heroes
    others = [*decision.known.belongings, *(spell for rival in rivals for spell in rival.spells)]
    if any(other.name == name for other in others):
        raise Refused("name_in_use", item=name)


def _require_no_reversal(
    decision: Decision, hero: Hero, subject: str, *, now: int, wanted: int
) -> None:
    earlier = decision.known.overrides.get((hero.name, subject))
    if earlier is None or earlier.gm == decision.known.gm:
        return
    if (earlier.after, earlier.before) == (now, wanted):
        raise Refused("ruling_is_final", gm=earlier.gm)


def _treasure(decision: Decision, command: Bestow) -> Item:
    return Treasure(name=command.name, text="") if command.name else decision.stock().treasure()


def _power(decision: Decision, hero: Hero, command: Bestow) -> Item:
    rules, name, kind = decision.known.rules, command.name, command.kind
    if kind == "spell":
        listed = (
            spell for spell in decision.pack.spells if spell.name.lower() == (name or "").lower()
        )
        power = next(map(spell_from, listed), Power(name, "") if name else decision.new_spell(hero))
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

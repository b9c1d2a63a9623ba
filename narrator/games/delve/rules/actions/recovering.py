"""Resting, study, a meal, a workbench, and the rooms that offer something once (D24-D26)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.content.entries import Boon
from narrator.games.delve.rules.actions.common import CandlesChanged, ItemDrawn, ItemLost
from narrator.games.delve.rules.actions.items import keep_found_power, turn_up_gear
from narrator.games.delve.rules.base import Command, Event, HeroEvent
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Rest(Command):
    type: Literal["rest"] = "rest"

    def decide(self, decision: Decision) -> None:
        known, hero = decision.known, decision.hero
        if not known.at_entrance:
            raise Refused("rest_at_entrance", library=known.room.place.feature == "library")
        if not known.can_rest:
            raise Refused("no_candle")
        if not known.rest_is_free:
            if not _is_worth_a_candle(known):
                raise Refused("waste_of_a_candle")
            decision.emit(CandlesChanged(change=-1, cause="rest"))
        decision.spend_action()
        decision.emit(Rested(hero=hero.name, healed=known.rules.hit_points - hero.hp))
        forgotten = known.rules.most_spells - len(hero.spells)
        for _ in range(forgotten if known.rules.saga else min(forgotten, 1)):
            teach(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        is_worth_it = known.rest_is_free or (known.can_rest and _is_worth_a_candle(known))
        return [cls()] if known.at_entrance and is_worth_it else []

    def would_help(self, known: Known) -> bool:
        return known.is_hurt or known.can_learn


class Rested(HeroEvent):
    type: Literal["rested"] = "rested"
    healed: int

    def apply(self, known: Known) -> Known:
        hero = known.hero_called(self.hero).healed(self.healed)
        return known.with_heroes(hero.recovered(max(known.rules.winded_for, 1)))


class Study(Command):
    type: Literal["study"] = "study"

    def decide(self, decision: Decision) -> None:
        if decision.known.room.place.feature != "library":
            raise Refused("no_library")
        if not decision.known.can_learn:
            raise Refused("head_full", hero=decision.hero.name)
        decision.spend_action()
        decision.emit(Studied(hero=decision.hero.name))
        teach(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()] if known.can_study else []


class Studied(HeroEvent):
    type: Literal["studied"] = "studied"


class SpellLearned(HeroEvent):
    type: Literal["spell_learned"] = "spell_learned"
    spell: str
    effect: str
    ep: int
    die: int
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        return keep_found_power(known, self.ep)


class Eat(Command):
    type: Literal["eat"] = "eat"

    def decide(self, decision: Decision) -> None:
        room = decision.known.room
        if not (room.foe and room.has_meal):
            raise Refused("one_meal" if room.foe and room.foe.eaten else "nothing_to_eat")
        decision.spend_action()
        decision.emit(Ate(hero=decision.hero.name, monster=room.foe.name), HealingBegan())

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()] if known.room.has_meal else []

    def would_help(self, known: Known) -> bool:
        return known.is_hurt


class Ate(HeroEvent):
    type: Literal["ate"] = "ate"
    monster: str

    def apply(self, known: Known) -> Known:
        return known.with_foe(eaten=True)


class HealingBegan(Event):
    type: Literal["healing_began"] = "healing_began"

    def apply(self, known: Known) -> Known:
        return replace(known, healing=True)


class Healed(HeroEvent):
    type: Literal["healed"] = "healed"
    die: int
    roll: int
    healed: int
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        hero = known.hero_called(self.hero).healed(self.healed)
        return replace(known.with_heroes(hero), healing=False)


class Recharge(Command):
    type: Literal["recharge"] = "recharge"
    gear: str
    spell: str

    def decide(self, decision: Decision) -> None:
        if decision.known.room.place.feature != "workbench":
            raise Refused("no_workbench")
        gear, spell = decision.carried(self.gear), decision.carried(self.spell)
        if not (isinstance(gear, Power) and gear.spent):
            raise Refused("not_spent", item=gear.name)
        if (gear, spell) not in decision.hero.recharges:
            raise Refused("spell_too_weak", item=gear.name, ep=gear.ep)
        decision.spend_action()
        decision.emit(Recharged(hero=decision.hero.name, gear=gear.name, spell=spell.name))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        pairs = known.hero.recharges if known.room.place.feature == "workbench" else []
        return (cls(gear=gear.name, spell=spell.name) for gear, spell in pairs)


class Recharged(HeroEvent):
    type: Literal["recharged"] = "recharged"
    gear: str
    spell: str

    def change(self, hero: Hero) -> Hero:
        gear = next(piece for piece in hero.gear if piece.spent and piece.name == self.gear)
        hero = hero.losing(next(spell for spell in hero.spells if spell.name == self.spell))
        return hero.with_power(gear, spent=False)


class UseRoom(Command):
    type: Literal["use_room"] = "use_room"
    feature: Boon

    def decide(self, decision: Decision) -> None:
        known, hero, feature = decision.known, decision.hero, self.feature
        if known.room.place.feature != feature:
            raise Refused("no_feature", feature=feature)
        if known.room.used:
            raise Refused("room_used", feature=feature)
        if known.room_offers is None:
            raise Refused("no_offering" if feature == "shrine" and not hero.treasure else "no_need")
        decision.spend_action()
        if feature == "shrine" and (offering := hero.cheapest):
            decision.emit(ItemLost(hero=hero.name, item=offering.name))
        healed = known.rules.hit_points - hero.hp if feature == "shrine" else 0
        decision.emit(RoomUsed(hero=hero.name, feature=feature, healed=healed))
        if feature == "spring":
            decision.emit(HealingBegan())
        elif feature == "armoury":
            turn_up_gear(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(feature=known.room_offers)] if known.room_offers else []


class RoomUsed(HeroEvent):
    type: Literal["room_used"] = "room_used"
    feature: Boon
    healed: int

    def apply(self, known: Known) -> Known:
        hero = known.hero_called(self.hero).healed(self.healed)
        return known.with_room(replace(known.room, used=True)).with_heroes(hero)


def _is_worth_a_candle(known: Known) -> bool:
    party = map(known.seen_by, (known.hero, *known.companions))
    return any(each.is_hurt or each.can_learn for each in party)


def teach(decision: Decision) -> None:
    decision.emit(ItemDrawn(item=decision.draw_item(lambda: decision.new_spell(decision.hero))))


def learn(decision: Decision, typed: int | None) -> None:
    spell, rules = decision.known.found, decision.known.rules
    die = decision.die("spell_learned", typed, rules.lowest_face("spell"))
    ep = die + rules.dice["spell"]
    decision.emit(
        SpellLearned(hero=decision.hero.name, spell=spell.name, effect=spell.effect, ep=ep, die=die)
    )


def heal(decision: Decision, typed: int | None) -> None:
    die, rules = decision.die("healed", typed), decision.known.rules
    rolled = die + rules.dice["meal"]
    healed = min(rolled, rules.hit_points - decision.hero.hp)
    decision.emit(Healed(hero=decision.hero.name, die=die, roll=rolled, healed=healed))

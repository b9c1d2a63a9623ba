"""Changing a hero's own sheet (D3, D4)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, cast, get_args

from narrator.content.copying import replace
from narrator.content.entries import Pronouns
from narrator.games.delve.rules.base import ANY_TIME, Command, HeroEvent
from narrator.games.delve.rules.heroes import Hero, Trait
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import Refused
from narrator.session.seating import LONGEST_NAME

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class SheetCommand(Command):
    phases = ANY_TIME

    if TYPE_CHECKING:
        hero: str

    def seats(self, known: Known) -> tuple[str, ...]:
        return (self.hero,) if self.hero in known.humans else known.humans


class Swap(SheetCommand):
    type: Literal["swap"] = "swap"
    hero: str
    first: str
    second: str

    def decide(self, decision: Decision) -> None:
        hero = decision.named(self.hero)
        if hero.has_acted:
            raise Refused("too_late_to_swap", hero=hero.name)
        pair = [decision.carried(name, by=hero) for name in (self.first, self.second)]
        alike = any(all(item in kind for item in pair) for kind in (hero.spells, hero.gear))
        if not alike or pair[0] is pair[1] or any(item not in hero.powers for item in pair):
            raise Refused("swap_alike")
        decision.emit(PowersSwapped(hero=hero.name, first=self.first, second=self.second))


class PowersSwapped(HeroEvent):
    type: Literal["powers_swapped"] = "powers_swapped"
    first: str
    second: str

    def change(self, hero: Hero) -> Hero:
        first, second = hero.ready(self.first), hero.ready(self.second)
        return hero.with_power(first, ep=second.ep).with_power(second, ep=first.ep)


class SetTrait(SheetCommand):
    type: Literal["set_trait"] = "set_trait"
    hero: str
    trait: Trait | Literal["pronouns"]
    value: str

    def decide(self, decision: Decision) -> None:
        hero = decision.named(self.hero)
        if self.trait == "pronouns" and self.value not in get_args(Pronouns):
            raise Refused("unknown_pronouns", allowed=get_args(Pronouns))
        if not 1 <= len(self.value) <= LONGEST_NAME:
            raise Refused("name_length", most=LONGEST_NAME)
        decision.emit(TraitSet(hero=hero.name, trait=self.trait, value=self.value))


class TraitSet(HeroEvent):
    type: Literal["trait_set"] = "trait_set"
    trait: Trait | Literal["pronouns"]
    value: str

    def change(self, hero: Hero) -> Hero:
        if self.trait == "pronouns":
            return replace(hero, pronouns=cast(Pronouns, self.value))
        return replace(hero, traits={**hero.traits, self.trait: self.value})

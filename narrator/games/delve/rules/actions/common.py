"""The events that several actions share."""

from __future__ import annotations

from typing import Literal

from narrator.content.copying import replace
from narrator.games.delve.rules.base import Event, HeroEvent, PublicEvent
from narrator.games.delve.rules.heroes import ENTRANCE, Hero, Item
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Aim
from narrator.games.delve.rules.pending import Question, Subject

Source = Literal["object", "hoard", "monster", "floor", "improvised", "quest"]


class ActionSpent(Event):
    type: Literal["action_spent"] = "action_spent"

    def apply(self, known: Known) -> Known:
        return known.with_turn(has_action=False).after_acting()


class ItemDrawn(Event):
    """Records the whole item, for the public event that follows it."""

    type: Literal["item_drawn"] = "item_drawn"
    item: Item
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        return replace(known, finds=(*known.finds, self.item))


class ItemLost(HeroEvent):
    type: Literal["item_lost"] = "item_lost"
    item: str

    def change(self, hero: Hero) -> Hero:
        return hero.losing(hero.holding(self.item))


class KnockedOut(HeroEvent):
    type: Literal["knocked_out"] = "knocked_out"

    def apply(self, known: Known) -> Known:
        hero = replace(known.hero_called(self.hero).credited("knock_outs"), at=ENTRANCE)
        return known.without_orders([self.hero]).with_heroes(hero)


class MonsterTurned(PublicEvent):
    type: Literal["monster_turned"] = "monster_turned"
    monster: str
    temper: Literal["aggressive", "passive", "gone"]
    cause: Literal["attack", "ruling", "override"]

    def apply(self, known: Known) -> Known:
        if known.contest and known.contest.against != "trap":
            known = known.with_contest(stays_calm=True)
        return known.with_foe(temper=self.temper)


class TrapSprung(HeroEvent):
    type: Literal["trap_sprung"] = "trap_sprung"
    trap: str
    text: str
    number: int | None = None
    """The object that hid it. A risky improvisation has its `idea` instead."""
    idea: str = ""


class RulingSought(HeroEvent):
    type: Literal["ruling_sought"] = "ruling_sought"
    subject: Subject
    words: str
    aim: Aim | None = None

    def apply(self, known: Known) -> Known:
        return replace(known, question=Question(self.subject, self.words, self.aim or Aim()))


class CandlesChanged(PublicEvent):
    type: Literal["candles_changed"] = "candles_changed"
    change: int
    cause: Literal["rest", "fall", "quest", "pedlar"]

    def apply(self, known: Known) -> Known:
        camped = known.camped or self.cause in ("rest", "fall")
        return replace(known, candles=known.candles + self.change, camped=camped)


class Honed(HeroEvent):
    type: Literal["honed"] = "honed"
    power: str
    ep: int

    def change(self, hero: Hero) -> Hero:
        return hero.with_power(hero.owned(self.power), ep=self.ep)

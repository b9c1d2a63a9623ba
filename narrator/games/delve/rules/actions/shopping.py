"""Spending the haul with a saga's pedlar, who waits at each entrance."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from narrator.content.rules import Saga
from narrator.games.delve.rules.actions.common import CandlesChanged, Honed
from narrator.games.delve.rules.base import Command, Event, HeroEvent
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Purchase(Command):
    """It takes no turn. The lead pays first, and then the others who are there."""

    @abstractmethod
    def price(self, known: Known, saga: Saga) -> int: ...

    @abstractmethod
    def delivery(self, known: Known) -> Event: ...

    @classmethod
    @abstractmethod
    def wares(cls, known: Known) -> Iterator[Purchase]: ...

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if known.rules.saga is None or not known.at_entrance:
            raise Refused("no_pedlar")
        if self not in self.wares(known):
            raise Refused("not_for_sale")
        price = self.price(known, known.rules.saga)
        if price > means(known):
            raise Refused("too_dear", price=price, means=means(known))
        decision.emit(Paid(hero=known.hero.name, price=price), self.delivery(known))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        if (saga := known.rules.saga) and known.at_entrance:
            yield from (
                ware for ware in cls.wares(known) if ware.price(known, saga) <= means(known)
            )


class BuyCandle(Purchase):
    type: Literal["buy_candle"] = "buy_candle"

    def price(self, known: Known, saga: Saga) -> int:
        return saga.candle_price * known.level

    def delivery(self, known: Known) -> Event:
        return CandlesChanged(change=1, cause="pedlar")

    @classmethod
    def wares(cls, known: Known) -> Iterator[Purchase]:
        yield cls()


class Hone(Purchase):
    type: Literal["hone"] = "hone"
    power: str

    def price(self, known: Known, saga: Saga) -> int:
        return saga.hone_price * (_owned(known.hero, self.power).strength + 1)

    def delivery(self, known: Known) -> Event:
        ep = _owned(known.hero, self.power).strength + 1
        return Honed(hero=known.hero.name, power=self.power, ep=ep)

    @classmethod
    def wares(cls, known: Known) -> Iterator[Purchase]:
        return (cls(power=power.name) for power in known.hero.numbered.values() if not power.spent)


class Mend(Purchase):
    type: Literal["mend"] = "mend"
    power: str

    def price(self, known: Known, saga: Saga) -> int:
        return saga.mend_price * max(_owned(known.hero, self.power).strength, 1)

    def delivery(self, known: Known) -> Event:
        return Mended(hero=known.hero.name, gear=self.power)

    @classmethod
    def wares(cls, known: Known) -> Iterator[Purchase]:
        return (cls(power=piece.name) for piece in known.hero.gear if piece.spent)


class Paid(HeroEvent):
    type: Literal["paid"] = "paid"
    price: int

    def apply(self, known: Known) -> Known:
        owed = self.price
        for hero in (known.hero, *known.companions):
            # The cheapest treasures are sold first, and the change is kept as coins.
            while hero.coins < owed and (sold := hero.cheapest):
                hero = replace(hero.losing(sold), coins=hero.coins + sold.value)
            share = min(hero.coins, owed)
            known, owed = known.with_heroes(replace(hero, coins=hero.coins - share)), owed - share
        return known


class Mended(HeroEvent):
    type: Literal["mended"] = "mended"
    gear: str

    def change(self, hero: Hero) -> Hero:
        return hero.with_power(_owned(hero, self.gear), spent=False)


def means(known: Known) -> int:
    return sum(hero.haul for hero in (known.hero, *known.companions))


def price_list(known: Known) -> list[tuple[Purchase, int]]:
    saga, kinds = known.rules.saga, (BuyCandle, Mend, Hone)
    return [(ware, ware.price(known, saga)) for kind in kinds if saga for ware in kind.wares(known)]


def _owned(hero: Hero, name: str) -> Power:
    return next(power for power in (*hero.spells, *hero.gear) if power.name == name)

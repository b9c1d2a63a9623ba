"""Spending the haul with a saga's pedlar, who waits at each entrance."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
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


class Service(Purchase):
    power: str
    owner: str = ""
    """A stand-in who is there, if it is not the buyer's own."""

    def whose(self, known: Known) -> Hero:
        return known.named(self.owner) or known.hero


class Hone(Service):
    type: Literal["hone"] = "hone"

    def price(self, known: Known, saga: Saga) -> int:
        return saga.hone_price * (self.whose(known).owned(self.power).strength + 1)

    def delivery(self, known: Known) -> Event:
        hero = self.whose(known)
        return Honed(hero=hero.name, power=self.power, ep=hero.owned(self.power).strength + 1)

    @classmethod
    def wares(cls, known: Known) -> Iterator[Purchase]:
        return (cls(owner=o, power=p.name) for o, p in _serviceable(known) if not p.spent)


class Mend(Service):
    type: Literal["mend"] = "mend"

    def price(self, known: Known, saga: Saga) -> int:
        return saga.mend_price * max(self.whose(known).owned(self.power).strength, 1)

    def delivery(self, known: Known) -> Event:
        return Mended(hero=self.whose(known).name, gear=self.power)

    @classmethod
    def wares(cls, known: Known) -> Iterator[Purchase]:
        return (cls(owner=o, power=p.name) for o, p in _serviceable(known) if p.spent)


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
        return hero.with_power(hero.owned(self.gear), spent=False)


def means(known: Known) -> int:
    return sum(hero.haul for hero in (known.hero, *known.companions))


def price_list(known: Known) -> list[tuple[Purchase, int]]:
    saga, kinds = known.rules.saga, (BuyCandle, Mend, Hone)
    return [(ware, ware.price(known, saga)) for kind in kinds if saga for ware in kind.wares(known)]


def _serviceable(known: Known) -> Iterator[tuple[str, Power]]:
    """The powers that the pedlar could work on, each with its `Service.owner`.

    In a game with no humans, each stand-in buys only for itself.
    """
    yield from (("", power) for power in known.hero.numbered.values())
    for hero in (each for each in known.companions if each.stand_in and known.humans):
        yield from ((hero.name, power) for power in hero.numbered.values())

"""Telling a stand-in what to do (D30)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from narrator.content.copying import replace
from narrator.content.entries import Frozen
from narrator.games.delve.rules.actions.contests import Attack
from narrator.games.delve.rules.actions.items import Give, Take
from narrator.games.delve.rules.actions.moving import Go
from narrator.games.delve.rules.actions.probing import Probe
from narrator.games.delve.rules.actions.recovering import Eat, Rest, Study, UseRoom
from narrator.games.delve.rules.actions.rulings import Talk
from narrator.games.delve.rules.base import Command, HeroEvent
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Stay(Frozen):
    """Stands until the stand-in is called, or a human comes back for it."""

    type: Literal["stay"] = "stay"


class Follow(Frozen):
    type: Literal["follow"] = "follow"


Errand = Go | Take | Probe | Attack | Talk | Rest | Study | UseRoom | Eat | Give
Order = Errand | Stay | Follow


class Tell(Command):
    type: Literal["tell"] = "tell"
    hero: str
    order: Annotated[Order, Field(discriminator="type")]

    def decide(self, decision: Decision) -> None:
        """An order must be one that the stand-in could follow if its turn came now."""
        hero = decision.named(self.hero)
        if not hero.stand_in:
            raise Refused("not_a_stand_in", hero=hero.name)
        if hero.down:
            raise Refused("knocked_out", hero=hero.name)
        if isinstance(self.order, Errand):
            decision.rehearse(hero, self.order)
        decision.emit(Ordered(hero=hero.name, order=self.order))


class Ordered(HeroEvent):
    type: Literal["ordered"] = "ordered"
    order: Annotated[Order, Field(discriminator="type")]

    def apply(self, known: Known) -> Known:
        return replace(known, orders={**known.orders, self.hero: self.order})


class Balk(Command):
    """A stand-in gives up an order that it can no longer follow."""

    type: Literal["balk"] = "balk"
    why: str

    def decide(self, decision: Decision) -> None:
        decision.emit(Balked(hero=decision.hero.name, why=self.why))


class Balked(HeroEvent):
    type: Literal["balked"] = "balked"
    why: str

    def apply(self, known: Known) -> Known:
        return known.without_orders([self.hero])

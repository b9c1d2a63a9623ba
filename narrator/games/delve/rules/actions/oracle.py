"""The GM's die: no, yes but, yes, or yes and (D34)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.games.delve.rules.actions.common import ItemLost
from narrator.games.delve.rules.actions.contests import PowerWinded
from narrator.games.delve.rules.actions.items import turn_up_treasure
from narrator.games.delve.rules.actions.rulings import Ruling, carry_out
from narrator.games.delve.rules.actions.rumours import tell_rumour
from narrator.games.delve.rules.base import HeroEvent
from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Aim, Answer, Likelihood
from narrator.games.delve.rules.prospects import ANSWERS, prospect

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class DieThrown(HeroEvent):
    type: Literal["die_thrown"] = "die_thrown"
    odds: Likelihood
    die: int
    answer: Answer
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        assert known.question
        if known.question.subject == "talk":
            return known.with_foe(chanced=True)
        if prospect(known).hope in ("calms", "leaves", "story"):
            return known
        return known.with_room(replace(known.room, chanced=True))


class Bruised(HeroEvent):
    type: Literal["bruised"] = "bruised"

    def change(self, hero: Hero) -> Hero:
        return hero.healed(-1)


def roll_for_ruling(decision: Decision, typed: int | None) -> None:
    known, die = decision.known, decision.die("die_thrown", typed)
    question, hope = known.question, prospect(known).hope
    assert question and question.odds
    answer, is_talk = ANSWERS[question.odds][die - 1], question.subject == "talk"
    cost = _cost(known.hero, may_bruise=not is_talk and hope != "heal")
    if answer == "yes_but" and cost is None:
        answer = "no"
    decision.emit(DieThrown(hero=known.hero.name, odds=question.odds, die=die, answer=answer))
    if answer == "no":
        rebuff: Ruling = "fights" if question.aim.topic == "threat" else "chats"
        return carry_out(decision, rebuff if is_talk else "story", answer=answer)
    carry_out(decision, hope, answer=answer)
    if answer == "yes_but" and cost:
        # A recharge may have spent the power that was to be winded.
        if not isinstance(cost, PowerWinded) or decision.hero.power(cost.power):
            decision.emit(cost)
    elif answer == "yes_and" and hope == "clue":
        turn_up_treasure(decision)
    elif answer == "yes_and":
        teller = known.foe.name if is_talk and decision.known.foe_knows_more else ""
        tell_rumour(decision, Aim(), teller)
    return None


def _cost(hero: Hero, *, may_bruise: bool) -> HeroEvent | None:
    """The price of "yes, but": a hit point (never the last), a treasure, or a winded power."""
    if may_bruise and hero.hp > 1:
        return Bruised(hero=hero.name)
    if hero.cheapest:
        return ItemLost(hero=hero.name, item=hero.cheapest.name)
    strongest = max(hero.powers, key=lambda power: power.strength, default=None)
    return PowerWinded(hero=hero.name, power=strongest.name, contests=1) if strongest else None

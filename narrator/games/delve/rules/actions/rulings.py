"""What needs a GM's ruling: talk, trade and free ideas (D19, D26)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.content.entries import Treasure
from narrator.games.delve.rules.actions.common import (
    Honed,
    ItemLost,
    MonsterTurned,
    RulingSought,
    TrapSprung,
)
from narrator.games.delve.rules.actions.contests import begin_fight
from narrator.games.delve.rules.actions.items import belonging, find, turn_up_gear, turn_up_treasure
from narrator.games.delve.rules.actions.probing import Probe
from narrator.games.delve.rules.actions.recovering import HealingBegan, Recharged, teach
from narrator.games.delve.rules.actions.rumours import news, tell_rumour
from narrator.games.delve.rules.base import Command, Event, GmCommand, PublicEvent
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Aim, Answer, Likelihood
from narrator.games.delve.rules.pending import Subject
from narrator.games.delve.rules.prospects import can_be_answered, offering, prospect
from narrator.games.delve.rules.rooms import Foe
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


Reaction = Literal["chats", "gives", "bribes", "tells", "sells", "threatens", "flees", "fights"]
Bargain = Literal["trades", "refuses"]
Effect = Literal[
    "story", "contest", "heal", "learn", "recharge", "gain", "lose", "leaves", "calms", "hostile",
    "clue", "test", "answers", "die", "disallowed",
]  # fmt: skip
Ruling = Reaction | Bargain | Effect


_TEMPERS = {
    "flees": "gone",
    "leaves": "gone",
    "fights": "aggressive",
    "hostile": "aggressive",
    "calms": "passive",
}


class Talk(Command):
    type: Literal["talk"] = "talk"
    words: str = ""
    is_small_talk: bool = False
    """It asks nothing of the monster, so the GM need not be asked for a ruling."""
    aim: Aim | None = None

    def decide(self, decision: Decision) -> None:
        _passive_foe(decision)
        decision.emit(
            RulingSought(hero=decision.hero.name, subject="talk", words=self.words, aim=self.aim)
        )
        if self.is_small_talk:
            Rule(ruling="chats").decide(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()] if known.room.passive_foe else []


class Trade(Command):
    type: Literal["trade"] = "trade"
    item: str

    def decide(self, decision: Decision) -> None:
        foe = _passive_foe(decision)
        if not foe.has_wares:
            raise Refused("no_wares", monster=foe.name)
        item = belonging(decision, self.item)
        decision.emit(RulingSought(hero=decision.hero.name, subject="trade", words=item.name))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        foe = known.room.passive_foe
        return (cls(item=item.name) for item in known.hero.belongings if foe and foe.has_wares)


class Try(Command):
    type: Literal["try"] = "try"
    words: str
    aim: Aim | None = None

    def decide(self, decision: Decision) -> None:
        if not self.words:
            raise Refused("try_what")
        decision.emit(
            RulingSought(hero=decision.hero.name, subject="try", words=self.words, aim=self.aim)
        )

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(words="")]


class Rule(GmCommand):
    type: Literal["rule"] = "rule"
    ruling: Ruling
    item: str | None = None
    odds: Likelihood | None = None
    """For the die, if the GM disagrees with the usual odds."""
    phases = ("ruling",)

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if self.ruling not in (allowed := rulings(known)):
            raise Refused("not_a_ruling", allowed=allowed)
        if self.ruling == "die":
            decision.emit(LeftToDie(odds=self.odds or prospect(known).odds))
        else:
            carry_out(decision, self.ruling, self.item)

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        allowed = rulings(known)
        yield from (cls(ruling=ruling) for ruling in allowed if ruling != "lose")
        if "lose" in allowed:
            yield from (cls(ruling="lose", item=item.name) for item in known.hero.belongings)


class Ruled(PublicEvent):
    type: Literal["ruled"] = "ruled"
    gm: str
    subject: Subject
    ruling: Ruling
    answer: Answer | None = None
    """The die's, if it was left to one."""
    is_ruling = True

    def apply(self, known: Known) -> Known:
        known = replace(known, question=None)
        if self.ruling == "answers":
            return known.with_room(replace(known.room, answered=True))
        if self.ruling in ("trades", "gives"):
            known = known.with_foe(is_a_friend=True)
        return known.with_foe(talks=known.foe.talks + 1) if self.subject == "talk" else known


class LeftToDie(Event):
    type: Literal["left_to_die"] = "left_to_die"
    odds: Likelihood

    def apply(self, known: Known) -> Known:
        assert known.question
        return replace(known, question=replace(known.question, odds=self.odds))


class MonsterParted(Event):
    type: Literal["monster_parted"] = "monster_parted"
    belonging: Literal["wares", "purse"]

    def apply(self, known: Known) -> Known:
        if self.belonging == "wares":
            return known.with_foe(has_wares=False)
        return known.with_foe(has_purse=False)


def rulings(known: Known) -> list[Ruling]:
    """What the GM may rule on the open question. The first changes nothing."""
    assert known.question
    hero, foe, hostile = known.hero, known.room.standing_foe, known.room.hostile
    possible: dict[Ruling, object]
    if known.question.subject == "trade":
        return ["refuses", "trades", "sells"] if known.foe_knows_more else ["refuses", "trades"]
    if known.question.subject == "talk":
        assert foe
        possible = {
            "chats": True,
            "gives": foe.has_wares or foe.has_purse,
            "bribes": foe.has_purse,
            "tells": known.foe_knows_more,
            "sells": known.foe_knows_more and hero.treasure,
            "threatens": True,
            "flees": True,
            "fights": True,
            "die": True,
        }
    else:
        untried, aim = known.question.subject == "try", known.question.aim
        possible = {
            "story": True,
            "contest": untried and not hostile,  # an action kept after a tie cannot start a fight
            "heal": True,
            "learn": known.can_learn,
            "recharge": hero.recharges,
            "gain": True,
            "lose": hero.belongings,
            "leaves": foe,
            "calms": hostile,
            "hostile": foe and not hostile,
            "clue": True,
            "test": untried and aim.number and not known.hidden_in(aim.number),
            "answers": untried and aim.is_invited and can_be_answered(known),
            "die": untried,
            "disallowed": untried,
        }
    return [ruling for ruling, allowed in possible.items() if allowed]


def carry_out(
    decision: Decision, ruling: Ruling, item: str | None = None, answer: Answer | None = None
) -> None:
    known, hero = decision.known, decision.hero
    question = known.question
    assert question
    decision.emit(Ruled(gm=known.gm, subject=question.subject, ruling=ruling, answer=answer))
    if ruling != "disallowed":
        decision.spend_action()
    match ruling:
        case "trades":
            decision.emit(ItemLost(hero=hero.name, item=question.words))
            _part_with(decision, wares=True)
            if known.foe_knows_more:
                tell_rumour(decision, question.aim, known.foe.name)
        case "gives" | "bribes":
            # The purse goes first, so that the monster keeps its gear for trading.
            _part_with(decision, wares=not decision.foe().has_purse)
        case "tells" | "sells":
            if ruling == "sells" and news(decision, question.aim):
                price = hero.cheapest if question.subject == "talk" else hero.item(question.words)
                assert price
                decision.emit(ItemLost(hero=hero.name, item=price.name))
            tell_rumour(decision, question.aim, known.foe.name)
        case "clue":
            is_its_thanks = question.aim.at == "foe" and known.foe_knows_more
            tell_rumour(decision, question.aim, known.foe.name if is_its_thanks else "")
        case "test":
            assert question.aim.number
            Probe(number=question.aim.number).decide(decision)
        case "answers":
            _answer(decision, offering(known))
        case "contest":
            _begin_contest(decision, question.words)
        case "heal":
            decision.emit(HealingBegan())
        case "learn":
            teach(decision)
        case "recharge":
            _recharge(decision, item)
        case "gain":
            turn_up_treasure(decision)
        case "lose":
            if item is None:
                raise Refused("lose_what")
            decision.emit(ItemLost(hero=hero.name, item=belonging(decision, item).name))
        case _ if ruling in _TEMPERS:
            monster, temper = decision.foe().name, _TEMPERS[ruling]
            decision.emit(MonsterTurned(monster=monster, temper=temper, cause="ruling"))


def _answer(decision: Decision, price: Treasure | None) -> None:
    """Gives what the room's invitation promises, or something else if that would be wasted."""
    known, hero = decision.known, decision.hero
    invitation = known.room.place.invites
    assert invitation
    if price:
        decision.emit(ItemLost(hero=hero.name, item=price.name))
    match invitation.gives:
        case "treasure":
            turn_up_treasure(decision)
        case "gear":
            turn_up_gear(decision)
        case "spell" if known.can_learn:
            teach(decision)
        case "spell":
            weakest = hero.spells[-1]
            decision.emit(Honed(hero=hero.name, power=weakest.name, ep=weakest.strength + 1))
        case "healing" if known.is_hurt:
            decision.emit(HealingBegan())
        case _:
            tell_rumour(decision, Aim())


def _passive_foe(decision: Decision) -> Foe:
    foe = decision.foe()
    if foe.temper != "passive":
        raise Refused("will_not_talk", monster=foe.name)
    return foe


def _part_with(decision: Decision, *, wares: bool) -> None:
    monster = decision.state.planned_room.monster
    assert monster
    item = monster.wares if wares else monster.purse
    assert item
    decision.emit(MonsterParted(belonging="wares" if wares else "purse"))
    find(decision, item, "monster")


def _begin_contest(decision: Decision, idea: str) -> None:
    hero, hazard = decision.hero.name, decision.level.hazard
    if decision.known.room.standing_foe:
        begin_fight(decision, "trick")
    else:
        decision.emit(TrapSprung(hero=hero, trap=hazard.name, text=hazard.text, idea=idea))


def _recharge(decision: Decision, name: str | None) -> None:
    """Recharges gear at the cost of the weakest spell that is strong enough."""
    for gear, spell in decision.hero.recharges:
        if name in (None, gear.name):
            decision.emit(Recharged(hero=decision.hero.name, gear=gear.name, spell=spell.name))
            return
    raise Refused("cannot_recharge", item=name)

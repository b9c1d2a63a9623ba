"""Contests against traps and monsters (D12-D19, D23)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.content.entries import Frozen
from narrator.content.rules import Against, Bonus
from narrator.games.delve.rules.actions.common import (
    CandlesChanged,
    KnockedOut,
    MonsterTurned,
    RulingSought,
)
from narrator.games.delve.rules.actions.items import find
from narrator.games.delve.rules.actions.rumours import show_weakness
from narrator.games.delve.rules.base import Command, Event, GmCommand, HeroEvent, PublicEvent
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import outcome_of, total_of
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.rules.rooms import Outcome
from narrator.language.refusal import NotThisTurn, Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Attack(Command):
    type: Literal["attack"] = "attack"
    trick: bool = False

    def decide(self, decision: Decision) -> None:
        foe = decision.foe()
        if foe.temper == "aggressive":
            raise NotThisTurn("already_fought", monster=foe.name)
        decision.spend_action()
        begin_fight(decision, "trick" if self.trick else "attack")

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(), cls(trick=True)] if known.room.passive_foe else []


class FightBegan(HeroEvent):
    type: Literal["fight_began"] = "fight_began"
    monster: str
    opening: Literal["defence", "attack", "trick"]
    growth: int = 0
    """Added to the monster's roll, under a house rule."""

    def apply(self, known: Known) -> Known:
        foe, trick = known.foe, self.opening == "trick"
        return replace(known, contest=Contest(foe.against, foe.entry, trick, growth=self.growth))


class Use(Command):
    type: Literal["use"] = "use"
    power: str | None
    how: str = ""
    phases = ("power",)

    def decide(self, decision: Decision) -> None:
        if self.power is not None:
            _require_usable(decision, decision.hero, self.power)
        elif decision.hero.powers:
            raise Refused("must_use_a_power", hero=decision.hero.name)
        decision.emit(PowerChosen(hero=decision.hero.name, power=self.power, how=self.how))
        _close_help_if_all_are_in(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(power=power.name) for power in known.hero.powers] or [cls(power=None)]


class PowerChosen(HeroEvent):
    type: Literal["power_chosen"] = "power_chosen"
    power: str | None
    how: str

    def apply(self, known: Known) -> Known:
        return _join(known, self.hero, self.power, self.how)


class Help(Command):
    type: Literal["help"] = "help"
    hero: str
    power: str
    how: str = ""
    phases = ("help", "roll")

    def decide(self, decision: Decision) -> None:
        helper, contest = decision.companion(self.hero), decision.known.bout
        if any(effort.hero == helper.name for effort in contest.efforts):
            raise Refused("already_helping", hero=helper.name)
        _require_usable(decision, helper, self.power)
        decision.emit(HelpGiven(hero=helper.name, power=self.power, how=self.how))
        _close_help_if_all_are_in(decision)

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        helpers = known.helpers if known.phase == "help" else ()
        return (cls(hero=hero.name, power=power.name) for hero in helpers for power in hero.powers)

    def seats(self, known: Known) -> tuple[str, ...]:
        return (known.answers_for_helper(self.hero),)


class HelpGiven(HeroEvent):
    type: Literal["help_given"] = "help_given"
    power: str
    how: str

    def apply(self, known: Known) -> Known:
        return _join(known, self.hero, self.power, self.how)


class DeclineHelp(Command):
    """One hero declines to help, in a game where each player answers separately."""

    type: Literal["decline_help"] = "decline_help"
    hero: str
    phases = ("help",)

    def decide(self, decision: Decision) -> None:
        if decision.companion(self.hero) not in decision.known.helpers:
            raise Refused("already_helping", hero=self.hero)
        decision.emit(HelpDeclined(hero=self.hero))
        _close_help_if_all_are_in(decision)

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        return (cls(hero=hero.name) for hero in known.helpers)

    def seats(self, known: Known) -> tuple[str, ...]:
        return (known.answers_for_helper(self.hero),)


class HelpDeclined(HeroEvent):
    type: Literal["help_declined"] = "help_declined"

    def apply(self, known: Known) -> Known:
        return known.with_contest(declined=(*known.bout.declined, self.hero))


class CloseHelp(GmCommand):
    type: Literal["close_help"] = "close_help"
    phases = ("help",)

    def decide(self, decision: Decision) -> None:
        decision.emit(HelpClosed())


class HelpClosed(Event):
    type: Literal["help_closed"] = "help_closed"

    def apply(self, known: Known) -> Known:
        return known.with_contest(help_closed=True)


class Grant(GmCommand):
    type: Literal["grant"] = "grant"
    bonus: Bonus
    phases = ("roll",)

    def decide(self, decision: Decision) -> None:
        contest = decision.known.bout
        if self.bonus in contest.bonuses:
            raise Refused("bonus_counts_once", bonus=self.bonus)
        if self.bonus == "synergy" and not contest.shared:
            raise Refused("synergy_needs_two")
        decision.emit(BonusGranted(gm=decision.known.gm, bonus=self.bonus))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        return (cls(bonus=bonus) for bonus in known.bout.grantable)


class BonusGranted(PublicEvent):
    type: Literal["bonus_granted"] = "bonus_granted"
    gm: str
    bonus: Bonus

    def apply(self, known: Known) -> Known:
        known = known.with_contest(bonuses=(*known.bout.bonuses, self.bonus))
        return known.with_heroes(known.hero.credited("bonuses"))


class PowerUsed(Frozen):
    hero: str
    name: str
    ep: int
    edge: int = 0
    """What a saga added to its EP, or took from it, against this threat."""


class ContestResolved(HeroEvent):
    type: Literal["contest"] = "contest"
    against: Against
    threat: str
    powers: tuple[PowerUsed, ...]
    bonuses: tuple[Bonus, ...]
    total: int
    die: int
    roll: int
    outcome: Outcome
    damage: int
    wins_left: int = 0
    """After a win, how many more a saga's boss needs."""
    reveals = is_drawn = is_roll = is_ruling = True

    @property
    def told_as(self) -> Outcome:
        """A boss that is still standing has only been driven back."""
        return "held_off" if self.wins_left else self.outcome

    def apply(self, known: Known) -> Known:
        hero = replace(known.hero, hp=max(0, known.hero.hp - self.damage))
        if self.damage and self.powers:
            hero = replace(hero, let_down_by=self.powers[0].name)
        elif self.powers and self.powers[0].name == hero.let_down_by:
            hero = replace(hero, let_down_by=None)
        if self.outcome == "evaded":
            hero = hero.credited("traps")
        if self.against != "trap":
            known = known.with_foe(last_outcome=self.outcome)
            if self.wins_left:
                known = known.with_foe(wounds=known.foe.wounds + 1)
            elif self.outcome == "won":
                known = known.with_foe(temper="beaten", outwitted=known.bout.trick)
                hero = hero.credited("bosses" if known.foe.boss else "monsters")
            elif self.outcome == "knocked_out":
                known = known.with_foe(felled=(*known.foe.felled, hero.name))
        helpers = (known.hero_called(used.hero) for used in self.powers if used.hero != hero.name)
        # A companion whose every power is winded cannot join, and would otherwise never recover.
        benched = (other for other in known.companions if not other.powers)
        joined = (hero, *(helper.credited("helped") for helper in helpers), *benched)
        return replace(known.with_heroes(*(each.recovered(1) for each in joined)), contest=None)


class PowerSpent(HeroEvent):
    type: Literal["power_spent"] = "power_spent"
    power: str

    def change(self, hero: Hero) -> Hero:
        power = hero.ready(self.power)
        return hero.with_power(power, spent=True) if power.slot else hero.losing(power)


class PowerWinded(HeroEvent):
    type: Literal["power_winded"] = "power_winded"
    power: str
    contests: int

    def change(self, hero: Hero) -> Hero:
        return hero.with_power(hero.ready(self.power), winded=self.contests)


def defend(decision: Decision) -> None:
    """An aggressive monster attacks first; the hero keeps the action unless hurt (D10, D11)."""
    if decision.known.room.hostile:
        begin_fight(decision, "defence")


def begin_fight(decision: Decision, opening: Literal["defence", "attack", "trick"]) -> None:
    hero, monster, growth = decision.hero.name, decision.foe().name, decision.known.growth
    decision.emit(FightBegan(hero=hero, monster=monster, opening=opening, growth=growth))


def resolve(decision: Decision, typed: int | None) -> None:
    contest, hero, rules = decision.known.bout, decision.hero, decision.known.rules
    die = decision.die("contest", typed)
    total, rolled = total_of(contest, rules), die + rules.dice[contest.against] + contest.growth
    outcome = outcome_of(total, rolled, contest.against, hero.hp)
    result = ContestResolved(
        hero=hero.name,
        against=contest.against,
        threat=contest.threat.name,
        powers=tuple(
            PowerUsed(
                hero=effort.hero, name=effort.power.name, ep=effort.power.strength, edge=effort.edge
            )
            for effort in contest.efforts
            if effort.power
        ),
        bonuses=contest.bonuses,
        total=total,
        die=die,
        roll=rolled,
        outcome=outcome,
        damage=max(0, rolled - total),
        wins_left=decision.known.wins_needed - 1 if outcome == "won" else 0,
    )
    decision.emit(result)
    if contest.against != "trap" and (contests := rules.winded_for):
        decision.emit(
            *(PowerWinded(hero=u.hero, power=u.name, contests=contests) for u in result.powers)
        )
    if contest.against == "trap":
        decision.emit(*(PowerSpent(hero=used.hero, power=used.name) for used in result.powers))
        if contest.idea and not result.damage:
            decision.emit(RulingSought(hero=hero.name, subject="reward", words=contest.idea))
    elif result.told_as == "won":
        assert decision.state.planned_room.monster
        for item in decision.state.planned_room.monster.hoard:
            find(decision, item, "hoard")
    elif not decision.known.room.hostile and not contest.stays_calm:
        decision.emit(MonsterTurned(monster=result.threat, temper="aggressive", cause="attack"))
    if rules.saga and contest.against == "boss":
        show_weakness(decision)
    if result.damage:
        decision.spend_action()
    if result.outcome == "knocked_out":
        decision.emit(KnockedOut(hero=hero.name))
        if rules.saga:
            decision.emit(CandlesChanged(change=-rules.saga.fall_burns, cause="fall"))


def _join(known: Known, name: str, power: str | None, how: str) -> Known:
    hero = known.hero_called(name)
    effort = known.tried(name, hero.power(power), known.bout, how)
    known = known.with_contest(efforts=(*known.bout.efforts, effort))
    return known.with_heroes(replace(hero, has_acted=True))


def _require_usable(decision: Decision, hero: Hero, name: str) -> None:
    if not hero.power(name):
        item = decision.carried(name, by=hero)
        is_winded = isinstance(item, Power) and item.winded
        raise Refused("winded" if is_winded else "not_usable", item=name)


def _close_help_if_all_are_in(decision: Decision) -> None:
    if decision.known.phase == "help" and not decision.known.helpers:
        decision.emit(HelpClosed())

"""Contests against traps and monsters (D12-D19, D23)."""

from typing import Literal

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.gear import find
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Contest
from narrator.games.delve.rules.odds import outcome_of, total_of
from narrator.games.delve.rules.state import HelpClosed
from narrator.language.refusal import NotThisTurn, Refused


def defend(decision: Decision) -> None:
    """An aggressive monster attacks first; the hero keeps the action unless hurt (D10, D11)."""
    if decision.known.room.hostile:
        begin_fight(decision, "defence")


def attack(decision: Decision, command: cmd.Attack) -> None:
    foe = decision.foe()
    if foe.temper == "aggressive":
        raise NotThisTurn("already_fought", monster=foe.name)
    decision.spend_action()
    begin_fight(decision, "trick" if command.trick else "attack")


def begin_fight(decision: Decision, opening: Literal["defence", "attack", "trick"]) -> None:
    growth = decision.known.growth
    decision.emit(
        ev.FightBegan(
            hero=decision.hero.name, monster=decision.foe().name, opening=opening, growth=growth
        )
    )


def use(decision: Decision, command: cmd.Use) -> None:
    if command.power is not None:
        _require_usable(decision, decision.hero, command.power)
    elif decision.hero.powers:
        raise Refused("must_use_a_power", hero=decision.hero.name)
    decision.emit(ev.PowerChosen(hero=decision.hero.name, power=command.power, how=command.how))
    _close_help_if_all_are_in(decision)


def lend_help(decision: Decision, command: cmd.Help) -> None:
    helper, contest = decision.companion(command.hero), _contest(decision)
    if any(effort.hero == helper.name for effort in contest.efforts):
        raise Refused("already_helping", hero=helper.name)
    _require_usable(decision, helper, command.power)
    decision.emit(ev.HelpGiven(hero=helper.name, power=command.power, how=command.how))
    _close_help_if_all_are_in(decision)


def close_help(decision: Decision, _: cmd.CloseHelp) -> None:
    decision.emit(HelpClosed())


def grant(decision: Decision, command: cmd.Grant) -> None:
    contest = _contest(decision)
    if command.bonus in contest.bonuses:
        raise Refused("bonus_counts_once", bonus=command.bonus)
    if command.bonus == "synergy" and not contest.shared:
        raise Refused("synergy_needs_two")
    decision.emit(ev.BonusGranted(gm=decision.known.gm, bonus=command.bonus))


def roll(decision: Decision, command: cmd.Roll) -> None:
    contest, hero, rules = _contest(decision), decision.hero, decision.known.rules
    die = decision.die("contest", command.die)
    total, rolled = total_of(contest, rules), die + rules.dice[contest.against] + contest.growth
    result = ev.ContestResolved(
        hero=hero.name,
        against=contest.against,
        threat=contest.threat.name,
        powers=tuple(
            ev.PowerUsed(hero=effort.hero, name=effort.power.name, ep=effort.ep)
            for effort in contest.efforts
            if effort.power
        ),
        bonuses=contest.bonuses,
        total=total,
        die=die,
        roll=rolled,
        outcome=outcome_of(total, rolled, contest.against, hero.hp),
        damage=max(0, rolled - total),
    )
    decision.emit(result)
    if contest.against != "trap" and (contests := rules.winded_for):
        decision.emit(
            *(ev.PowerWinded(hero=u.hero, power=u.name, contests=contests) for u in result.powers)
        )
    if contest.against == "trap":
        decision.emit(*(ev.PowerSpent(hero=used.hero, power=used.name) for used in result.powers))
        if contest.idea and not result.damage:
            decision.emit(ev.RulingSought(hero=hero.name, subject="reward", words=contest.idea))
    elif result.outcome == "won":
        assert decision.state.planned_room.monster
        for item in decision.state.planned_room.monster.hoard:
            find(decision, item, "hoard")
    elif not decision.known.room.hostile and not contest.stays_calm:
        decision.emit(ev.MonsterTurned(monster=result.threat, temper="aggressive", cause="attack"))
    if result.damage:
        decision.spend_action()
    if result.outcome == "knocked_out":
        decision.emit(ev.KnockedOut(hero=hero.name))


def _contest(decision: Decision) -> Contest:
    assert decision.known.contest
    return decision.known.contest


def _require_usable(decision: Decision, hero: Hero, name: str) -> None:
    if not hero.power(name):
        item = decision.carried(name, by=hero)
        is_winded = isinstance(item, Power) and item.winded
        raise Refused("winded" if is_winded else "not_usable", item=name)


def _close_help_if_all_are_in(decision: Decision) -> None:
    if decision.known.phase == "help" and not decision.known.helpers:
        decision.emit(HelpClosed())

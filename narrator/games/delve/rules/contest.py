"""Contests against traps and monsters (D12-D19, D23)."""

from typing import Literal

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Step
from narrator.games.delve.rules.gear import find
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Contest
from narrator.games.delve.rules.odds import outcome_of, total_of
from narrator.games.delve.rules.state import HelpClosed
from narrator.language.refusal import NotThisTurn, Refused


def defend(step: Step) -> None:
    """An aggressive monster attacks first; the hero keeps the action unless hurt (D10, D11)."""
    if step.known.room.hostile:
        begin_fight(step, "defence")


def attack(step: Step, command: cmd.Attack) -> None:
    foe = step.foe()
    if foe.temper == "aggressive":
        raise NotThisTurn("already_fought", monster=foe.name)
    step.spend_action()
    begin_fight(step, "trick" if command.trick else "attack")


def begin_fight(step: Step, opening: Literal["defence", "attack", "trick"]) -> None:
    growth = step.known.growth
    step.emit(
        ev.FightBegan(hero=step.hero.name, monster=step.foe().name, opening=opening, growth=growth)
    )


def use(step: Step, command: cmd.Use) -> None:
    if command.power is not None:
        _require_usable(step, step.hero, command.power)
    elif step.hero.powers:
        raise Refused("must_use_a_power", hero=step.hero.name)
    step.emit(ev.PowerChosen(hero=step.hero.name, power=command.power, how=command.how))
    _close_help_if_all_are_in(step)


def lend_help(step: Step, command: cmd.Help) -> None:
    helper, contest = step.companion(command.hero), _contest(step)
    if any(effort.hero == helper.name for effort in contest.efforts):
        raise Refused("already_helping", hero=helper.name)
    _require_usable(step, helper, command.power)
    step.emit(ev.HelpGiven(hero=helper.name, power=command.power, how=command.how))
    _close_help_if_all_are_in(step)


def close_help(step: Step, _: cmd.CloseHelp) -> None:
    step.emit(HelpClosed())


def grant(step: Step, command: cmd.Grant) -> None:
    contest = _contest(step)
    if command.bonus in contest.bonuses:
        raise Refused("bonus_counts_once", bonus=command.bonus)
    if command.bonus == "synergy" and not contest.shared:
        raise Refused("synergy_needs_two")
    step.emit(ev.BonusGranted(gm=step.known.gm, bonus=command.bonus))


def roll(step: Step, command: cmd.Roll) -> None:
    contest, hero, rules = _contest(step), step.hero, step.known.rules
    die = step.die("contest", command.die)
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
    step.emit(result)
    if contest.against != "trap" and (contests := rules.winded_for):
        step.emit(
            *(ev.PowerWinded(hero=u.hero, power=u.name, contests=contests) for u in result.powers)
        )
    if contest.against == "trap":
        step.emit(*(ev.PowerSpent(hero=used.hero, power=used.name) for used in result.powers))
        if contest.idea and not result.damage:
            step.emit(ev.RulingSought(hero=hero.name, subject="reward", words=contest.idea))
    elif result.outcome == "won":
        assert step.state.planned_room.monster
        for item in step.state.planned_room.monster.hoard:
            find(step, item, "hoard")
    elif not step.known.room.hostile and not contest.stays_calm:
        step.emit(ev.MonsterTurned(monster=result.threat, temper="aggressive", cause="attack"))
    if result.damage:
        step.spend_action()
    if result.outcome == "knocked_out":
        step.emit(ev.KnockedOut(hero=hero.name))


def _contest(step: Step) -> Contest:
    assert step.known.contest
    return step.known.contest


def _require_usable(step: Step, hero: Hero, name: str) -> None:
    if not hero.power(name):
        item = step.carried(name, by=hero)
        is_winded = isinstance(item, Power) and item.winded
        raise Refused("winded" if is_winded else "not_usable", item=name)


def _close_help_if_all_are_in(step: Step) -> None:
    if step.known.phase == "help" and not step.known.helpers:
        step.emit(HelpClosed())

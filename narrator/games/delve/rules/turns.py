"""Whose turn it is, who is GM, and what follows by itself (D8, D11, D23, D28, D29)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.contest import defend
from narrator.games.delve.rules.decision import Step
from narrator.games.delve.rules.gear import equip
from narrator.games.delve.rules.rest import heal, learn

SMALL_ROLLS = {"gear": equip, "spell": learn, "meal": heal}


def settle(step: Step) -> None:
    """Plays on until somebody has a choice to make."""
    while True:
        known = step.known
        if known.phase == "die" and known.rolling_for and not known.real_dice:
            SMALL_ROLLS[known.rolling_for](step, None)
        elif known.phase != "action":
            return
        elif known.finds:
            equip(step, None)
        elif known.turn.has_action:
            return
        else:
            begin_turn(step, known.turn.seat + 1)


def begin_turn(step: Step, seat: int) -> None:
    hero = step.known.heroes[seat % len(step.known.heroes)]
    step.emit(ev.TurnBegan(hero=hero.name))
    if hero.name == step.known.gm:
        _hand_over(step)
    if hero.down:
        step.emit(ev.TurnLost(hero=hero.name, hp=step.known.rules.hit_points_on_waking))
        step.spend_action()
    else:
        defend(step)


def _hand_over(step: Step) -> None:
    known = step.known
    to_the_right = (known.heroes[known.turn.seat - n] for n in range(1, len(known.heroes)))
    if heir := next((hero for hero in to_the_right if not (hero.stand_in and known.humans)), None):
        step.emit(ev.GmChanged(gm=heir.name))


def wait(step: Step, _: cmd.Wait) -> None:
    step.spend_action()
    step.emit(ev.Waited(hero=step.hero.name))


def retire(step: Step, _: cmd.Retire) -> None:
    known = step.known
    tally = tuple(ev.Tally(hero=h.name, haul=h.haul, deeds=h.deeds) for h in known.heroes)
    step.emit(ev.Retired(level=known.level, haul=known.haul, tally=tally))

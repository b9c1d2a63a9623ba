"""Whose turn it is, who is GM, and what follows by itself (D8, D11, D23, D28, D29)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.contest import defend
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.gear import equip
from narrator.games.delve.rules.rest import heal, learn

SMALL_ROLLS = {"gear": equip, "spell": learn, "meal": heal}


def settle(decision: Decision) -> None:
    """Plays on until somebody has a choice to make."""
    while True:
        known = decision.known
        if known.phase == "die" and known.rolling_for and not known.real_dice:
            SMALL_ROLLS[known.rolling_for](decision, None)
        elif known.phase != "action":
            return
        elif known.finds:
            equip(decision, None)
        elif known.turn.has_action:
            return
        else:
            begin_turn(decision, known.turn.seat + 1)


def begin_turn(decision: Decision, seat: int) -> None:
    hero = decision.known.heroes[seat % len(decision.known.heroes)]
    decision.emit(ev.TurnBegan(hero=hero.name))
    if hero.name == decision.known.gm:
        _hand_over(decision)
    if hero.down:
        decision.emit(ev.TurnLost(hero=hero.name, hp=decision.known.rules.hit_points_on_waking))
        decision.spend_action()
    else:
        defend(decision)


def _hand_over(decision: Decision) -> None:
    known = decision.known
    to_the_right = (known.heroes[known.turn.seat - n] for n in range(1, len(known.heroes)))
    if heir := next((hero for hero in to_the_right if not (hero.stand_in and known.humans)), None):
        decision.emit(ev.GmChanged(gm=heir.name))


def wait(decision: Decision, _: cmd.Wait) -> None:
    decision.spend_action()
    decision.emit(ev.Waited(hero=decision.hero.name))


def retire(decision: Decision, _: cmd.Retire) -> None:
    known = decision.known
    tally = tuple(ev.Tally(hero=h.name, haul=h.haul, deeds=h.deeds) for h in known.heroes)
    decision.emit(ev.Retired(level=known.level, haul=known.haul, tally=tally))

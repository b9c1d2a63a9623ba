"""The arithmetic of a contest (D12-D18)."""

from dataclasses import dataclass

from narrator.content.rules import Against, DelveRules
from narrator.dice import FACES
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.rules.rooms import Outcome


@dataclass(frozen=True)
class Odds:
    """How many of the die's faces win, tie and lose. Against a trap a tie is as good as a win."""

    win: int
    tie: int
    lose: int


def odds(total: int, against: Against, rules: DelveRules) -> Odds:
    rolls = [face + rules.dice[against] for face in FACES]
    return Odds(
        sum(total > roll for roll in rolls),
        sum(total == roll for roll in rolls),
        sum(total < roll for roll in rolls),
    )


def successes(total: int, against: Against, rules: DelveRules) -> int:
    """The faces that give the best result: safety from a trap, a win over a monster."""
    chances = odds(total, against, rules)
    return chances.win + chances.tie if against == "trap" else chances.win


def total_of(contest: Contest, rules: DelveRules) -> int:
    powers = sum(effort.ep for effort in contest.efforts)
    return powers + sum(rules.bonuses[bonus] for bonus in contest.bonuses)


def margin_of(contest: Contest, rules: DelveRules) -> int:
    """The heroes' total, less what a house rule adds to the monster's roll."""
    return total_of(contest, rules) - contest.growth


def certain(contest: Contest, rules: DelveRules) -> bool:
    return successes(margin_of(contest, rules), contest.against, rules) == len(FACES)


def outcome_of(total: int, roll: int, against: Against, hp: int) -> Outcome:
    if total < roll:
        return "knocked_out" if roll - total >= hp else "hurt"
    if against == "trap":
        return "evaded"
    return "won" if total > roll else "held_off"


def percent(sixths: int) -> int:
    return round(100 * sixths / len(FACES))


def best_odds(known: Known, extra: int = 0) -> int:
    """The chance of the best result in the present contest, in percent, with `extra` added."""
    margin = margin_of(known.bout, known.rules) + extra
    return percent(successes(margin, known.bout.against, known.rules))

"""How dangerous a level is, found by having stand-ins play it."""

from dataclasses import dataclass

from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.games.delve.definition import DEFINITION
from narrator.games.delve.rules.actions.contests import ContestResolved
from narrator.games.delve.rules.level import Prepared
from narrator.prep.dungeon_file import USUAL_PARTY
from narrator.session.headless import play_headless
from narrator.session.seating import Seating

_ROOMS_PLAYED = 240
_MOST_RUNS = 20
_MOST_STEPS_A_ROOM = 120
_MOST_STEPS = 10_000  # on a long level, the walks back to rest grow with the square of its size


@dataclass(frozen=True)
class Forecast:
    heroes: int
    runs: int
    contests: int
    hurts: int
    damage: int
    knock_outs: int
    runs_with_a_knock_out: int


def trial(prepared: Prepared, seed: str, rules: Rules, pack: Pack) -> Forecast:
    """Has stand-ins play the level. A bigger one gets fewer runs, for about as many contests."""
    rooms, heroes = len(prepared.level.rooms), len(prepared.heroes) or USUAL_PARTY
    runs = min(max(_ROOMS_PLAYED // rooms, 1), _MOST_RUNS)
    seating = Seating((), heroes, auto=True)

    def play(run: int) -> list[ContestResolved]:
        blank = DEFINITION.engine.blank(f"{seed} {run}", rules)
        most = min(rooms * _MOST_STEPS_A_ROOM, _MOST_STEPS)
        events = play_headless(DEFINITION, pack, blank, seating, prepared, most)
        return [event for _, event in events if isinstance(event, ContestResolved)]

    results = [play(run) for run in range(runs)]
    contests = [contest for run in results for contest in run]
    falls = [sum(contest.outcome == "knocked_out" for contest in run) for run in results]
    damage = [contest.damage for contest in contests]
    return Forecast(
        heroes=heroes,
        runs=runs,
        contests=len(contests),
        hurts=sum(map(bool, damage)),
        damage=sum(damage),
        knock_outs=sum(falls),
        runs_with_a_knock_out=sum(map(bool, falls)),
    )

"""What `simulate` counts in one game, and the figures that many games' counts make."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from narrator.content.compass import beyond
from narrator.dice import FACES
from narrator.games.delve.advice.players import careless, thoughtful
from narrator.games.delve.rules.actions.common import KnockedOut
from narrator.games.delve.rules.actions.contests import ContestResolved, PowerChosen, PowerSpent
from narrator.games.delve.rules.actions.moving import LevelEntered, Moved
from narrator.games.delve.rules.actions.quests import QuestEnded
from narrator.games.delve.rules.actions.turns import Retired, TurnBegan
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.heroes import ENTRANCE
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import successes
from narrator.games.delve.rules.state import PartyFormed
from narrator.games.figures import Balance, Counts, shares


def _count(events: Iterable[tuple[Known, Event]]) -> Counts:
    counts: Counts = Counter(games=1, stuck=1)
    starting: dict[tuple[str, str], str] = {}
    at: dict[str, tuple[int, int]] = {}
    seen, went_back = {ENTRANCE}, False
    for known, event in events:
        match event:
            case PartyFormed():
                for hero in event.heroes:
                    at[hero.name] = ENTRANCE
                    starting |= {
                        (hero.name, p.name): f"starting {'gear' if p.slot else 'spell'}, EP {p.ep}"
                        for p in hero.powers
                    }
            case LevelEntered():
                at, seen = dict.fromkeys(at, ENTRANCE), {ENTRANCE}
                counts["levels"] += 1
            case PowerChosen() if len(known.hero.powers) > 1:
                counts.update({"choices": 1, "highest is best": _highest_is_best(known)})
            case QuestEnded():
                counts.update({"quests": 1, "quests won": event.won})
            case TurnBegan():
                counts["turns"] += 1
                went_back = False
            case Moved():
                to = beyond(at[event.hero], event.direction)
                at |= dict.fromkeys((event.hero, *event.followers), to)
                if to in seen and not went_back:
                    counts["turns back"] += 1
                    went_back = True
                seen.add(to)
            case KnockedOut():
                counts["knock-outs"] += 1
                at[event.hero] = ENTRANCE
            case PowerSpent():
                starting.pop((event.hero, event.power), None)
            case ContestResolved():
                lead = next((used.name for used in event.powers if used.hero == event.hero), "")
                origin = starting.get((event.hero, lead), "found or learned")
                counts["lead", origin if lead else "bare hands"] += 1
                highest_roll = event.roll - event.die + FACES[-1]
                counts["no risk"] += event.total >= highest_roll  # a tie hurts nobody
                counts.update(contests=1, damage=event.damage, bonuses=bool(event.bonuses))
                counts["bosses"] += (event.against, event.told_as) == ("boss", "won")
            case Retired():
                counts.update(stuck=-1, sagas=bool(known.rules.saga), won=bool(event.won))
                counts["ends on level", event.level] = 1
    counts["knock-outs in a game", min(counts["knock-outs"], 5)] = 1
    counts["turns in a game", counts["turns"] // 20 * 20] = 1
    return +counts


def _highest_is_best(known: Known) -> bool:
    """Whether the highest EP gives odds as good as any. In a fight, everyone there joins in."""
    contest = known.bout
    heroes = (known.hero, *(() if contest.against == "trap" else known.helpers))
    menus = [[(p.strength, known.effort("", p, contest).ep) for p in h.powers] for h in heroes]
    by_ep = sum(max(menu)[1] for menu in menus)
    best = sum(max(total for _, total in menu) for menu in menus)
    odds = {successes(t - contest.growth, contest.against, known.rules) for t in (by_ep, best)}
    return len(odds) == 1


def _figures(counts: Counts) -> dict[str, Any]:
    games, contests = counts["games"], counts["contests"] or 1
    saga = {"sagas_won": counts["won"] / games, "last_level": shares(counts, "ends on level")}
    return {
        "games": games,
        **(saga if counts["sagas"] else {}),
        "quests_won": counts["quests won"] / (counts["quests"] or 1),
        "highest_ep_is_best": counts["highest is best"] / (counts["choices"] or 1),
        "stuck": counts["stuck"],
        "games_with_a_knock_out": 1 - counts["knock-outs in a game", 0] / games,
        "boss_beaten": counts["bosses"] / counts["levels"],
        "knock_outs": counts["knock-outs"] / games,
        "damage": counts["damage"] / games,
        "turns": counts["turns"] / games,
        "contests": counts["contests"] / games,
        "turns_into_known_rooms": counts["turns back"] / counts["turns"],
        "contests_with_no_risk": counts["no risk"] / contests,
        "contests_with_a_bonus": counts["bonuses"] / contests,
        "lead_power": dict(sorted(shares(counts, "lead").items(), reverse=True)),
        "knock_outs_in_a_game": shares(counts, "knock-outs in a game"),
        "turns_in_a_game": shares(counts, "turns in a game"),
    }


BALANCE = Balance(
    _count,
    _figures,
    usual_seats=(1, 2, 3, 4),
    players={"careless": careless, "thoughtful": thoughtful},
)

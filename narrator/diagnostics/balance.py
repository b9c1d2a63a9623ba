"""What is counted in one game, and the figures that many games' counts make."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from narrator.dice import FACES
from narrator.games.cards.rules import events as cards
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.compass import beyond
from narrator.games.delve.rules.heroes import ENTRANCE
from narrator.games.delve.rules.state import PartyFormed

Counts = Counter[Any]


def _count_delve(events: Iterable[Any]) -> Counts:
    counts: Counts = Counter(games=1, stuck=1)
    starting: dict[tuple[str, str], str] = {}
    at: dict[str, tuple[int, int]] = {}
    seen, went_back = {ENTRANCE}, False
    for event in events:
        match event:
            case PartyFormed():
                for hero in event.heroes:
                    at[hero.name] = ENTRANCE
                    starting |= {
                        (hero.name, p.name): f"starting {'gear' if p.slot else 'spell'}, EP {p.ep}"
                        for p in hero.powers
                    }
            case ev.TurnBegan():
                counts["turns"], went_back = counts["turns"] + 1, False
            case ev.Moved():
                to = beyond(at[event.hero], event.direction)
                at |= dict.fromkeys((event.hero, *event.followers), to)
                counts["turns back"] += to in seen and not went_back
                went_back = went_back or to in seen
                seen.add(to)
            case ev.KnockedOut():
                counts["knock-outs"], at[event.hero] = counts["knock-outs"] + 1, ENTRANCE
            case ev.PowerSpent():
                starting.pop((event.hero, event.power), None)
            case ev.ContestResolved():
                lead = next((used.name for used in event.powers if used.hero == event.hero), "")
                origin = starting.get((event.hero, lead), "found or learned")
                counts["lead", origin if lead else "bare hands"] += 1
                highest_roll = event.roll - event.die + FACES[-1]
                counts["no risk"] += event.total >= highest_roll  # a tie hurts nobody
                counts.update(contests=1, damage=event.damage, bonuses=bool(event.bonuses))
                counts["bosses"] += (event.against, event.outcome) == ("boss", "won")
            case ev.Retired():
                counts["stuck"] = 0
    counts["knock-outs in a game", min(counts["knock-outs"], 5)] = 1
    counts["turns in a game", counts["turns"] // 20 * 20] = 1
    return +counts


def _delve_figures(counts: Counts) -> dict[str, Any]:
    games, contests = counts["games"], counts["contests"] or 1
    return {
        "games": games,
        "stuck": counts["stuck"],
        "games_with_a_knock_out": 1 - counts["knock-outs in a game", 0] / games,
        "boss_beaten": counts["bosses"] / games,
        "knock_outs": counts["knock-outs"] / games,
        "damage": counts["damage"] / games,
        "turns": counts["turns"] / games,
        "contests": counts["contests"] / games,
        "turns_into_known_rooms": counts["turns back"] / counts["turns"],
        "contests_with_no_risk": counts["no risk"] / contests,
        "contests_with_a_bonus": counts["bonuses"] / contests,
        "lead_power": dict(sorted(_shares(counts, "lead").items(), reverse=True)),
        "knock_outs_in_a_game": _shares(counts, "knock-outs in a game"),
        "turns_in_a_game": _shares(counts, "turns in a game"),
    }


def _count_cards(events: Iterable[Any]) -> Counts:
    counts: Counts = Counter(games=1, stuck=1)
    for event in events:
        match event:
            case cards.PlanResolved():
                counts.update(plans=1, deaths=event.outcome == "failed", cleared=event.cleared)
                counts["strength", event.strength] += 1
            case cards.Challenged():
                counts["challenges"] += 1
            case cards.GameEnded():
                counts["stuck"] = 0
    counts["deaths in a game", min(counts["deaths"], 12)] = 1
    return +counts


def _cards_figures(counts: Counts) -> dict[str, Any]:
    games = counts["games"]
    return {
        "games": games,
        "stuck": counts["stuck"],
        "success_rate": 1 - counts["deaths"] / counts["plans"],
        "deaths": counts["deaths"] / games,
        "plans": counts["plans"] / games,
        "challenges_cleared": counts["cleared"] / (counts["challenges"] or 1),
        "deaths_in_a_game": _shares(counts, "deaths in a game"),
        "strength": _shares(counts, "strength"),
    }


def _shares(counts: Counts, of: str) -> dict[str, float]:
    found = {
        key[1]: count for key, count in counts.items() if isinstance(key, tuple) and key[0] == of
    }
    return {str(key): found[key] / sum(found.values()) for key in sorted(found)}


COUNTS: dict[str, Callable[[Iterable[Any]], Counts]] = {
    "delve": _count_delve,
    "cards": _count_cards,
}
FIGURES: dict[str, Callable[[Counts], dict[str, Any]]] = {
    "delve": _delve_figures,
    "cards": _cards_figures,
}

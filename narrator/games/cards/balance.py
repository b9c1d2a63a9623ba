"""What `simulate` counts in one game, and the figures that many games' counts make."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from narrator.games.cards.rules.actions.result import GameEnded, PlanResolved
from narrator.games.cards.rules.actions.voting import Challenged
from narrator.games.cards.rules.base import Event
from narrator.games.figures import Balance, Counts, shares


def _count(events: Iterable[tuple[object, Event]]) -> Counts:
    counts: Counts = Counter(games=1, stuck=1)
    for _, event in events:
        match event:
            case PlanResolved():
                counts.update(plans=1, deaths=event.outcome == "failed", cleared=event.cleared)
                counts["strength", event.strength] += 1
            case Challenged():
                counts["challenges"] += 1
            case GameEnded():
                counts["stuck"] = 0
    counts["deaths in a game", min(counts["deaths"], 12)] = 1
    return +counts


def _figures(counts: Counts) -> dict[str, Any]:
    games = counts["games"]
    return {
        "games": games,
        "stuck": counts["stuck"],
        "success_rate": 1 - counts["deaths"] / counts["plans"],
        "deaths": counts["deaths"] / games,
        "plans": counts["plans"] / games,
        "challenges_cleared": counts["cleared"] / (counts["challenges"] or 1),
        "deaths_in_a_game": shares(counts, "deaths in a game"),
        "strength": shares(counts, "strength"),
    }


BALANCE = Balance(_count, _figures, usual_seats=(3, 5, 8))

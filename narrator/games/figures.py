"""What a game provides for `simulate`."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

Counts = Counter[Any]


@dataclass(frozen=True)
class Balance:
    count: Callable[[Iterable[Any]], Counts]
    """Counts what happened in one game's events, each with what was known before it."""
    figures: Callable[[Counts], dict[str, Any]]
    """Works out the figures to report from many games' counts added together."""
    usual_seats: tuple[int, ...]
    players: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    """Ways to play other than the stand-ins' own, by name."""


def shares(counts: Counts, of: str) -> dict[str, float]:
    found = {
        key[1]: count for key, count in counts.items() if isinstance(key, tuple) and key[0] == of
    }
    return {str(key): found[key] / sum(found.values()) for key in sorted(found)}

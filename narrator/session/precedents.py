"""Recalling how the GM ruled before."""

from typing import Any

from narrator.content.wording import Wording
from narrator.journal.history import History

_LOOKED_BACK = 200
_SHOWN = 2


def recalled(game: str, issue: frozenset[str], history: History[Any]) -> list[str]:
    """The closest rulings to the matter in hand, the latest first."""
    if not issue:
        return []
    words = Wording(f"messages/{game}/precedents")
    earlier = [p for p in history.precedents[-_LOOKED_BACK:] if p.about & issue]
    earlier.sort(key=lambda p: len(p.about & issue))
    return list(dict.fromkeys(words(p.key, **p.facts) for p in reversed(earlier)))[:_SHOWN]

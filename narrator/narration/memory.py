"""Choosing what a model is reminded of, so that a prompt is no bigger late in a game."""

from collections.abc import Sequence

from narrator.journal.records import Told
from narrator.language.words import key_words

_FIRST, _LATEST, _MOST = 2, 3, 8
_SEARCHED = 60


def recalled(told_here: Sequence[Told], about: str) -> list[Told]:
    """In order: the first passages, where names are given, the latest, and the most relevant."""
    if len(told_here) <= _MOST:
        return list(told_here)
    wanted = set(key_words(about))
    between = range(len(told_here))[_FIRST:-_LATEST][-_SEARCHED:]

    def relevance(at: int) -> tuple[int, int]:
        told = told_here[at]
        return len(wanted.intersection(key_words(f"{told.question} {told.text}"))), at

    chosen = sorted(sorted(between, key=relevance)[_FIRST + _LATEST - _MOST :])
    return [*told_here[:_FIRST], *(told_here[at] for at in chosen), *told_here[-_LATEST:]]

"""A game of stand-ins with no narrator, screen or save, for measuring."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from narrator.content.rules import Rules
from narrator.session.playbook import Playbook
from narrator.session.seating import Seating


def play_headless(
    playbook: Playbook[Any, Any, Any],
    seed: str,
    rules: Rules,
    seating: Seating,
    dungeon: Any,
    most_steps: int,
) -> Iterator[Any]:
    """Every event. A game that is not over after `most_steps` is left unfinished."""
    state = playbook.blank(seed, rules)
    events = playbook.begin(state, seating, dungeon)
    for _ in range(most_steps):
        yield from events
        state = reduce(playbook.evolve, events, state)
        if (move := playbook.automatic(state, brisk=True)) is None:
            return
        events = playbook.decide(state, move[0])

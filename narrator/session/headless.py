"""A game of stand-ins with no narrator, screen or save, for measuring."""

from collections.abc import Iterator

from narrator.content.pack import Pack
from narrator.session.definition import C, E, GameDefinition, K, S
from narrator.session.seating import Seating


def play_headless(
    game: GameDefinition[S, K, C, E],
    pack: Pack,
    state: S,
    seating: Seating,
    dungeon: object,
    most_steps: int,
) -> Iterator[E]:
    """Every event from a blank state on. A game not over after `most_steps` is left unfinished."""
    events = game.engine.begin(state, seating, pack, dungeon)
    for _ in range(most_steps):
        yield from events
        state = game.engine.after(state, events)
        if (move := game.turns.automatic(state, pack, True)) is None:
            return
        events = game.engine.decide(state, move[0], pack)

"""A game of stand-ins with no narrator, screen or save, for measuring."""

from collections.abc import Callable, Iterator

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
    player: Callable[[K], C | None] = lambda known: None,
) -> Iterator[tuple[K, E]]:
    """Every event, with what was known before its step. It gives up after `most_steps`.

    The stand-ins make any move that `player` does not.
    """
    events = game.engine.begin(state, seating, pack, dungeon)
    for _ in range(most_steps):
        yield from ((game.engine.known(state), event) for event in events)
        state = game.engine.after(state, events)
        if command := player(game.engine.known(state)):
            events = game.engine.decide(state, command, pack)
            continue
        if (move := game.turns.automatic(state, pack, True)) is None:
            return
        events = game.engine.decide(state, move[0], pack)

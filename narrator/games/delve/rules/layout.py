"""The shape of a level: a branching map on a grid, with a few loops (D7)."""

from dataclasses import dataclass

from narrator.content.compass import OPPOSITE, STEPS, Direction, Position, beyond
from narrator.dice import Draws
from narrator.games.delve.rules.heroes import ENTRANCE

# Growing from the newest few doorways gives winding wings instead of a blob.
_NEWEST_DOORWAYS = 7
_ATTEMPTS = 20

Doorway = tuple[Position, Direction]


@dataclass(frozen=True)
class Layout:
    exits: dict[Position, set[Direction]]
    lair: Position
    stairs: Position


def lay_out(rooms: int, loops: int, draws: Draws) -> Layout:
    for attempt in range(_ATTEMPTS):
        exits, depth = _grow(rooms, draws.about(attempt))
        # The lair is the deepest room and stays a dead end, so the boss blocks no route.
        *others, lair = sorted(depth, key=depth.__getitem__)
        walls = [
            (at, direction)
            for at in others
            for direction in STEPS
            if direction in ("east", "south") and direction not in exits[at]
            if beyond(at, direction) in exits and beyond(at, direction) != lair
        ]
        if len(walls) >= loops:
            break
    for doorway in draws.shuffled(walls, "loops")[:loops]:
        _connect(exits, doorway)
    return Layout(exits, lair, stairs=others[-1])


def _grow(rooms: int, draws: Draws) -> tuple[dict[Position, set[Direction]], dict[Position, int]]:
    exits: dict[Position, set[Direction]] = {ENTRANCE: set()}
    depth = {ENTRANCE: 0}
    doorways: list[Doorway] = [(ENTRANCE, direction) for direction in STEPS]
    while len(exits) < rooms:
        newest = range(len(doorways))[-_NEWEST_DOORWAYS:]
        at, direction = doorways.pop(draws.pick(newest, len(exits), len(doorways)))
        new = beyond(at, direction)
        if new not in exits:
            exits[new], depth[new] = set(), depth[at] + 1
            _connect(exits, (at, direction))
            doorways += [(new, onward) for onward in STEPS if beyond(new, onward) not in exits]
    return exits, depth


def _connect(exits: dict[Position, set[Direction]], doorway: Doorway) -> None:
    at, direction = doorway
    exits[at].add(direction)
    exits[beyond(at, direction)].add(OPPOSITE[direction])

"""Finding the way through known rooms."""

from collections.abc import Callable
from heapq import heappop, heappush

from narrator.content.compass import Direction, Position, beyond
from narrator.games.delve.rules.known import Known


def route(known: Known, arrived: Callable[[Position], bool]) -> list[Direction] | None:
    """The way to the nearest place that will do, past as few aggressive monsters as can be.

    It may end in an unopened room, but never leads through one.
    """
    start = known.hero.at
    came_by: dict[Position, tuple[Position, Direction] | None] = {start: None}
    frontier = [(0, 0, start)]
    while frontier:
        fights, steps, at = heappop(frontier)
        if arrived(at):
            way = []
            while last := came_by[at]:
                at = last[0]
                way.append(last[1])
            return way[::-1]
        for direction in known.rooms[at].exits if at in known.rooms else ():
            onward = beyond(at, direction)
            if onward not in came_by:
                came_by[onward] = (at, direction)
                hostile = onward in known.rooms and known.rooms[onward].hostile
                heappush(frontier, (fights + hostile, steps + 1, onward))
    return None

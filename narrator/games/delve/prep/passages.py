"""Fitting rooms and their exits to the square grid, with passages where they will not touch."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from narrator.content.compass import OPPOSITE, STEPS, Direction, Position, beyond
from narrator.content.rules import MOST_ROOMS
from narrator.games.delve.rules.heroes import ENTRANCE

Link = tuple[int, int, Direction | None]
"""Two rooms by their places in the list, and the way from the first to the second, if known."""

_LONGEST_PASSAGE = 8  # squares


@dataclass
class Plan:
    squares: dict[Position, int] = field(default_factory=dict)
    """Each square's room. Numbers past the given rooms are passages."""
    exits: dict[int, dict[Direction, int]] = field(default_factory=dict)
    assumed: list[tuple[int, int]] = field(default_factory=list)
    turned: list[tuple[int, int]] = field(default_factory=list)
    """The links that could not keep their direction."""
    dropped: list[tuple[int, int]] = field(default_factory=list)


def fitted(count: int, links: Sequence[Link], entrance: int) -> Plan:
    """Tries rooms side by side, and then further apart if that loses or turns any link."""
    plans = []
    for gap in (0, 1):
        plans.append(_Fitter(count, links, gap).fit(entrance))
        if not (plans[-1].dropped or plans[-1].turned) or count * 3 > MOST_ROOMS:
            break
    # Each passage costs the players a turn, so passages count against a plan too.
    return min(plans, key=lambda p: 20 * len(p.dropped) + 3 * len(p.turned) + len(p.exits))


class _Fitter:
    def __init__(self, count: int, links: Sequence[Link], gap: int) -> None:
        self._count, self._gap, self._plan = count, gap, Plan()
        self._at: dict[int, Position] = {}
        self._passages: dict[int, list[int]] = {room: [] for room in range(count)}
        self._waiting: dict[int, dict[int, Direction | None]] = {room: {} for room in range(count)}
        self._spare = MOST_ROOMS - count
        for first, second, way in links:
            if first != second and not self._waiting[first].get(second):
                self._waiting[first][second] = way
                self._waiting[second][first] = way and OPPOSITE[way]

    def fit(self, entrance: int) -> Plan:
        self._put(entrance, ENTRANCE)
        self._spread_from(entrance)
        for room in range(self._count):
            if room not in self._at:
                self._attach(room)
                self._spread_from(room)
        return self._plan

    def _spread_from(self, start: int) -> None:
        queue = deque([start])
        while queue:
            room = queue.popleft()
            # Those with a direction choose their sides first.
            for other, way in sorted(self._waiting[room].items(), key=lambda link: not link[1]):
                is_new = other not in self._at
                if not self._join(room, other, way):
                    self._plan.dropped.append((room, other))
                elif is_new:
                    queue.append(other)
                del self._waiting[room][other], self._waiting[other][room]

    def _attach(self, room: int) -> None:
        """A room with no known way in follows the one before it, or the latest that has space."""
        for host in (room - 1, *reversed([each for each in self._at if each < self._count])):
            if host in self._at and self._join(host, room, None):
                self._plan.assumed.append((host, room))
                return
        raise AssertionError("the outermost room always has a free side")

    def _join(self, room: int, other: int, way: Direction | None) -> bool:
        path = (way and self._path(room, other, [way])) or self._path(room, other, [*STEPS])
        if not path:
            return False
        start, *steps = path
        here = self._plan.squares[start]
        if way and (here != room or steps[0] != beyond(start, way)):
            self._plan.turned.append((room, other))
        for square in steps:
            if square not in self._plan.squares:
                is_the_room = square == steps[-1]
                self._put(other if is_the_room else MOST_ROOMS - self._spare, square)
                if not is_the_room:
                    self._spare -= 1
                    self._passages[room].append(self._plan.squares[square])
            there = self._plan.squares[square]
            side = next(each for each in STEPS if beyond(self._at[here], each) == square)
            self._plan.exits[here][side], self._plan.exits[there][OPPOSITE[side]] = there, here
            here = there
        return True

    def _path(self, room: int, other: int, ways: Sequence[Direction]) -> list[Position]:
        """The shortest run of free squares from the room, or from a passage out of it."""
        taken, goal = self._plan.squares, self._at.get(other)
        starts = [room, *(self._passages[room] if len(ways) > 1 else ())]
        queue = deque([self._at[each]] for each in starts)
        # With more exits to come than sides, this one must be a passage that can branch.
        is_crowded = len(self._waiting[room]) > self._free_sides(self._at[room])
        needs_a_passage = self._gap or (is_crowded and not self._passages[room])
        shortest = 3 if self._spare and needs_a_passage else 2
        wanted = min(max(len(self._waiting[other]) - 1, 1), 3)  # free sides for its other exits
        seen: set[Position] = set()
        while queue:
            path = queue.popleft()
            sides = ways if len(path) == 1 else [*ways, *STEPS]
            # Staying near the entrance keeps an unmapped dungeon from becoming one long row.
            onward = [beyond(path[-1], side) for side in sides]
            for square in onward if len(ways) == 1 else sorted(onward, key=_remoteness):
                if square == goal:
                    return [*path, square]
                if square in taken or square in seen:
                    continue
                seen.add(square)
                is_roomy = self._free_sides(square) - (len(path) > 1) >= wanted or not self._spare
                if goal is None and len(path) + 1 >= shortest and is_roomy:
                    return [*path, square]
                if len(path) <= min(_LONGEST_PASSAGE, self._spare):
                    queue.append([*path, square])
        return []

    def _free_sides(self, square: Position) -> int:
        return sum(beyond(square, side) not in self._plan.squares for side in STEPS)

    def _put(self, room: int, square: Position) -> None:
        self._plan.squares[square], self._at[room], self._plan.exits[room] = room, square, {}


def _remoteness(square: Position) -> int:
    return square[0] ** 2 + square[1] ** 2

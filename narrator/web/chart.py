"""Laying out the map for a page."""

from textwrap import wrap
from typing import NamedTuple

from narrator.content.compass import STEPS
from narrator.session.displays import Map, MapMark, MapRoom

WIDE, HIGH = 132, 92  # from one room's middle to the next

_LETTERS = 15


class Square(NamedTuple):
    x: int
    y: int
    label: list[str]
    room: MapRoom | MapMark | None


class Chart(NamedTuple):
    box: tuple[int, int, int, int]
    corridors: list[tuple[int, int, int, int]]
    rooms: list[Square]
    rumoured: list[Square]
    unopened: list[Square]


def chart(whole: Map, centre: str, reach: int) -> Chart:
    """The rooms within `reach` squares of the one that is called `centre`."""
    here = next((room for room in whole.rooms if room.name == centre), whole.rooms[0]).at

    def is_near(at: tuple[int, int]) -> bool:
        return max(abs(at[0] - here[0]), abs(at[1] - here[1])) <= reach

    def square(at: tuple[int, int], room: MapRoom | MapMark | None) -> Square:
        label = wrap(room.name, _LETTERS, max_lines=2, placeholder="\u2026") if room else []
        return Square(at[0] * WIDE, at[1] * HIGH, label, room)

    near = [room for room in whole.rooms if is_near(room.at)]
    heard_of = {mark.at: mark for mark in whole.rumoured if is_near(mark.at)}
    rooms = [square(room.at, room) for room in near]
    rumoured = [square(at, mark) for at, mark in heard_of.items()]
    unopened = [square(at, None) for at in whole.unopened if is_near(at) and at not in heard_of]
    corridors = [
        (each.x, each.y, each.x + STEPS[way][0] * WIDE, each.y + STEPS[way][1] * HIGH)
        for each, room in zip(rooms, near, strict=True)
        for way in room.exits
    ]
    xs, ys = zip(*((each.x, each.y) for each in (*rooms, *rumoured, *unopened)), strict=True)
    width, height = max(max(xs) - min(xs) + WIDE, 3 * WIDE), max(ys) - min(ys) + HIGH
    box = ((min(xs) + max(xs) - width) // 2, min(ys) - HIGH // 2, width, height)
    return Chart(box, corridors, rooms, rumoured, unopened)

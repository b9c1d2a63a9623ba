"""Laying out the drawn map. Each room keeps to its own square of the grid, so none can overlap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import wrap
from unicodedata import east_asian_width

from narrator.content.compass import STEPS
from narrator.dice import Draws
from narrator.games.delve.prep.key import Seen

TILE = 12
SQUARE = 12 * TILE

_MOST_NAMED = 40  # rooms; on a bigger map a name would be too small to read
_LETTERS = 13
_NAME_LINES = 2


@dataclass(frozen=True)
class Chamber:
    room: Seen
    x: int
    y: int
    outline: str
    label: list[str]
    marks: Sequence[str]


@dataclass(frozen=True)
class Map:
    box: tuple[int, int, int, int]
    chambers: list[Chamber]
    corridors: list[tuple[int, int, int, int]]
    doors: list[tuple[int, int, bool]]
    """Each door's x and y, and whether its corridor runs east to west."""
    named: bool


def draw_map(rooms: Sequence[Seen], marks: Mapping[int, Sequence[str]]) -> Map:
    named = len(rooms) <= _MOST_NAMED
    chambers, corridors, doors = [], [], []
    for room in rooms:
        x, y = room.at[0] * SQUARE, room.at[1] * SQUARE
        label = _label(room.name) if named else []
        chambers.append(
            Chamber(room, x, y, _outline(x, y, room), label, marks.get(room.number, []))
        )
        for way in set(room.exits).intersection(("east", "south")):
            across, down = (SQUARE * step for step in STEPS[way])
            corridors.append((x, y, x + across, y + down))
            doors.append((x + across // 2, y + down // 2, way == "east"))
    xs, ys = [chamber.x for chamber in chambers], [chamber.y for chamber in chambers]
    edge = SQUARE * 5 // 8
    box = (
        min(xs) - edge,
        min(ys) - edge,
        max(xs) - min(xs) + 2 * edge,
        max(ys) - min(ys) + 2 * edge,
    )
    return Map(box, chambers, sorted(corridors), sorted(doors), named)


def _outline(x: int, y: int, room: Seen) -> str:
    """The room's SVG path. It depends only on the name, so the shape gives away no secret."""
    draws = Draws(room.name)
    wide, high = TILE * draws.pick((4.5, 5), "wide"), TILE * draws.pick((3.5, 4, 4.5), "high")
    cut, curved = draws.pick(((0, False), (0, False), (TILE, False), (TILE * 1.5, True)), "corners")
    corner = f"a{cut:g} {cut:g} 0 0 1 " if curved else "l"
    long, tall = 2 * (wide - cut), 2 * (high - cut)
    return (
        f"M{x - wide + cut:g} {y - high:g}h{long:g}{corner}{cut:g} {cut:g}v{tall:g}"
        f"{corner}{-cut:g} {cut:g}h{-long:g}{corner}{-cut:g} {-cut:g}v{-tall:g}"
        f"{corner}{cut:g} {-cut:g}z"
    )


def _label(name: str) -> list[str]:
    is_wide = any(east_asian_width(letter) in "WF" for letter in name) or name.isupper()
    letters = _LETTERS * 2 // 3 - 1 if is_wide else _LETTERS
    return wrap(name, letters, max_lines=_NAME_LINES, placeholder="\u2026")

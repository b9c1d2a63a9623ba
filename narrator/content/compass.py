"""Directions on a level's grid."""

from typing import Literal

Position = tuple[int, int]
Direction = Literal["north", "east", "south", "west"]

STEPS: dict[Direction, Position] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
OPPOSITE: dict[Direction, Direction] = {
    "north": "south",
    "east": "west",
    "south": "north",
    "west": "east",
}


def beyond(at: Position, direction: Direction) -> Position:
    across, down = STEPS[direction]
    return at[0] + across, at[1] + down

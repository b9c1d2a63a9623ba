"""Menus, sheets, odds and the map as data, for a screen that lays them out itself."""

from typing import Annotated, Literal

from pydantic import Field

from narrator.content.compass import Direction
from narrator.content.entries import Frozen


class Option(Frozen):
    """One row of a menu or a sheet."""

    kind: str
    name: str
    line: str | None = None
    """What to send to pick it, if it can be picked now."""
    number: int | None = None
    text: str = ""
    owner: str = ""
    strength: int | None = None
    """A power's EP, or a treasure's value."""
    odds: int | None = None
    """In percent, with the help that is sure to come."""
    odds_with_help: int | None = None
    out: Literal["spent", "winded", "gone", "spoiled"] | None = None
    tags: tuple[str, ...] = ()


class Menu(Frozen):
    type: Literal["menu"] = "menu"
    options: tuple[Option, ...]


class Sheet(Frozen):
    type: Literal["sheet"] = "sheet"
    name: str
    text: str = ""
    traits: dict[str, str] = Field(default_factory=dict)
    hp: int | None = None
    most_hp: int | None = None
    entries: tuple[Option, ...] = ()
    line: str | None = None
    """What to send to take it, if it is on offer."""


class Chance(Frozen):
    strength: int
    against: str
    win: int
    """In percent. Against a trap, this includes a tie."""
    tie: int = 0


class Odds(Frozen):
    type: Literal["odds"] = "odds"
    chances: tuple[Chance, ...]
    helpers: tuple[str, ...] = ()
    """Those whose help is counted."""


class MapRumour(Frozen):
    about: str
    object: str | None = None


class MapMark(Frozen):
    """A room that has been heard of, and not yet seen."""

    name: str
    at: tuple[int, int]
    rumours: tuple[MapRumour, ...]


class MapRoom(Frozen):
    number: int
    name: str
    at: tuple[int, int]
    """Squares east and south of the entrance."""
    exits: tuple[Direction, ...]
    heroes: tuple[str, ...]
    monster: str | None
    is_hostile: bool
    objects: int
    feature: str | None
    stairs: bool
    is_seen: bool = True
    """False only on a GM's map."""
    rumours: tuple[MapRumour, ...] = ()


class Map(Frozen):
    type: Literal["map"] = "map"
    rooms: tuple[MapRoom, ...]
    unopened: tuple[tuple[int, int], ...]
    rumoured: tuple[MapMark, ...] = ()


Display = Annotated[Menu | Sheet | Odds | Map, Field(discriminator="type")]

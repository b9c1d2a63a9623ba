"""Rule presets: every number that the engine uses."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal, Self

from pydantic import Field

from narrator.content.entries import Frozen, Slot

Bonus = Literal["effectiveness", "synergy"]
Against = Literal["trap", "monster", "boss"]
RolledFor = Literal["gear", "spell", "meal"]

MOST_ROOMS = 500


class DelveRules(Frozen):
    hit_points: int
    hit_points_on_waking: int
    most_heroes: int
    most_spells: int
    starting_spells: tuple[int, ...]
    starting_gear: tuple[int, ...]
    slots: dict[Slot, int]
    bonuses: dict[Bonus, int]
    dice: dict[Against | RolledFor, int]
    rooms: int
    rooms_per_loop: int
    fewest_objects: int
    most_objects: int
    trap_chance: float
    gear_chance: float
    monster_share: float
    passive_share: float
    boss_treasures: int
    grand_treasure: int
    stand_ins_rest_at: int
    stand_ins_give_up_after: int

    def lowest_face(self, rolled_for: RolledFor) -> int:
        """An EP is rolled again on anything under 1; a meal never is."""
        return 1 if rolled_for == "meal" else max(1, 1 - self.dice[rolled_for])


class Column(Frozen):
    """The strength chart for one size of table, with its usual number of rooms."""

    base: int
    agreement: int
    cleared: int
    rooms: int


class CardsRules(Frozen):
    chart: dict[int, Column]
    rooms: int | None = None
    cards_to_a_room: int
    characters_offered: int
    clock_seconds: int
    stand_ins_doubt: float
    stand_ins_clear: float
    stand_ins_clear_if_doubting: float


def _book_cards() -> CardsRules:
    return preset("book").cards


class Rules(Frozen):
    delve: DelveRules
    cards: CardsRules = Field(default_factory=_book_cards)
    """A saved delve need not have these."""

    def with_rooms(self, rooms: int) -> Self:
        games = {game: rules.model_copy(update={"rooms": rooms}) for game, rules in self}
        return self.model_copy(update=games)


def presets() -> list[str]:
    folder = files("narrator.config") / "rules"
    return sorted(file.name.removesuffix(".toml") for file in folder.iterdir())


@cache
def preset(name: str) -> Rules:
    file = files("narrator.config") / "rules" / f"{name}.toml"
    return Rules.model_validate(tomllib.loads(file.read_text("utf-8")))

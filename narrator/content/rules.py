"""Rule presets: every number that the engine uses."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from narrator.content.entries import Frozen, Slot

Bonus = Literal["effectiveness", "synergy"]
Against = Literal["trap", "monster", "boss"]
RolledFor = Literal["gear", "spell", "meal"]

FEWEST_ROOMS = 2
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


class Rules(Frozen):
    delve: DelveRules


def presets() -> list[str]:
    folder = files("narrator.config") / "rules"
    return sorted(file.name.removesuffix(".toml") for file in folder.iterdir())


@cache
def preset(name: str) -> Rules:
    file = files("narrator.config") / "rules" / f"{name}.toml"
    return Rules.model_validate(tomllib.loads(file.read_text("utf-8")))

"""Rule presets: every number that the engine uses."""

import os
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from narrator.content.documents import PROBLEMS, BadFile, nearest, read_toml
from narrator.content.entries import Frozen, Slot
from narrator.content.trouble import Trouble
from narrator.content.wording import Wording

Bonus = Literal["effectiveness", "synergy"]
Against = Literal["trap", "monster", "boss"]
RolledFor = Literal["gear", "spell", "meal"]

MOST_ROOMS = 500

Count = Annotated[int, Field(ge=0, le=99)]
Some = Annotated[int, Field(ge=1, le=99)]
Price = Annotated[int, Field(ge=1, le=10**6)]
Probability = Annotated[float, Field(ge=0, le=1)]
# Left out of a save that has none, which then reads as it always did.
ThemeName = Annotated[str, Field(exclude_if=lambda name: not name)]


class NoSuchRules(Trouble):
    pass


class Saga(Frozen):
    """House rules for a run of several levels that can be won or lost."""

    levels: Some
    deeper: Count
    suits: Count
    boss_wins: Some
    last_boss_wins: Some
    object_riches: Some
    candles: Count
    fall_burns: Some
    candle_price: Price
    hone_price: Price
    mend_price: Price


class DelveRules(Frozen):
    hit_points: Some
    hit_points_on_waking: Some
    most_heroes: int = Field(ge=1, le=8)
    most_spells: int = Field(ge=1, le=20)
    starting_spells: tuple[Count, ...]
    starting_gear: tuple[Count, ...] = Field(max_length=10)
    slots: dict[Slot, Some]
    bonuses: dict[Bonus, Count]
    dice: dict[Against | RolledFor, Annotated[int, Field(ge=-5, le=20)]]
    rooms: int
    rooms_per_loop: int = Field(ge=1)
    fewest_objects: int = Field(ge=1, le=4)
    most_objects: int = Field(ge=1, le=4)
    trap_chance: Probability
    gear_chance: Probability
    monster_share: Probability
    passive_share: Probability
    boss_treasures: int = Field(ge=1, le=20)
    grand_treasure: int
    stand_ins_rest_at: Count
    stand_ins_give_up_after: Some
    # These defaults are for the saves of format 1, whose games had no such rules.
    objects_are_treasure: bool = False
    container_holds: Probability = 1
    quest_reward: int = Field(default=0, ge=0, le=10**6)
    rumours: Count = 0
    test_fumbles: int = Field(default=2, ge=1, le=5)
    # House rules, which the book does not have.
    foe_per_hero: Count = 0
    winded_for: Count = 0
    saga: Saga | None = None
    theme: ThemeName = ""
    """The first level's theme, if the table chose one."""

    @model_validator(mode="after")
    def _hang_together(self) -> Self:
        pairs = [
            ("fewest_objects", self.fewest_objects, "most_objects", self.most_objects),
            ("starting_spells", len(self.starting_spells), "most_spells", self.most_spells),
            ("hit_points_on_waking", self.hit_points_on_waking, "hit_points", self.hit_points),
            ("stand_ins_rest_at + 1", self.stand_ins_rest_at + 1, "hit_points", self.hit_points),
        ]
        for lesser, value, greater, limit in pairs:
            if value > limit:
                raise ValueError(f"{lesser} is more than {greater}")
        return self

    def riches(self, level: int) -> int:
        """What a treasure's value is multiplied by."""
        return level if self.saga else 1

    def lowest_face(self, rolled_for: RolledFor) -> int:
        """The lowest face that stands: a roll that gives an EP under 1 is thrown again."""
        return 1 if rolled_for == "meal" else max(1, 1 - self.dice[rolled_for])


class Column(Frozen):
    """The strength chart for one size of table, with its usual number of rooms."""

    base: Some
    agreement: Count
    cleared: Count
    rooms: int = Field(ge=1, le=MOST_ROOMS)


class CardsRules(Frozen):
    chart: dict[Annotated[int, Field(ge=3, le=8)], Column]
    rooms: int | None = None
    cards_to_a_room: int = Field(ge=1, le=20)
    characters_offered: int = Field(ge=1, le=5)
    clock_seconds: int = Field(ge=1, le=3600)
    stand_ins_doubt: Probability
    stand_ins_clear: Probability
    stand_ins_clear_if_doubting: Probability
    theme: ThemeName = ""
    """The set that is dealt from first, if the table chose one."""


def _book_cards() -> CardsRules:
    return preset("book").cards


class Rules(Frozen):
    delve: DelveRules
    cards: CardsRules = Field(default_factory=_book_cards)
    """The save of a delve may leave these out."""

    def with_rooms(self, rooms: int) -> Self:
        return self._with(rooms=rooms)

    def with_theme(self, theme: str) -> Self:
        return self._with(theme=theme)

    def _with(self, **values: object) -> Self:
        games = {game: rules.model_copy(update=values) for game, rules in self}
        return self.model_copy(update=games)


def presets() -> list[str]:
    folder = files("narrator.config") / "rules"
    return sorted(file.name.removesuffix(".toml") for file in folder.iterdir())


@cache
def preset(name: str) -> Rules:
    file = files("narrator.config") / "rules" / f"{name}.toml"
    return _over_its_base(tomllib.loads(file.read_text("utf-8")))


def load_rules(name_or_file: str, folder: Path = Path()) -> Rules:
    """A preset, or a user's TOML file that changes one."""
    if name_or_file.casefold() in presets():
        return preset(name_or_file.casefold())
    path = folder / name_or_file
    if not os.path.lexists(path):
        raise NoSuchRules(PROBLEMS("no_preset", name=name_or_file, presets=presets()))
    try:
        changes = {"base": "book", **read_toml(path)}
        changes.pop("title", None)
        if str(changes["base"]).casefold() not in presets():
            raise BadFile(PROBLEMS("no_preset", name=changes["base"], presets=presets()))
        rules = _over_its_base(changes)
    except ValidationError as error:
        raise BadFile(*(_explained(path, each) for each in error.errors())) from None
    if rules.delve.theme or rules.cards.theme:  # only --theme checks that there is such a theme
        raise BadFile(Wording("messages/themes")("not_a_rule", path=path))
    return rules


def _over_its_base(changes: dict[str, Any]) -> Rules:
    base = changes.pop("base", None)
    under = preset(base.casefold()).model_dump(mode="json") if base else {}
    return Rules.model_validate(_merged(under, changes))


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return {**under, **{key: _merged(under.get(key), value) for key, value in over.items()}}


def _explained(path: Path, error: Any) -> str:
    names = [
        *(f"delve.{name}" for name in DelveRules.model_fields if name != "theme"),
        *(f"delve.saga.{name}" for name in Saga.model_fields),
        *(f"cards.{name}" for name in CardsRules.model_fields if name != "theme"),
    ]
    name = ".".join(map(str, error["loc"][:4]))
    unknown, near = error["type"] == "extra_forbidden", nearest(name, names)
    cause = error["msg"].removeprefix("Value error, ")
    return PROBLEMS("bad_rule", path=path, name=name, unknown=unknown, near=near, cause=cause)

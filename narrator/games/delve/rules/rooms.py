"""A room and its monster, as the players know them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from narrator.content.compass import Direction
from narrator.content.entries import Look, Monster, Place
from narrator.content.rules import Against
from narrator.games.delve.rules.heroes import Item

Temper = Literal["aggressive", "passive", "beaten", "gone"]

Outcome = Literal["evaded", "won", "held_off", "hurt", "knocked_out"]


@dataclass(frozen=True)
class Foe:
    entry: Monster
    temper: Temper
    boss: bool = False
    has_wares: bool = False
    has_purse: bool = False
    eaten: bool = False
    outwitted: bool = False
    talks: int = 0
    last_outcome: Outcome | None = None
    felled: tuple[str, ...] = ()
    wounds: int = 0
    """Wins against it so far, where it takes more than one."""
    told: int = 0
    is_a_friend: bool = False
    chanced: bool = False
    """Whether its answer has been left to the GM's die."""

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def against(self) -> Against:
        return "boss" if self.boss else "monster"

    @property
    def standing(self) -> bool:
        return self.temper in ("aggressive", "passive")


class Happening(NamedTuple):
    """Something worth remembering. prompts/delve/past.yaml has the words for each kind."""

    kind: str
    hero: str
    what: str
    how: str = ""
    room: str = ""


@dataclass(frozen=True)
class Room:
    number: int
    place: Place
    exits: tuple[Direction, ...]
    stairs: bool
    looks: dict[int, Look]
    """The objects not yet taken, by their numbers, which never change."""
    first_floor_number: int
    foe: Foe | None = None
    floor: tuple[Item, ...] = ()
    used: bool = False
    answered: bool = False
    chanced: bool = False
    """Whether an idea here has been left to the GM's die."""
    past: tuple[Happening, ...] = ()

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def untouched(self) -> tuple[str, ...]:
        return tuple(look.name for look in self.looks.values())

    @property
    def ideas(self) -> list[Happening]:
        return [each for each in self.past if each.kind == "idea"]

    @property
    def dropped(self) -> dict[int, Item]:
        return dict(enumerate(self.floor, self.first_floor_number))

    @property
    def standing_foe(self) -> Foe | None:
        return self.foe if self.foe and self.foe.standing else None

    @property
    def passive_foe(self) -> Foe | None:
        return self.foe if self.foe and self.foe.temper == "passive" else None

    @property
    def hostile(self) -> bool:
        return self.foe is not None and self.foe.temper == "aggressive"

    @property
    def has_meal(self) -> bool:
        foe = self.foe
        return foe is not None and foe.temper == "beaten" and not (foe.eaten or foe.outwitted)

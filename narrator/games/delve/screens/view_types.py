"""The shape of a delve's view, for type checkers and the protocol's schema."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from narrator.content.compass import Direction
from narrator.content.entries import Feature, Pronouns, QuestKind, Slot
from narrator.content.rules import Against, Bonus
from narrator.games.delve.rules.known import Phase
from narrator.games.delve.rules.lore import Secret
from narrator.session.reply import Block


class ItemView(TypedDict, total=False):
    """Treasure has a value, a power has an EP, and gear also has a slot."""

    name: str
    number: int
    value: int
    ep: int | None
    effect: str
    tags: list[str]
    winded: int
    slot: Slot
    spent: bool


Traits = TypedDict(
    "Traits",
    {"owner": str, "race": str, "class": str, "build": str, "gender": str, "age": str},
    total=False,
)


class HeroView(Traits):
    name: str
    pronouns: Pronouns
    stand_in: bool
    hp: int
    room: str
    spells: list[ItemView]
    gear: list[ItemView]
    treasure: list[ItemView]


class ObjectView(TypedDict):
    number: int
    name: str
    hides: NotRequired[Secret]
    """If a rumour or a test has shown it."""


class MonsterView(TypedDict):
    name: str
    temper: str
    boss: bool


class RoomView(TypedDict):
    name: str
    number: int
    feature: Feature | None
    objects: list[ObjectView]
    dropped: list[ItemView]
    monster: MonsterView | None
    exits: dict[Direction, str | None]
    stairs: bool


class EffortView(TypedDict):
    hero: str
    name: str
    ep: int


class ContestView(TypedDict):
    against: Against
    threat: str
    powers: list[EffortView]
    bonuses: list[Bonus]
    total: int
    odds: int


class QuestView(TypedDict):
    name: str
    kind: QuestKind
    goal: str
    won: bool | None


class SagaView(TypedDict):
    candles: int
    levels: int
    won: bool | None


class DelveView(TypedDict):
    game: Literal["delve"]
    seed: NotRequired[str]
    peeks: NotRequired[int]
    seat: NotRequired[str]
    secrets: NotRequired[Block]
    turn: str
    gm: str
    phase: Phase
    level: int
    haul: int
    heroes: list[HeroView]
    room: RoomView
    explored: list[str]
    contest: ContestView | None
    found: list[ItemView]
    quest: NotRequired[QuestView]
    saga: NotRequired[SagaView]

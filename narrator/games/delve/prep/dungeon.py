"""A delve's dungeon.yaml, and how a generated level is written down in it."""

from typing import Annotated, Literal

from pydantic import Field

from narrator.content.compass import Direction, Position, beyond
from narrator.content.documents import AnyCase, Words
from narrator.content.entries import (
    Feature,
    Frozen,
    Invitation,
    Pronouns,
    QuestKind,
    Slot,
    Threat,
    Treasure,
)
from narrator.games.delve.rules.heroes import Hero, Power, Trait
from narrator.games.delve.rules.level import Level, PlannedMonster, PlannedObject, PlannedRoom
from narrator.prep.dungeon_file import Described, Dungeon, Name, Numbered, Sentence

Ep = Annotated[int, Field(ge=0, le=99)]


class Valuable(Described):
    value: int = Field(default=0, ge=0, le=10**9)


class Magic(Described):
    """A spell, or with a slot a piece of gear."""

    slot: Annotated[Slot | None, AnyCase] = None
    ep: Ep | None = None
    tags: Words = ()


class Danger(Described):
    weak_to: dict[str, Sentence] = Field(default_factory=dict)
    immune_to: Words = ()
    sound: Sentence = ""


class Object(Described):
    trap: Danger | None = None
    treasure: Valuable | None = None
    gear: Magic | None = None


class Dweller(Danger):
    temper: Annotated[Literal["aggressive", "passive", "boss"], AnyCase]
    proper: bool = False
    """Its name takes no article."""
    wants: Words = ()
    hoard: tuple[Valuable, ...] = Field(default=(), max_length=20)
    hoard_gear: tuple[Magic, ...] = Field(default=(), max_length=20)
    trades: Magic | None = None
    bribe: Valuable | None = None


class Room(Numbered):
    feature: Annotated[Feature | None, AnyCase] = None
    exits: dict[Direction, int] = Field(default_factory=dict)
    stairs: bool = False
    objects: tuple[Object, ...] = Field(default=(), max_length=20)
    monster: Dweller | None = None
    details: dict[str, Sentence] = Field(default_factory=dict)
    invites: Invitation | None = None

    @property
    def contents(self) -> tuple[Described, ...]:
        return (*self.objects, self.monster) if self.monster else self.objects


class Sheet(Described):
    pronouns: Annotated[Pronouns, AnyCase] = "they"
    traits: dict[Trait, Sentence] = Field(default_factory=dict)
    spells: tuple[Magic, ...] = Field(default=(), max_length=20)
    gear: tuple[Magic, ...] = Field(default=(), max_length=20)


class QuestNote(Frozen):
    """The level's quest. The dungeon's `hook` is how it is told."""

    name: Sentence = ""
    kind: Annotated[QuestKind, AnyCase]
    goal: Name
    rooms: tuple[int, ...] = Field(default=(), max_length=20)
    object: Sentence = ""
    reward: Described | None = None


class DelveDungeon(Dungeon):
    opening: str = ""
    hook: str = ""
    quest: QuestNote | None = None
    rooms: tuple[Room, ...]
    heroes: tuple[Sheet, ...] = Field(default=(), max_length=8)
    spare_spells: tuple[Magic, ...] = Field(default=(), max_length=100)


def room_from(plan: PlannedRoom, numbers: dict[Position, int]) -> Room:
    return Room(
        number=numbers[plan.at],
        name=plan.place.name,
        feature=plan.place.feature,
        exits={way: numbers[beyond(plan.at, way)] for way in plan.exits},
        stairs=plan.stairs,
        objects=tuple(map(_object, plan.objects)),
        monster=plan.monster and _dweller(plan.monster),
        details=plan.place.details,
        invites=plan.place.invites,
        sound=plan.place.sound,
    )


def quest_from(level: Level, numbers: dict[Position, int]) -> QuestNote | None:
    if level.quest is None:
        return None
    entry, places, number = level.quest.entry, level.quest.places, level.quest.number
    return QuestNote(
        name=entry.name,
        kind=entry.kind,
        goal=entry.goal,
        rooms=tuple(numbers[at] for at in places),
        object=level.room_at[places[0]].objects[number - 1].look.name if number else "",
        reward=entry.reward and Described(name=entry.reward.name, text=entry.reward.text),
    )


def sheet_from(hero: Hero) -> Sheet:
    return Sheet(
        name=hero.name,
        text=hero.introduction,
        pronouns=hero.pronouns,
        traits={trait: words for trait, words in hero.traits.items() if words and trait != "owner"},
        spells=tuple(map(magic_from, hero.spells)),
        gear=tuple(map(magic_from, hero.gear)),
    )


def magic_from(power: Power) -> Magic:
    return Magic(name=power.name, text=power.effect, slot=power.slot, ep=power.ep, tags=power.tags)


def _valuable(treasure: Treasure) -> Valuable:
    return Valuable(name=treasure.name, text=treasure.text, value=treasure.value)


def _danger(threat: Threat) -> Danger:
    return Danger(**threat.model_dump(include=set(Danger.model_fields)))


def _object(thing: PlannedObject) -> Object:
    prize = thing.prize
    return Object(
        name=thing.look.name,
        text=thing.look.text,
        trap=thing.trap and _danger(thing.trap),
        treasure=_valuable(prize) if isinstance(prize, Treasure) else None,
        gear=magic_from(prize) if isinstance(prize, Power) else None,
    )


def _dweller(monster: PlannedMonster) -> Dweller:
    entry = monster.entry
    return Dweller(
        **dict(_danger(entry)),
        temper="boss" if monster.boss else "passive" if entry.passive else "aggressive",
        wants=entry.wants,
        hoard=tuple(_valuable(item) for item in monster.hoard if isinstance(item, Treasure)),
        hoard_gear=tuple(magic_from(item) for item in monster.hoard if isinstance(item, Power)),
        trades=monster.wares and magic_from(monster.wares),
        bribe=monster.purse and _valuable(monster.purse),
    )

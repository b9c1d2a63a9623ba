"""What the players witness. These go to the JSON screen as they stand, so none holds a secret."""

from typing import Annotated, Literal

from pydantic import Field

from narrator.content.entries import Boon, Frozen, Slot
from narrator.content.rules import Against, Bonus
from narrator.games.delve.rules.commands import Order, Ruling
from narrator.games.delve.rules.compass import Direction
from narrator.games.delve.rules.heroes import Deed, Trait
from narrator.games.delve.rules.known import Outcome, Subject

Source = Literal["object", "hoard", "monster", "floor", "improvised"]


class Witnessed(Frozen):
    pass


class HeroEvent(Witnessed):
    hero: str


class LevelEntered(Witnessed):
    type: Literal["level_entered"] = "level_entered"
    level: int
    name: str


class TurnBegan(HeroEvent):
    type: Literal["turn_began"] = "turn_began"


class TurnLost(HeroEvent):
    type: Literal["turn_lost"] = "turn_lost"
    hp: int


class GmChanged(Witnessed):
    type: Literal["gm_changed"] = "gm_changed"
    gm: str


class Waited(HeroEvent):
    type: Literal["waited"] = "waited"


class Moved(HeroEvent):
    type: Literal["moved"] = "moved"
    direction: Direction
    followers: tuple[str, ...]


class RoomRevealed(Witnessed):
    type: Literal["room_revealed"] = "room_revealed"
    name: str
    objects: tuple[str, ...]
    monster: str | None
    exits: tuple[Direction, ...]
    stairs: bool


class ObjectTaken(HeroEvent):
    type: Literal["object_taken"] = "object_taken"
    number: int
    object: str
    was: Literal["trap", "treasure", "gear"]


class TrapSprung(HeroEvent):
    type: Literal["trap_sprung"] = "trap_sprung"
    trap: str
    text: str
    number: int | None = None
    """The object that hid it. A risky improvisation has its `idea` instead."""
    idea: str = ""


class FightBegan(HeroEvent):
    type: Literal["fight_began"] = "fight_began"
    monster: str
    opening: Literal["defence", "attack", "trick"]
    growth: int = 0
    """Added to the monster's roll, under a house rule."""


class PowerChosen(HeroEvent):
    type: Literal["power_chosen"] = "power_chosen"
    power: str | None
    how: str


class HelpGiven(HeroEvent):
    type: Literal["help_given"] = "help_given"
    power: str
    how: str


class BonusGranted(Witnessed):
    type: Literal["bonus_granted"] = "bonus_granted"
    gm: str
    bonus: Bonus


class PowerUsed(Frozen):
    hero: str
    name: str
    ep: int


class ContestResolved(HeroEvent):
    type: Literal["contest"] = "contest"
    against: Against
    threat: str
    powers: tuple[PowerUsed, ...]
    bonuses: tuple[Bonus, ...]
    total: int
    die: int
    roll: int
    outcome: Outcome
    damage: int


class PowerSpent(HeroEvent):
    type: Literal["power_spent"] = "power_spent"
    power: str


class PowerWinded(HeroEvent):
    type: Literal["power_winded"] = "power_winded"
    power: str
    contests: int


class RoomUsed(HeroEvent):
    type: Literal["room_used"] = "room_used"
    feature: Boon
    healed: int


class KnockedOut(HeroEvent):
    type: Literal["knocked_out"] = "knocked_out"


class MonsterTurned(Witnessed):
    type: Literal["monster_turned"] = "monster_turned"
    monster: str
    temper: Literal["aggressive", "passive", "gone"]
    cause: Literal["attack", "ruling", "override"]


class TreasureGained(HeroEvent):
    type: Literal["treasure_gained"] = "treasure_gained"
    treasure: str
    value: int
    source: Source


class GearFound(HeroEvent):
    type: Literal["gear_found"] = "gear_found"
    gear: str
    effect: str
    slot: Slot
    source: Source


class GearEquipped(HeroEvent):
    type: Literal["gear_equipped"] = "gear_equipped"
    gear: str
    ep: int
    die: int | None


class GearLeft(HeroEvent):
    type: Literal["gear_left"] = "gear_left"
    gear: str


class SpellLearned(HeroEvent):
    type: Literal["spell_learned"] = "spell_learned"
    spell: str
    effect: str
    ep: int
    die: int


class ItemDropped(HeroEvent):
    type: Literal["item_dropped"] = "item_dropped"
    item: str
    swapped: bool


class ItemHanded(HeroEvent):
    type: Literal["item_handed"] = "item_handed"
    item: str
    to: str


class ItemLost(HeroEvent):
    type: Literal["item_lost"] = "item_lost"
    item: str


class Rested(HeroEvent):
    type: Literal["rested"] = "rested"
    healed: int


class Studied(HeroEvent):
    type: Literal["studied"] = "studied"


class Ate(HeroEvent):
    type: Literal["ate"] = "ate"
    monster: str


class Healed(HeroEvent):
    type: Literal["healed"] = "healed"
    die: int
    roll: int
    healed: int


class Recharged(HeroEvent):
    type: Literal["recharged"] = "recharged"
    gear: str
    spell: str


class RulingSought(HeroEvent):
    type: Literal["ruling_sought"] = "ruling_sought"
    subject: Subject
    words: str


class Ruled(Witnessed):
    type: Literal["ruled"] = "ruled"
    gm: str
    subject: Subject
    ruling: Ruling


class Ordered(HeroEvent):
    type: Literal["ordered"] = "ordered"
    order: Annotated[Order, Field(discriminator="type")]


class PowersSwapped(HeroEvent):
    type: Literal["powers_swapped"] = "powers_swapped"
    first: str
    second: str


class TraitSet(HeroEvent):
    type: Literal["trait_set"] = "trait_set"
    trait: Trait | Literal["pronouns"]
    value: str


class HpSet(HeroEvent):
    type: Literal["hp_set"] = "hp_set"
    gm: str
    hp: int


class Summoned(HeroEvent):
    type: Literal["summoned"] = "summoned"
    gm: str
    to: str


class ItemBestowed(HeroEvent):
    type: Literal["item_bestowed"] = "item_bestowed"
    gm: str
    item: str


class ItemConfiscated(HeroEvent):
    type: Literal["item_confiscated"] = "item_confiscated"
    gm: str
    item: str


class Tally(Frozen):
    hero: str
    haul: int
    deeds: dict[Deed, int]


class Retired(Witnessed):
    type: Literal["retired"] = "retired"
    level: int
    haul: int
    tally: tuple[Tally, ...]


PublicEvent = (
    LevelEntered | TurnBegan | TurnLost | GmChanged | Waited | Moved | RoomRevealed | ObjectTaken
    | TrapSprung | FightBegan | PowerChosen | HelpGiven | BonusGranted | ContestResolved
    | PowerWinded
    | RoomUsed | PowerSpent | KnockedOut | MonsterTurned | TreasureGained | GearFound | GearEquipped
    | GearLeft | SpellLearned | ItemDropped | ItemHanded | ItemLost | Rested | Studied | Ate
    | Healed | Recharged | RulingSought | Ruled | Ordered | PowersSwapped | TraitSet | HpSet
    | Summoned | ItemBestowed | ItemConfiscated | Retired
)  # fmt: skip

"""The whole state of a delve, secrets included, and the events that only the save holds."""

from dataclasses import dataclass, field
from typing import Literal

from narrator.content.entries import Frozen
from narrator.games.delve.rules.events import PublicEvent, Witnessed
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, PlannedRoom


@dataclass(frozen=True)
class State:
    seed: str
    known: Known
    level: Level | None = None
    dealt: dict[str, int] = field(default_factory=dict)
    """How often each content entry has been dealt, so that later draws prefer fresh ones."""
    draws: dict[str, int] = field(default_factory=dict)
    """How many draws each purpose has had: the counter in the next draw's key."""

    @property
    def planned_room(self) -> PlannedRoom:
        assert self.level
        return self.level.room_at[self.known.hero.at]


class PartyFormed(Frozen):
    type: Literal["party_formed"] = "party_formed"
    heroes: tuple[Hero, ...]
    gm: str
    fixed_gm: bool
    real_dice: bool


class LevelBuilt(Frozen):
    type: Literal["level_built"] = "level_built"
    level: Level


class ItemDrawn(Frozen):
    """Carries the whole entry for the witnessed event that follows it."""

    type: Literal["item_drawn"] = "item_drawn"
    item: Item


class ItemLifted(Frozen):
    type: Literal["item_lifted"] = "item_lifted"
    number: int


class MonsterParted(Frozen):
    type: Literal["monster_parted"] = "monster_parted"
    belonging: Literal["wares", "purse"]


class ActionSpent(Frozen):
    type: Literal["action_spent"] = "action_spent"


class HelpClosed(Frozen):
    type: Literal["help_closed"] = "help_closed"


class HealingBegan(Frozen):
    type: Literal["healing_began"] = "healing_began"


class FightCalledOff(Frozen):
    type: Literal["fight_called_off"] = "fight_called_off"


Event = (
    PublicEvent | PartyFormed | LevelBuilt | ItemDrawn | ItemLifted | MonsterParted | ActionSpent
    | HelpClosed | HealingBegan | FightCalledOff
)  # fmt: skip


def witness(event: Event) -> PublicEvent | None:
    return event if isinstance(event, Witnessed) else None

"""Heroes and what they carry. None of it is secret."""

from dataclasses import dataclass, field
from functools import cached_property
from string import capwords
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from narrator.content.compass import Position
from narrator.content.copying import replace
from narrator.content.entries import (
    Enchantment,
    Lines,
    Look,
    Pronouns,
    Slot,
    Spell,
    Threat,
    Treasure,
    Twist,
)
from narrator.content.rules import DelveRules

ENTRANCE: Position = (0, 0)

Trait = Literal["owner", "race", "class", "build", "gender", "age"]
Deed = Literal["rooms", "monsters", "bosses", "traps", "helped", "bonuses", "knock_outs"]


@dataclass(frozen=True)
class Power:
    """A spell, or with a look a piece of gear. Its EP is None until rolled."""

    name: str
    effect: str
    tags: tuple[str, ...] = ()
    lines: Lines = field(default_factory=dict)
    look: Look | None = None
    ep: int | None = None
    spent: bool = False
    winded: int = 0
    """How many more contests its owner must join before it can be used again."""
    twist: str = ""

    @property
    def slot(self) -> Slot | None:
        return self.look.slot if self.look else None

    @property
    def strength(self) -> int:
        return self.ep or 0

    def is_shrugged_off_by(self, threat: Threat) -> bool:
        return not set(self.tags).isdisjoint(threat.immune_to)

    def advantage_over(self, threat: Threat) -> str | None:
        """Why this power is tailor-made for the threat, if it is."""
        reasons = (threat.weak_to[tag] for tag in self.tags if tag in threat.weak_to)
        return None if self.is_shrugged_off_by(threat) else next(reasons, None)


Item = Power | Treasure


def spell_from(entry: Spell, ep: int | None = None, twist: Twist | None = None) -> Power:
    if twist is None:
        return Power(entry.name, entry.text, entry.tags, entry.lines, ep=ep)
    name, effect = f"{entry.name} {twist.name}", f"{entry.text} {twist.text}"
    return Power(name, effect, entry.tags, entry.lines, ep=ep, twist=twist.name)


def gear_from(look: Look, enchantment: Enchantment, ep: int | None = None) -> Power:
    name = f"{capwords(look.name)} {enchantment.name}"
    tags = tuple(dict.fromkeys(enchantment.tags + look.tags))
    return Power(name, enchantment.text, tags, enchantment.lines, look, ep)


class Listed(NamedTuple):
    name: str
    is_gear: bool


@dataclass(frozen=True)
class Hero:
    name: str
    hp: int
    traits: dict[Trait, str]
    pronouns: Pronouns = "they"
    stand_in: bool = False
    introduction: str = ""
    spells: tuple[Power, ...] = ()
    gear: tuple[Power, ...] = ()
    treasure: tuple[Treasure, ...] = ()
    coins: int = 0
    """Change from a saga's pedlar."""
    at: Position = ENTRANCE
    came_from: Position | None = None
    has_acted: bool = False
    deeds: dict[Deed, int] = field(default_factory=dict)
    let_down_by: str | None = None
    listed: Annotated[tuple[Listed, ...], Field(exclude=True)] = field(default=(), compare=False)
    """The power that has, or last had, each menu number. It is rebuilt from events, not saved."""

    @property
    def down(self) -> bool:
        return self.hp <= 0

    @property
    def powers(self) -> tuple[Power, ...]:
        """What can be used now: spells and then gear, the strongest first."""
        return tuple(
            power for power in self.spells + self.gear if not (power.spent or power.winded)
        )

    @property
    def items(self) -> tuple[Item, ...]:
        return self.spells + self.gear + self.treasure

    @property
    def belongings(self) -> tuple[Item, ...]:
        """What can be dropped, traded or handed over."""
        return self.treasure + self.gear

    @property
    def haul(self) -> int:
        return sum(treasure.value for treasure in self.treasure) + self.coins

    @property
    def cheapest(self) -> Treasure | None:
        return min(self.treasure, key=lambda treasure: treasure.value, default=None)

    @property
    def recharges(self) -> list[tuple[Power, Power]]:
        """Pairs each spent piece of gear with each spell that could recharge it, weakest first."""
        spent = (piece for piece in self.gear if piece.spent)
        return [(g, s) for g in spent for s in reversed(self.spells) if s.strength >= g.strength]

    def item(self, name: str) -> Item | None:
        return next((item for item in self.items if item.name == name), None)

    def power(self, name: str | None) -> Power | None:
        return next((power for power in self.powers if power.name == name), None)

    def holding(self, name: str) -> Item:
        """Like `item`, for when the hero is known to have it."""
        return next(item for item in self.items if item.name == name)

    def ready(self, name: str) -> Power:
        """Like `power`, for when it is known to be usable."""
        return next(power for power in self.powers if power.name == name)

    def owned(self, name: str) -> Power:
        """A spell or a piece of gear that the hero is known to have, usable or not."""
        return next(power for power in self.spells + self.gear if power.name == name)

    def worn_on(self, slot: Slot | None) -> tuple[Power, ...]:
        return tuple(piece for piece in self.gear if piece.slot == slot)

    def has_room_for(self, item: Item, rules: DelveRules) -> bool:
        if isinstance(item, Treasure):
            return True
        if item.slot is None:
            return len(self.spells) < rules.most_spells
        return self.has_slot(item.slot, rules)

    def has_slot(self, slot: Slot, rules: DelveRules) -> bool:
        return slot not in rules.slots or len(self.worn_on(slot)) < rules.slots[slot]

    def gaining(self, item: Item) -> "Hero":
        if isinstance(item, Treasure):
            return replace(self, treasure=(*self.treasure, item))
        if item.slot:
            return replace(self, gear=_strongest_first(*self.gear, item))
        return replace(self, spells=_strongest_first(*self.spells, item))

    def losing(self, item: Item) -> "Hero":
        if isinstance(item, Treasure):
            at = self.treasure.index(item)
            return replace(self, treasure=self.treasure[:at] + self.treasure[at + 1 :])
        return replace(
            self,
            spells=tuple(spell for spell in self.spells if spell is not item),
            gear=tuple(piece for piece in self.gear if piece is not item),
        )

    def given(self, item: Item) -> "Hero":
        return self.gaining(item).renumbered()

    def with_power(self, power: Power, **changes: Any) -> "Hero":
        return self.losing(power).gaining(replace(power, **changes))

    def healed(self, points: int) -> "Hero":
        return replace(self, hp=self.hp + points)

    def recovered(self, contests: int) -> "Hero":
        def rested(powers: tuple[Power, ...]) -> tuple[Power, ...]:
            return tuple(
                replace(p, winded=max(p.winded - contests, 0)) if p.winded else p for p in powers
            )

        return replace(self, spells=rested(self.spells), gear=rested(self.gear))

    @cached_property
    def numbered(self) -> dict[int, Power]:
        """Every power that the hero has, spent and winded ones too, by its number."""
        held = [*self.spells, *self.gear]
        found = {}
        for number, (name, is_gear) in enumerate(self.listed, 1):
            for at, power in enumerate(held):
                if power.name == name and bool(power.slot) == is_gear:
                    found[number] = held.pop(at)
                    break
        return found

    def renumbered(self) -> "Hero":
        """Numbers any new power, reusing a lost one's of the same kind. Others keep theirs."""
        numbered, listed = dict(self.numbered), list(self.listed)
        if len(numbered) == len(self.spells) + len(self.gear):
            return self
        for power in (*self.spells, *self.gear):
            if not any(power is other for other in numbered.values()):
                entry = Listed(power.name, bool(power.slot))
                alike = (n for n, old in enumerate(listed, 1) if old.is_gear == entry.is_gear)
                number = next((n for n in alike if n not in numbered), len(listed) + 1)
                listed[number - 1 : number] = [entry]  # replaces, or appends at the end
                numbered[number] = power
        return replace(self, listed=tuple(listed))

    def credited(self, deed: Deed) -> "Hero":
        return replace(self, deeds={**self.deeds, deed: self.deeds.get(deed, 0) + 1})


def _strongest_first(*powers: Power) -> tuple[Power, ...]:
    return tuple(sorted(powers, key=lambda power: -power.strength))

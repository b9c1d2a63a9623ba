"""The whole state of a delve, secrets included, and how an event changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from narrator.content.copying import replace
from narrator.content.entries import Trap
from narrator.games.delve.rules.actions.common import ItemDrawn, TrapSprung
from narrator.games.delve.rules.actions.moving import RoomRevealed
from narrator.games.delve.rules.actions.quests import QuestGiven
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.heroes import ENTRANCE, Hero
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, PlannedQuest, PlannedRoom, entry_names
from narrator.games.delve.rules.lore import Undertaking
from narrator.games.delve.rules.past import remembering
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.rules.rooms import Foe, Room

_QUESTS_KEPT = 3  # for the epilogue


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


class PartyFormed(Event):
    type: Literal["party_formed"] = "party_formed"
    heroes: tuple[Hero, ...]
    gm: str
    fixed_gm: bool
    real_dice: bool

    def apply(self, known: Known) -> Known:
        heroes = tuple(hero.renumbered() for hero in self.heroes)
        candles = known.rules.saga.candles if known.rules.saga else 0
        return Known(known.rules, heroes, self.gm, self.fixed_gm, self.real_dice, candles=candles)


class LevelBuilt(Event):
    type: Literal["level_built"] = "level_built"
    level: Level

    def apply(self, known: Known) -> Known:
        heroes = tuple(replace(hero, at=ENTRANCE, came_from=None) for hero in known.heroes)
        known = replace(known, heroes=heroes, level=self.level.number, theme=self.level.theme)
        return replace(known, rooms={}, orders={}, rumours=(), camped=False)


def evolve(state: State, event: Event) -> State:
    """Applies an event to the state, including the changes that need the level's secrets."""
    known = remembering(state.known, event.apply(state.known), event)
    match event:
        case PartyFormed(heroes=heroes):
            names = (name for hero in heroes for item in hero.items for name in entry_names(item))
            state = replace(state, dealt=_counted(state.dealt, names))
        case LevelBuilt(level=level):
            state = replace(state, level=level, dealt=_counted(state.dealt, level.names()))
        case ItemDrawn(item=item):
            state = replace(state, dealt=_counted(state.dealt, entry_names(item)))
        case RoomRevealed():
            known = _reveal(known, state.planned_room)
        case TrapSprung(number=number):
            contest = Contest("trap", _trap(state, number), idea=event.idea, growth=known.depth)
            known = replace(known, contest=contest)
        case QuestGiven():
            assert state.level and state.level.quest
            known = _undertake(known, state.level.quest)
    if event.is_drawn and getattr(event, "die", True):
        state = replace(state, draws=_counted(state.draws, [event.type]))
    return State(state.seed, known, state.level, state.dealt, state.draws)


def seen(plan: PlannedRoom, number: int) -> Room:
    """Copies from the plan only what can be seen."""
    foe = None
    if monster := plan.monster:
        foe = Foe(
            monster.entry,
            "passive" if monster.entry.passive else "aggressive",
            monster.boss,
            has_wares=monster.wares is not None,
            has_purse=monster.purse is not None,
        )
    looks = {number: thing.look for number, thing in enumerate(plan.objects, 1)}
    return Room(number, plan.place, plan.exits, plan.stairs, looks, len(looks) + 1, foe)


def _reveal(known: Known, plan: PlannedRoom) -> Known:
    room = seen(plan, plan.number or len(known.rooms) + 1)
    if known.rooms:  # nobody opens the entrance
        known = known.with_heroes(known.hero.credited("rooms"))
    return known.with_turn(opened_a_room=True).with_room(room)


def _undertake(known: Known, plan: PlannedQuest) -> Known:
    steps = 2 if plan.entry.kind == "free" else len(plan.places)
    return replace(known, quests=(*known.quests[-_QUESTS_KEPT:], Undertaking(plan.entry, steps)))


def _trap(state: State, number: int | None) -> Trap:
    assert state.level
    trap = state.planned_room.objects[number - 1].trap if number else state.level.hazard
    assert trap
    return trap


def _counted(counts: dict[str, int], names: Iterable[str]) -> dict[str, int]:
    counts = dict(counts)
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return counts

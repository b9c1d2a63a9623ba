"""Moving between rooms and down the stairs (D7, D9, D10)."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.compass import Direction, Position, beyond
from narrator.content.copying import replace
from narrator.content.entries import Frozen
from narrator.games.delve.rules.actions.contests import defend
from narrator.games.delve.rules.actions.quests import end_quest, give_quest, sight_quest
from narrator.games.delve.rules.actions.turns import end_delve
from narrator.games.delve.rules.base import Command, HeroEvent, PublicEvent
from narrator.games.delve.rules.heroes import ENTRANCE, Hero
from narrator.games.delve.rules.known import Known
from narrator.language.refusal import NotThisTurn, Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision
    from narrator.games.delve.rules.level import Level


class Walk(Frozen):
    """A move's place in a walk through known rooms, which is told once, at its end."""

    through: tuple[str, ...]
    goes_on: bool


class Go(Command):
    type: Literal["go"] = "go"
    direction: Direction
    followers: tuple[str, ...] | None = None
    """None brings everyone who can come and was not told to stay."""
    walk: Walk | None = None

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if self.direction not in known.room.exits:
            raise Refused("no_exit", direction=self.direction, exits=known.room.exits)
        followers = known.followers
        if self.followers is not None:
            followers = tuple(decision.companion(name) for name in dict.fromkeys(self.followers))
        is_new = beyond(known.hero.at, self.direction) not in known.rooms
        if is_new:
            _require_first_opening(decision)
        names = tuple(hero.name for hero in followers)
        decision.emit(
            Moved(hero=known.hero.name, direction=self.direction, followers=names, walk=self.walk)
        )
        _leave_stand_ins(decision, known, followers)
        # Opening a room, or coming unhurt through an attack, leaves the hero one more action.
        if is_new:
            _reveal(decision)
        elif not decision.known.room.hostile:
            decision.spend_action()
        defend(decision)

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        may_open = not known.turn.opened_a_room
        return (cls(direction=way) for way, there in known.onward.items() if there or may_open)


class Moved(HeroEvent):
    type: Literal["moved"] = "moved"
    direction: Direction
    followers: tuple[str, ...]
    walk: Walk | None = None

    def apply(self, known: Known) -> Known:
        to = beyond(known.hero.at, self.direction)
        return move(known, (self.hero, *self.followers), to).after_acting()


class RoomRevealed(PublicEvent):
    type: Literal["room_revealed"] = "room_revealed"
    name: str
    objects: tuple[str, ...]
    monster: str | None
    exits: tuple[Direction, ...]
    stairs: bool
    reveals = True


class Descend(Command):
    type: Literal["descend"] = "descend"

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if not known.room.stairs:
            raise Refused("no_stairs")
        if missing := known.stragglers:
            raise Refused("descend_together", missing=[hero.name for hero in missing])
        _require_first_opening(decision)
        if decision.level.is_last:
            has_no_boss = not any(
                room.monster and room.monster.boss for room in decision.level.rooms
            )
            return end_delve(decision, won=True if known.rules.saga and has_no_boss else None)
        if known.is_last_level:
            raise Refused("boss_first")
        end_quest(decision, won=False)
        return enter_level(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        is_ready = not (known.turn.opened_a_room or known.stragglers or known.is_last_level)
        return [cls()] if known.room.stairs and is_ready else []


class LevelEntered(PublicEvent):
    type: Literal["level_entered"] = "level_entered"
    level: int
    name: str


def enter_level(decision: Decision, prepared: Level | None = None) -> None:
    level = decision.build_level(prepared)
    decision.emit(LevelEntered(level=level.number, name=level.theme.name))
    give_quest(decision)
    _reveal(decision)


def move(known: Known, names: Collection[str], to: Position) -> Known:
    """Moves heroes and cancels their orders. A human's arrival ends any order to stay there."""
    movers = [known.hero_called(name) for name in names]
    if not all(hero.stand_in for hero in movers):
        names = [*names, *(h.name for h in known.heroes if h.at == to and known.stays(h))]
    moved = (replace(hero, at=to, came_from=hero.at) for hero in movers)
    camped = known.camped and all(hero.at != ENTRANCE for hero in movers)
    return replace(known.with_heroes(*moved).without_orders(names), camped=camped)


def _leave_stand_ins(decision: Decision, before: Known, followers: tuple[Hero, ...]) -> None:
    """Tells stand-ins left behind or sent ahead to stay, or they would rejoin the party at once."""
    lead = before.hero
    parted = [] if lead.stand_in else [hero for hero in before.followers if hero not in followers]
    sent = isinstance(before.orders.get(lead.name), Go)
    if sent and all(hero.stand_in for hero in decision.known.companions):
        parted = [lead, *followers]
    decision.order_to_stay(hero for hero in parted if hero.stand_in)


def _require_first_opening(decision: Decision) -> None:
    if decision.known.turn.opened_a_room:
        # Beside an aggressive monster the next turn starts with a fight, not with this move.
        refusal = Refused if decision.known.room.hostile else NotThisTurn
        raise refusal("one_new_room")


def _reveal(decision: Decision) -> None:
    plan = decision.state.planned_room
    decision.emit(
        RoomRevealed(
            name=plan.place.name,
            objects=tuple(thing.look.name for thing in plan.objects),
            monster=plan.monster.entry.name if plan.monster else None,
            exits=plan.exits,
            stairs=plan.stairs,
        )
    )
    sight_quest(decision)

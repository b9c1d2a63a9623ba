"""Moving between rooms and down the stairs (D7, D9, D10)."""

from functools import partial

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.compass import beyond
from narrator.games.delve.rules.contest import defend
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, build_level
from narrator.games.delve.rules.state import LevelBuilt
from narrator.games.delve.rules.turns import retire
from narrator.language.refusal import NotThisTurn, Refused


def go(decision: Decision, command: cmd.Go) -> None:
    known = decision.known
    if command.direction not in known.room.exits:
        raise Refused("no_exit", direction=command.direction, exits=known.room.exits)
    followers = known.followers
    if command.followers is not None:
        followers = tuple(decision.companion(name) for name in dict.fromkeys(command.followers))
    is_new = beyond(known.hero.at, command.direction) not in known.rooms
    if is_new:
        _require_first_opening(decision)
    names = tuple(hero.name for hero in followers)
    decision.emit(ev.Moved(hero=known.hero.name, direction=command.direction, followers=names))
    _leave_stand_ins(decision, known, followers)
    # Opening a room, or coming unhurt through an attack, leaves the hero one more action.
    if is_new:
        _reveal(decision)
    elif not decision.known.room.hostile:
        decision.spend_action()
    defend(decision)


def _leave_stand_ins(decision: Decision, before: Known, followers: tuple[Hero, ...]) -> None:
    """One that is left behind or sent ahead stays put, or it would undo the split at once."""
    lead = before.hero
    parted = [] if lead.stand_in else [hero for hero in before.followers if hero not in followers]
    sent = isinstance(before.orders.get(lead.name), cmd.Go)
    if sent and all(hero.stand_in for hero in decision.known.companions):
        parted = [lead, *followers]
    decision.emit(
        *(ev.Ordered(hero=hero.name, order=cmd.Stay()) for hero in parted if hero.stand_in)
    )


def descend(decision: Decision, _: cmd.Descend) -> None:
    known = decision.known
    if not known.room.stairs:
        raise Refused("no_stairs")
    if missing := known.stragglers:
        raise Refused("descend_together", missing=[hero.name for hero in missing])
    _require_first_opening(decision)
    if decision.state.level and decision.state.level.is_last:
        return retire(decision, cmd.Retire())
    return enter_level(decision)


def enter_level(decision: Decision, prepared: Level | None = None) -> None:
    state, known = decision.state, decision.known
    build = partial(
        build_level, known.level + 1, decision.pack, known.rules, state.seed, state.dealt
    )
    level = prepared or decision.draw_level(build)
    decision.emit(
        LevelBuilt(level=level), ev.LevelEntered(level=level.number, name=level.theme.name)
    )
    _reveal(decision)


def _require_first_opening(decision: Decision) -> None:
    if decision.known.turn.opened_a_room:
        # Beside an aggressive monster the next turn starts with a fight, not with this move.
        raise (Refused if decision.known.room.hostile else NotThisTurn)("one_new_room")


def _reveal(decision: Decision) -> None:
    plan = decision.state.planned_room
    decision.emit(
        ev.RoomRevealed(
            name=plan.place.name,
            objects=tuple(thing.look.name for thing in plan.objects),
            monster=plan.monster.entry.name if plan.monster else None,
            exits=plan.exits,
            stairs=plan.stairs,
        )
    )

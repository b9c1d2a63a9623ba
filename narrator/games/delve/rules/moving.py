"""Moving between rooms and down the stairs (D7, D9, D10)."""

from functools import partial

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.compass import beyond
from narrator.games.delve.rules.contest import defend
from narrator.games.delve.rules.decision import Step
from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, build_level
from narrator.games.delve.rules.state import LevelBuilt
from narrator.games.delve.rules.turns import retire
from narrator.language.refusal import NotThisTurn, Refused


def go(step: Step, command: cmd.Go) -> None:
    known = step.known
    if command.direction not in known.room.exits:
        raise Refused("no_exit", direction=command.direction, exits=known.room.exits)
    followers = known.followers
    if command.followers is not None:
        followers = tuple(step.companion(name) for name in dict.fromkeys(command.followers))
    is_new = beyond(known.hero.at, command.direction) not in known.rooms
    if is_new:
        _require_first_opening(step)
    names = tuple(hero.name for hero in followers)
    step.emit(ev.Moved(hero=known.hero.name, direction=command.direction, followers=names))
    _leave_stand_ins(step, known, followers)
    # Opening a room, or coming unhurt through an attack, leaves the hero one more action.
    if is_new:
        _reveal(step)
    elif not step.known.room.hostile:
        step.spend_action()
    defend(step)


def _leave_stand_ins(step: Step, before: Known, followers: tuple[Hero, ...]) -> None:
    """One that is left behind or sent ahead stays put, or it would undo the split at once."""
    lead = before.hero
    parted = [] if lead.stand_in else [hero for hero in before.followers if hero not in followers]
    sent = isinstance(before.orders.get(lead.name), cmd.Go)
    if sent and all(hero.stand_in for hero in step.known.companions):
        parted = [lead, *followers]
    step.emit(*(ev.Ordered(hero=hero.name, order=cmd.Stay()) for hero in parted if hero.stand_in))


def descend(step: Step, _: cmd.Descend) -> None:
    known = step.known
    if not known.room.stairs:
        raise Refused("no_stairs")
    if missing := known.stragglers:
        raise Refused("descend_together", missing=[hero.name for hero in missing])
    _require_first_opening(step)
    if step.state.level and step.state.level.is_last:
        return retire(step, cmd.Retire())
    return enter_level(step)


def enter_level(step: Step, prepared: Level | None = None) -> None:
    state, known = step.state, step.known
    build = partial(build_level, known.level + 1, step.pack, known.rules, state.seed, state.dealt)
    level = prepared or step.draw_level(build)
    step.emit(LevelBuilt(level=level), ev.LevelEntered(level=level.number, name=level.theme.name))
    _reveal(step)


def _require_first_opening(step: Step) -> None:
    if step.known.turn.opened_a_room:
        # Beside an aggressive monster the next turn starts with a fight, not with this move.
        raise (Refused if step.known.room.hostile else NotThisTurn)("one_new_room")


def _reveal(step: Step) -> None:
    plan = step.state.planned_room
    step.emit(
        ev.RoomRevealed(
            name=plan.place.name,
            objects=tuple(thing.look.name for thing in plan.objects),
            monster=plan.monster.entry.name if plan.monster else None,
            exits=plan.exits,
            stairs=plan.stairs,
        )
    )

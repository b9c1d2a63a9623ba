"""The rules' entry point: a command gives events, or is refused and changes nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrator.content.pack import Pack
from narrator.content.rules import MOST_ROOMS, DelveRules
from narrator.games.delve.rules import party
from narrator.games.delve.rules.actions.moving import enter_level
from narrator.games.delve.rules.actions.turns import begin_turn, settle
from narrator.games.delve.rules.base import Command, Event
from narrator.games.delve.rules.catalogue import COMMANDS
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, Prepared
from narrator.games.delve.rules.state import LevelBuilt, PartyFormed, State, evolve
from narrator.journal.records import kinds_of, step_type
from narrator.language.refusal import Refused
from narrator.session.definition import Engine
from narrator.session.seating import Player, Seating

_FEWEST_ROOMS = 2


def check_size(rules: DelveRules) -> None:
    if not _FEWEST_ROOMS <= rules.rooms <= MOST_ROOMS:
        raise Refused("room_count", fewest=_FEWEST_ROOMS, most=MOST_ROOMS)


def begin(state: State, seating: Seating, pack: Pack, dungeon: Prepared | None) -> list[Event]:
    rules, decision = state.known.rules, Decision(state, pack)
    check_size(rules)
    formed = party.form_party(seating, pack, rules, state.seed, dungeon.heroes if dungeon else ())
    return _set_out(decision, formed, dungeon.level if dungeon else None)


def derive(state: State, command: Command | None, recorded: Sequence[Event]) -> list[Event]:
    """Decides a saved step again for `verify`, reusing the content that it drew."""
    decision = Decision(state, Pack(), recorded)
    if command:
        return _follow(decision, command)
    formed, built = recorded[:2]
    assert isinstance(formed, PartyFormed) and isinstance(built, LevelBuilt)
    heroes = tuple(
        party.as_dealt(hero, state.known.rules, built.level.is_last) for hero in formed.heroes
    )
    return _set_out(decision, formed.model_copy(update={"heroes": heroes}), built.level)


def seatings(recorded: Sequence[Event]) -> Iterator[Seating]:
    """Yields each seating that could have begun this save, which does not record it."""
    formed, built = recorded[:2]
    assert isinstance(formed, PartyFormed) and isinstance(built, LevelBuilt)
    if built.level.is_last:
        return
    heroes, gm = formed.heroes, "fixed_gm" if formed.fixed_gm else "first_gm"
    options: dict[str, Any] = {gm: formed.gm, "real_dice": formed.real_dice}
    named = [Player(hero.name, hero.pronouns) for hero in heroes if hero.traits.get("owner")]
    yield Seating(tuple(named), len(heroes) - len(named), auto=heroes[0].stand_in, **options)
    yield Seating(None, len(heroes) - 1, **options)


def _set_out(decision: Decision, formed: PartyFormed, level: Level | None) -> list[Event]:
    decision.emit(formed)
    enter_level(decision, level)
    names = [hero.name for hero in decision.known.heroes]
    begin_turn(decision, 0 if decision.known.fixed_gm else names.index(decision.known.gm) + 1)
    return decision.events


def decide(state: State, command: Command, pack: Pack) -> list[Event]:
    return _follow(Decision(state, pack), command)


def _follow(decision: Decision, command: Command) -> list[Event]:
    if decision.known.phase not in command.phases:
        raise Refused(f"in_{decision.known.phase}", command=command.type)
    command.decide(decision)
    settle(decision)
    return decision.events


ENGINE: Engine[State, Known, Command, Event] = Engine(
    step_type=lambda: step_type(COMMANDS, kinds_of(Event)),
    blank=lambda seed, rules: State(seed, Known(rules.delve)),
    known=lambda state: state.known,
    begin=begin,
    decide=decide,
    evolve=evolve,
    derive=derive,
    seatings=seatings,
)

"""The way in to the rules: a command gives events, or is refused and changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from narrator.content.pack import Pack
from narrator.games.cards.rules import deck, roles
from narrator.games.cards.rules.actions.room import Prepared
from narrator.games.cards.rules.actions.seats import OptionSet, Seated
from narrator.games.cards.rules.base import Command, Event
from narrator.games.cards.rules.catalogue import COMMANDS
from narrator.games.cards.rules.decision import Decision, evolve
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.roles import RolesPassed
from narrator.games.cards.rules.seating import seat_table
from narrator.journal.records import kinds_of, step_type
from narrator.language.refusal import Refused
from narrator.session.definition import Engine
from narrator.session.seating import Player, Seating


@dataclass(frozen=True)
class State:
    seed: str
    known: Known


def begin(
    state: State, seating: Seating, pack: Pack, dungeon: Prepared | None = None
) -> list[Event]:
    decision = Decision(state.known, state.seed, pack)
    if dungeon:
        decision.emit(dungeon)
    seat_table(decision, seating)
    return _deal_what_is_due(decision)


def decide(state: State, command: Command, pack: Pack) -> list[Event]:
    return _carry_out(Decision(state.known, state.seed, pack), command)


def derive(state: State, command: Command | None, recorded: Sequence[Event]) -> list[Event]:
    """What the rules make of a saved step, given the content that it drew."""
    decision = Decision(state.known, state.seed, Pack(), recorded)
    if command:
        return _carry_out(decision, command)
    decision.emit(*takewhile(lambda event: not isinstance(event, RolesPassed), recorded))
    decision.emit(roles.first(decision.known, decision.draws))
    return _deal_what_is_due(decision)


def seatings(recorded: Sequence[Event]) -> Iterator[Seating]:
    """Every seating that could have begun a save, which omits who named the stand-ins."""
    seated = recorded[0]
    if not isinstance(seated, Seated):
        return
    options: dict[str, Any] = {e.option: e.on for e in recorded if isinstance(e, OptionSet)}
    humans = len(seated.players) - len(seated.stand_ins)
    for named in [humans] if humans else range(len(seated.players) + 1):
        players = tuple(map(Player, seated.players[:named]))
        yield Seating(players, len(seated.players) - named, auto=not humans, **options)


def _carry_out(decision: Decision, command: Command) -> list[Event]:
    known = decision.known
    if known.phase not in command.phases:
        voter = getattr(command, "voter", None)
        raise Refused("no_vote_now" if voter and not known.over else f"in_{known.phase}")
    command.decide(decision)
    return _deal_what_is_due(decision)


def _deal_what_is_due(decision: Decision) -> list[Event]:
    """Deals any characters or room that the table is waiting for. Returns all the events."""
    known = decision.known
    if known.phase == "choose" and not known.offer:
        deck.offer_characters(decision, known.speaker.name)
    elif known.room is None and not known.over and all(seat.introduced for seat in known.seats):
        deck.deal_room(decision)
    return decision.events


ENGINE: Engine[State, Known, Command, Event] = Engine(
    step_type=lambda: step_type(COMMANDS, kinds_of(Event)),
    blank=lambda seed, rules: State(seed, Known(rules.cards)),
    known=lambda state: state.known,
    begin=begin,
    decide=decide,
    evolve=lambda state, event: State(state.seed, evolve(state.known, event)),
    derive=derive,
    seatings=seatings,
)

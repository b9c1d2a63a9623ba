"""The way in to the rules: a command gives events, or is refused and changes nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, get_args

from narrator.content.pack import Pack
from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import deck, result, roles, room, seats, voting
from narrator.games.cards.rules.decision import Decision
from narrator.games.cards.rules.events import Event, OptionSet, Prepared, RolesPassed, Seated
from narrator.games.cards.rules.known import Known, Phase
from narrator.language.refusal import Refused
from narrator.session.seating import Player, Seating


@dataclass(frozen=True)
class State:
    seed: str
    known: Known


def begin(
    state: State, seating: Seating, pack: Pack, dungeon: Prepared | None = None
) -> list[Event]:
    decision = Decision(state.known, state.seed, pack)
    decision.emit(*filter(None, [dungeon]))
    seats.seat_table(decision, seating)
    return _dealt(decision)


def decide(state: State, command: cmd.Command, pack: Pack) -> list[Event]:
    return _follow(Decision(state.known, state.seed, pack), command)


def derive(state: State, command: cmd.Command | None, recorded: Sequence[Event]) -> list[Event]:
    """What the rules make of a saved step, given the content that it drew."""
    decision = Decision(state.known, state.seed, Pack(), recorded)
    if command:
        return _follow(decision, command)
    decision.emit(*takewhile(lambda event: not isinstance(event, RolesPassed), recorded))
    decision.emit(roles.first(decision.known, decision.draws))
    return _dealt(decision)


def seatings(recorded: Sequence[Event]) -> Iterator[Seating]:
    """A save does not say which stand-ins were named by the table, so each way is given."""
    seated = recorded[0]
    if not isinstance(seated, Seated):
        return
    options: dict[str, Any] = {e.option: e.on for e in recorded if isinstance(e, OptionSet)}
    humans = len(seated.players) - len(seated.stand_ins)
    for named in [humans] if humans else range(len(seated.players) + 1):
        players = tuple(map(Player, seated.players[:named]))
        yield Seating(players, len(seated.players) - named, auto=not humans, **options)


def _follow(decision: Decision, command: cmd.Command) -> list[Event]:
    rule, phases = _RULES[type(command)]
    known = decision.known
    if known.phase not in phases:
        voter = getattr(command, "voter", None)
        raise Refused("no_vote_now" if voter and not known.over else f"in_{known.phase}")
    rule(decision, command)
    return _dealt(decision)


def legal(known: Known) -> Iterator[cmd.Command]:
    """What would move the game on. Free text is left empty."""
    if known.over:
        return
    name, human_gm = known.speaker.name, not known.seat(known.gm).stand_in
    blank = known.room and known.room.blank
    options: dict[Phase, list[cmd.Command]] = {
        "choose": [cmd.Choose(character=character.name) for character in known.offer],
        "introduce": [cmd.Introduce()],
        "fill": [cmd.Fill(words=words) for words in blank.prop.suggestions] if blank else [],
        "plan": [cmd.Plan(words="")],
        "consent": [cmd.Consent(given=True), cmd.Consent(given=False)],
        "review": [cmd.Allow(), *[cmd.SendBack()] * human_gm],
        "vote": [cmd.Agree(voter=name), cmd.Challenge(voter=name, condition="")],
        "revise": [cmd.Revise(words=""), cmd.Decline()],
        "judge": [cmd.Judge(cleared=True), cmd.Judge(cleared=False)],
        "draw": [cmd.Draw(), *[cmd.Draw(gm_narrates=True)] * human_gm],
        "narrate": [cmd.Narrate()],
    }
    yield from options[known.phase]
    yield from (cmd.Overrule(challenger=vote.voter) for vote in voting.open_to_overruling(known))


def _dealt(decision: Decision) -> list[Event]:
    """Deals whatever the table is now waiting for."""
    known = decision.known
    if known.phase == "choose" and not known.offer:
        deck.offer_characters(decision, known.speaker.name)
    elif known.room is None and not known.over and all(seat.introduced for seat in known.seats):
        deck.deal_room(decision)
    return decision.events


_DEBATE: tuple[Phase, ...] = ("consent", "review", "vote", "revise", "judge", "draw")
_IN_A_ROOM: tuple[Phase, ...] = ("fill", "plan", *_DEBATE)
_ANY_TIME: tuple[Phase, ...] = tuple(p for p in get_args(Phase) if p not in ("narrate", "over"))

_RULES: dict[type, tuple[Callable[[Decision, Any], None], tuple[Phase, ...]]] = {
    cmd.Choose: (seats.choose, ("choose",)),
    cmd.Introduce: (seats.introduce, ("introduce",)),
    cmd.SetOption: (seats.set_option, _ANY_TIME),
    cmd.Fill: (room.fill, ("fill",)),
    cmd.Ask: (room.ask, _IN_A_ROOM),
    cmd.Answer: (room.answer, _IN_A_ROOM),
    cmd.Reset: (room.reset, ("plan", "revise")),
    cmd.Plan: (voting.plan, ("plan",)),
    cmd.Consent: (voting.consent, ("consent",)),
    cmd.Allow: (voting.allow, ("review",)),
    cmd.SendBack: (voting.send_back, ("review", "vote", "revise", "judge", "draw")),
    cmd.Agree: (voting.agree, ("vote",)),
    cmd.Challenge: (voting.challenge, ("vote",)),
    cmd.Revise: (voting.revise, ("revise",)),
    cmd.Decline: (voting.decline, ("revise",)),
    cmd.Judge: (voting.judge, ("judge",)),
    cmd.Overrule: (voting.overrule, _DEBATE),
    cmd.Draw: (result.draw, ("draw",)),
    cmd.Narrate: (result.narrate, ("narrate",)),
    cmd.Retire: (result.retire, _ANY_TIME),
}

"""An event on screen: its beat, with the engine's own line beside it."""

from collections.abc import Iterator

from narrator.games.cards.advice.stand_ins import merit
from narrator.games.cards.narration.questions import on_the_card
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import PlanAllowed, PlanGiven
from narrator.games.cards.rules.actions.result import CharacterDied, GameEnded, PlanResolved
from narrator.games.cards.rules.actions.room import Asked, RoomRevealed
from narrator.games.cards.rules.actions.seats import Introduced
from narrator.games.cards.rules.actions.voting import (
    Challenged,
    Judged,
    Overruled,
    Revised,
    overrulable_rejections,
)
from narrator.games.cards.rules.base import Event
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.roles import RolesPassed
from narrator.games.cards.screens import pages
from narrator.narration.beats import Beat, Moment
from narrator.session.reply import Block

_FACT_FIRST = (Introduced, CharacterDied, Overruled)
_WORDS = (PlanGiven, Challenged, Revised)


def report(
    moment: Moment[Event, Known], beat: Beat | None, peeks: int
) -> Iterator[Block | Beat | None]:
    event, known = moment.event, moment.after
    if isinstance(event, RoomRevealed):
        yield pages.heading(known)
    elif isinstance(event, Introduced):
        yield Block(kind="turn", text=pages.SCREEN("plays", seat=known.seat(event.player)))
    elif isinstance(event, GameEnded):
        yield Block(kind="heading", text=pages.SCREEN("end", won=event.won))
    fact = _fact(moment) if _is_news(moment) else None
    yield from (fact, beat) if isinstance(event, _FACT_FIRST) else (beat, fact)
    if isinstance(event, GameEnded):
        yield pages.tally(known)
        yield pages.info("bragging_rights", won=event.won, peeks=peeks)


def _is_news(moment: Moment[Event, Known]) -> bool:
    """Players need not be told what they have just typed, or what has had no effect."""
    known = moment.after
    match moment.event:
        case Challenged() | Revised():
            return moment.before.speaker.stand_in
        case Asked(question=question):
            return known.gm_is_human and not on_the_card(question, known)
        case RolesPassed():
            return known.room is not None
        case PlanAllowed(warned=warned):
            return warned
    return True


def _fact(moment: Moment[Event, Known]) -> Block | None:
    event = moment.event
    values = {"known": moment.after, "before": moment.before, **_worked_out(moment), **dict(event)}
    text = pages.ACTIONS.facts(event.type, **values)
    spoken = isinstance(event, _WORDS) and moment.before.speaker.stand_in
    return Block(kind="words" if spoken else "fact", text=text) if text else None


def _worked_out(moment: Moment[Event, Known]) -> dict[str, object]:
    """What an event's line needs from the rules, beyond the event's own fields."""
    event, known = moment.event, moment.after
    match event:
        case PlanGiven():
            return {"things": [mentions.piece(known, n) for n in event.uses], "merit": merit(known)}
        case Judged():
            went_against = event.challenger in overrulable_rejections(known)
            return {
                "may_overrule": went_against and known.planner_is_human,
                "named": known.challenge.subject and mentions.revision_names_its_subject(known),
            }
        case PlanResolved():
            return {
                "for_agreements": event.agreed * known.chart.agreement,
                "for_challenges": event.cleared * known.chart.cleared,
            }
        case CharacterDied() if told := moment.before.plan.told:
            return {"spoiled": [item for item in known.here.items if item.name == told.blamed]}
    return {}

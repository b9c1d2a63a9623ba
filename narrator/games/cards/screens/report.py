"""A step on screen: its beats, with the engine's own lines beside them."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.cards.advice.stand_ins import merit
from narrator.games.cards.narration.beats import beat_for
from narrator.games.cards.narration.questions import on_the_card
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages
from narrator.narration.beats import Beat, Moment
from narrator.session.reply import Block

_FACTS = Wording("messages/cards/facts")
_FACT_FIRST = (ev.Introduced, ev.CharacterDied, ev.Overruled)
_WORDS = (ev.PlanGiven, ev.Challenged, ev.Revised)


def report(step: Sequence[Moment[ev.PublicEvent, Known]], peeks: int) -> Iterator[Block | Beat]:
    for moment in step:
        event, known = moment.event, moment.after
        if isinstance(event, ev.RoomRevealed):
            yield pages.heading(known)
        elif isinstance(event, ev.Introduced):
            yield Block(kind="turn", text=pages.SCREEN("plays", seat=known.seat(event.player)))
        elif isinstance(event, ev.GameEnded):
            yield Block(kind="heading", text=pages.SCREEN("end", won=event.won))
        parts = [beat_for(moment), _fact(moment)]
        yield from filter(None, reversed(parts) if isinstance(event, _FACT_FIRST) else parts)
        if isinstance(event, ev.GameEnded):
            yield pages.tally(known)
            yield pages.info("bragging_rights", won=event.won, peeks=peeks)


def _fact(moment: Moment[ev.PublicEvent, Known]) -> Block | None:
    event, known = moment.event, moment.after
    if event.type not in _FACTS:
        return None
    values = {"known": known, "before": moment.before, **dict(event)}
    if isinstance(event, ev.PlanGiven):
        values["things"] = [mentions.piece(known, name) for name in event.uses]
        values["merit"] = merit(known)
    elif isinstance(event, ev.Judged) and known.challenge.subject:
        values["named"] = mentions.revision_names_its_subject(known)
    elif isinstance(event, ev.Asked):
        values["on_the_card"] = on_the_card(event.question, known)
    text = _FACTS(event.type, **values)
    spoken = isinstance(event, _WORDS) and moment.before.speaker.stand_in
    return Block(kind="words" if spoken else "fact", text=text) if text else None

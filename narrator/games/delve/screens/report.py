"""A step on screen: its beats, with the engine's own lines beside them."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.delve.narration.beats import Moment, beat_for
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens import pages
from narrator.narration.beats import Beat
from narrator.session.reply import Block

_FACTS = Wording("messages/delve/facts")
_FACT_FIRST = (ev.ContestResolved, ev.Moved)


def report(step: Sequence[Moment], peeks: int) -> Iterator[Block | Beat]:
    for moment in step:
        event, after = moment.event, moment.after
        if isinstance(event, ev.LevelEntered):
            yield Block(kind="heading", text=event.name, aside=pages.SCREEN("level", known=after))
        elif isinstance(event, ev.RoomRevealed):
            yield pages.heading(after)
        elif isinstance(event, ev.TurnBegan) and _worth_announcing(after):
            yield Block(kind="turn", text=pages.SCREEN("turn", hero=event.hero))
        parts = [beat_for(moment, step), _fact(moment, peeks)]
        yield from filter(None, reversed(parts) if isinstance(event, _FACT_FIRST) else parts)
        if isinstance(event, ev.LevelEntered) and event.level == 1:
            yield from pages.introductions(after)


def _worth_announcing(known: Known) -> bool:
    return not (known.solo or known.hero.stand_in)


def _fact(moment: Moment, peeks: int) -> Block | None:
    event = moment.event
    if event.type not in _FACTS:
        return None
    values = {"before": moment.before, "known": moment.after, "peeks": peeks, **dict(event)}
    text = _FACTS(event.type, **values)
    return Block(kind="fact", text=text) if text else None

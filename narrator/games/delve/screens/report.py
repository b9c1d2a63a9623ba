"""An event on screen: its beat, with the engine's own line beside it."""

from collections import Counter
from collections.abc import Iterator

from narrator.content.rules import RolledFor
from narrator.games.delve.rules.actions.contests import (
    BonusGranted,
    ContestResolved,
    PowerChosen,
    PowerWinded,
)
from narrator.games.delve.rules.actions.items import GearEquipped, GearFound, ObjectTaken
from narrator.games.delve.rules.actions.moving import LevelEntered, Moved, RoomRevealed, Walk
from narrator.games.delve.rules.actions.orders import Errand
from narrator.games.delve.rules.actions.probing import Probed
from narrator.games.delve.rules.actions.recovering import Healed, RoomUsed, SpellLearned
from narrator.games.delve.rules.actions.rumours import RumourTold
from narrator.games.delve.rules.actions.shopping import Paid
from narrator.games.delve.rules.actions.turns import GmChanged, TurnBegan
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens import pages
from narrator.games.delve.screens.lore import said
from narrator.narration.beats import Beat, Moment
from narrator.session.reply import Block

_FACT_FIRST = (ContestResolved, Moved, Probed)
_ROLLED_FOR: dict[type, RolledFor] = {GearEquipped: "gear", SpellLearned: "spell", Healed: "meal"}


def report(
    moment: Moment[Event, Known], beat: Beat | None, peeks: int
) -> Iterator[Block | Beat | None]:
    event, after = moment.event, moment.after
    if isinstance(event, LevelEntered):
        yield Block(kind="heading", text=event.name, aside=pages.SCREEN("level", known=after))
    elif isinstance(event, RoomRevealed):
        yield pages.heading(after)
    elif isinstance(event, TurnBegan) and not (after.solo or after.hero.stand_in):
        yield Block(kind="turn", text=pages.SCREEN("turn", hero=event.hero))
    text = ""
    if _is_news(event, after, beat):
        values = {"before": moment.before, "known": after, "peeks": peeks, **_worked_out(moment)}
        text = pages.ACTIONS.facts(event.type, **values, **dict(event))
    fact = Block(kind="fact", text=text) if text else None
    yield from (fact, beat) if isinstance(event, _FACT_FIRST) else (beat, fact)
    if isinstance(event, LevelEntered) and event.level == 1:
        yield from pages.introductions(after)
        if after.rules.saga:
            yield pages.info("saga_rules", rules=after.rules, saga=after.rules.saga)
    elif isinstance(event, LevelEntered) and after.rules.saga:
        yield pages.info("deeper", known=after)


def _is_news(event: Event, known: Known, beat: Beat | None) -> bool:
    """Players need not be told what they have just typed, or what has had no effect."""
    match event:
        case Moved(walk=Walk(goes_on=True)):
            return False
        case Moved():
            return len(known.heroes) > 1 or known.hero.at in known.rooms
        case RoomRevealed():
            return known.room.foe is not None and known.room.foe.boss
        case ObjectTaken():
            return known.hero.stand_in
        case PowerChosen():
            return known.hero.stand_in and bool(known.humans)
        case BonusGranted():
            return not known.humans
        case GmChanged():
            return bool(known.humans)
        case RoomUsed():
            return event.healed > 0
        case GearFound():
            return event.source != "floor"
        case PowerWinded():  # a contest's own line has said so
            return beat is not None
    return True


def _worked_out(moment: Moment[Event, Known]) -> dict[str, object]:
    """What an event's line needs from the rules, beyond the event's own fields."""
    event, before, known = moment.event, moment.before, moment.after
    match event:
        case ContestResolved():
            names = [used.name for used in event.powers]
            state = "spent" if event.against == "trap" else "winded"
            tires = names and (event.against == "trap" or known.rules.winded_for)
            is_foiled = event.damage and isinstance(before.orders.get(event.hero), Errand)
            tired = {state: names} if tires else {}
            return {"modifier": event.roll - event.die, "tired": tired, "is_foiled": is_foiled}
        case Paid():
            held = [Counter(t.name for h in k.heroes for t in h.treasure) for k in (before, known)]
            return {"sold": list(held[0] - held[1])}
        case RumourTold():
            return {"rumour": said(event.rumour, known)}
        case Moved():
            off = [n for n in event.followers if isinstance(before.orders.get(n), Errand)]
            return {"room": known.rooms.get(known.hero.at), "errands_off": off}
        case RoomRevealed():
            return {"modifier": known.modifier("boss")}
        case GearEquipped() | SpellLearned() | Healed():
            return {"modifier": known.rules.dice[_ROLLED_FOR[type(event)]]}
    return {}

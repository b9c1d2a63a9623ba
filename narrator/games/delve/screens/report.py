"""An event on screen: its beat, with the engine's own line beside it."""

from collections.abc import Iterator

from narrator.content.rules import RolledFor
from narrator.games.delve.rules.actions.contests import BonusGranted, ContestResolved, PowerChosen
from narrator.games.delve.rules.actions.items import GearEquipped, GearFound, ObjectTaken
from narrator.games.delve.rules.actions.moving import LevelEntered, Moved, RoomRevealed
from narrator.games.delve.rules.actions.orders import Errand
from narrator.games.delve.rules.actions.recovering import Healed, RoomUsed, SpellLearned
from narrator.games.delve.rules.actions.turns import GmChanged, TurnBegan
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens import pages
from narrator.narration.beats import Beat, Moment
from narrator.session.reply import Block

_FACT_FIRST = (ContestResolved, Moved)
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
    if _is_news(event, after):
        values = {"before": moment.before, "known": after, "peeks": peeks, **_worked_out(moment)}
        text = pages.ACTIONS.facts(event.type, **values, **dict(event))
    fact = Block(kind="fact", text=text) if text else None
    yield from (fact, beat) if isinstance(event, _FACT_FIRST) else (beat, fact)
    if isinstance(event, LevelEntered) and event.level == 1:
        yield from pages.introductions(after)


def _is_news(event: Event, known: Known) -> bool:
    """Players need not be told what they have just typed, or what has had no effect."""
    match event:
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
    return True


def _worked_out(moment: Moment[Event, Known]) -> dict[str, object]:
    """What an event's line needs from the rules, beyond the event's own fields."""
    event, before, known = moment.event, moment.before, moment.after
    match event:
        case ContestResolved():
            names = [used.name for used in event.powers]
            state = "spent" if event.against == "trap" else "winded"
            tires = names and (event.against == "trap" or known.rules.winded_for)
            return {"modifier": event.roll - event.die, "tired": {state: names} if tires else {}}
        case Moved():
            off = [n for n in event.followers if isinstance(before.orders.get(n), Errand)]
            return {"room": known.rooms.get(known.hero.at), "errands_off": off}
        case RoomRevealed():
            return {"modifier": known.modifier("boss")}
        case GearEquipped() | SpellLearned() | Healed():
            return {"modifier": known.rules.dice[_ROLLED_FOR[type(event)]]}
    return {}

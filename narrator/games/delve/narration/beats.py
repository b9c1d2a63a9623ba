"""Choosing the beat for each public event."""

from collections.abc import Sequence

from narrator.content.entries import Look
from narrator.games.delve.narration import contests, finds, quests, respite, rooms, rulings
from narrator.games.delve.narration.cast import who
from narrator.games.delve.rules.actions.common import (
    ItemLost,
    KnockedOut,
    MonsterTurned,
    TrapSprung,
)
from narrator.games.delve.rules.actions.contests import ContestResolved, FightBegan, PowerWinded
from narrator.games.delve.rules.actions.items import (
    GearFound,
    ItemHanded,
    ObjectTaken,
    TreasureGained,
)
from narrator.games.delve.rules.actions.looking import Inquired
from narrator.games.delve.rules.actions.moving import LevelEntered, Moved, RoomRevealed
from narrator.games.delve.rules.actions.oracle import Bruised
from narrator.games.delve.rules.actions.probing import Probed
from narrator.games.delve.rules.actions.quests import (
    QuestAdvanced,
    QuestEnded,
    QuestGiven,
    QuestSighted,
)
from narrator.games.delve.rules.actions.rulings import Ruled
from narrator.games.delve.rules.actions.rumours import RumourTold
from narrator.games.delve.rules.actions.shopping import Paid
from narrator.games.delve.rules.actions.turns import Retired, TurnLost
from narrator.games.delve.rules.base import Event, HeroEvent
from narrator.games.delve.rules.known import Known
from narrator.narration import beats
from narrator.narration.beats import Beat, Cue
from narrator.narration.builtin import phrasebook

Moment = beats.Moment[Event, Known]


def beat_for(moment: Moment, step: Sequence[Moment]) -> Beat | None:
    """The event's beat, if any. An unlisted hero event uses the phrasebook's lines for its type."""
    event, before, after = moment.event, moment.before, moment.after
    match event:
        case LevelEntered():
            return rooms.level(after)
        case RoomRevealed():
            return rooms.room(after)
        case Moved() if after.hero.at in after.rooms:
            return None if event.walk and event.walk.goes_on else rooms.again(after)
        case QuestGiven():
            return quests.given(after)
        case QuestSighted() if after.quests[-1].entry.kind != "survey":
            return quests.told("quest_near", after)
        case QuestAdvanced():
            return quests.told("quest_step", after)
        case QuestEnded() if event.won or not isinstance(step[-1].event, Retired):
            return quests.told("quest_won" if event.won else "quest_lost", after)
        case Probed():
            return finds.probed(event, before)
        case RumourTold() if not _has_its_lead_in(moment, step):
            return rulings.rumour(event, before)
        case Bruised() | PowerWinded() if _ruling(step) == "yes_but":
            return rulings.cost(event, before)
        case Paid():
            return Beat("pedlar", (Cue("pedlar", {"hero": who(after.hero)}, optional=True),))
        case Inquired():
            return rooms.answer(event, after)
        case TrapSprung():
            return contests.sprung(event, _look_taken(step), after)
        case FightBegan():
            return contests.fight_began(event, after)
        case ContestResolved():
            return contests.contest(event, before)
        case TreasureGained() | GearFound() if event.source not in ("floor", "quest"):
            gains = [m for m in step if getattr(m.event, "source", None) == event.source]
            if moment is gains[0]:
                items = [gain.before.finds[-1] for gain in gains]
                return finds.found(items, event.source, _look_taken(step), before)
        case ItemHanded():
            return finds.handed(event, before)
        case ItemLost() if _ruling(step) in ("lose", "yes_but"):
            return finds.lost(event, before)
        case Ruled():
            return rulings.ruled(event, before)
        case MonsterTurned():
            return rulings.turned(event, before)
        case TurnLost():
            return respite.waking(after)
        case Retired():
            return respite.ending(after)
        case _ if isinstance(event, respite.Recovery):
            recoveries = [m.event for m in step if isinstance(m.event, respite.Recovery)]
            if event is recoveries[0]:
                return respite.recovered(recoveries, before)
        case KnockedOut():  # told with the contest
            return None
        case HeroEvent() if event.type in phrasebook("delve"):
            cue = Cue(event.type, {"hero": who(after.hero_called(event.hero))})
            return Beat(event.type, (cue,))
    return None


def _look_taken(step: Sequence[Moment]) -> Look | None:
    for moment in step:
        if isinstance(moment.event, ObjectTaken):
            return moment.before.room.looks[moment.event.number]
    return None


def _ruling(step: Sequence[Moment]) -> str | None:
    """The die's answer to this step's idea, or else the GM's ruling on it."""
    ruled = (m.event for m in step if isinstance(m.event, Ruled))
    return next((e.answer or e.ruling for e in ruled if e.subject in ("try", "reward")), None)


def _has_its_lead_in(moment: Moment, step: Sequence[Moment]) -> bool:
    if any(isinstance(m.event, ContestResolved) for m in step):
        return True
    first = next(m for m in step if isinstance(m.event, RumourTold))
    ruled = (m.event.ruling for m in step if isinstance(m.event, Ruled))
    return moment is first and any(r in ("tells", "sells", "clue", "answers") for r in ruled)

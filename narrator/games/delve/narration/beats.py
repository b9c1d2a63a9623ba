"""Which beats a step's witnessed events make."""

from collections.abc import Sequence

from narrator.content.entries import Look
from narrator.games.delve.narration import contests, finds, respite, rooms, rulings
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.known import Known
from narrator.narration import beats
from narrator.narration.beats import Beat

Moment = beats.Moment[ev.PublicEvent, Known]


def beat_for(moment: Moment, step: Sequence[Moment]) -> Beat | None:
    event, before, after = moment.event, moment.before, moment.after
    match event:
        case ev.LevelEntered():
            return rooms.level(after)
        case ev.RoomRevealed():
            return rooms.room(after)
        case ev.Moved() if after.hero.at in after.rooms:
            return rooms.again(after)
        case ev.TrapSprung():
            return contests.sprung(event, _look_taken(step), after)
        case ev.FightBegan():
            return contests.fight_began(event, after)
        case ev.ContestResolved():
            return contests.contest(event, before)
        case ev.TreasureGained() | ev.GearFound() if event.source != "floor":
            gains = [m for m in step if isinstance(m.event, ev.TreasureGained | ev.GearFound)]
            if moment is gains[0]:
                items = [gain.before.finds[-1] for gain in gains]
                return finds.found(items, event.source, _look_taken(step), before)
        case ev.ItemHanded():
            return finds.handed(event, before)
        case ev.ItemLost() if any(_is_idea(m.event) for m in step):
            return finds.lost(event, before)
        case ev.Ruled():
            return rulings.ruled(event, before)
        case ev.MonsterTurned():
            return rulings.turned(event, before)
        case ev.TurnLost():
            return respite.waking(after)
        case ev.Retired():
            return respite.ending(after)
        case _ if isinstance(event, respite.Recovery):
            recoveries = [m.event for m in step if isinstance(m.event, respite.Recovery)]
            if event is recoveries[0]:
                return respite.recovered(recoveries, before)
    return None


def _look_taken(step: Sequence[Moment]) -> Look | None:
    for moment in step:
        if isinstance(moment.event, ev.ObjectTaken):
            return moment.before.room.looks[moment.event.number]
    return None


def _is_idea(event: ev.PublicEvent) -> bool:
    return isinstance(event, ev.Ruled) and event.subject != "trade"

"""What a room and the whole delve remember. No rule reads it: it is for the telling."""

from narrator.content.copying import replace
from narrator.games.delve.rules.actions.contests import ContestResolved
from narrator.games.delve.rules.actions.items import GearFound, ObjectTaken, TreasureGained
from narrator.games.delve.rules.actions.recovering import Ate, RoomUsed
from narrator.games.delve.rules.actions.rulings import Ruled
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.rooms import Happening

_MOST = 10
# When there is too much to remember, the lightest goes first. Only the heavy ones are story.
_WEIGHTS = {"boss": 4, "knocked_out": 3, "trades": 3, "given": 3, "idea": 2, "won": 2, "ate": 2}
_NOTED = frozenset({Ruled, ContestResolved, ObjectTaken, TreasureGained, GearFound, Ate, RoomUsed})


def remembering(before: Known, after: Known, event: Event) -> Known:
    happened = _happening(before, event) if type(event) in _NOTED else None
    if happened is None:
        return after
    happened = happened._replace(room=before.room.name)
    room = replace(after.room, past=_kept(after.room.past, happened))
    story = _kept(after.story, happened) if happened.kind in _WEIGHTS else after.story
    return replace(after, rooms={**after.rooms, after.hero.at: room}, story=story)


def _kept(earlier: tuple[Happening, ...], new: Happening) -> tuple[Happening, ...]:
    if len(earlier) < _MOST:
        return (*earlier, new)
    at = min(range(_MOST), key=lambda at: _WEIGHTS.get(earlier[at].kind, 0))
    return (*earlier[:at], *earlier[at + 1 :], new)


def _happening(known: Known, event: Event) -> Happening | None:
    hero, words = known.hero.name, known.question.words if known.question else ""
    match event:
        case Ruled(subject="try") if event.ruling != "disallowed":
            return Happening("idea", hero, words)
        case Ruled(subject="talk"):
            return Happening("talk", hero, words, event.ruling)
        case Ruled(subject="trade"):
            return Happening(event.ruling, hero, words, known.foe.name)
        case ContestResolved():
            is_a_triumph = event.told_as == "won" and event.against == "boss"
            power = event.powers[0].name if event.powers else ""
            return Happening("boss" if is_a_triumph else event.told_as, hero, event.threat, power)
        case ObjectTaken():
            return Happening("took", hero, event.object)
        case (
            TreasureGained(source="monster", treasure=item) | GearFound(source="monster", gear=item)
        ):
            return Happening("given", hero, item, known.foe.name)
        case Ate():
            return Happening("ate", hero, event.monster)
        case RoomUsed():
            return Happening("used", hero, event.feature)
    return None

"""What a script needs from a delve."""

from narrator.content.wording import Wording, config_yaml
from narrator.episodes.script import ScriptAdapter
from narrator.games.delve.rules.actions.items import TreasureGained
from narrator.games.delve.rules.actions.moving import RoomRevealed
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.state import State
from narrator.narration.beats import Moment

_WORDS = Wording("messages/delve/script")


def _cast(known: Known) -> dict[str, str]:
    cast = {hero.name: _WORDS("cast", hero=hero) for hero in known.heroes}
    return {**cast, known.gm: _WORDS("gm")} if known.fixed_gm else cast


def _tally(known: Known) -> list[list[str]]:
    head = config_yaml("messages/delve/script")["tally"]
    figures = [{"hero": h.name, "treasure": h.haul, **h.deeds} for h in known.heroes]
    return [[*head.values()], *([str(row.get(key, 0)) for key in head] for row in figures)]


def _place(known: Known) -> str:
    room = known.rooms.get(known.hero.at)
    return room.name if room and not known.hero.down else ""


def _facts(moment: Moment[Event, Known], after: State) -> dict[str, object]:
    match moment.event:
        case RoomRevealed() if after.level:
            return {"secrets": after.level.room_at[moment.after.hero.at]}
        case TreasureGained(value=value):
            return {"is_grand": value >= moment.after.rules.grand_treasure}
    return {}


ADAPTER: ScriptAdapter[State, Known] = ScriptAdapter(
    cast=_cast, tally=_tally, place=_place, facts=_facts
)

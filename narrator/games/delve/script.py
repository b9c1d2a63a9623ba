"""What a script needs from a delve."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrator.content.wording import Wording, config_yaml
from narrator.games.delve.narration.beats import beat_for
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.evolve import evolve
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.state import Event, State, witness
from narrator.narration.beats import Beat, Moment
from narrator.session.playbook import moments

_WORDS = Wording("messages/delve/script")


class DelveDramatist:
    def moments(
        self, state: State, events: Sequence[Event]
    ) -> Iterator[tuple[Moment[Any, Any], Beat | None, Any]]:
        whole = moments(state, events, evolve, witness)
        seen = [Moment(each.event, each.before.known, each.after.known) for each in whole]
        for moment, with_secrets in zip(seen, whole, strict=True):
            is_new = isinstance(moment.event, ev.RoomRevealed)
            yield (
                moment,
                beat_for(moment, seen),
                with_secrets.after.planned_room if is_new else None,
            )

    def place(self, known: Known) -> str:
        room = known.rooms.get(known.hero.at)
        return room.name if room and not known.hero.down else ""

    def role(self, known: Known, player: str) -> str:
        return ""

    def cast(self, known: Known) -> dict[str, str]:
        cast = {hero.name: _WORDS("cast", hero=hero) for hero in known.heroes}
        return {**cast, known.gm: _WORDS("gm")} if known.fixed_gm else cast

    def tally(self, known: Known) -> list[list[str]]:
        head = config_yaml("messages/delve/script")["tally"]
        figures = [{"hero": h.name, "treasure": h.haul, **h.deeds} for h in known.heroes]
        return [[*head.values()], *([str(row.get(key, 0)) for key in head] for row in figures)]

"""What a script needs from a card game."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrator.content.wording import Wording
from narrator.games.cards.narration.beats import beat_for
from narrator.games.cards.rules.decide import State
from narrator.games.cards.rules.events import Event, witness
from narrator.games.cards.rules.evolve import evolve
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.mentions import who
from narrator.games.cards.screens.pages import tally
from narrator.narration.beats import Beat, Moment
from narrator.session.playbook import moments

_WORDS = Wording("messages/cards/script")


class CardsDramatist:
    def moments(
        self, state: State, events: Sequence[Event]
    ) -> Iterator[tuple[Moment[Any, Any], Beat | None, Any]]:
        return (
            (each, beat_for(each), None) for each in moments(state.known, events, evolve, witness)
        )

    def place(self, known: Known) -> str:
        return ""

    def role(self, known: Known, player: str) -> str:
        character = known.seat(player).character
        return who(character).name if character else ""

    def cast(self, known: Known) -> dict[str, str]:
        """Only a first character is named, so that the cast list gives no death away."""
        firsts = {death.player: death.character for death in reversed(known.deaths)}
        return {
            seat.name: _WORDS("cast", one=firsts.get(seat.name, seat.character))
            for seat in known.seats
        }

    def tally(self, known: Known) -> list[list[str]]:
        return [list(row) for row in tally(known).rows]

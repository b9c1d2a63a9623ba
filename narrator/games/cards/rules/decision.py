"""One command being decided: each event is applied as it is emitted, for the next rule to see."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from narrator.content.copying import replace
from narrator.content.pack import Pack
from narrator.dice import Draws
from narrator.games.cards.rules import deck
from narrator.games.cards.rules.actions.room import Answered, CardsDealt, Reshuffled
from narrator.games.cards.rules.actions.seats import CharacterDrawn
from narrator.games.cards.rules.base import Event
from narrator.games.cards.rules.known import Known


def evolve(known: Known, event: Event) -> Known:
    """Applies an event. Any event but an answer closes the room's open question."""
    if known.room and known.room.question and not isinstance(event, Answered):
        known = replace(known, room=replace(known.room, question=""))
    return event.apply(known)


class Decision:
    def __init__(
        self, known: Known, seed: str, pack: Pack, recorded: Sequence[Event] | None = None
    ) -> None:
        """Given the events that a save `recorded`, content is taken from those and not the pack."""
        self._recorded = recorded
        self.known = known
        self.draws = Draws(seed)
        self.pack = pack
        self.events: list[Event] = []

    def emit(self, *events: Event) -> None:
        for event in events:
            self.known = evolve(self.known, event)
            self.events.append(event)

    def deal(self, from_the_pack: Callable[[], None]) -> None:
        if self._recorded is None:
            return from_the_pack()
        rest = self._recorded[len(self.events) :]
        return self.emit(
            *takewhile(lambda e: isinstance(e, CardsDealt | CharacterDrawn | Reshuffled), rest)
        )

    def show_card(self) -> str:
        """Draws from the cards that the game began with, so its odds hold if the pack changes."""
        out = [item.card for item in self.known.here.items]
        return deck.top(self, "cards", dict.fromkeys(self.known.numbers, 1), out)

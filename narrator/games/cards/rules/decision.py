"""One command being decided: each event is applied as it is emitted, for the next rule to see."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from narrator.content.pack import Pack
from narrator.dice import Draws
from narrator.games.cards.rules.events import CardsDealt, CharacterDrawn, Event, Reshuffled
from narrator.games.cards.rules.evolve import evolve
from narrator.games.cards.rules.known import Known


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

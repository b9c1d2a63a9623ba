"""One command being decided: each event is applied as it is emitted, for the next rule to see."""

from narrator.content.pack import Pack
from narrator.engine.cards.events import Event
from narrator.engine.cards.evolve import evolve
from narrator.engine.cards.known import Known
from narrator.engine.dice import Draws


class Step:
    def __init__(self, known: Known, seed: str, pack: Pack) -> None:
        self.known = known
        self.draws = Draws(seed)
        self.pack = pack
        self.events: list[Event] = []

    def emit(self, *events: Event) -> None:
        for event in events:
            self.known = evolve(self.known, event)
            self.events.append(event)

"""A question about what can be seen. It is a step, so that a model's answer is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.games.delve.rules.base import ANY_TIME, Command, HeroEvent
from narrator.games.delve.rules.known import Known

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Inquire(Command):
    type: Literal["inquire"] = "inquire"
    hero: str
    question: str
    seen: str
    """What the room's own text has to say, for the built-in answer."""
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        hero = decision.named(self.hero).name
        decision.emit(Inquired(hero=hero, question=self.question, seen=self.seen))

    def seats(self, known: Known) -> tuple[str, ...]:
        return tuple(dict.fromkeys((known.player_of(known.hero_called(self.hero)), *known.humans)))


class Inquired(HeroEvent):
    type: Literal["inquired"] = "inquired"
    question: str
    seen: str

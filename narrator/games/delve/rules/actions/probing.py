"""Testing an object before taking it (D33)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.games.delve.rules.actions.common import TrapSprung
from narrator.games.delve.rules.base import Command, Event, HeroEvent
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Rumour, Secret
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Probe(Command):
    type: Literal["probe"] = "probe"
    number: int

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if self.number not in known.room.looks:
            raise Refused("no_such_object", number=self.number)
        if hidden := known.hidden_in(self.number):
            raise Refused("already_known", name=known.room.looks[self.number].name, hidden=hidden)
        decision.spend_action()
        decision.emit(ProbeBegan(number=self.number))

    @classmethod
    def options(cls, known: Known) -> Iterator[Command]:
        return (cls(number=number) for number in known.room.looks if not known.hidden_in(number))


class ProbeBegan(Event):
    type: Literal["probe_began"] = "probe_began"
    number: int

    def apply(self, known: Known) -> Known:
        return replace(known, probing=self.number)


class Probed(HeroEvent):
    type: Literal["object_tested"] = "object_tested"
    number: int
    object: str
    die: int
    outcome: Literal["trap", "safe", "sprung", "broken"]
    reveals = is_drawn = True

    def apply(self, known: Known) -> Known:
        known, room = replace(known, probing=None), known.room
        if self.outcome in ("sprung", "broken"):
            return known.without_object(self.number)
        about: Secret = "trap" if self.outcome == "trap" else "treasure"
        learned = Rumour(about, known.hero.at, room.name, self.number, self.object)
        return replace(known, rumours=(*known.rumours, learned))


def roll_for_probe(decision: Decision, typed: int | None) -> None:
    number, hero = decision.known.probing, decision.hero.name
    assert number
    thing = decision.state.planned_room.objects[number - 1]
    die = decision.die("object_tested", typed)
    if die > decision.known.rules.test_fumbles:
        outcome = "trap" if thing.trap else "safe"
    else:
        outcome = "sprung" if thing.trap else "broken"
    decision.emit(
        Probed(hero=hero, number=number, object=thing.look.name, die=die, outcome=outcome)
    )
    if thing.trap and outcome == "sprung":
        decision.emit(
            TrapSprung(hero=hero, trap=thing.trap.name, text=thing.trap.text, number=number)
        )

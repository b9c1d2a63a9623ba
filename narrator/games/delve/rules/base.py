"""What every command and event of the delve has. Each action in `actions/` subclasses these."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, get_args

from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.known import Known, Phase
from narrator.journal.records import BaseCommand, BaseEvent

if TYPE_CHECKING:  # it holds the secrets, which code that only names a command must not import
    from narrator.games.delve.rules.decision import Decision

Phases = tuple[Phase, ...]
ANY_TIME: Phases = tuple(phase for phase in get_args(Phase) if phase != "over")


class Command(BaseCommand):
    phases: ClassVar[Phases] = ("action",)
    """The phases in which the command may be given."""

    @abstractmethod
    def decide(self, decision: Decision) -> None:
        """The rule: emits events, or raises `Refused`."""

    @classmethod
    def options(cls, known: Known) -> Iterable[Command]:
        """The commands of this kind to offer now. It is asked only in its `phases`."""
        return ()

    def would_help(self, known: Known) -> bool:
        """Whether an option is worth pointing out, as well as legal."""
        return True

    def seats(self, known: Known) -> tuple[str, ...]:
        """The seats that may give the command. The first is the one that is prompted."""
        return (known.player_of(known.hero),)


class GmCommand(Command):
    def seats(self, known: Known) -> tuple[str, ...]:
        return (known.gm,)


class Event(BaseEvent):
    is_drawn: ClassVar[bool] = False
    """Whether the event may use up a seeded draw."""

    def apply(self, known: Known) -> Known:
        """Returns what is known after the event. It must check no rule and roll no die."""
        return known


class PublicEvent(Event):
    is_public = True


class HeroEvent(PublicEvent):
    hero: str

    def apply(self, known: Known) -> Known:
        return known.with_heroes(self.change(known.hero_called(self.hero)))

    def change(self, hero: Hero) -> Hero:
        """Returns the hero after the event. Override this if nothing else changes."""
        return hero

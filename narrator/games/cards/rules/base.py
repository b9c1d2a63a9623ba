"""What every command and event of the card game has. Each action in `actions/` subclasses these."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, get_args

from narrator.games.cards.rules.known import Known, Phase
from narrator.journal.records import BaseCommand, BaseEvent

if TYPE_CHECKING:  # it draws from the decks, which code that only names a command must not
    from narrator.games.cards.rules.decision import Decision

Phases = tuple[Phase, ...]
DEBATE: Phases = ("consent", "review", "vote", "revise", "judge", "draw")
IN_A_ROOM: Phases = ("fill", "plan", *DEBATE)
ANY_TIME: Phases = tuple(phase for phase in get_args(Phase) if phase not in ("narrate", "over"))


class Command(BaseCommand):
    phases: ClassVar[Phases]
    """When it may be given."""

    @abstractmethod
    def decide(self, decision: Decision) -> None:
        """The rule: emits events, or raises `Refused`."""

    @classmethod
    def options(cls, known: Known) -> Iterable[Command]:
        """The commands of this kind to offer now, with any free text left empty."""
        return ()

    def seats(self, known: Known) -> tuple[str, ...]:
        """Who may give it. The first is the one who is asked to."""
        return (known.speaker.name,)


class GmCommand(Command):
    def seats(self, known: Known) -> tuple[str, ...]:
        return known.acting_gms


class Event(BaseEvent):
    def apply(self, known: Known) -> Known:
        """What is on the table afterwards. No rule and no chance belongs here."""
        return known


class PublicEvent(Event):
    is_public = True

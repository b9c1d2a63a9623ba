"""The plan, and what it needs before the vote (C8, C17, C19)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from narrator.content.cards import Dare, Knack
from narrator.content.copying import replace
from narrator.content.entries import Frozen
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.room import Reset
from narrator.games.cards.rules.base import Command, Event, GmCommand, PublicEvent
from narrator.games.cards.rules.known import Attempt, Known
from narrator.games.cards.rules.reading import words_of
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision


class Crib(Frozen):
    """What a stand-in's words were made from."""

    lines: tuple[str, ...] = ()
    """Digests of the authored lines."""
    uses: tuple[str, ...] = ()
    knack: Knack | None = None
    dare: Dare | None = None


class Cribbed(Event):
    """Follows a stand-in's plan, challenge or revision."""

    type: Literal["cribbed"] = "cribbed"
    crib: Crib

    def apply(self, known: Known) -> Known:
        crib = self.crib
        said = {line: known.cribbed.get(line, 0) + 1 for line in crib.lines}
        known = replace(known, cribbed={**known.cribbed, **said})
        if crib.dare:
            return known.with_vote(known.challenge.voter, dare=crib.dare)
        return known.with_plan(knack=crib.knack) if crib.knack else known


class Loan(Frozen):
    owner: str
    minion: str


class Plan(Command):
    type: Literal["plan"] = "plan"
    words: str
    without: tuple[str, ...] = ()
    """The things that the words name only to say that they are not used."""
    crib: Crib | None = None
    phases = ("plan",)

    def decide(self, decision: Decision) -> None:
        if not words_of(self.words):
            raise Refused("empty_plan")
        uses, borrows = take_up(decision, self.words, self.without, self.crib)
        locked = decision.known.here.card.lock is not None
        decision.emit(
            PlanGiven(
                planner=decision.known.planner,
                words=self.words,
                uses=uses,
                borrows=borrows,
                needs_review=locked,
            )
        )
        note_crib(decision, self.crib)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(words="")]


class PlanGiven(PublicEvent):
    type: Literal["plan_given"] = "plan_given"
    planner: str
    words: str
    uses: tuple[str, ...]
    borrows: tuple[Loan, ...]
    needs_review: bool

    def apply(self, known: Known) -> Known:
        attempt = Attempt(self.words, self.uses, self.needs_review)
        return replace(known, attempt=attempt, borrowing=self.borrows)


class Consent(Command):
    type: Literal["consent"] = "consent"
    given: bool
    phases = ("consent",)

    def decide(self, decision: Decision) -> None:
        loan = decision.known.borrowing[0]
        decision.emit(ConsentGiven(owner=loan.owner, minion=loan.minion, given=self.given))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(given=True), cls(given=False)]


class ConsentGiven(PublicEvent):
    type: Literal["consent_given"] = "consent_given"
    owner: str
    minion: str
    given: bool

    def apply(self, known: Known) -> Known:
        known = replace(known, consents={**known.consents, self.minion: self.given})
        if self.given:
            return replace(known, borrowing=known.borrowing[1:])
        if known.plan.votes:
            return replace(known, borrowing=()).with_vote(known.challenge.voter, revision="")
        return replace(known, attempt=None, borrowing=())


class Allow(Command):
    type: Literal["allow"] = "allow"
    phases = ("review",)

    def decide(self, decision: Decision) -> None:
        known = decision.known
        warned = not known.gm_is_human and not mentions.gets_the_key(known.plan.words)
        decision.emit(PlanAllowed(warned=warned))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class PlanAllowed(PublicEvent):
    type: Literal["plan_allowed"] = "plan_allowed"
    warned: bool
    """A stand-in GM saw that the plan does not get the key."""

    def apply(self, known: Known) -> Known:
        return known.with_plan(under_review=False)


class SendBack(GmCommand):
    type: Literal["send_back"] = "send_back"
    phases = ("review", "vote", "revise", "judge", "draw")

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if not known.gm_is_human:
            raise Refused("not_the_gm")
        if known.plan.votes:
            raise Refused("vote_has_begun")
        decision.emit(PlanSentBack())

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()] if known.phase == "review" and known.gm_is_human else []


class PlanSentBack(PublicEvent):
    type: Literal["plan_sent_back"] = "plan_sent_back"

    def apply(self, known: Known) -> Known:
        return replace(known, attempt=None)


def take_up(
    decision: Decision, words: str, without: Sequence[str], crib: Crib | None
) -> tuple[tuple[str, ...], tuple[Loan, ...]]:
    """The things that the words use, and the minions among them whose owners must be asked."""
    known = decision.known
    if crib:
        used = [mentions.piece(known, name) for name in crib.uses]
    else:
        named = [piece for piece in mentions.named_in(words, known) if piece.name not in without]
        used = [piece for piece in named if piece.prop and not mentions.bans(words, piece)]
    if any(piece.spoiled for piece in used):
        Reset().decide(decision)
    borrows = tuple(
        Loan(owner=piece.owner.name, minion=piece.name)
        for piece in used
        if piece.kind == "minion" and piece.owner and piece.owner.name != known.planner
        if not known.consents.get(piece.name, _is_being_minded(piece, known))
    )
    return tuple(piece.name for piece in used), borrows


def note_crib(decision: Decision, crib: Crib | None) -> None:
    if crib:
        decision.emit(Cribbed(crib=crib))


def _is_being_minded(minion: mentions.Piece, known: Known) -> bool:
    """Looking after a minion because a challenge says so is not using it."""
    condition = known.challenge.condition if known.attempt else ""
    return mentions.names(condition, minion.words) and not mentions.bans(condition, minion)

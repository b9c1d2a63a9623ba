"""The vote on a plan (C9, C10, C21)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.games.cards.rules.actions.plans import Crib, Loan, note_crib, take_up
from narrator.games.cards.rules.base import DEBATE, Command, GmCommand, PublicEvent
from narrator.games.cards.rules.known import Known, Vote
from narrator.games.cards.rules.reading import words_of
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision


class Agree(Command):
    type: Literal["agree"] = "agree"
    voter: str
    phases = ("vote",)

    def decide(self, decision: Decision) -> None:
        _check_turn(decision.known, self.voter)
        decision.emit(Agreed(voter=self.voter))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(voter=known.speaker.name)]

    def seats(self, known: Known) -> tuple[str, ...]:
        return (self.voter,)


class Agreed(PublicEvent):
    type: Literal["agreed"] = "agreed"
    voter: str

    def apply(self, known: Known) -> Known:
        votes = (*known.plan.votes, Vote(self.voter))
        return known.credited(self.voter, "agreed").with_plan(votes=votes)


class Challenge(Command):
    type: Literal["challenge"] = "challenge"
    voter: str
    condition: str
    subject: str = ""
    """The one item or character that a stand-in's challenge names (C21)."""
    doubting: bool = False
    crib: Crib | None = None
    phases = ("vote",)

    def decide(self, decision: Decision) -> None:
        _check_turn(decision.known, self.voter)
        if not words_of(self.condition):
            raise Refused("empty_challenge")
        decision.emit(Challenged(**self.model_dump(exclude={"type", "crib"})))
        note_crib(decision, self.crib)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(voter=known.speaker.name, condition="")]

    def seats(self, known: Known) -> tuple[str, ...]:
        return (self.voter,)


class Challenged(PublicEvent):
    type: Literal["challenged"] = "challenged"
    voter: str
    condition: str
    subject: str
    doubting: bool

    def apply(self, known: Known) -> Known:
        votes = (*known.plan.votes, Vote(self.voter, self.condition, self.subject, self.doubting))
        return known.credited(self.voter, "challenged").with_plan(votes=votes)


class Revise(Command):
    type: Literal["revise"] = "revise"
    words: str
    without: tuple[str, ...] = ()
    denies: bool = False
    """It names the challenge's subject only to say that there is no such thing."""
    crib: Crib | None = None
    phases = ("revise",)

    def decide(self, decision: Decision) -> None:
        if not words_of(self.words):
            raise Refused("empty_revision")
        uses, borrows = take_up(decision, self.words, self.without, self.crib)
        decision.emit(
            Revised(
                planner=decision.known.planner,
                words=self.words,
                uses=uses,
                borrows=borrows,
                denies=self.denies,
            )
        )
        note_crib(decision, self.crib)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(words="")]


class Revised(PublicEvent):
    type: Literal["revised"] = "revised"
    planner: str
    words: str
    uses: tuple[str, ...]
    borrows: tuple[Loan, ...]
    denies: bool = False

    def apply(self, known: Known) -> Known:
        known, voter = replace(known, borrowing=self.borrows), known.challenge.voter
        return known.with_vote(voter, revision=self.words, uses=self.uses, denies=self.denies)


class Decline(Command):
    type: Literal["decline"] = "decline"
    out_of_time: bool = False
    phases = ("revise",)

    def decide(self, decision: Decision) -> None:
        decision.emit(Declined(planner=decision.known.planner, out_of_time=self.out_of_time))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class Declined(PublicEvent):
    type: Literal["declined"] = "declined"
    planner: str
    out_of_time: bool

    def apply(self, known: Known) -> Known:
        return known.with_vote(known.challenge.voter, cleared=False)


class Judge(Command):
    type: Literal["judge"] = "judge"
    cleared: bool
    phases = ("judge",)

    def decide(self, decision: Decision) -> None:
        decision.emit(Judged(challenger=decision.known.challenge.voter, cleared=self.cleared))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(cleared=True), cls(cleared=False)]


class Judged(PublicEvent):
    type: Literal["judged"] = "judged"
    challenger: str
    cleared: bool

    def apply(self, known: Known) -> Known:
        known = known.credited(known.planner, "cleared", int(self.cleared))
        return known.with_vote(self.challenger, cleared=self.cleared)


class Overrule(GmCommand):
    type: Literal["overrule"] = "overrule"
    challenger: str
    phases = DEBATE

    def decide(self, decision: Decision) -> None:
        for vote in open_to_overruling(decision.known):
            if vote.voter == self.challenger:
                return decision.emit(Overruled(challenger=vote.voter, cleared=not vote.cleared))
        raise Refused("nothing_to_overrule")

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(challenger=vote.voter) for vote in open_to_overruling(known)]

    @property
    def irregularity(self) -> str:
        return "overrule"


class Overruled(PublicEvent):
    type: Literal["overruled"] = "overruled"
    challenger: str
    cleared: bool

    def apply(self, known: Known) -> Known:
        known = known.credited(known.planner, "cleared", 1 if self.cleared else -1)
        return known.with_vote(self.challenger, cleared=self.cleared, overruled=True)


def open_to_overruling(known: Known) -> list[Vote]:
    if known.attempt is None or known.attempt.result:
        return []
    judged = (vote for vote in known.attempt.votes if vote.revision and not vote.open)
    return [vote for vote in judged if known.seat(vote.voter).stand_in and not vote.overruled]


def overrulable_rejections(known: Known) -> list[str]:
    """The judges whose verdicts went against the plan."""
    return [vote.voter for vote in open_to_overruling(known) if not vote.cleared]


def _check_turn(known: Known, voter: str) -> None:
    if voter != known.speaker.name:
        voted = any(vote.voter == voter for vote in known.plan.votes)
        raise Refused("out_of_turn", voter=voter, voted=voted)

"""The GM's earlier rulings, shown when the same power, threat or idea comes up again."""

from collections.abc import Sequence

from narrator.games.delve.rules.actions.contests import ContestResolved
from narrator.games.delve.rules.actions.rulings import Ruled
from narrator.games.delve.rules.base import Event
from narrator.games.delve.rules.known import Known
from narrator.journal.history import Precedent
from narrator.journal.records import Proposal
from narrator.language.words import key_words

_ROUTINE = ("chats", "tells", "sells", "test", "answers")


def at_issue(known: Known) -> frozenset[str]:
    if known.contest and known.phase == "roll":
        return frozenset(
            f"{p.name} against {known.contest.threat.name}" for p in known.contest.powers
        )
    if question := known.question:
        foe = known.room.standing_foe
        subject = foe.name if foe and question.subject in ("talk", "trade") else None
        return frozenset({f"ruling on {subject or sorted(key_words(question.words))}"})
    return frozenset()


def set_by(known: Known, event: Event, proposed: Sequence[Proposal]) -> Precedent | None:
    """The precedent that an event sets, given what was `known` before it.

    There is none if a lone GM simply took the advice.
    """
    advised = {proposal.kind for proposal in proposed}
    ruled = {event.ruling} if isinstance(event, Ruled) else {*getattr(event, "bonuses", ())}
    if len(known.humans) == 1 and ruled == advised:
        return None
    if isinstance(event, ContestResolved) and (event.bonuses or proposed):
        refused = [proposal.kind for proposal in proposed if proposal.kind not in event.bonuses]
        facts = {"gm": known.gm, "contest": event, "refused": refused}
        return Precedent(at_issue(known), "bonus", facts)
    if isinstance(event, Ruled) and event.answer is None and event.ruling not in _ROUTINE:
        facts = {"gm": known.gm, "question": known.question, "ruling": event.ruling}
        return Precedent(at_issue(known), "ruling", facts)
    return None

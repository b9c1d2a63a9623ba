"""The GM's earlier rulings, shown when the same power, threat or idea comes up again."""

from narrator.content.wording import key_words
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.known import Known
from narrator.journal.history import Precedent
from narrator.journal.records import Proposal


def at_issue(known: Known) -> frozenset[str]:
    if known.contest and known.phase == "roll":
        return frozenset({known.contest.threat.name, *(p.name for p in known.contest.powers)})
    if question := known.question:
        foe = known.room.standing_foe
        subject = foe.name if foe and question.subject in ("talk", "trade") else None
        return frozenset({f"ruling on {subject or sorted(key_words(question.words))}"})
    return frozenset()


def set_by(event: object, known: Known, proposed: tuple[Proposal, ...]) -> Precedent | None:
    """`known` is from before the event. A contest with no bonus in question sets none."""
    if isinstance(event, ev.ContestResolved) and (event.bonuses or proposed):
        refused = [proposal.kind for proposal in proposed if proposal.kind not in event.bonuses]
        facts = {"gm": known.gm, "contest": event, "refused": refused}
        return Precedent(at_issue(known), "bonus", facts)
    if isinstance(event, ev.Ruled):
        facts = {"gm": known.gm, "question": known.question, "ruling": event.ruling}
        return Precedent(at_issue(known), "ruling", facts)
    return None

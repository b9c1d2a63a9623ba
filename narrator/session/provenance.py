"""How a passage or a proposal came to be, for `why`. None of it is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from narrator.journal.records import Proposal, Told
from narrator.llm.job import Ask, Work
from narrator.llm.requests import Answer, Request
from narrator.narration.model import Draft


@dataclass(frozen=True)
class PassageProvenance:
    told: Told
    drafts: Sequence[Draft]
    trouble: str
    """Why it is not the model's: a key in config/messages/narration.yaml, or empty."""


@dataclass(frozen=True)
class AdviceProvenance:
    proposals: Sequence[Proposal]
    drafts: Sequence[Draft]
    trouble: str


@dataclass(frozen=True)
class TracedAdvice:
    """An adviser's work, which keeps what was asked and answered."""

    work: Work[list[Proposal]]
    drafts: list[Draft] = field(default_factory=list)

    def __call__(self, ask: Ask) -> list[Proposal]:
        def noting(request: Request) -> Answer:
            self.drafts.append(Draft(request))
            answer = ask(request)
            self.drafts[-1] = Draft(request, answer.text if answer.complete else "")
            return answer

        return self.work(noting)

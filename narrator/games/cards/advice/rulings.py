"""Advice for a human on a revision or a locked door. It is only ever a proposal."""

from collections.abc import Sequence

from narrator.content.entries import Frozen
from narrator.content.wording import Wording, fill_file, prompts_yaml
from narrator.games.cards.advice.stand_ins import suggestions
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.journal.records import Proposal
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.model import Model, filled_in
from narrator.narration.claims import checked_reason
from narrator.session.definition import Context
from narrator.session.reply import Advice

_REASONS = Wording("cards/advice", prompts_yaml)
_TOKENS = 100
_KINDS = {"judge": ("not_cleared", "cleared"), "review": ("send_back", "allow")}


class Opinion(Frozen):
    reason: str
    holds: bool


def pending_ruling(known: Known) -> str | None:
    if known.phase not in ("review", "judge") or known.speaker.stand_in:
        return None
    return repr((known.plans_tried, known.plan.words, known.plan.votes[-1:]))


def advice(context: Context[Known]) -> list[Advice]:
    fills = suggestions(context.known, context.draws)[:1]
    suggested = (Proposal(kind="fill", reason=fill, source="built-in") for fill in fills)
    return [Advice(**dict(proposal)) for proposal in (*context.proposals, *suggested)]


def by_words(known: Known) -> list[Proposal]:
    """Shared words are no sign that a revision meets a condition, so those get no advice."""
    if known.phase != "review":
        return []
    words = known.plan.words
    if mentions.gets_the_key(words):
        return [Proposal(kind="allow", reason=_REASONS("key"), source="built-in")]
    reason = _REASONS("forced" if mentions.forces_the_lock(words) else "keyless")
    return [Proposal(kind="send_back", reason=reason, source="built-in")]


def by_model(known: Known, model: Model, veils: Sequence[str]) -> list[Proposal] | None:
    system = fill_file("cards/opinion", question=_REASONS(known.phase))
    options = {"most_tokens": _TOKENS, "schema": Opinion.model_json_schema()}
    request = prompts.request(system, "cards/case", {"known": known, "veils": veils}, **options)

    def judge(ask: Ask) -> list[Proposal]:
        opinion = filled_in(Opinion, ask(request))
        kind = _KINDS[known.phase][opinion.holds]
        return [Proposal(kind=kind, reason=checked_reason(opinion.reason), source="model")]

    return model.attempt(judge, model.settings.proposal_seconds)

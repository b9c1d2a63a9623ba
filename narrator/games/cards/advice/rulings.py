"""Advice for a human on a revision, a verdict or a locked door. It is only ever a proposal."""

from collections.abc import Mapping, Sequence
from functools import partial

from narrator.content.entries import Frozen
from narrator.content.wording import Wording, fill_file, prompts_yaml
from narrator.games.cards.advice.stand_ins import suggestions
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.voting import overrulable_rejections
from narrator.games.cards.rules.known import Known, Vote
from narrator.journal.records import Proposal
from narrator.llm import prompts
from narrator.llm.job import Ask, Work
from narrator.llm.model import filled_in
from narrator.narration.claims import checked_reason
from narrator.session.definition import Context
from narrator.session.reply import Advice

_REASONS = Wording("cards/advice", prompts_yaml)
_TOKENS = 100
# For each question, the proposal if the model says no, and if it says yes.
_KINDS = {
    "judge": ("not_cleared", "cleared"),
    "review": ("send_back", "allow"),
    "overrule": ("", "overrule"),
}


class Opinion(Frozen):
    reason: str
    holds: bool


def pending_ruling(known: Known) -> str | None:
    if known.over or known.speaker.stand_in:
        return None
    if known.phase in ("review", "judge"):
        return repr((known.plans_tried, known.plan.words, known.plan.votes[-1:]))
    vote = _rejected(known)
    return repr((known.plans_tried, "overrule", vote.voter)) if vote else None


def _rejected(known: Known) -> Vote | None:
    """The latest of a human's revisions that a stand-in turned down, if that can be overruled."""
    judges = overrulable_rejections(known)
    if not judges or not known.planner_is_human:
        return None
    return next(vote for vote in known.plan.votes if vote.voter == judges[-1])


def advice(context: Context[Known]) -> list[Advice]:
    fills = suggestions(context.known, context.draws)[:1]
    suggested = (Proposal(kind="fill", reason=fill, source="built-in") for fill in fills)
    return [Advice(**dict(proposal)) for proposal in (*context.proposals, *suggested)]


def by_words(known: Known) -> list[Proposal]:
    """Advises on whether a plan gets a locked door's key. Words alone cannot judge a revision."""
    if known.phase != "review":
        return []
    words = known.plan.words
    if mentions.gets_the_key(words):
        return [Proposal(kind="allow", reason=_REASONS("key"), source="built-in")]
    reason = _REASONS("forced" if mentions.forces_the_lock(words) else "keyless")
    return [Proposal(kind="send_back", reason=reason, source="built-in")]


def by_model(known: Known, veils: Sequence[str]) -> Work[list[Proposal]] | None:
    about = known.phase if known.phase in _KINDS else "overrule"
    if about == "judge" and not known.planner_is_human:
        return None  # it would be judging its own revision
    case: dict[str, object] = {"room": known.here.card.text, "plan": known.plan.words}
    if about == "review" and (lock := known.here.card.lock):
        case |= {"lock": lock.text, "key": lock.key}
    elif vote := known.challenge if about == "judge" else _rejected(known):
        one = known.seat(known.planner).playing
        case |= {"planner": f"{one.name}, {one.role}", "items": [i.label for i in known.here.items]}
        case |= {"condition": vote.condition, "revision": vote.revision}

    def judge(ask: Ask) -> list[Proposal]:
        opinion = _opinion("review" if about == "review" else "judge", case, veils, ask)
        kind = _KINDS[about][opinion.holds]
        if not kind:
            return []
        return [Proposal(kind=kind, reason=checked_reason(opinion.reason), source="model")]

    return judge


def audition() -> list[Work[bool]]:
    def is_right(case: dict[str, str], ask: Ask) -> bool:
        asked = {name: case[name] for name in ("condition", "revision")}
        return _opinion("judge", asked, (), ask).holds == (case["met"] == "yes")

    return [partial(is_right, case) for case in prompts_yaml("auditions")["advising cards"]]


def _opinion(question: str, case: Mapping[str, object], veils: Sequence[str], ask: Ask) -> Opinion:
    system = fill_file("cards/opinion", question=_REASONS(question))
    values: dict[str, object] = {"scene": case, "veils": veils}
    schema = Opinion.model_json_schema()
    request = prompts.request(system, "model/scene", values, most_tokens=_TOKENS, schema=schema)
    return filled_in(Opinion, ask(request))

"""Trying the configured server for real, with the requests that a game would make."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from math import inf

from narrator import games
from narrator.content.wording import Wording, prompts_yaml
from narrator.llm.job import result_of
from narrator.llm.model import Model
from narrator.llm.requests import ModelFailed
from narrator.narration.cases import case_request
from narrator.narration.jobs import Jobs
from narrator.session.narrators import auditions_for

_WORDS = Wording("messages/doctor")
_MODELS_NAMED = 5


@dataclass(frozen=True)
class Finding:
    text: str
    fatal: bool = False


def examine(model: Model, voice: str) -> Iterator[Finding]:
    """Holds every audition afresh. Only a server that cannot be used is fatal."""
    of_each_game = (auditions_for(games.definition(name)) for name in games.NAMES)
    auditions = {each.job: each for held in of_each_game for each in held}
    jobs = Jobs(model, [*auditions.values()], afresh=True)
    try:
        for job in auditions:
            jobs.wait(job, inf)
            if job not in jobs.verdicts:
                assert jobs.failure
                raise jobs.failure
            values = {"verdict": jobs.verdicts[job], "deadline": jobs.deadline(job)}
            is_slow = job == "telling" and jobs.is_slow
            yield Finding(_WORDS("job", job=job, slow=is_slow, **values))
        if jobs.has("telling"):
            yield _sample(model, voice)
    except ModelFailed as failure:
        advice = (model.explain(failure, model.settings.passage_seconds), _others(model, failure))
        yield Finding(" ".join(advice).strip(), fatal=True)
    finally:
        model.stop()
    if not model.settings.audition:
        yield Finding(_WORDS("trusted"))
    if adaptations := model.connected().adaptations:
        yield Finding(_WORDS("adapted", adaptations=adaptations))


def _sample(model: Model, voice: str) -> Finding:
    """A room in the chosen voice, which the auditions do not use."""
    case = prompts_yaml("auditions")["telling"][-1]
    room = case_request(case["kind"], case["facts"], voice)
    passage = model.run_or_raise(room, model.settings.passage_seconds)
    return Finding(_WORDS("passage", passage=passage, faults=room.drafts[-1].faults))


def _others(model: Model, failure: ModelFailed) -> str:
    if failure.cause not in ("unknown_model", "refused"):
        return ""
    names = result_of(model.connected().models(model.settings.proposal_seconds))
    closest = get_close_matches(model.settings.name, names, _MODELS_NAMED, 0)
    return _WORDS("models", names=closest) if closest and model.settings.name not in names else ""

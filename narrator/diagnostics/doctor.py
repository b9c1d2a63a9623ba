"""Trying the configured server for real, with the requests that a game would make."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from time import monotonic

from narrator.content.wording import Wording, config_yaml
from narrator.diagnostics import cases
from narrator.llm.job import Ask, Work, result_of
from narrator.llm.model import Model
from narrator.llm.requests import ModelFailed
from narrator.narration.model import FAULTS

_WORDS = Wording("messages/doctor")
_MODELS_NAMED = 5


@dataclass(frozen=True)
class Finding:
    text: str
    fatal: bool = False


def examine(model: Model, voice: str) -> Iterator[Finding]:
    """Only a server that cannot be used is fatal. A poor model is covered for by the checks."""
    settings, samples = model.settings, config_yaml("messages/doctor")["samples"]
    try:
        room = cases.passage_request(cases.Facts(**samples["room"]), voice)
        passage, seconds = _timed(model, room, settings.passage_seconds)
        faults = [FAULTS(fault) for draft in room.drafts[-1:] for fault in draft.faults]
        yield Finding(_WORDS("passage", passage=passage, seconds=seconds, faults=faults))

        contest = cases.passage_request(cases.Facts(**samples["contest"]))
        readings = {}
        for name in ("faithful", "unfaithful"):
            check = partial(cases.faults, contest, samples[name])
            readings[name], _ = _timed(model, check, settings.passage_seconds)
        yield Finding(_WORDS("read_back", **readings))

        plea = partial(cases.proposals, cases.BonusCase(**samples["plea"]))
        proposals, seconds = _timed(model, plea, settings.proposal_seconds)
        yield Finding(_WORDS("adviser", proposals=proposals, seconds=seconds))
        if adaptations := model.connected().adaptations:
            yield Finding(_WORDS("adapted", adaptations=adaptations))
    except _Unusable as trouble:
        yield Finding(str(trouble), fatal=True)


class _Unusable(Exception):
    pass


def _timed(model: Model, work: Work[object], seconds: float) -> tuple[object, float]:
    """None if the model answered, but not well enough. The time leaves out any wait for a load."""
    began = monotonic()

    def timed(ask: Ask) -> object:
        nonlocal began
        began = monotonic()
        return work(ask)

    try:
        model.connected()
        return model.run_or_raise(timed, seconds), monotonic() - began
    except ModelFailed as failure:
        advice = (model.explain(failure, seconds), _others(model, failure))
        raise _Unusable(" ".join(advice).strip()) from None


def _others(model: Model, failure: ModelFailed) -> str:
    if failure.cause not in ("unknown_model", "refused"):
        return ""
    names = result_of(model.connected().models(model.settings.proposal_seconds))
    closest = get_close_matches(model.settings.name, names, _MODELS_NAMED, 0)
    return _WORDS("models", names=closest) if closest and model.settings.name not in names else ""

"""The model narrator: a passage is shown only once it has passed the checks and the read-back."""

from collections.abc import Sequence
from typing import Literal

from narrator.content.entries import Frozen
from narrator.content.wording import Wording, fill_file
from narrator.journal.records import Told
from narrator.llm.asking import ModelFailed, Request
from narrator.llm.model import Ask, Model, filled_in
from narrator.prose import checks
from narrator.prose.beats import Brief, Result

REMEMBERED = 2

_FAULTS = Wording("model/faults")
_TRIES = 2
_PASSAGE_TOKENS = 200
_READ_BACK_TOKENS = 60
_TEMPERATURE = 0.8


class ReadBack(Frozen):
    hero: Literal["unhurt", "hurt", "knocked_out", "unclear"]
    threat: Literal["beaten", "not_beaten"]
    added: bool


_READINGS = {
    "evaded": ("unhurt", None),
    "won": ("unhurt", "beaten"),
    "held_off": ("unhurt", "not_beaten"),
    "hurt": ("hurt", "not_beaten"),
    "knocked_out": ("knocked_out", "not_beaten"),
}


def tell(game: str, kind: str, brief: Brief, recent: Sequence[str], model: Model) -> Told | None:
    system, task = fill_file("model/system"), Wording(f"{game}/tasks")(kind)
    # A room's prompt has no heroes and no memory, so it is the same whenever it is asked.
    memory = recent if brief.heroes else ()

    def write(ask: Ask) -> Told:
        faults: list[str] = []
        for _ in range(_TRIES):
            prompt = fill_file(
                "model/tell",
                task=task,
                facts=brief.facts,
                must_name=brief.must_name,
                sheets=brief.sheets,
                recent=memory,
                faults=[_FAULTS(fault) for fault in faults],
            )
            answer = ask(Request(system, prompt, _PASSAGE_TOKENS, _TEMPERATURE))
            faults = [] if answer.complete else ["unfinished"]
            faults = faults or list(checks.faults(answer.text, brief, f"{system} {task}", recent))
            if brief.result and not faults:
                faults = _read_back(answer.text, brief.result, ask)
            if not faults:
                return Told(text=answer.text, source="model", beat=kind)
        raise ModelFailed("unfit")

    return model.attempt(write, model.settings.passage_seconds)


def _read_back(text: str, result: Result, ask: Ask) -> list[str]:
    """A second request sees the passage but not the result, and code compares the two."""
    prompt = fill_file("model/read_back_passage", hero=result.hero, threat=result.threat, text=text)
    schema = ReadBack.model_json_schema()
    answer = ask(Request(fill_file("model/read_back"), prompt, _READ_BACK_TOKENS, schema=schema))
    reading = filled_in(ReadBack, answer)
    hero, threat = _READINGS[result.outcome]
    if reading.hero != hero or threat not in (None, reading.threat):
        return ["outcome"]
    return ["added"] if reading.added else []

"""The model narrator: a passage is shown only once it has passed the checks and the read-back."""

from collections.abc import Sequence

from narrator.content.wording import Wording, fill_file
from narrator.journal.records import Told
from narrator.llm.asking import ModelFailed, Request
from narrator.llm.model import Ask, Model
from narrator.prose import checks, read_back
from narrator.prose.beats import Beat

REMEMBERED = 2

_FAULTS = Wording("model/faults")
_TRIES = 2
_PASSAGE_TOKENS = 200
_ANSWERS_RECALLED = 6
_TEMPERATURE = 0.8


def tell(
    game: str, beat: Beat, recent: Sequence[str], answers: Sequence[Told], model: Model
) -> Told | None:
    brief, tasks = beat.brief, Wording(f"{game}/tasks")
    assert brief
    system, task = fill_file("model/system", tone=tasks("tone")), tasks(beat.kind)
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
                answers=answers[:_ANSWERS_RECALLED] if brief.recalls else (),
                faults=[_FAULTS(fault) for fault in faults],
            )
            answer = ask(Request(system, prompt, _PASSAGE_TOKENS, _TEMPERATURE))
            faults = [] if answer.complete else ["unfinished"]
            faults = faults or list(checks.faults(answer.text, brief, f"{system} {task}", recent))
            if brief.result and not faults:
                faults = read_back.faults(game, answer.text, brief.result, ask)
            if not faults:
                return beat.told(answer.text.strip('"') if brief.spoken else answer.text, "model")
        raise ModelFailed("unfit")

    return model.attempt(write, model.settings.passage_seconds)

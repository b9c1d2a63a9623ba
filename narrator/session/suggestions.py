"""Asking a model what an unclear line means. Its answer is only ever a suggestion."""

from collections.abc import Mapping

from narrator.content.entries import Frozen
from narrator.content.wording import fill_file
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.model import Model, filled_in

_LONGEST_WAIT = 5.0  # seconds
_MOST_OPTIONS = 30
_TOKENS = 20


class Pick(Frozen):
    option: int


def suggested(line: str, readings: Mapping[str, str], model: Model) -> str | None:
    """The one of `readings` that the model picks, if it picks any in time."""
    lines = [*readings][:_MOST_OPTIONS]
    schema = Pick.model_json_schema()
    schema["properties"]["option"]["enum"] = [*range(len(lines) + 1)]
    values: dict[str, object] = {"line": line, "meanings": [readings[each] for each in lines]}
    system = fill_file("model/reading")
    request = prompts.request(system, "model/line", values, most_tokens=_TOKENS, schema=schema)

    def pick(ask: Ask) -> int:
        return filled_in(Pick, ask(request)).option

    number = model.attempt(pick, min(_LONGEST_WAIT, model.settings.proposal_seconds))
    return lines[number - 1] if number and 0 < number <= len(lines) else None

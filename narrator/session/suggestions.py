"""Asking a model what an unclear line means. Its answer is only ever a suggestion."""

from collections.abc import Sequence
from functools import partial

from narrator.content.entries import Frozen
from narrator.content.wording import fill_file, prompts_yaml
from narrator.llm import prompts
from narrator.llm.auditions import Audition
from narrator.llm.job import Ask, Work
from narrator.llm.model import filled_in

MOST_OPTIONS = 30
_TOKENS = 20


class Pick(Frozen):
    option: int


def pick(line: str, meanings: Sequence[str], ask: Ask) -> int:
    """Which of the meanings the model takes the line for, from 1. It is 0 for none."""
    schema = Pick.model_json_schema()
    schema["properties"]["option"]["enum"] = [*range(len(meanings) + 1)]
    values: dict[str, object] = {"line": line, "meanings": meanings}
    system = fill_file("model/reading")
    request = prompts.request(system, "model/line", values, most_tokens=_TOKENS, schema=schema)
    option = filled_in(Pick, ask(request)).option
    return option if 0 < option <= len(meanings) else 0


def _picks_rightly(line: str, meanings: Sequence[str], right: str, ask: Ask) -> bool:
    return pick(line, meanings, ask) == meanings.index(right) + 1


def _cases() -> list[Work[bool]]:
    lines = prompts_yaml("auditions")["reading"]
    return [partial(_picks_rightly, line, sorted(lines.values()), lines[line]) for line in lines]


READING = Audition("reading", _cases, 2)

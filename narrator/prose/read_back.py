"""A second request sees a passage but not the result, and code compares its reading with that."""

from functools import cache
from typing import Any, Literal

from pydantic import create_model

from narrator.content.entries import Frozen
from narrator.content.wording import fill_file, prompts_yaml
from narrator.llm.asking import Request
from narrator.llm.model import Ask, filled_in
from narrator.prose.beats import Result

_TOKENS = 60


def faults(game: str, text: str, result: Result, ask: Ask) -> list[str]:
    form, sheet = _form(game), prompts_yaml(f"{game}/read_back")
    system = fill_file("model/read_back", **sheet)
    passage = fill_file("model/read_back_passage", names=sheet["names"], result=result, text=text)
    reading = filled_in(
        form, ask(Request(system, passage, _TOKENS, schema=form.model_json_schema()))
    )
    answers = dict(reading)
    if any(answers[asked] != right for asked, right in sheet["expected"][result.outcome].items()):
        return ["outcome"]
    return ["added"] if answers["added"] else []


@cache
def _form(game: str) -> type[Frozen]:
    questions = prompts_yaml(f"{game}/read_back")["questions"]
    one_of: Any = Literal
    fields: dict[str, Any] = {name: one_of[tuple(options)] for name, options in questions.items()}
    return create_model("Reading", __base__=Frozen, **fields, added=bool)

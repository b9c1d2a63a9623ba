"""The read-back: a model says what happened in a passage, and code checks that it is the result."""

from functools import cache
from typing import Any, Literal

from pydantic import create_model

from narrator.content.entries import Frozen
from narrator.content.wording import fill_file, prompts_yaml
from narrator.llm.job import Ask
from narrator.llm.model import filled_in
from narrator.llm.requests import ModelFailed, Request
from narrator.narration.beats import Result

_TOKENS = 60


class Reader:
    """Does read-backs. A small model sees success everywhere, so it is tested once on a failure."""

    def __init__(self) -> None:
        self.misreads = False
        self._is_tried = False

    def check(self, game: str, text: str, result: Result, ask: Ask) -> tuple[tuple[str, ...], str]:
        """Returns the passage's faults, and the model's reply."""
        faults, reading = _read(game, text, result, ask)
        if not faults and not self._is_tried:
            trial = prompts_yaml(f"{game}/read_back")["trial"]
            found, _ = _read(game, trial["text"], Result(**trial["result"]), ask)
            if "unread" in found:
                return found, reading
            if "outcome" in found:
                self.misreads = True
            self._is_tried = True
        if self.misreads and not faults:
            return ("misread",), reading
        return faults, reading


def _read(game: str, text: str, result: Result, ask: Ask) -> tuple[tuple[str, ...], str]:
    form, sheet = _form(game), prompts_yaml(f"{game}/read_back")
    system = fill_file("model/read_back", **sheet)
    passage = fill_file("model/read_back_passage", names=sheet["names"], result=result, text=text)
    answer = ask(Request(system, passage, _TOKENS, schema=form.model_json_schema()))
    try:
        reading = dict(filled_in(form, answer))
    except ModelFailed:
        return ("unread",), answer.text
    expected = sheet["expected"][result.outcome]
    wrong = {
        "outcome": any(reading[asked] != right for asked, right in expected.items()),
        "added": reading["added"],
    }
    return tuple(filter(wrong.get, wrong)), answer.text


@cache
def _form(game: str) -> type[Frozen]:
    questions = prompts_yaml(f"{game}/read_back")["questions"]
    one_of: Any = Literal
    fields: dict[str, Any] = {name: one_of[tuple(options)] for name, options in questions.items()}
    return create_model("Reading", __base__=Frozen, **fields, added=bool)

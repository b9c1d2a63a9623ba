"""The read-back: a model lists what a passage asserts, and code compares that with the facts."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from pydantic import create_model

from narrator.content.entries import Frozen
from narrator.content.wording import Wording, fill_file, one_line, prompts_yaml
from narrator.journal.records import Told
from narrator.language.words import key_words
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.model import filled_in
from narrator.llm.requests import ModelFailed
from narrator.narration.beats import Beat, Brief

_TOKENS = 200
_LONGEST_QUOTE = 160
_FAULTS = Wording("model/faults", prompts_yaml)
_THE_PLAYERS_OWN = ("thing", "creature", "hero")


class Fault(NamedTuple):
    kind: str
    """A key of prompts/model/faults.yaml."""
    quote: str = ""

    def __str__(self) -> str:
        return _FAULTS(self.kind, quote=self.quote)


class Claim(Frozen):
    kind: Literal["thing", "loot", "creature", "exit", "hint", "promise", "hero", "mouth", "untrue"]
    quote: str


def read_back(
    game: str, beat: Beat, remembered: Sequence[Told], text: str, ask: Ask
) -> tuple[tuple[Fault, ...], str]:
    """Returns the passage's faults, and the model's reply."""
    brief, sheet = beat.brief, prompts_yaml(f"{game}/read_back")
    assert brief
    form = _form(game if brief.result else None)
    # A reader that is told the result finds it in any passage.
    facts = {name: value for name, value in brief.facts.items() if name != "result"}
    values: dict[str, object] = {
        "about": sheet["about"][beat.kind],
        "sheets": (),
        "remembered": remembered,
        "facts": facts if brief.result else brief.facts,
        "questions": sheet["questions"] if brief.result else {},
        "text": text,
    }
    options = {"most_tokens": _TOKENS, "schema": form.model_json_schema()}
    answer = ask(prompts.request(fill_file("model/read_back"), "model/check", values, **options))
    try:
        reading = dict(filled_in(form, answer))
    except ModelFailed:
        return (Fault("unread"),), answer.text
    faults = [
        Fault(claim.kind, one_line(claim.quote)[:_LONGEST_QUOTE])
        for claim in reading["claims"]
        if not _is_the_players(claim, brief)
    ]
    expected = sheet["expected"][brief.result.outcome] if brief.result else {}
    if any(reading[asked] != right for asked, right in expected.items()):
        faults.insert(0, Fault("outcome"))
    return tuple(dict.fromkeys(faults)), answer.text


def _is_the_players(claim: Claim, brief: Brief) -> bool:
    """Whether a claim says no more than a player typed, or than their power does."""
    given = set(key_words(brief.players_words))
    said = set(key_words(claim.quote)).difference(key_words(" ".join(brief.heroes)))
    return claim.kind in _THE_PLAYERS_OWN and bool(said) and said <= given


@cache
def _form(game: str | None) -> type[Frozen]:
    """With a game, it also asks that game's questions about a result."""
    questions = prompts_yaml(f"{game}/read_back")["questions"] if game else {}
    one_of: Any = Literal
    fields: dict[str, Any] = {name: one_of[tuple(options)] for name, options in questions.items()}
    return create_model("Reading", __base__=Frozen, claims=list[Claim], **fields)

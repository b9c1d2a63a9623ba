"""Cheap, local checks on a model's passage. They see the brief, and so no secret."""

import re
from collections.abc import Iterator, Sequence

from narrator.content.wording import stem, words_of
from narrator.llm.checks import form_faults, hints_at, pattern, says, without_speech
from narrator.prose.beats import Brief, Result

_MOST_WORDS = 130
_ECHO = 9  # words in a row
_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905


def faults(
    text: str, brief: Brief, instructions: str = "", recent: Sequence[str] = ()
) -> Iterator[str]:
    """Yields keys of prompts/model/faults.yaml."""
    yield from form_faults(text, _MOST_WORDS, spoken=brief.spoken)
    if not re.search(r"""[.!?\u2026]["'\u201d\u2019)]*$""", text):
        yield "unfinished"
    runs = _runs(text)
    if runs & _runs(instructions):
        yield "echo"
    if any(len(runs & _runs(passage)) * 2 > len(runs) for passage in recent):
        yield "repeat"
    said = {stem(word) for word in words_of(text)}
    if any(said.isdisjoint(map(stem, words_of(name)[-1:])) for name in brief.must_name):
        yield "omitted"
    if not brief.spoken and _speaks_for_a_hero(text, brief):
        yield "agency"
    if any(amount != (brief.result.damage if brief.result else 0) for amount in _damage(text)):
        yield "number"
    # An authored name or description may itself hold a suspect word.
    hint = "objects" in brief.facts and says("hints", text, unless_in=str(brief.facts))
    if hint or hints_at(brief.untouched, text):
        yield "hint"
    if brief.result and _contradicts(text, brief.result):
        yield "outcome"


def _runs(text: str) -> set[tuple[str, ...]]:
    words = words_of(text)
    return {tuple(words[at : at + _ECHO]) for at in range(len(words) - _ECHO + 1)}


def _damage(text: str) -> Iterator[int]:
    amounts = rf"\b(\d{{1,6}}|{'|'.join(_NUMBERS)}) (?:points? of )?{pattern('harm').pattern}"
    for amount in re.findall(amounts, text.lower()):
        yield int(amount) if amount.isdecimal() else _NUMBERS.index(amount)


def _speaks_for_a_hero(text: str, brief: Brief) -> bool:
    """Repeating what the player said is no fault, so given such words a hero may speak."""
    names = "|".join(map(re.escape, ("you", *brief.heroes)))
    lists = ("deciding",) if brief.facts.get("words") else ("deciding", "speaking")
    verbs = f"(?:{'|'.join(pattern(name).pattern for name in lists)})"
    acting = rf"(?<!\w)(?:{names}) (?:\w+ly )?{verbs}|[\"\u201d] {verbs} (?:{names})(?!\w)"
    return re.search(acting, text, re.IGNORECASE) is not None


def _contradicts(text: str, result: Result) -> bool:
    return says(f"never_if_{result.outcome}", without_speech(text), unless_in=result.threat)

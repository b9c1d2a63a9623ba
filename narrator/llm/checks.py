"""Checks that anything a model writes must pass, be it a passage or a reason."""

import re
from collections.abc import Iterable, Iterator

from narrator.content.wording import listed, one_line, stem, words_of
from narrator.llm.asking import ModelFailed

_FEWEST_WORDS = 3
_LONGEST_REASON = 40
# A reply arrives on one line, so a list shows as a dash after a colon or a sentence.
_MARKUP = re.compile(r"""[{}<>#`=\[\]]|\*\*|(?:^|[:.] )- """)


def form_faults(text: str, most_words: int, spoken: bool = False) -> Iterator[str]:
    """Yields keys of prompts/model/faults.yaml."""
    if not _FEWEST_WORDS <= len(text.split()) <= most_words:
        yield "length"
    narration = without_speech(text)
    chatty = says("chatter", text if spoken else narration) or _MARKUP.search(text)
    if chatty or (not spoken and says("first_person", narration)):
        yield "chatter"


def checked_reason(reason: str, untouched: Iterable[str] = ()) -> str:
    """A reason for a proposal comes before the roll, and must not run ahead of it."""
    oversteps = says("foretelling", reason) or hints_at(untouched, reason)
    if oversteps or any(form_faults(reason, _LONGEST_REASON)):
        raise ModelFailed("unfit")
    return one_line(reason)


def hints_at(objects: Iterable[str], text: str) -> bool:
    """Whether a sentence that names one of the objects says what it hides."""
    nouns = {stem(word) for name in objects for word in words_of(name)[-1:]}
    return any(
        says("hints", sentence) and not nouns.isdisjoint(map(stem, words_of(sentence)))
        for sentence in re.split(r"[.!?] ", text)
    )


def pattern(word_list: str) -> re.Pattern[str]:
    return listed("model/checks", word_list)


def says(word_list: str, text: str, unless_in: str = "") -> bool:
    found = pattern(word_list).finditer(text.replace("\u2019", "'"))
    return any(match[0].lower() not in unless_in.lower() for match in found)


def without_speech(text: str) -> str:
    return re.sub(r'"[^"]*"|\u201c[^\u201d]*\u201d', "", text)

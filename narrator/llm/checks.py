"""Checks that anything a model writes must pass, be it a passage or a reason."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from narrator.content.wording import prompts_yaml, stem, words_of

_FEWEST_WORDS = 3
# A reply arrives on one line, so a list shows as a dash after a colon or a sentence.
_MARKUP = re.compile(r"""[{}<>#`=\[\]]|\*\*|(?:^|[:.] )- """)


def form_faults(text: str, most_words: int) -> Iterator[str]:
    """Yields keys of prompts/model/faults.yaml."""
    if not _FEWEST_WORDS <= len(text.split()) <= most_words:
        yield "length"
    if says("chatter", without_speech(text)) or _MARKUP.search(text):
        yield "chatter"


def hints_at(objects: Iterable[str], text: str) -> bool:
    """Whether a sentence that names one of the objects says what it hides."""
    nouns = {stem(word) for name in objects for word in words_of(name)[-1:]}
    return any(
        says("hints", sentence) and not nouns.isdisjoint(map(stem, words_of(sentence)))
        for sentence in re.split(r"[.!?] ", text)
    )


@cache
def pattern(word_list: str) -> re.Pattern[str]:
    phrases = prompts_yaml("model/checks")[word_list]
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.IGNORECASE)


def says(word_list: str, text: str, unless_in: str = "") -> bool:
    found = pattern(word_list).finditer(text.replace("\u2019", "'"))
    return any(match[0].lower() not in unless_in.lower() for match in found)


def without_speech(text: str) -> str:
    return re.sub(r'"[^"]*"|\u201c[^\u201d]*\u201d', "", text)

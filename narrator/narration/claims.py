"""Checks that anything a model writes must pass, be it a passage or a reason."""

import re
from collections.abc import Iterable, Iterator

from narrator.content.wording import as_sentence, listed, one_line
from narrator.language.words import stem, words_of
from narrator.llm.requests import ModelFailed

_FEWEST_WORDS = 3
_LONGEST_REASON = 40
_HEDGE_REACH = 6  # words
# A reply arrives on one line, so a list shows as a dash after a colon or a sentence.
_MARKUP = re.compile(r"""[{}<>#`=\[\]]|\*\*|(?:^|[:.] )- |\([a-c1-3]\)""")
_NAME = re.compile(
    r"(?<=[a-z,;] )[A-Z][\w-]*(?: [A-Z][\w-]*)*|(?<![\w-])[A-Z][\w-]*(?: [A-Z][\w-]*)+"
)


def form_faults(text: str, most_words: int, spoken: bool = False) -> Iterator[str]:
    """Yields keys of prompts/model/faults.yaml."""
    if not _FEWEST_WORDS <= len(text.split()) <= most_words:
        yield "length"
    narration = without_speech(text)
    chatty = says("chatter", text if spoken else narration) or _MARKUP.search(text)
    if chatty or (not spoken and says("first_person", narration)):
        yield "chatter"


def checked_reason(reason: str, untouched: Iterable[str] = ()) -> str:
    """Tidies a proposal's reason. Raises if it is malformed, predicts the roll or hints."""
    oversteps = says("foretelling", reason) or hints_at(untouched, reason)
    # An adviser may say "I would", and may well speak of what a power or a plan asks for.
    if oversteps or any(form_faults(reason, _LONGEST_REASON, spoken=True)):
        raise ModelFailed("unfit")
    return as_sentence(one_line(reason))


def hints_at(objects: Iterable[str], text: str, given: str = "") -> bool:
    """Whether a sentence that names one of the objects says what it hides, in words not `given`."""
    names = list(objects)
    nouns = {stem(word) for name in names for word in words_of(name)[-1:]}
    return any(
        claims("hints", sentence, " ".join((*names, given)))
        and not nouns.isdisjoint(map(stem, words_of(sentence)))
        for sentence in re.split(r"[.!?] ", text)
    )


def pattern(word_list: str) -> re.Pattern[str]:
    return listed("words/checks", word_list)


def says(word_list: str, text: str, unless_in: str = "") -> bool:
    return any(_phrases(word_list, text, unless_in))


def claims(word_list: str, text: str, unless_in: str = "") -> bool:
    """Like `says`, but ignores speech, names, denials, near misses and similes."""
    narration = _NAME.sub("N", without_speech(text))
    for found in _phrases(word_list, narration, unless_in):
        clause = re.split(r"[.!?;:,] | but | and ", found.string[: found.start()])[-1]
        if not pattern("hedges").search(" ".join(clause.split()[-_HEDGE_REACH:])):
            return True
    return False


def without_speech(text: str) -> str:
    return re.sub(r'"[^"]*"|\u201c[^\u201d]*\u201d', "", text)


def _phrases(word_list: str, text: str, unless_in: str) -> Iterator[re.Match[str]]:
    found = pattern(word_list).finditer(text.replace("\u2019", "'"))
    return (match for match in found if match[0].lower() not in unless_in.lower())

"""From a typed line to words: contractions spelt out, and slips of the finger mended."""

import re
from collections.abc import Collection
from functools import cache

from narrator.language import lexicon
from narrator.language.grammar import Word, patterns, vocabulary, word_set
from narrator.language.words import words_of

_TOKEN = re.compile(
    r"""[^\W_]+(?:['\u2019][^\W_]+)*|[.!?\u2026]+|[,;:()*"\u201c\u201d&+\u2013\u2014]|(?<!\S)-+|--+"""
)
_MARKS = {
    "\u201c": '"',
    "\u201d": '"',
    "&": "and",
    "+": "and",
    "\u2026": ",",
    "\u2013": ",",
    "\u2014": ",",
}
_SHORTEST_SLIP = 3
_LONG_WORD = 8  # letters, which is enough to know it after two slips
_SURE_SLIP = 5
_LONGEST_WORD = 30


def spelt(line: str, names: Collection[str] = ()) -> list[Word]:
    """The line's words and punctuation. `names` are the words of what is in the scene."""
    found: list[Word] = []
    for token in _TOKEN.finditer(line):
        # "Don't" is a word of Now You Don't only after another of its words.
        is_in_a_name = bool(found) and found[-1].text in names
        is_a_denial = token[0].casefold().endswith(("nt", "n't", "n\u2019t"))
        for text in _spelt_out(token[0], names if is_in_a_name or not is_a_denial else ()):
            mended = _mended(text, names) if text.isalpha() else text
            start = token.start()
            if (
                text in names
                and found
                and found[-1].text in word_set("definite") - {"this", "that"}
            ):
                mended = as_a_noun(mended)
            if found and found[-1].text + text in names:  # "thistle down"
                mended, start = found[-1].text + text, found.pop().start
            found.append(Word(mended, _forms(mended), start, token.end()))
    return found


def as_a_noun(word: str) -> str:
    """The plural tells "the can" from "I can"."""
    return f"{word}s" if word in word_set("also_a_noun") else word


def _spelt_out(token: str, names: Collection[str]) -> list[str]:
    if not token[0].isalnum():
        is_a_pause = token.startswith(("..", "-"))
        return ["?" if "?" in token else "," if is_a_pause else _MARKS.get(token[0], token[0])]
    typed = token.casefold().replace("\u2019", "'")
    if typed in _short_forms() and typed not in names:
        return _short_forms()[typed]
    bare = "".join(words_of(token))
    if bare in names or typed.endswith("'s"):
        return [bare]
    return _short_forms().get(bare, [bare or typed])


@cache
def _short_forms() -> dict[str, list[str]]:
    pairs = (pattern.partition(" = ") for pattern in patterns("short_forms"))
    return {short: full.split() for shorts, _, full in pairs for short in shorts.split("|")}


def _forms(text: str) -> frozenset[str]:
    # "Thing" is no form of "the", nor "notes" of "not".
    found = {text, *set(lexicon.forms(text)).difference(word_set("little_word"))}
    if not text.isalpha() or text in vocabulary():
        return frozenset(found)
    return frozenset(found.union(entry.word for entry in lexicon.entries(text)))


def _mended(text: str, names: Collection[str]) -> str:
    """A word that is not English, if it is one slip from a name or a word of the grammar."""
    if text in names or text in vocabulary() or not _SHORTEST_SLIP <= len(text) <= _LONGEST_WORD:
        return text
    if lexicon.entries(text) or any(form in names for form in lexicon.forms(text)):
        return text
    # "Sooo" and "yesss"
    for short in (re.sub(r"(.)\1{2,}", r"\1", text), re.sub(r"(.)\1{2,}", r"\1\1", text)):
        if short in vocabulary():
            return short
    near = (
        nearest(form, words)
        for words in (names, word_set("mended"))
        for form in lexicon.forms(text)[:2]
    )
    return next(filter(None, near), text)


def is_a_slip(text: str, words: Collection[str]) -> bool:
    """Whether a word is nearly one of these, even if it is English: "censor" for "censer"."""
    return text in words or (len(text) >= _SURE_SLIP and nearest(text, words) is not None)


def nearest(text: str, words: Collection[str]) -> str | None:
    from rapidfuzz.distance import OSA  # most lines have no slip in them

    most = 2 if len(text) >= _LONG_WORD else 1
    close = [
        (slips, sorted(word) != sorted(text), -len(word), word)
        for word in words
        if len(word) >= _SHORTEST_SLIP and (word[0] == text[0] or sorted(word) == sorted(text))
        if (slips := OSA.distance(text, word, score_cutoff=most)) <= most
    ]
    return min(close)[-1] if close else None

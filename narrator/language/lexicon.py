"""General English, from an extract of WordNet. The file is read when it is first needed."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", ""),
    ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
)  # fmt: skip
_SHORTEST_BASE = 3
_SHORT_VERBS = ("go", "do", "be")


class Entry(NamedTuple):
    """One line of the file. The lists of words are separated by spaces."""

    word: str
    parts: str = ""
    """Which it can be of n, v, a and r (noun, verb, adjective, adverb), the usual first."""
    field: str = ""
    """What it is about as a verb, such as `motion`, `contact` or `communication`."""
    base: str = ""
    """For an irregular form: "take" for "took"."""
    same_thing: str = ""
    kind_of: str = ""
    same_sense: str = ""
    near_sense: str = ""
    """Broader words, and the telling words of its definition."""


@lru_cache(maxsize=20_000)
def forms(word: str) -> tuple[str, ...]:
    """The word, and each base that it could be a regular form of. Not all are real words."""
    bases = [word.removesuffix(end) + new for end, new in _ENDINGS if word.endswith(end)]
    if word.endswith(("ed", "ing")) and bases[-1][-1:] == bases[-1][-2:-1]:
        bases.append(bases[-1][:-1])  # grabbed
    if word.endswith("ss"):
        return (word,)
    return (word, *(base for base in bases if len(base) >= _SHORTEST_BASE or base in _SHORT_VERBS))


@lru_cache(maxsize=20_000)
def entries(word: str) -> tuple[Entry, ...]:
    """Those of the word and its bases. Empty if it is not English, or is a word like "the"."""
    found = [entry for form in forms(word) if (entry := _entry(form))]
    found += [entry for each in found[:1] if each.base and (entry := _entry(each.base))]
    return tuple(found)


def verb(word: str) -> Entry | None:
    """The verb that this word can be a form of."""
    found = [entry for entry in entries(word) if "v" in entry.parts]
    return min(found, key=lambda entry: entry.parts.index("v"), default=None)


def can_be(word: str, part: str) -> bool:
    return any(part in entry.parts for entry in entries(word))


def is_usually(word: str, part: str) -> bool:
    return any(entry.parts.startswith(part) for entry in entries(word))


def linked(word: str, link: str) -> frozenset[str]:
    """The words in one of an entry's lists."""
    return frozenset(each for entry in entries(word) for each in getattr(entry, link).split())


def _entry(word: str) -> Entry | None:
    lines = _lines()
    at = bisect_left(lines, word + "\t")
    is_there = at < len(lines) and lines[at].startswith(word + "\t")
    return Entry(*lines[at].split("\t")) if is_there else None


@cache
def _lines() -> list[str]:
    packed = (files("narrator.config") / "words/wordnet/lexicon.tsv.gz").read_bytes()
    return gzip.decompress(packed).decode().split("\n")

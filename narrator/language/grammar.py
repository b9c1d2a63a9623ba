"""Matching words against the patterns in config/words/grammar/, whose README gives the notation."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from narrator.content.wording import config_yaml
from narrator.language import lexicon

FILES = ("english", "delve", "cards")
_LONGEST_SLOT = 9  # words
_VERB_FORMS = ("verb", "doing", "past")


class Word(NamedTuple):
    text: str
    """In lower case, with contractions spelt out and slips mended."""
    forms: frozenset[str]
    """The text and its bases: "grabbed" and "grab"."""
    start: int = 0
    end: int = 0
    """Where it stands in the line."""


Slots = Mapping[str, Any]
Filler = Callable[[str, "Phrase", int, int], object]
"""Given a slot's name and a span of a phrase, what those words stand for, or None."""


class _Part(NamedTuple):
    """One place in a pattern. With every field empty, it is `...`."""

    words: frozenset[str] = frozenset()
    lists: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    optional: tuple["_Part", ...] = ()
    ahead: tuple["_Part", ...] = ()


_ANYTHING = _Part()
_Pattern = tuple[_Part, ...]


@dataclass
class _Index:
    """A list's patterns, by their first word where that is plain."""

    by_word: defaultdict[str, list[_Pattern]] = field(default_factory=lambda: defaultdict(list))
    others: list[_Pattern] = field(default_factory=list)


@cache
def lists() -> dict[str, str]:
    files = (config_yaml(f"words/grammar/{name}") for name in FILES)
    return {name: text for file in files for name, text in file.items()}


def patterns(name: str) -> list[str]:
    return [each.strip() for each in re.split("[,\n]", lists()[name]) if each.strip()]


@cache
def word_set(name: str) -> frozenset[str]:
    """The words of a list that has no longer patterns."""
    return frozenset(patterns(name))


@cache
def vocabulary() -> frozenset[str]:
    """Every word that a pattern spells out."""
    return frozenset(re.findall("[a-z]+", re.sub("<.*?>|{.*?}", " ", " ".join(lists().values()))))


@cache
def lists_by_word() -> dict[str, list[str]]:
    """The lists in which a word is a whole pattern."""
    found = defaultdict(list)
    for name in lists():
        for word in (
            word for each in patterns(name) for word in each.split("|") if " " not in each
        ):
            found[word].append(name)
    return dict(found)


@cache
def _index(name: str) -> _Index:
    index = _Index()
    for pattern in map(_parsed, patterns(name)):
        if pattern[0].words and not (pattern[0].lists or pattern[0].slots):
            for word in pattern[0].words:
                index.by_word[word].append(pattern)
        else:
            index.others.append(pattern)
    return index


def _parsed(pattern: str) -> _Pattern:
    return tuple(map(_part, re.findall(r"\([^)]*\)|\S+", pattern)))


def _part(text: str) -> _Part:
    if text == "...":
        return _ANYTHING
    if text.startswith("("):
        return _Part(optional=_parsed(text[1:-1]))
    if text.startswith("?"):
        return _Part(ahead=_parsed(text[1:]))
    options = text.split("|")
    return _Part(
        frozenset(each for each in options if each[0] not in "<{"),
        tuple(each[1:-1] for each in options if each[0] == "<"),
        tuple(each[1:-1] for each in options if each[0] == "{"),
    )


class Phrase:
    """Some words, and the lists that they match."""

    def __init__(self, words: Sequence[Word], fill: Filler = lambda *_: None) -> None:
        self.words, self._fill = words, fill
        self._spans: dict[tuple[str, int], list[tuple[int, Slots]]] = {}
        self._filled: dict[tuple[str, int, int], object] = {}

    def match(self, name: str) -> Slots | None:
        """The slots, if one of the list's patterns takes every word."""
        return next((slots for end, slots in self.spans(name, 0) if end == len(self.words)), None)

    def is_a(self, name: str) -> bool:
        return self.match(name) is not None

    def length_of(self, name: str, at: int = 0) -> int:
        """How many words from `at` the list's longest match takes, or 0."""
        return max((end - at for end, _ in self.spans(name, at)), default=0)

    def has(self, name: str) -> bool:
        return any(self.length_of(name, at) for at in range(len(self.words)))

    def without(self, name: str) -> list[Word]:
        dropped = {
            at + step for at in range(len(self.words)) for step in range(self.length_of(name, at))
        }
        return [word for at, word in enumerate(self.words) if at not in dropped]

    def spans(self, name: str, at: int) -> list[tuple[int, Slots]]:
        if (name, at) not in self._spans:
            index = _index(name)
            first = sorted(self.words[at].forms) if at < len(self.words) else ()
            likely = [pattern for form in first for pattern in index.by_word.get(form, ())]
            ends: dict[int, Slots] = {}
            for pattern in (*likely, *index.others):
                for end, slots in self._follow(pattern, at, {}, set()):
                    ends.setdefault(end, slots)
            self._spans[name, at] = [*ends.items()]
        return self._spans[name, at]

    def _follow(
        self, pattern: _Pattern, at: int, slots: Slots, tried: set[tuple[int, int]]
    ) -> Iterator[tuple[int, Slots]]:
        """`tried` keeps the work in step with the words, however many ways lead to one place."""
        if (len(pattern), at) in tried:
            return
        tried.add((len(pattern), at))
        if not pattern:
            yield at, slots
            return
        for end, more in self._step(pattern[0], at):
            yield from self._follow(pattern[1:], end, {**slots, **more}, tried)

    def _step(self, part: _Part, at: int) -> Iterator[tuple[int, Slots]]:
        last = len(self.words)
        if part is _ANYTHING:
            yield from ((end, {}) for end in range(at, last + 1))
        elif at == last and "$" in part.words:
            yield at, {}
        elif part.ahead:
            if any(self._follow(part.ahead, at, {}, set())):
                yield at, {}
        elif part.optional:
            yield from self._follow(part.optional, at, {}, set())
            yield at, {}
        elif at < last and not part.words.isdisjoint(self.words[at].forms):
            yield at + 1, {}
        for name in part.lists:
            yield from self.spans(name, at)
        for name in part.slots:
            for end in range(min(at + _LONGEST_SLOT, last), at, -1):
                if (name, at, end) not in self._filled:
                    fill = _verb_form if name in _VERB_FORMS else self._fill
                    self._filled[name, at, end] = fill(name, self, at, end)
                if value := self._filled[name, at, end]:
                    yield end, {name: value}


def _verb_form(slot: str, phrase: Phrase, start: int, end: int) -> bool:
    text = phrase.words[start].text
    if (
        end > start + 1
        or text in word_set("little_word")
        or (slot == "doing" and text[-3:] != "ing")
    ):
        return False
    verb = lexicon.verb(text)
    if slot == "past":
        return verb is not None and verb.word != text and not text.endswith(("s", "ing"))
    return verb is not None and (slot == "doing" or lexicon.is_usually(text, "v"))

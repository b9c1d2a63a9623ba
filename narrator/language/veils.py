"""Topics that the table would rather not hear about."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from narrator.content.nouns import Noun, Series
from narrator.content.wording import Wording, listed
from narrator.language.topics import forms, is_akin, relatives, words_in
from narrator.language.words import sentences, stem, words_of

LONGEST_TOPIC = 100
MOST_VEILS = 50
_LONGEST_WORD = 40

_WORDS = Wording("words/veils")


def was_drawn_over(text: str) -> bool:
    return _WORDS("drawn") in text


@dataclass(frozen=True)
class Veils:
    topics: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.topics)

    def touch(self, text: str) -> bool:
        """Whether the text has any word of a topic, in any form, or a close relative of one."""
        return bool(self.topics) and any(map(self._hides, words_of(text)))

    def drawn_over(self, text: str) -> str:
        """The text without the sentences that touch a topic, or that go on about one."""
        if not self.touch(text):
            return text
        paragraphs, is_hidden = [], False
        for paragraph in text.splitlines():
            kept = []
            for sentence in sentences(paragraph):
                goes_on = is_hidden and listed("words/veils", "going_on").match(sentence)
                is_hidden = bool(goes_on) or self.touch(sentence)
                kept += [] if is_hidden else [sentence]
            paragraphs.append(" ".join(kept))
        shown = "\n".join(filter(None, paragraphs))
        return shown if was_drawn_over(shown) else f"{shown} {_WORDS('drawn')}".strip()

    def blanked(self, text: str) -> str:
        """For the engine's own lines, which cannot do without a sentence."""
        if not self.touch(text):
            return text
        return re.sub(
            r"[^\W_]+", lambda word: _WORDS("blank") if self.touch(word[0]) else word[0], text
        )

    def unnamed(self, value: object) -> object:
        """A noun for a line, or one to stand for it."""
        if isinstance(value, Series):
            return Series(_WORDS("a") if self.touch(each) else each for each in value)
        if isinstance(value, Noun) and self.touch(f"{value.name} {value.short}"):
            words = {"name": _WORDS("a"), "a": _WORDS("a"), "short": _WORDS("the")}
            return replace(value, **words, the=_WORDS("the"), plural=False, rests=_WORDS("rests"))
        return value

    @cached_property
    def hidden(self) -> dict[str, tuple[str, ...]]:
        """Each word of each topic, with its relatives."""
        words = (word for topic in self.topics for word in words_in(topic) or words_of(topic))
        return {word: relatives(word) for word in words}

    @cached_property
    def _hides(self) -> Callable[[str], bool]:
        words = [*self.hidden, *(other for others in self.hidden.values() for other in others)]
        stems = frozenset().union(*map(forms, self.hidden), map(stem, words))

        @lru_cache(maxsize=20_000)
        def hides(said: str) -> bool:
            if len(said) > _LONGEST_WORD:  # no English word, and slow to stem
                return any(word in said for word in words)
            return not stems.isdisjoint(forms(said)) or any(is_akin(w, said) for w in self.hidden)

        return hides

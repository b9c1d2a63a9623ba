"""Matching what was typed after --theme against the themes' names."""

from collections.abc import Sequence
from difflib import get_close_matches

from narrator.content.wording import Wording
from narrator.language.words import key_words, main_words, stem, words_of

WORDS = Wording("messages/themes")

_ALIKE = 0.85


def named_by(text: str, names: Sequence[str]) -> list[str]:
    """The theme of exactly this name, or else those whose names hold every word of the text."""
    exact = [name for name in names if words_of(name) == words_of(text)]
    wanted = {*(key_words(text) or map(stem, words_of(text)))}
    return exact[:1] or [name for name in names if wanted <= {*map(stem, words_of(name))}]


def sharing_a_word(text: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if {*key_words(text)} & {*key_words(name)}]


def misspelt(text: str, names: Sequence[str]) -> list[str]:
    """The themes that a single word is nearly a word of."""
    words = main_words(text)
    if len(words) != 1:
        return []
    return [name for name in names if get_close_matches(words[0], main_words(name), 1, _ALIKE)]

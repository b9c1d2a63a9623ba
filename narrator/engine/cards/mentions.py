"""Which things a player's words name. It is all that the rules read of a plan (C19, C21)."""

from difflib import get_close_matches

from narrator.content.cards import Character, Thing
from narrator.content.wording import key_words

_SLIP = 0.88
_LONG_ENOUGH_TO_MISSPELL = 6


def words_for(thing: Thing) -> frozenset[str]:
    whole = thing.proper or isinstance(thing, Character)
    short = thing.short or (thing.name if whole else thing.name.split()[-1])
    return frozenset(key_words(" ".join((short, *thing.called))))


def names(text: str, words: frozenset[str]) -> bool:
    said = key_words(text)
    return not words.isdisjoint(said) or any(
        get_close_matches(word, said, 1, _SLIP)
        for word in words
        if len(word) >= _LONG_ENOUGH_TO_MISSPELL
    )

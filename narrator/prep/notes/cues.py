"""The word lists of config/words/notes.yaml."""

import re
from functools import cache

from narrator.content.wording import config_yaml, listed
from narrator.language import lexicon


def words(name: str) -> re.Pattern[str]:
    return listed("words/notes", name)


@cache
def listed_as(name: str) -> frozenset[str]:
    return frozenset(config_yaml("words/notes")[name].split())


def has_rules(text: str) -> bool:
    return words("rules").search(text) is not None


def is_secret(text: str) -> bool:
    return words("secret").search(text) is not None


def is_telling(text: str) -> bool:
    """Whether it has any sign of rules, concealment, a condition, history or a cross-reference."""
    signs = ("rules", "secret", "never_seen", "seldom_seen", "history")
    return any(words(name).search(text) for name in signs)


def is_one_of(word: str, name: str) -> bool:
    bases = {*lexicon.forms(word), *(entry.word for entry in lexicon.entries(word))}
    return not bases.isdisjoint(listed_as(name))

"""How the rules split and match a player's words.

`verify` reads every saved plan again, so all of this is a part of the save format and must never
change. That is why it shares nothing with the parsers' word lists, which users may edit.
"""

import re
from functools import lru_cache
from unicodedata import combining, normalize


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


_SMALL = frozenset({
    "a", "an", "the", "of", "to", "at", "on", "in", "into", "with", "and", "or", "for", "from",
    "up", "it", "its", "i", "me", "my", "his", "her", "their", "them", "this", "that", "some",
    "is", "by", "off", "out", "over",
})  # fmt: skip

EVERYDAY = frozenset({"roll", "board", "hot", "water", "area", "pad", "turn"})
"""In a thing's name, too common to mean that thing."""

QUALIFYING = _any_of("of|from|in|on|with|that|who|which|called|named|full")
"""In what a GM fills in, these end the words for the thing itself."""

FORCING = _any_of(
    r"lock ?pick\w*",
    "skeleton key",
    "(?:without|instead of|forget|ignore|never mind|dont need|not need|who needs|no need for)"
    " (?:the |a |any )?keys?",
    "no keys?",
    "(?:pick|picks|picking|force|forces|smash|smashes|break|breaks|melt|melts|cut|cuts|blow|kick"
    r"|bash|ram|saw|burn) (?:open |off |up |down |through )?(?:the|its|that) (?:\w+ )?"
    "(?:lock|padlock|door)",
)
"""A plan that opens a lock without its key (C17)."""

BANNING = _any_of(
    "without(?: using| touching)?",
    "(?:can'?t|cannot|can not|may not|mustn'?t|must not|not allowed to|don'?t|do not|never|won'?t)"
    " (?:use|touch|need|take|bring)",
    "no (?:using|touching)",
    "(?<!n't )(?<!dont )(?<!not )(?<!never )(?:forget|ignore|instead of)",
)
"""The words before a thing that is ruled out."""

BANNED = _any_of("(?:is|are) (?:gone|banned|forbidden|off limits)")
"""The words after one."""


def words_of(text: str) -> list[str]:
    bare = "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b|['\u2019]", "", bare))


@lru_cache(maxsize=2000)
def key_words(text: str) -> tuple[str, ...]:
    """Without the small words, or the s of a plural."""
    words = (word for word in words_of(text) if word not in _SMALL)
    return tuple(w[:-1] if len(w) > 3 and w[-1] == "s" and w[-2] != "s" else w for w in words)

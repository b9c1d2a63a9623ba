"""How a human's plan means to work, and what a human's challenge asks for."""

import re
from functools import cache
from typing import cast

from narrator.content.cards import Knack
from narrator.content.wording import config_yaml
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.language import lexicon
from narrator.language.grammar import word_set
from narrator.language.words import main_words, stem, words_of

_FEWEST_WORDS = 4  # of a deed, as opposed to a list of things
_UNCLEAR = frozenset({"i", "if", "or", "while", "you"})  # a demand with these cannot be said back
_PERSONS = {
    "your": "our",
    "yourself": "ourselves",
    "yourselves": "ourselves",
    "me": "you",
    "my": "your",
}


def methods(words: str, known: Known) -> list[Knack]:
    verbs = (form for word in _beyond_names(words, known) for form in lexicon.forms(word))
    return [*dict.fromkeys(_methods()[verb] for verb in verbs if verb in _methods())]


def tells_of_a_deed(words: str, known: Known) -> bool:
    """Whether something is done, and things are not merely named."""
    rest = _beyond_names(words, known)
    has_a_verb = any(lexicon.can_be(word, "v") for word in rest)
    return has_a_verb and len(words_of(words)) >= _FEWEST_WORDS


def demanded_deed(condition: str) -> str:
    """The action that a condition plainly demands, such as "jump over a shark", or else ""."""
    demands = "|".join(config_yaml("words/cards/methods")["demands"])
    found = re.fullmatch(
        rf"(?i)(?:{demands}) ([\w' -]{{3,80}})[.!?]*", condition.replace("\u2019", "'")
    )
    words = found[1].split() if found else []
    if not words or not _UNCLEAR.isdisjoint(map(str.lower, words)):
        return ""
    verb = lexicon.verb(words[0].lower())
    if not verb or verb.word != words[0].lower():
        return ""
    return " ".join(_PERSONS.get(word.lower(), word) for word in words)


def new_thing(condition: str, known: Known) -> str:
    """The last thing that a condition brings into the room, such as "a shark"."""
    rest = _beyond_names(condition, known)
    things = re.findall(r"\b(an?|some) (?=(\w+)(?: (\w+))?)", " ".join(words_of(condition)))
    heads = ((article, after if _is_a_noun(after) else first) for article, first, after in things)
    return next(
        (f"{a} {head}" for a, head in reversed([*heads]) if head in rest and _is_a_noun(head)), ""
    )


def _is_a_noun(word: str) -> bool:
    return word not in word_set("little_word") and lexicon.is_usually(word, "n")


def _beyond_names(words: str, known: Known) -> list[str]:
    names = {stem(word) for piece in mentions.pieces(known) for word in words_of(piece.name)}
    return [word for word in main_words(words) if stem(word) not in names]


@cache
def _methods() -> dict[str, Knack]:
    listed = config_yaml("words/cards/methods")["methods"]
    return {verb: cast(Knack, knack) for knack, verbs in listed.items() for verb in verbs}

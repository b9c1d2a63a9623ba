"""Whether a sentence only says what can be seen on entering a room.

A list of suspicious words can never be long enough. So a sentence must also read like the ones
that a classifier has learnt to be plain description, and anything else is the GM's.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from narrator.language import lexicon
from narrator.language.classifier import chances
from narrator.language.grammar import word_set
from narrator.language.words import key_words, sentences, stem, words_of
from narrator.prep.notes.cues import has_rules, is_secret, listed_as, words
from narrator.prep.notes.phrases import is_a_deed, is_a_verb, tokens_of

USUAL_RISK = 0.25
"""How likely a sentence may be to be a secret, and yet be read aloud."""
VOUCHED_FOR = 0.6
"""The same, where the GM has set it off as description."""
_LIKE_DESCRIPTION = 0.45
_HARMLESS = 0.5
_ENGLISH = 0.66  # of its words
_SHORTEST_CLAUSE = 4  # words
_MOST_CUTS = 6
_LONGEST = 120  # words
_CUES = ("rules", "secret", "never_seen", "seldom_seen", "history", "happenings")


def is_seen(sentence: str, risk: float = USUAL_RISK) -> bool:
    is_barred = has_rules(sentence) or is_secret(sentence) or words("never_seen").search(sentence)
    if is_barred or re.search(r"[:=\u2192]|->|\?", sentence):
        return False
    if (
        len(sentence.split()) > _LONGEST
        or not is_english(sentence)
        or _names_an_unseen_quality(sentence)
    ):
        return False
    seen, secret = _chances(sentence)["seen"], _chances(sentence)["secret"]
    if risk == VOUCHED_FOR:
        return secret < risk
    return seen >= _LIKE_DESCRIPTION and secret / (seen + secret) < risk


def is_english(sentence: str) -> bool:
    """The classifier knows only English, and would see no secret in another language."""
    said = re.findall(r"[^\W\d_]+", sentence.casefold())
    known = sum(word in word_set("little_word") or bool(lexicon.entries(word)) for word in said)
    return bool(said) and known >= _ENGLISH * len(said)


def _names_an_unseen_quality(sentence: str) -> bool:
    """As in "The water is acidic", where too much turns on one word to leave it to chance."""
    *_, verb, last = ["", *tokens_of(sentence)]
    is_a_quality = lexicon.can_be(last, "a") and not last.endswith(("ed", "ing", "en"))
    return (
        verb in ("is", "are")
        and is_a_quality
        and last not in listed_as("looks") | word_set("little_word")
    )


def seen_part(sentence: str, risk: float = USUAL_RISK) -> str:
    """The sentence, or as many of its first clauses as can be seen and are not taken back."""
    if is_seen(sentence, risk):
        return sentence
    for found in reversed([*words("afterthoughts").finditer(sentence)][:_MOST_CUTS]):
        first, rest = sentence[: found.start()].rstrip(",; \u2014-"), sentence[found.start() :]
        is_taken_back = is_secret(rest) or words("taking_back").search(rest)
        if len(first.split()) >= _SHORTEST_CLAUSE and not is_taken_back and is_seen(first):
            return f"{first}."
    return ""


def is_harmless(sentence: str) -> bool:
    """Whether a sentence that is not read aloud is only background, so the description goes on."""
    is_an_event = words("happenings").search(sentence) and words("never_seen").search(sentence)
    if is_secret(sentence) or is_an_event or is_a_deed(tokens_of(sentence)):
        return False
    return _chances(sentence)["secret"] < _HARMLESS


def stands_without(sentence: str, passed_over: str, read: Sequence[str]) -> bool:
    """Whether a sentence leans on nothing that only the passed-over sentences brought in."""
    if not passed_over:
        return True
    known = {*key_words(" ".join(read)), *map(stem, listed_as("fabric"))}
    unheard = {*key_words(passed_over)} - known
    said = words_of(sentence)
    definite = [
        word
        for at, article in enumerate(said)
        if article in word_set("definite")
        for word in said[at + 1 : at + 3]
        if word not in word_set("little_word")
    ]
    if said[:1] == ["it"] and words("the_room").match(sentences(passed_over.strip())[-1]):
        said = said[1:]
    is_pointing = sentence[:1] in '"\u201c' or "".join(said[:1]) in listed_as("pointing_back")
    return not is_pointing and unheard.isdisjoint(map(stem, definite))


@lru_cache(maxsize=1000)
def _chances(sentence: str) -> dict[str, float]:
    return chances("key", features_of(sentence))


def features_of(sentence: str) -> set[str]:
    """What the classifier is told of a sentence."""
    said = re.findall(r"[^\W_]+|[,;:()=?]", sentence.casefold())[:_LONGEST]
    bases, shapes = [*map(_base, said)], ["^", *map(_shape, said), "$"]
    verbs = [word for at, word in enumerate(said) if is_a_verb(said, at)]
    return {
        "always",
        f"length:{min(len(said) // 5, 5)}",
        f"name:{bool(re.search('[a-z] [A-Z]', sentence))}",
        *bases,
        *map(" ".join, pairwise(["^", *bases])),
        *(f"as typed:{word}" for word in said),
        *(f"early:{word}" for word in bases[:4]),
        *(f"late:{word}" for word in bases[-2:]),
        *(f"shape:{' '.join(shapes[at : at + 3])}" for at in range(len(said))),
        *(f"kind:{kind}" for word in said for kind in lexicon.linked(word, "kind_of")),
        *(f"verb:{_base(word)}" for word in verbs),
        *(f"field:{verb.field}" for word in verbs if (verb := lexicon.verb(word))),
        *(f"cue:{name}" for name in _CUES if words(name).search(sentence)),
    }


def _base(word: str) -> str:
    found = () if word in word_set("little_word") else lexicon.entries(word)
    return "#" if word[0].isdecimal() else found[-1].word if found else word


def _shape(word: str) -> str:
    """A word's usual part of speech and its ending. Little words stand for themselves."""
    if word in word_set("little_word") or not word.isalpha():
        return _base(word)
    part = next((entry.parts[:1] for entry in lexicon.entries(word)), "?")
    return part + next((end for end in ("s", "ed", "ing") if word.endswith(end)), "")

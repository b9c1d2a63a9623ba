"""How well a sentence describes what a power does."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from narrator.content.wording import config_yaml
from narrator.language import lexicon
from narrator.language.grammar import Word, word_set
from narrator.language.things import Thing
from narrator.language.words import stem, words_of

_BY_TAG = 3.0
_BY_TEXT = 2.5
_BY_THEME = 2.2
_BY_NAME = 2.0
_BY_SYNONYM = 1.7
_BY_ASSOCIATION = 0.9


class _Profile(NamedTuple):
    """The stems that point to one power, from the surest to the faintest."""

    tags: frozenset[str]
    text: frozenset[str]
    themes: frozenset[str]
    name: frozenset[str]
    synonyms: frozenset[str]
    associations: frozenset[str]


def resemblance(words: Sequence[Word], name: str, text: str, tags: tuple[str, ...]) -> float:
    """The best word counts in full, and each further one for less."""
    profile = _profile(name, text, tags)
    telling = {word.text: word for word in words if _is_telling(word.text)}
    scores = sorted((_score(word, profile) for word in telling.values()), reverse=True)
    return sum(score / place for place, score in enumerate(scores[:4], 1))


def _score(word: Word, profile: _Profile) -> float:
    own = _stems(word.forms)
    weights = (_BY_TAG, _BY_TEXT, _BY_THEME, _BY_NAME, _BY_SYNONYM)
    for weight, stems in zip(weights, profile, strict=False):
        if own & stems:
            return weight
    core = profile.tags | profile.text
    if _linked([word.text], "same_sense", "same_thing") & core:
        return _BY_SYNONYM
    is_near = own & profile.associations or _linked([word.text], "near_sense") & core
    return _BY_ASSOCIATION if is_near else 0.0


@lru_cache(maxsize=2000)
def _profile(name: str, text: str, tags: tuple[str, ...]) -> _Profile:
    tagged = words_of(" ".join(tags))
    thing = Thing(name, "power")
    told, named = ([*filter(_is_telling, words_of(each))] for each in (text, name))
    return _Profile(
        tags=_stems(tagged) | _themed(tagged),
        text=_stems(told),
        themes=_themed([*told, *thing.words[-1:], *thing.nouns]),
        name=_stems(named),
        synonyms=_linked([*tagged, *told, *named], "same_sense", "same_thing") | _themed(named),
        associations=_linked([*tagged, *told], "near_sense"),
    )


@lru_cache(maxsize=20_000)
def _is_telling(word: str) -> bool:
    bland = (word_set(name) for name in ("bland", "body", "creature"))
    is_bland = any(words.intersection(lexicon.forms(word)) for words in bland)
    return word not in word_set("little_word") and not is_bland


def _stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def _linked(words: Iterable[str], *links: str) -> frozenset[str]:
    found = {each for word in words for link in links for each in lexicon.linked(word, link)}
    return _stems(filter(_is_telling, found))


def _themed(words: Iterable[str]) -> frozenset[str]:
    """All the words of each theme that one of these calls up."""
    forms = {form for word in words for form in lexicon.forms(word)}
    themes = config_yaml("words/grammar/effects")
    return frozenset().union(*(_theme(cues) for cues in themes if forms.intersection(cues.split())))


@cache
def _theme(cues: str) -> frozenset[str]:
    return _stems(f"{cues} {config_yaml('words/grammar/effects')[cues]}".split())

"""Which thing in a scene a noun phrase means: by its name, a part of that, or another word."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from narrator.content.wording import config_yaml
from narrator.language import lexicon
from narrator.language.grammar import Word, word_set
from narrator.language.spelling import as_a_noun, is_a_slip
from narrator.language.words import words_of

NAMED = 1.0
SURE = 0.6
"""A likeness below this is only good for a suggestion."""
_PART_OF_THE_NAME = 0.8
_SYNONYM = 0.75
_BROADER = 0.7
_SIBLING = 0.6
RELATED = 0.4
_SHORTEST_PART = 4
_MOST_ADJECTIVES = 3


@dataclass(frozen=True)
class Thing:
    name: str
    kind: str

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.name)

    @cached_property
    def forms(self) -> frozenset[str]:
        own = {*self.words, *map(as_a_noun, self.nouns)} - word_set("little_word")
        return frozenset(form for word in own for form in lexicon.forms(word)) - word_set(
            "also_a_noun"
        )

    @cached_property
    def nouns(self) -> list[str]:
        """The words that say what it is: "axe" in "Green Axe of Toffee"."""
        ends = [at for at, word in enumerate(self.words) if at and word in word_set("preposition")]
        return self.words[: min(ends, default=None)][-1:]


class Found(NamedTuple):
    things: tuple[Thing, ...]
    """More than one if the words fit them equally."""
    likeness: float


def find(
    words: Sequence[Word], things: Iterable[Thing], scenery: Collection[str] = ()
) -> Found | None:
    """A word of the `scenery` means itself, so it is never taken as another word for a thing."""
    is_definite = words[0].text in word_set("definite")
    while words and words[0].text in word_set("determiner"):
        words = words[1:]
    if not words or words[-1].text in word_set("little_word") - word_set("vague_noun"):
        return None
    fits = {thing: _fit(words, thing, scenery, is_definite) for thing in things}
    best = max(fits.values(), default=(0.0, 0))
    if not best[0]:
        return None
    return Found(tuple(thing for thing in fits if fits[thing] == best), best[0])


def _fit(
    words: Sequence[Word], thing: Thing, scenery: Collection[str], is_definite: bool
) -> tuple[float, int]:
    """How well the phrase's noun fits, and how many of its words are in the name."""
    texts = [word.text for word in words]
    if texts == thing.words:
        return NAMED, len(texts) + 1
    strange = [w for w in words if w.text not in thing.words and w.forms.isdisjoint(thing.forms)]
    if not all(_can_describe(word) or word.text == "of" for word in strange if word != words[-1]):
        return 0.0, 0
    shared = sum(not word.forms.isdisjoint(thing.forms) for word in words)
    noun = words[texts.index("of") - 1] if "of" in texts[1:] else words[-1]
    if noun.forms & word_set("amount") and words[-1] is not noun:  # a pair of boots
        noun = words[-1]
    if len(strange) > _MOST_ADJECTIVES or words[-1].text in word_set("preposition"):
        return 0.0, 0
    if not noun.forms.isdisjoint(thing.forms):
        is_its_noun = any(noun.forms.intersection(lexicon.forms(own)) for own in thing.nouns)
        return NAMED if is_its_noun or shared > 1 else _PART_OF_THE_NAME, shared
    if noun.forms & word_set("vague_noun"):
        return _SYNONYM if shared else 0.0, shared
    if not noun.forms.isdisjoint(scenery) or noun.text in word_set("little_word"):
        return 0.0, 0
    alike = max((likeness(noun.text, own) for own in thing.nouns), default=0.0)
    if any(_is_derived(noun.text, own) for own in thing.words):
        alike = max(alike, SURE)
    if shared and lexicon.can_be(noun.text, "n"):  # "the pewter pot"
        return max(alike, RELATED) + (SURE - RELATED if alike else 0), shared
    # "Take cover" is not about the blanket, but "take the cover" is.
    return alike if is_definite or alike >= _BROADER else min(alike, RELATED), shared


def _is_derived(one: str, other: str) -> bool:
    """As "plushie" is from "plush", and "mummified" from "mummy"."""
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) > _SHORTEST_PART and longer.startswith(shorter.rstrip("ey"))


def _can_describe(word: Word) -> bool:
    text = word.text
    if text in word_set("little_word"):
        return text in word_set("determiner")
    is_a_verb = lexicon.is_usually(text, "v") and not text.endswith(("ed", "ing", "en"))
    return lexicon.can_be(text, "a") or not is_a_verb


@lru_cache(maxsize=20_000)
def likeness(said: str, noun: str) -> float:
    """How far one noun will do for another, from 0 to nearly 1."""
    ours, theirs = {*lexicon.forms(said)}, {*lexicon.forms(noun)}
    if _synonyms(said) & theirs or lexicon.linked(said, "same_thing") & theirs:
        return _SYNONYM
    shorter, longer = sorted((said, noun), key=len)
    first_half = longer.removesuffix("s").removesuffix(shorter.removesuffix("s"))
    if _SHORTEST_PART <= len(first_half) < len(longer) - 2 and lexicon.entries(first_half):
        return _BROADER  # "waterwheel"
    if (len(said) >= _SHORTEST_PART - 1 and noun.startswith(said)) or is_a_slip(said, [noun]):
        return _BROADER
    above_ours, above_theirs = (lexicon.linked(word, "kind_of") for word in (said, noun))
    if above_ours & theirs or above_theirs & ours:
        return _BROADER
    if (above_ours & above_theirs) - word_set("too_broad"):
        return _SIBLING
    defined = (
        lexicon.linked(said, "near_sense") & theirs or lexicon.linked(noun, "near_sense") & ours
    )
    further = {each for word in above_theirs for each in lexicon.linked(word, "kind_of")} & ours
    cousins = {
        each for word in above_ours for each in lexicon.linked(word, "kind_of")
    } & above_theirs
    return RELATED if defined or further or cousins - word_set("too_broad") else 0.0


def _synonyms(word: str) -> set[str]:
    groups = _synonym_groups()
    return {each for form in lexicon.forms(word) for each in groups.get(form, ())}


@cache
def _synonym_groups() -> dict[str, set[str]]:
    groups: dict[str, set[str]] = {}
    for line in config_yaml("words/synonyms"):
        for word in line.split():
            groups.setdefault(word, set()).update(line.split())
    return groups

"""Reading the topics to veil from what a person typed, and finding their words in a text."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache

from narrator.content.wording import config_yaml, listed
from narrator.language.words import stem, words_of

_SEPARATORS = re.compile(
    r"[,;:&/+|.!?()\[\]{}\u2013\u2014\uff0c\u3001]| - | (?:and|or|nor|plus|n) "
)
_OWNER = re.compile(r"\w+['\u2019]s (?=(?:phobia|fear|trigger|request|thing|idea|veil))")
_ENDINGS = re.compile(r"(?:y|ies|ly|ish|like|less|lings?|lets?|ers?|ous)$")
_YOUNG = re.compile(r"\w{3}(?:let|ling)s?$")
_LONG_ENOUGH_TO_JOIN = 4
_LONG_ENOUGH_TO_DIFFER = 7
_LONG_ENOUGH_TO_MISSPELL = 5
_NEAR = 0.82
_VERY_NEAR = 0.87


def topics_in(text: str, names: Collection[str] = ()) -> list[str]:
    """Leaves out courtesies, reasons and players' names, unless there is nothing else."""
    text = "".join(map(_spelt_out, text.casefold()))
    people = {word for name in names for word in words_of(name)}
    for attempt, unwanted in (
        (listed("words/veils", "reasons").sub(",", text), people),
        (text, ()),
    ):
        parts = (_phrase(_OWNER.sub("", part), unwanted) for part in _SEPARATORS.split(attempt))
        if topics := [*filter(None, parts)]:
            return list(dict.fromkeys(topics))
    return []


def _phrase(text: str, unwanted: Collection[str]) -> str:
    """The topic's words, with any one filler between two of them, as in "harm to children"."""
    said, kept = words_of(text), words_in(text, unwanted)
    places = {said.index(word) for word in kept}
    joints = {at + 1 for at in places if at + 2 in places and said[at + 1] in _words("fillers")}
    return " ".join(said[at] for at in sorted(places | joints))


def words_in(topic: str, unwanted: Collection[str] = ()) -> list[str]:
    """Each of these is hidden wherever it stands. "Giant" is not, if there is also "spiders"."""
    fillers, modifiers = _words("fillers"), _words("modifiers")
    said = dict.fromkeys(words_of(topic))
    words = [w for w in said if not (w in fillers or w in unwanted or w.isdecimal())]
    return [word for word in words if word not in modifiers] or words


@cache
def relatives(word: str) -> tuple[str, ...]:
    """The other words that veiling this one hides. A misspelling hides the right word too."""
    if not _is_listed(word) and len(word) >= _LONG_ENOUGH_TO_MISSPELL:
        for meant in get_close_matches(word, _listed_words(), 1, _NEAR) or _shuffled(word):
            return meant, *relatives(meant)
    found: list[str] = []
    for group in config_yaml("words/veils")["kin"]:
        topics, also = group["topics"].split(), group["also"].split()
        if not forms(word).isdisjoint(map(stem, topics)):
            found += topics + also
        elif not forms(word).isdisjoint(map(stem, also)):  # a tarantula is a spider
            found += topics[:1]
    return tuple(other for other in dict.fromkeys(found) if stem(other) != stem(word))


@lru_cache(maxsize=50_000)
def forms(word: str) -> frozenset[str]:
    """Stems that a word shares with "knives" or "ghostly", which a stemmer does not join."""
    bare = _ENDINGS.sub("", word)
    roots = {word, bare} if len(bare) >= _LONG_ENOUGH_TO_JOIN or _YOUNG.search(word) else {word}
    if word.endswith("ves"):
        roots |= {f"{word[:-3]}f", f"{word[:-3]}fe"}
    return frozenset(map(stem, roots))


def is_akin(word: str, other: str) -> bool:
    """As "fire" is to "campfire" and "firelight", or "taxidermy" to "taxidermist"."""
    if not word.isascii():  # some scripts put no space between words
        return word in other
    root = word.removesuffix("s") if stem(word) != word else word
    root = root if len(root) <= len(stem(word)) + 1 else stem(word)
    joined = rf"(?:\w{{3,}}|im|en|un){root}(?:s|e?d|ing|ment)?|{root}\w{{3,}}"
    if len(root) >= _LONG_ENOUGH_TO_JOIN and root in other and re.fullmatch(joined, other):
        return True
    shorter, shared = min(len(word), len(other)), _shared_letters(word, other)
    if shorter > _LONG_ENOUGH_TO_MISSPELL and shared >= max(shorter - 2, _LONG_ENOUGH_TO_MISSPELL):
        return True
    may_be_a_slip = shorter >= _LONG_ENOUGH_TO_DIFFER and shared > 1
    return may_be_a_slip and bool(get_close_matches(word, [other], 1, _VERY_NEAR))


def _shared_letters(word: str, other: str) -> int:
    pairs = enumerate(zip(word, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(word), len(other)))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(config_yaml("words/veils")[name].split())


@cache
def _listed_words() -> list[str]:
    groups = config_yaml("words/veils")["kin"]
    return [word for group in groups for word in f"{group['topics']} {group['also']}".split()]


def _is_listed(word: str) -> bool:
    return not forms(word).isdisjoint(map(stem, _listed_words()))


def _shuffled(word: str) -> Iterator[str]:
    letters = sorted(word.removesuffix("s"))
    return (other for other in _listed_words() if other[0] == word[0] and sorted(other) == letters)


def _spelt_out(character: str) -> str:
    """An emoji stands for what it shows, if that is a common topic."""
    if unicodedata.category(character) != "So":
        return character
    words = filter(_is_listed, words_of(unicodedata.name(character, "")))
    return f",{','.join(words)},"

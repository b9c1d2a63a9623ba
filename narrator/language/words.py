"""Splitting text into words and sentences, and finding a word's stem."""

import re
from functools import lru_cache
from unicodedata import combining, normalize

from narrator.content.wording import config_yaml

_LONGEST_WORD = 40
_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile(r"['\u2019]s\b|['\u2019]")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """What a word's forms share: "torch" for "torches". It need not be a word itself."""
    from snowballstemmer.english_stemmer import EnglishStemmer  # the first room needs none

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return word if len(word) > _LONGEST_WORD else str(EnglishStemmer().stemWord(word))


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or a possessive 's, for matching names."""
    bare = text.casefold()
    if not bare.isascii():
        bare = "".join(c for c in normalize("NFKD", bare) if not combining(c))
    return _WORD.findall(_APOSTROPHE.sub("", bare))


def main_words(text: str) -> list[str]:
    small = config_yaml("words/common")["small"]
    return [word for word in words_of(text) if word not in small]


def key_words(text: str) -> list[str]:
    return [stem(word) for word in main_words(text)]


def gerund(verb: str) -> str:
    """Such as "digging" for "dig", and "carving" for "carve"."""
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub(r"(?<=..)(?<![eoy])e$", "", re.sub(r"ie$", "y", verb)) + "ing"


def sentences(text: str) -> list[str]:
    return re.split(r"""(?<=[.!?])\s|(?<=[.!?]["'])\s""", text)

"""Nouns that know their articles, number and pronouns, for lines to use."""

import re
from dataclasses import dataclass

from narrator.content.entries import Named, Pronouns
from narrator.content.wording import series

_VOWEL_SOUND = re.compile(
    r"(?i)(?!uni[^nmd]|us[eu]|ut[ei]|uk|eu|ewe|one\b)[aeiou]|hour|heir|hono|honest"
)
_PRONOUNS = {
    "he": ("him", "his", "himself"),
    "she": ("her", "her", "herself"),
    "they": ("them", "their", "themself"),
    "it": ("it", "its", "itself"),
}


@dataclass(frozen=True)
class Person:
    """There is no subject pronoun, since its verb would have to agree with it."""

    name: str
    them: str
    their: str
    themself: str

    def __str__(self) -> str:
        return self.name


def person(name: str, pronouns: Pronouns) -> Person:
    return Person(name, *_PRONOUNS[pronouns])


@dataclass(frozen=True)
class Noun:
    """Prints in its short form ("the jug"); `a` and `the` introduce it in full."""

    name: str
    short: str
    a: str
    the: str
    plural: bool = False
    rests: str = ""
    spot: str = ""

    def __str__(self) -> str:
        return self.short

    @property
    def verb(self) -> str:
        return self.rests.partition(" ")[0]

    def __getitem__(self, form: str) -> str:
        # Jinja falls back to items for attributes, which lets a line write `object.is`.
        singular, plural = _AGREEMENT[form]
        return plural if self.plural else singular


_AGREEMENT = {
    "it": ("it", "they"),
    "them": ("it", "them"),
    "its": ("its", "their"),
    "is": ("is", "are"),
    "has": ("has", "have"),
    "s": ("s", ""),
}


class Series(tuple[str, ...]):
    """Prints as "a jug, an owl and some boots"."""

    def __str__(self) -> str:
        return series(self)


def proper_noun(name: str) -> Noun:
    return Noun(name, name, name, name)


def typed_noun(words: str) -> Noun:
    """For a player's own words, which may be a name or may start with an article."""
    article, _, rest = words.partition(" ")
    if rest and article.casefold() in ("a", "an", "some"):
        plural = article.casefold() == "some" and rest.endswith("s")
        return Noun(rest, f"the {rest}", f"{article.lower()} {rest}", f"the {rest}", plural)
    return proper_noun(words)


def noun(entry: Named) -> Noun:
    name = entry.name
    if entry.proper:
        return Noun(name, entry.short or name, name, name, entry.plural)
    article = "some" if entry.plural else "an" if _VOWEL_SOUND.match(name) else "a"
    short = entry.short or name.split()[-1].lower()
    return Noun(name, f"the {short}", entry.a or f"{article} {name}", f"the {name}", entry.plural)

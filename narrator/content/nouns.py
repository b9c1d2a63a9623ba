"""Nouns that know their articles, number and pronouns, for lines to use."""

import re
from dataclasses import dataclass

from narrator.content.entries import Named, Pronouns
from narrator.content.wording import config_yaml, series

_VOWEL_SOUND = re.compile(
    r"(?i)(?!uni[^nmd]|us[eu]|ut[ei]|uk|eu|ewe|one\b)[aeiou]|hour|heir|hono|honest"
)
_ARTICLE = re.compile(r"(?i)^(?:an?|the|some) ")
_PRONOUNS = {
    "he": ("him", "his", "himself"),
    "she": ("her", "her", "herself"),
    "they": ("them", "their", "themself"),
    "it": ("it", "its", "itself"),
}


@dataclass(frozen=True)
class Person:
    """A name and its pronouns. "He" and "they" are left out, since verbs would have to agree."""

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

    def form(self, name: str) -> str:
        """The form that a line asks for, such as `a` in `{{ object.a }}`."""
        return _AGREEMENT[name][self.plural] if name in _AGREEMENT else str(getattr(self, name))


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
    """Makes a noun of a player's words, which may be a name or start with an article."""
    article, _, rest = words.partition(" ")
    if rest and article.casefold() in ("a", "an", "some"):
        plural = article.casefold() == "some" and rest.endswith("s")
        return Noun(rest, f"the {rest}", f"{article.lower()} {rest}", f"the {rest}", plural)
    return proper_noun(words)


def guessed_grammar(name: str) -> dict[str, object]:
    """Guesses `Named`'s grammar fields for a name such as "bronze bell" or "two urns"."""
    words = config_yaml("words/nouns")
    first, _, rest = name.partition(" ")
    is_titled = first.casefold() in words["titles"] and rest[:1].isupper()
    if first[:1].isupper() and (is_titled or rest.startswith("the ")):
        return {"proper": True}
    head = re.split(rf" (?:{'|'.join(words['qualifying'])}) ", name)[0].split()[-1].lower()
    plural = head in words["plurals"] or (
        re.search(r"[^sui']s$", head) and head not in words["singulars"]
    )
    if rest and (
        first.casefold() in words["determiners"]
        or first.isdecimal()
        or (first.endswith("'s") and first[0].isupper())
    ):
        a = f"{first.lower()} {rest}" if first.casefold() in words["determiners"] else name
        return {"a": a, "short": head, "plural": bool(plural)}
    return {
        "short": head,
        "plural": bool(plural),
        "a": f"some {name}" if head in words["stuff"] else None,
    }


def guessed_noun(name: str, *, proper: bool) -> Noun:
    """Makes a noun of a name from a GM's notes, which says nothing of its grammar."""
    grammar = {"proper": True} if proper else guessed_grammar(name)
    return noun(Named.model_validate({"name": name, "text": "", **grammar}))


def counted(name: str, count: int) -> str:
    """Makes "four bags of salt" from a GM's "a bag of salt"."""
    if count == 1:
        return name
    import inflect  # slow to import, and seldom needed

    english, bare = inflect.engine(), _ARTICLE.sub("", name)
    english.classical(names=False)  # or a capital would make it "Mummys"
    stays = guessed_grammar(bare).get("plural") or not bare[-1].isascii()
    many = bare if stays else english.plural_noun(bare)
    return f"{english.number_to_words(str(count), threshold=10)} {many}"


def noun(entry: Named) -> Noun:
    name = entry.name
    if entry.proper:
        return Noun(name, entry.short or name, name, name, entry.plural)
    article = "some" if entry.plural else "an" if _VOWEL_SOUND.match(name) else "a"
    short = entry.short or name.rpartition(" ")[2].lower()
    the = "the " + _ARTICLE.sub("", name)
    return Noun(name, f"the {short}", entry.a or f"{article} {name}", the, entry.plural)

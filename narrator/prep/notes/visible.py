"""Whether a sentence only says what can be seen on entering a room.

A list of suspicious words can never be long enough. So each verb must also be a known verb of
appearance, and anything else is the GM's.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from narrator.content.wording import config_yaml, listed
from narrator.language import lexicon
from narrator.language.grammar import word_set

_TOKEN = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*|[,;]")
_BE = ("is", "are")
_LONGEST_NAME = 8  # words
_LONGEST_THING = 3
_SHORTEST_CLAUSE = 5


def words(name: str) -> re.Pattern[str]:
    return listed("words/notes", name)


@cache
def _set(name: str) -> frozenset[str]:
    return frozenset(config_yaml("words/notes")[name].split())


def has_rules(text: str) -> bool:
    return words("rules").search(text) is not None


def is_secret(text: str) -> bool:
    return words("secret").search(text) is not None


def is_telling(text: str) -> bool:
    """Whether it has a sign of rules, concealment, a condition, history or a cross-reference."""
    return has_rules(text) or is_secret(text) or words("not_appearance").search(text) is not None


def is_seen(sentence: str) -> bool:
    if is_telling(sentence) or re.search(r"[:=\u2192]|->|\?", sentence):
        return False
    tokens = _TOKEN.findall(sentence)
    lower = [token.casefold() for token in tokens]
    if not lower or _lacks_a_subject(lower) or _is_a_stranger_overhead(lower):
        return False
    for at, word in enumerate(lower):
        if word in _BE and not _says_how_it_looks(lower, at):
            return False
        is_a_name = at > 0 and tokens[at][0].isupper()
        if not is_a_name and _is_a_verb(lower, at) and not _is_in(word, "verbs_of_appearance"):
            return False
    return True


def seen_part(sentence: str) -> str:
    """The first clause, if that is about appearance and the rest does not take it back."""
    found = words("afterthoughts").search(sentence)
    first, rest = (sentence[: found.start()], sentence[found.start() :]) if found else ("", "")
    is_taken_back = is_secret(rest) or has_rules(rest) or words("on_a_condition").search(rest)
    is_whole = len(first.split()) >= _SHORTEST_CLAUSE and not is_taken_back
    return first.rstrip(", ") + "." if is_whole and is_seen(first) else ""


def is_a_thing(name: str) -> bool:
    """Whether a bullet is only the name of something solid, such as "bronze bell"."""
    last = _last_word(name)
    is_solid = lexicon.linked(last, "kind_of") or not lexicon.entries(last)
    is_terse = name[:1].islower() or (
        len(name.split()) <= _LONGEST_THING and is_solid and "," not in name
    )
    return bool(is_terse) and is_a_name(name)


def is_a_place(name: str) -> bool:
    noun = _last_word(re.split(" of | from | in ", name.casefold())[0])
    return _is_in(noun, "kinds_of_place") or bool(
        lexicon.linked(noun, "kind_of") & _set("kinds_of_place")
    )


def _lacks_a_subject(lower: Sequence[str]) -> bool:
    """As in "Fights to the death": the subject was in an earlier note."""
    is_a_verb = (
        lower[0].endswith("s") and lexicon.is_usually(lower[0], "v") and lexicon.verb(lower[0])
    )
    goes_on = "".join(lower[1:2]) in word_set("little_word") - {"of", "and", *_BE}
    return bool(is_a_verb and goes_on) or lower[0] in ("also", "both", "they", "he", "she")


def _is_a_stranger_overhead(lower: Sequence[str]) -> bool:
    """A creature on the ceiling is waiting to drop. One from a bestiary is not in the lexicon."""
    names = (w for w in lower if w.isalpha() and w not in word_set("little_word"))
    is_overhead = "ceiling" in lower or "stalactites" in lower
    return is_overhead and any(not lexicon.entries(w) or _is_in(w, "droppers") for w in names)


def is_a_name(text: str) -> bool:
    """Whether it is a short noun phrase, such as "two bronze urns"."""
    lower = [token.casefold() for token in _TOKEN.findall(text)]
    is_a_clause = any(
        word in word_set("is_or_does")
        or (_is_a_verb(lower, at) and not word.endswith(("ed", "ing")))
        for at, word in enumerate(lower)
    )
    is_something = 0 < len(lower) <= _LONGEST_NAME and not words("nothing").fullmatch(text)
    return is_something and not is_a_clause and not is_telling(text)


def container_in(sentence: str) -> str:
    """The thing in sight, from a sentence such as "A heap of sacks hides a horn"."""
    found = words("holding").search(sentence)
    name = sentence[: found.start()].strip(" ,") if found else ""
    has_an_article = name.partition(" ")[0].casefold() in ("a", "an", "the", "some", "two", "three")
    return name[0].lower() + name[1:] if has_an_article and is_a_name(name) else ""


def _last_word(text: str) -> str:
    return "".join(_TOKEN.findall(text)[-1:]).casefold()


def _is_in(word: str, name: str) -> bool:
    bases = {*lexicon.forms(word), *(entry.word for entry in lexicon.entries(word))}
    return not bases.isdisjoint(_set(name))


def _says_how_it_looks(lower: Sequence[str], at: int) -> bool:
    """Whether "is" is followed by a place or a look. "The priest is a ghoul" is neither."""
    rest = [w for w in lower[at + 1 :] if w not in _set("degrees") and not w.endswith("ly")]
    before, after = lower[max(0, at - 1)], next(iter(rest), "")
    is_placed = lower[0] in word_set("preposition") | _set("places") or before in _set("the_room")
    if after in word_set("determiner") or after[:1].isdecimal() or after in _set("numbers"):
        return is_placed or before in ("there", "here") or after[:1].isdecimal()
    if after in word_set("preposition") | _set("places") or before == "there":
        return True
    last = after.rpartition("-")[2]
    return (
        _is_in(last, "looks")
        or _is_in(last, "verbs_of_appearance")
        or lower[0] in word_set("preposition")
    )


def _is_a_verb(lower: Sequence[str], at: int) -> bool:
    word = lower[at]
    before, after = lower[at - 1] if at else "", "".join(lower[at + 1 : at + 2])
    verb = lexicon.verb(word) if word.isalpha() and word not in word_set("little_word") else None
    if verb is None:
        return False
    has_an_object = after in word_set("determiner") | word_set("pronoun") | _set("numbers")
    goes_on = has_an_object or after in word_set("preposition")
    is_usual = lexicon.is_usually(word, "v")
    if before == "to":
        return word == verb.word and (is_usual or has_an_object)
    if before in word_set("determiner") | word_set("preposition") - {"and"} | _set("numbers"):
        return False
    if before.isdecimal() or before.endswith(("'s", "\u2019s")):
        return False
    if word.endswith("ing"):
        return goes_on and not _is_an_adjective(before) and after != "of"
    if word != verb.word and not word.endswith("s"):  # past, or a participle
        return has_an_object or (after == "by" and not _is_in(word, "looks"))
    if not before:
        return word == verb.word and has_an_object  # an order to the GM
    if _is_an_adjective(before) or after == "of":
        return False
    if word.endswith("s") and word != verb.word:
        return (
            has_an_object
            or (is_usual and bool(after) and after not in _BE)
            or before in _set("subjects")
        )
    is_after_a_plural = before.endswith("s") or before in ("they", "and", "that", "who", "which")
    return is_after_a_plural and (is_usual or has_an_object) and (goes_on or before.endswith("s"))


def _is_an_adjective(word: str) -> bool:
    return lexicon.is_usually(word, "a") or (
        word.endswith(("ed", "en")) and lexicon.can_be(word, "a")
    )


def ends_in_a_noun(text: str) -> bool:
    last = _last_word(text)
    is_unknown = not lexicon.entries(last)
    return (
        last.isalpha()
        and last not in word_set("little_word")
        and (
            is_unknown
            or (
                lexicon.is_usually(last, "n")
                or (bool(lexicon.linked(last, "kind_of")) and not last.endswith("s"))
            )
        )
    )


def _is_last_or_plural(lower: Sequence[str], at: int) -> bool:
    """Tells the verb in "an urn stand here" from the noun in "a tin whistle lies here"."""
    after = "".join(lower[at + 1 : at + 2])
    return at > 2 or lower[at].endswith("s") or after in _set("places")


def things_in(text: str) -> Iterator[str]:
    """The solid things that follow "a" or "the", but not the room's own parts."""
    for found in re.finditer(r"(?i)\b(?:an?|the|some|two|three)(?=((?: [a-z-]+){1,4}))", text):
        lower = ["a", *found[1].casefold().split()]
        ends = (
            at
            for at, word in enumerate(lower)
            if at
            and (
                word in word_set("little_word")
                or _is_a_verb(lower, at)
                or (
                    _is_in(word, "verbs_of_appearance") and at > 1 and _is_last_or_plural(lower, at)
                )
            )
        )
        name = lower[1 : next(ends, None)]
        if name and lexicon.linked(name[-1], "kind_of") and not _is_in(name[-1], "fabric"):
            yield " ".join(name)

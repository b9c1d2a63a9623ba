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
from narrator.language.words import key_words, stem, words_of

_TOKEN = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*|[,;]")
_BE = ("is", "are")
_LONGEST_NAME = 8  # words
_LONGEST_THING = 3
_SHORTEST_CLAUSE = 5
_MOST_CUTS = 6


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
    is_more = words("not_appearance").search(text) or words("history").search(text)
    return has_rules(text) or is_secret(text) or bool(is_more)


def is_seen(sentence: str) -> bool:
    if is_telling(sentence) or re.search(r"[:=\u2192]|->|\?", sentence):
        return False
    tokens = _TOKEN.findall(sentence)
    lower = [token.casefold() for token in tokens]
    if not lower or _is_a_deed(lower) or _lacks_a_subject(lower) or _is_a_stranger_overhead(lower):
        return False
    for at, word in enumerate(lower):
        if word in _BE and not _says_how_it_looks(lower, at):
            return False
        is_a_name = at > 0 and tokens[at][0].isupper()
        if not is_a_name and _is_a_verb(lower, at) and not _only_describes(word):
            return False
        if _is_in_the_past(lower, at):
            return False
    return not (lower[0] == "no" and not _is_in(lower[1 % len(lower)], "fabric"))


def _is_a_deed(lower: Sequence[str]) -> bool:
    """As in "Pulling the sconce opens the wall"."""
    first, second = [*lower, "", ""][:2]
    has_an_object = second in word_set("determiner") | word_set("pronoun")
    is_placing = _is_in(first, "placing")
    return first.endswith("ing") and bool(lexicon.verb(first)) and has_an_object and not is_placing


def _is_in_the_past(lower: Sequence[str], at: int) -> bool:
    """As in "Smugglers dug a shaft", but not "Vines have choked the well"."""
    verb, after = lexicon.verb(lower[at]), "".join(lower[at + 1 : at + 2])
    is_past = verb and verb.word != lower[at] and not lower[at].endswith(("s", "ing"))
    has_a_helper = not {"has", "have", *_BE}.isdisjoint(lower[max(0, at - 2) : at])
    return bool(is_past and at and after in word_set("determiner") and not has_a_helper)


def _only_describes(word: str) -> bool:
    """A listed verb, or what something is seen to be doing, or to have had done to it."""
    verb = lexicon.verb(word)
    is_a_participle = verb and verb.word != word and not word.endswith("s")
    is_physical = verb and verb.field in _set("physical_fields")
    return _is_in(word, "verbs_of_appearance") or bool(is_a_participle and is_physical)


def seen_part(sentence: str) -> str:
    """The sentence, or as many of its first clauses as can be seen and are not taken back."""
    if is_seen(sentence):
        return sentence
    for found in reversed([*words("afterthoughts").finditer(sentence)][:_MOST_CUTS]):
        first, rest = sentence[: found.start()].rstrip(",; \u2014-"), sentence[found.start() :]
        is_taken_back = is_secret(rest) or words("taking_back").search(rest)
        is_taken_back = is_taken_back or has_rules(rest) or words("on_a_condition").search(rest)
        if len(first.split()) >= _SHORTEST_CLAUSE and not is_taken_back and is_seen(first):
            return f"{first}."
    return ""


def is_harmless(sentence: str) -> bool:
    """Whether a sentence that is not read aloud is only history, so the description goes on."""
    rest = words("history").sub("", sentence)
    is_a_deed = _is_a_deed(_TOKEN.findall(rest.casefold()))
    return not (is_telling(rest) or is_a_deed or words("happenings").search(rest))


def stands_without(sentence: str, passed_over: str, read: Sequence[str]) -> bool:
    """Whether a sentence names nothing that only the passed-over sentences brought in."""
    if not passed_over:
        return True
    known = {*key_words(" ".join(read)), *map(stem, _set("fabric"))}
    nouns = {
        stem(w)
        for w in words_of(passed_over)
        if lexicon.is_usually(w, "n") or not lexicon.entries(w)
    }
    lower = words_of(sentence)
    shared = nouns.intersection(stem(w) for w in lower if w not in word_set("little_word")) - known
    is_speech = sentence[:1] in '"\u201c'
    return not (shared or is_speech or "".join(lower[:1]) in _set("pointing_back"))


def has_a_verb(text: str) -> bool:
    lower = [token.casefold() for token in _TOKEN.findall(text)]
    return any(
        word in word_set("is_or_does")
        or (_is_a_verb(lower, at) and not word.endswith(("ed", "ing")))
        for at, word in enumerate(lower)
    )


def is_a_thing(name: str) -> bool:
    """Whether a bullet is only the name of something solid, such as "bronze bell"."""
    last = _last_word(name)
    is_solid = lexicon.linked(last, "kind_of") or not lexicon.entries(last)
    is_terse = name[:1].islower() or (
        len(name.split()) <= _LONGEST_THING and is_solid and "," not in name
    )
    return bool(is_terse) and is_a_name(name)


def is_a_place(name: str) -> bool:
    if _is_a_deed(_TOKEN.findall(name.casefold())):
        return False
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
    is_something = 0 < len(_TOKEN.findall(text)) <= _LONGEST_NAME
    return is_something and not (
        words("nothing").fullmatch(text) or has_a_verb(text) or is_telling(text)
    )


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
    return _is_in(last, "looks") or _only_describes(last) or lower[0] in word_set("preposition")


def _is_a_verb(lower: Sequence[str], at: int) -> bool:
    word = lower[at]
    before, after = lower[at - 1] if at else "", "".join(lower[at + 1 : at + 2])
    verb = lexicon.verb(word) if word.isalpha() and word not in word_set("little_word") else None
    if verb is None:
        return False
    has_an_object = after in word_set("determiner") | word_set("pronoun") | _set("numbers")
    goes_on = has_an_object or after in word_set("preposition")
    is_usual = lexicon.is_usually(word, "v")
    if after in ("full", "filled"):  # "wood shelves full of books"
        return False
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

"""Splitting a line into clauses, and finding whether each is an act, a question or neither."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from narrator.language import lexicon
from narrator.language.grammar import Phrase, Word, patterns, word_set
from narrator.language.spelling import spelt
from narrator.language.words import words_of

Mood = Literal["plain", "question", "musing", "negated", "condition", "aside", "speech"]

_ENDS = (".", "!", "?", ";")
_PAUSES = (",", ":", "(", ")", "*")


@dataclass(frozen=True)
class Clause:
    said: tuple[Word, ...]
    """All of its words."""
    words: tuple[Word, ...]
    """What is left without the courtesies and the subject: "take the jug"."""
    mood: Mood
    sentence: int
    is_own: bool = False
    """Its subject is the speaker, as in "I take" or "Ann takes"."""
    is_request: bool = False
    """It asks leave, as in "can I take"."""
    to: str = ""
    """The other player that it is said to, or about."""

    def text(self, line: str) -> str:
        return line[self.said[0].start : self.said[-1].end]

    @property
    def verb(self) -> lexicon.Entry | None:
        """Its verb, if it has the shape of something done, and not of a remark."""
        phrase, words = Phrase(self.words), self.words
        if not words or words[0].text in word_set("little_word") or phrase.length_of("remark"):
            return None
        first = words[0].text
        if not self.is_own:
            if any(word.text in word_set("is_or_does") for word in words[1:4]):
                return None
            has_an_object = len(words) > 1 and words[1].text in word_set("little_word")
            if first.endswith("ing") and words[0].forms.isdisjoint(word_set("handling")):
                return None
            if first.endswith("ed") or not (lexicon.is_usually(first, "v") or has_an_object):
                return None
        return lexicon.verb(first)


def clauses(
    line: str, speakers: Collection[str], others: Collection[str] = (), names: Iterable[str] = ()
) -> list[Clause]:
    """`speakers` are words for the one who types, and `names` are those of things in the scene."""
    whole = [words_of(name) for name in (*names, *speakers, *others)]
    words = spelt(line, {word for name in whole for word in name})
    selves = [words_of(name) for name in speakers]
    players = {name: words_of(name) for name in others}
    titles = [name for name in whole if len(name) > 1 and name not in selves]
    found = [
        Clause(said, said, "speech", number)
        if mark == '"'
        else _read(said, mark, number, selves, titles)
        for said, mark, number in _split(words, whole, selves)
    ]
    return _addressed(_with_one_request(found), players)


def _split(
    words: Sequence[Word], names: Sequence[list[str]], selves: Sequence[list[str]]
) -> Iterator[tuple[tuple[Word, ...], str, int]]:
    """Each clause's words, the mark that ends it, and the number of its sentence."""
    phrase, texts = Phrase(words), [word.text for word in words]
    inside_a_name = {
        at + step
        for name in names
        for at in range(len(texts) if len(name) > 1 else 0)
        if texts[at] == name[0] and texts[at : at + len(name)] == name
        for step in range(1, len(name))
    }
    start, number, is_quoted, joined_until = 0, 0, False, 0
    for at, text in enumerate([*texts, "."]):
        is_mark = text in (*_ENDS, *_PAUSES, '"')
        if is_quoted and text != '"' and at < len(texts):
            continue
        is_joint = at >= joined_until and at not in inside_a_name and not is_mark
        if is_joint and at > start:
            is_joint = _begins_a_clause(phrase, start, at, selves)
        if is_mark or is_joint:
            if said := tuple(word for word in words[start:at] if word.text[0].isalnum()):
                yield said, '"' if is_quoted else text if is_mark else "", number
            start = at + is_mark
            number += text in _ENDS
            is_quoted ^= text == '"'
        joined_until = max(joined_until, at + phrase.length_of("unbroken", at))


def _begins_a_clause(phrase: Phrase, start: int, at: int, selves: Sequence[list[str]]) -> bool:
    if any(phrase.length_of(name, at) for name in ("joint", "if", "while")):
        return True
    if phrase.length_of("second_thought", at):
        return not Phrase(phrase.words[start:at]).has("second_thought") and phrase.words[
            at - 1
        ].text not in ("no", "wait", "actually")
    # People leave out the comma: "while he talks I take the jug".
    before = phrase.words[at - 1].text
    is_a_chain = phrase.length_of("chained_act", at) and any(
        phrase.length_of(name, start) for name in ("chained_act", "not")
    )
    if is_a_chain or phrase.length_of("new_act", at):  # "not the sword use the hat"
        return (
            before not in word_set("little_word")
            and not any(
                place + phrase.length_of(name, place) == at
                for place in range(start, at)
                for name in ("about_to", "self", "filler", "not", "musing")
            )
            and lexicon.is_usually(before, "n")
        )
    is_a_subject = phrase.length_of("new_subject", at) or (
        phrase.length_of("while", start) and _name_at(phrase.words, at, selves)
    )
    is_asking = phrase.length_of("question", start) or phrase.length_of("request", start)
    return bool(is_a_subject) and before not in word_set("before_a_subject") and not is_asking


def _name_at(words: Sequence[Word], at: int, names: Iterable[list[str]]) -> int:
    fits = (name for name in names if [word.text for word in words[at : at + len(name)]] == name)
    return max(map(len, fits), default=0)


def _read(
    said: tuple[Word, ...],
    mark: str,
    number: int,
    selves: Sequence[list[str]],
    titles: Sequence[list[str]],
) -> Clause:
    phrase, at = Phrase(said), 0
    mood: Mood = "plain"
    is_own = is_request = False
    openers: dict[str, Mood] = {
        "if": "condition",
        "while": "aside",
        "musing": "musing",
        "might": "musing",
    }
    while at < len(said) and not _name_at(said, at, titles):  # a spell may be called Never Mind
        lengths = {
            name: phrase.length_of(name, at)
            for name in (*openers, "not", "request", "self", "about_to", "joint", "filler")
            if is_own or name not in ("about_to", "might")
        }
        lengths["self"] = max(lengths["self"], _name_at(said, at, selves))
        lengths["filler"] = lengths["filler"] or _is_an_adverb(said[at])
        name = max(lengths, key=lambda each: lengths[each])
        if not lengths[name]:
            break
        at += lengths[name]
        is_request |= name == "request"
        is_own |= name in ("request", "self")
        if mood == "plain":
            mood = "negated" if name == "not" else openers.get(name, mood)
    end = len(said)
    while tail := [n for n in range(at + 1, end) if n + phrase.length_of("tail", n) >= end]:
        end = tail[0]
    words = tuple(w for w in said[at:end] if w is said[at] or not _is_an_adverb(w))
    if mood == "plain" and words:
        is_asking = mark == "?" and not phrase.has("asking_a_favour")
        opens_so = phrase.length_of("question", at) and not phrase.length_of("not_a_question", at)
        if (not is_own and (opens_so or is_asking)) or phrase.length_of("asking_if_able"):
            mood = "question"
        elif (is_asking and not is_request) or Phrase(said[at:]).has("doubt"):
            mood = "musing"
    return Clause(said, words, mood, number, is_own, is_request)


def _is_an_adverb(word: Word) -> bool:
    text = word.text
    return text.endswith("ly") and lexicon.is_usually(text, "r") and text not in word_set("doubt")


def _with_one_request(found: Sequence[Clause]) -> list[Clause]:
    """In "can I look at it and then take it?", the mark is the request's, and asks nothing."""
    requests = {clause.sentence for clause in found if clause.is_request}
    return [
        replace(clause, mood="plain")
        if clause.mood == "question" and clause.sentence in requests and _goes_on(clause)
        else clause
        for clause in found
    ]


def _goes_on(clause: Clause) -> bool:
    return clause.said[0].text in ("and", "then") and not Phrase(clause.words).length_of("question")


def is_bracketed(line: str) -> bool:
    """Players put what is not meant for the game in brackets."""
    return line.startswith(("((", "//", "[")) or line[:1] + line[-1:] == "()"


def _addressed(found: Sequence[Clause], players: dict[str, list[str]]) -> list[Clause]:
    """Marks what is said to another player: "Bo, take the jug", "don't touch it Bo"."""
    called: dict[int, str] = {}
    marked = []
    for clause in found:
        words = clause.words
        for player, name in players.items() if clause.mood != "speech" else ():
            last = len(words) - len(name)
            if _name_at(words, 0, [name]) and not clause.is_own:
                clause = replace(clause, words=words[len(name) :], to=player)
            elif last > 1 and _name_at(words, last, [name]) and not clause.is_own:
                is_its_object = words[last - 1].text in word_set("preposition")
                clause = clause if is_its_object else replace(clause, words=words[:last], to=player)
            if clause.to and not clause.words:
                called[clause.sentence] = player
        marked.append(clause)
    return [
        clause
        if clause.is_own or clause.to
        else replace(clause, to=called.get(clause.sentence, ""))
        for clause in marked
    ]


def all_words(heard: Sequence[Clause]) -> list[Word]:
    return [word for clause in heard for word in clause.said]


def yes_or_no(heard: Sequence[Clause]) -> bool | None:
    """Whether a line is only a yes or only a no. None if it says anything more."""
    phrases = [Phrase(clause.said) for clause in heard]
    if phrases and all(phrase.is_a("only_yes") for phrase in phrases):
        return True
    return False if phrases and all(phrase.is_a("only_no") for phrase in phrases) else None


def number_in(heard: Sequence[Clause]) -> int | None:
    """The number of a line such as "it came up five" or "the second one"."""
    words = all_words(heard)
    if not Phrase(words).is_a("only_a_number"):
        return None
    numbers, ordinals = patterns("number"), patterns("ordinal")
    places = (
        each.index(w.text) % 6 + 1 for each in (ordinals, numbers) for w in words if w.text in each
    )
    return next(places)

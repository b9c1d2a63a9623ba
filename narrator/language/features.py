"""What a classifier is told of a player's line."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from narrator.language import lexicon
from narrator.language.clauses import Clause
from narrator.language.grammar import Word, lists_by_word, word_set


def features_of(line: str, heard: Sequence[Clause], things: Mapping[str, str]) -> set[str]:
    """`things` gives the kind of thing that a word names, which stands for it in any dungeon."""

    def tokens(words: Sequence[Word]) -> list[str]:
        return [token for token, _ in groupby(_token(word, things) for word in words)]

    said = ["^", *(token for clause in heard for token in (*tokens(clause.said), "|"))]
    found = {"always", *said, *map(" ".join, pairwise(said)), f"length:{min(len(said) // 4, 5)}"}
    found |= {f"mark:{mark}" for mark in '?"*!' if mark in line}
    found |= {f"in:{name}" for token in said for name in lists_by_word().get(token, ())}
    meant = [clause for clause in heard if clause.words]
    for clause in meant:
        own = {*_of_a_clause(clause, tokens(clause.words))}
        found |= own | ({f"last:{each}" for each in own} if clause is meant[-1] else set())
    return found


def _of_a_clause(clause: Clause, core: Sequence[str]) -> Iterator[str]:
    mood, named = clause.mood, [token for token in core[1:] if token.startswith("<")]
    verbs = [core[0], *(f"in:{name}" for name in lists_by_word().get(core[0], ()))]
    yield f"{mood} own={clause.is_own} to={bool(clause.to)} verb={bool(clause.verb)}"
    yield f"{mood} field:{clause.verb.field if clause.verb else ''}"
    yield from (f"{mood}:{verb}" for verb in verbs)
    yield from (f"{mood} with {thing}" for thing in named)
    if mood == "plain":
        yield from (f"{verb} with {thing}" for verb in verbs for thing in named[:2] or ["nothing"])


def _token(word: Word, things: Mapping[str, str]) -> str:
    if kind := next((things[form] for form in sorted(word.forms) if form in things), None):
        return f"<{kind}>"
    if word.text in word_set("little_word"):
        return word.text
    return (lexicon.verb(word.text) or word)[0]

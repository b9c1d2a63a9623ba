"""How likely a line is to mean each kind of act, as learnt from example sentences.

The grammar says what a line would do, and this says whether players who type such lines mean that.
It is a logistic regression for each kind. config/words/classifiers/README.md says how it is made.
"""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise
from math import exp

from narrator.language import lexicon
from narrator.language.clauses import Clause
from narrator.language.grammar import Word, lists_by_word, word_set

DOUBTED = 0.15
"""Below this, the grammar's reading is only offered."""
POSSIBLE = 0.25
LIKELY = 0.5
PLAIN = 0.8


def chances(classifier: str, features: Iterable[str]) -> dict[str, float]:
    """For each kind, from 0 to 1. A line may mean several, so they need not add up."""
    weights, sums = _weights(classifier), defaultdict[str, float](float)
    for feature in features:
        for pair in weights.get(feature, "").split():
            kind, _, weight = pair.partition("=")
            sums[kind] += float(weight)
    return {kind: 1 / (1 + exp(-max(total, -50))) for kind, total in sums.items()}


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


@cache
def _weights(classifier: str) -> dict[str, str]:
    packed = (files("narrator.config") / f"words/classifiers/{classifier}.tsv.gz").read_bytes()
    rows = (row.partition("\t") for row in gzip.decompress(packed).decode().splitlines())
    return {feature: weights for feature, _, weights in rows}

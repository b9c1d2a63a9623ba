"""Changes of mind in the middle of a line: "take the jug, no wait, the boots"."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, word_set


def corrected(heard: Sequence[Clause]) -> list[Clause]:
    """A clause that is taken back counts as negated. A bare name after it gets its verb."""
    found: list[Clause] = []
    taken_back: Clause | None = None
    for clause in heard:
        marker = Phrase(clause.said).length_of("correction")
        last = next((at for at in reversed(range(len(found))) if _is_said(found[at])), None)
        if marker and last is not None:
            if taken_back is None:
                taken_back, found[last] = found[last], replace(found[last], mood="negated")
            rest = tuple(word for word in clause.words if word not in clause.said[:marker])
            is_own = clause.is_own and len(rest) == len(clause.words)
            clause = replace(
                clause,
                words=rest,
                is_own=is_own,
                mood="plain" if rest != clause.words else clause.mood,
            )
        if taken_back and clause.words:
            clause, taken_back = _with_the_verb_of(taken_back, clause), None
        found.append(clause)
    return found


def _with_the_verb_of(first: Clause, second: Clause) -> Clause:
    if second.is_own or second.verb or second.mood != "plain" or first.mood != "plain":
        return second
    articles = [at for at, word in enumerate(first.words) if word.text in word_set("determiner")]
    end = max(articles, default=len(first.words) - 1)
    return replace(second, words=(*first.words[:end], *second.words), is_own=first.is_own)


def _is_said(clause: Clause) -> bool:
    return bool(clause.words) and not Phrase(clause.said).is_a("stalling")

"""What a sentence at the card table amounts to: a vote, a verdict, giving up, a plan or chatter."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.language.classifier import PLAIN, POSSIBLE, chances
from narrator.language.clauses import Clause, all_words, clauses, is_bracketed
from narrator.language.features import features_of
from narrator.language.grammar import Phrase, word_set
from narrator.language.words import key_words, stem, words_of

Stance = Literal["for", "against", "unsure"]

_CUES = (
    "assent", "no_objection", "proviso", "objection", "undecided", "clearing", "not_clearing",
    "giving_up", "thinking", "out_of_character", "proposing", "turning",
)  # fmt: skip
_REACH = 4  # words, from "no" or "without" to the end of the thing that it is about
_SHORTEST_CONDITION = 2
_LONGEST_CHATTER = 14
_LONGEST_SURRENDER = 6


def heard_in(line: str, known: Known) -> list[Clause]:
    pieces = mentions.pieces(known) if known.room else []
    people = [
        *(seat.name for seat in known.seats),
        *(p.noun.name for p in pieces if p.kind == "character"),
    ]
    return clauses(line, people, names=[piece.name for piece in pieces])


def features(line: str, heard: Sequence[Clause], known: Known) -> set[str]:
    """What the classifier is told of a line."""
    pieces = mentions.pieces(known) if known.room else []
    things = {word: piece.kind for piece in pieces for word in words_of(piece.noun.name)[-1:]}
    found = features_of(line, heard, things) | {f"point:{is_to_the_point(line, heard, known)}"}
    readings = {"vote": vote, "judge": verdict, "revise": gives_up}
    found |= {f"grammar:{readings[known.phase](heard)}"} if known.phase in readings else set()
    found |= {f"chatter:{is_chatter(line, heard, known)}"}
    phrases = [Phrase(clause.said) for clause in heard]
    return found | {f"has:{name}" for name in _CUES if any(each.has(name) for each in phrases)}


def chances_of(line: str, heard: Sequence[Clause], known: Known) -> defaultdict[str, float]:
    """Each phase that takes a sentence has a classifier of its own."""
    return defaultdict(float, chances(known.phase, features(line, heard, known)))


def checked(stance: Stance, chance_for: float, chance_against: float) -> Stance:
    """The grammar's stance if the classifier shares it, or the classifier's if that is plain."""
    likelier: Stance = "for" if chance_for > chance_against else "against"
    least = POSSIBLE if stance == likelier else PLAIN if stance == "unsure" else 1
    return likelier if abs(chance_for - chance_against) >= least else "unsure"


def is_out_of_character(heard: Sequence[Clause]) -> bool:
    return any(Phrase(clause.said).has("aside_mark") for clause in heard)


def vote(heard: Sequence[Clause]) -> Stance:
    """The last word counts, but an agreement is undone only by a plain "but" or "if"."""
    stance: Stance = "unsure"
    if Phrase(all_words(heard)).has("undecided"):
        return stance
    for clause in heard:
        phrase = Phrase(clause.said)
        is_a_turn = phrase.length_of("turning") or clause.mood == "condition"
        if _approves(phrase, "assent") and not (
            clause.mood in ("condition", "question") or clause.is_request or phrase.has("proviso")
        ):
            stance = "for" if stance != "against" or is_a_turn or clause.words else stance
        elif phrase.is_a("yes_alone"):
            stance = "for" if stance != "against" or is_a_turn else stance
        elif (is_a_turn and clause.words) or phrase.has("proviso"):
            stance = "against"
        elif phrase.has("objection") or clause.mood == "question":
            is_sure = stance != "for" and (clause.mood != "question" or phrase.has("objection"))
            stance = "against" if is_sure or stance == "against" else "unsure"
    is_long_enough = sum(len(clause.said) for clause in heard) >= _SHORTEST_CONDITION
    is_chatter = (
        any(Phrase(clause.said).has("out_of_character") for clause in heard[:1]) and len(heard) == 1
    )
    return "unsure" if stance == "against" and (is_chatter or not is_long_enough) else stance


def verdict(heard: Sequence[Clause]) -> Stance:
    found: set[Stance] = set()
    if Phrase(all_words(heard)).has("undecided"):
        return "unsure"
    for clause in heard:
        phrase = Phrase(clause.said)
        if phrase.length_of("turning") or (found == {"for"} and phrase.is_a("no")):  # "yeah, no"
            found.clear()
        if Phrase(phrase.without("no_objection")).has("not_clearing"):
            found.add("against")
        elif _approves(phrase, "clearing") or phrase.is_a("yes_alone") or phrase.is_a("good"):
            found.add("for")
        elif phrase.length_of("turning") and clause.words:
            found.add("against")
    return found.pop() if len(found) == 1 else "unsure"


def _approves(phrase: Phrase, praise: str) -> bool:
    if phrase.has("no_objection"):
        return True
    return phrase.has(praise) and not Phrase(phrase.without(praise)).has("denial")


def gives_up(heard: Sequence[Clause]) -> bool:
    def is_giving_up(clause: Clause) -> bool:
        if clause.mood == "question" or (
            len(clause.words) > _LONGEST_SURRENDER
            and clause.verb
            and not Phrase(clause.words).length_of("giving_up")
        ):
            return False
        return Phrase(clause.said).has("giving_up") or Phrase(clause.words).is_a("giving_up_alone")

    others = [clause for clause in heard if not is_giving_up(clause)]
    is_revised = any(
        _is_a_deed(c) and (c.is_own or len(c.words) > 1) and not Phrase(c.words).is_a("moving_on")
        for c in others
    )
    return len(others) < len(heard) and not is_revised


def is_chatter(line: str, heard: Sequence[Clause], known: Known) -> bool:
    """Whether a line says nothing that anyone does about the room, and so is no plan."""
    if is_bracketed(line) or is_out_of_character(heard):
        return True
    if all(clause.mood in ("negated", "question") or not clause.words for clause in heard):
        return known.phase == "plan" or not is_to_the_point(line, heard, known)
    deeds = [clause for clause in heard if _is_a_deed(clause) and not is_idle([clause])]
    if not deeds and is_idle(heard):
        return True
    if is_to_the_point(line, heard, known):
        return False
    is_planning = any(Phrase(clause.said).length_of("planning") for clause in heard)
    cores = (Phrase(clause.words) for clause in deeds)
    return not (is_planning or any(c.length_of("move") or not c.is_a("fidgeting") for c in cores))


def is_to_the_point(line: str, heard: Sequence[Clause], known: Known) -> bool:
    """Whether a line is long, sets a condition, or speaks of something in the room or the plan."""
    phrases = [Phrase(clause.said) for clause in heard]
    if sum(len(phrase.words) for phrase in phrases) > _LONGEST_CHATTER:
        return True
    if any(phrase.has("proviso") or phrase.has("proposing") for phrase in phrases):
        return True
    if known.phase == "vote" and any(phrase.has("arguing") for phrase in phrases):
        return True
    if known.room is None:
        return False
    said = [known.here.card.text]
    if known.attempt:
        said += [known.plan.words, *(vote.condition for vote in known.plan.votes)]
    topics = set(key_words(" ".join(said)))
    dull = word_set("little_word") | word_set("bland")
    if any(stem(word.text) in topics for word in all_words(heard) if word.text not in dull):
        return True
    return any(piece.kind != "character" for piece in mentions.named_in(line, known))


def is_idle(heard: Sequence[Clause]) -> bool:
    phrases = (Phrase(clause.said) for clause in heard)
    return any(phrase.has("thinking") or phrase.has("out_of_character") for phrase in phrases)


def _is_a_deed(clause: Clause) -> bool:
    is_done = clause.verb is not None or (clause.is_own and Phrase(clause.words).is_a("dealing"))
    return clause.mood in ("plain", "musing", "condition") and is_done


def ruled_out(heard: Sequence[Clause], known: Known, before: str, after: str) -> tuple[str, ...]:
    """The things that are named only after words like "without", or before "is useless"."""
    denied, kept = [], []
    for clause in heard:
        spans = {*_negated(clause, before, after)}
        denied += [word.text for at, word in enumerate(clause.said) if at in spans]
        kept += [word.text for at, word in enumerate(clause.said) if at not in spans]
    return tuple(
        piece.name
        for piece in mentions.pieces(known)
        if mentions.names(" ".join(denied), piece.words, misspelt=False)
        if not mentions.names(" ".join(kept), piece.words, misspelt=False)
    )


def _negated(clause: Clause, before: str, after: str) -> Iterator[int]:
    """The places of the words that a negation is about."""
    phrase, said = Phrase(clause.said), clause.said
    inside = word_set("determiner") | {"or", "nor"}
    for at in range(len(said)):
        if phrase.length_of(after, at):
            yield from range(max(0, at - _REACH), at)
        if (length := phrase.length_of(before, at)) and not phrase.length_of("not_denying", at):
            for place in range(at + length, min(len(said), at + length + 2 * _REACH)):
                text = said[place].text
                if text not in inside and (
                    text in word_set("little_word") or phrase.length_of("verb_and_object", place)
                ):
                    break
                yield place

"""Which power a sentence means: one that it names, or else the one that it describes."""

from collections.abc import Sequence
from itertools import pairwise

from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.language import lexicon
from narrator.language.clauses import Clause, all_words, clauses
from narrator.language.corrections import corrected
from narrator.language.effects import resemblance
from narrator.language.grammar import Phrase, Word, word_set
from narrator.language.spelling import is_a_slip, spelt
from narrator.language.things import SURE, Thing, likeness
from narrator.language.words import key_words, stem

_IN_FULL = 12.0
_SINGLED_OUT = 7.0
_BY_ANOTHER_NOUN = 4.0
_ENOUGH = 2.15
_CLEAR_LEAD = 0.9
_WORTH_ASKING = 0.8
_REACH = 3  # words, from "my" or "cast" to the word that names the power


def likely(text: str, hero: Hero, known: Known) -> tuple[list[Power], bool]:
    """The powers that fit best, spent ones included, and whether the first is sure."""
    meant = _meant(text, hero, known)
    scores = _scores(meant, hero, known)
    if not scores or scores[0][0] < _WORTH_ASKING:
        return [], False
    best = scores[0][0]
    rivals = [power for score, power in scores if score > best - _CLEAR_LEAD]
    is_firm = any(_is_firm(each, rivals[0], known) for each in meant)
    is_firm &= not Phrase(spelt(text)).is_a("only_a_wish")
    is_firm &= not any(
        Phrase(each.said).has("changing_mind")
        for each in meant[1:]
        if not _score(rivals[0], [each], known) and each.words
    )
    if not any(_naming(_thing(rivals[0]), clause, set()) for clause in meant):
        is_asking = any(c.is_request or Phrase(c.words).is_a("casting_by_name") for c in meant)
        is_firm &= not (is_asking or _wields_something_else(meant, rivals[0]))
        # A description must not also be a fair one of another power.
        is_firm &= all(
            score < min(_ENOUGH, best) or best >= 2 * _ENOUGH for score, _ in scores[1:2]
        )
    return rivals, best >= _ENOUGH and len(rivals) == 1 and is_firm


def by_strength(heard: Sequence[Clause], hero: Hero) -> Power | None:
    """The power meant by "my strongest" or "the weakest one"."""
    phrase = Phrase(heard[0].words if len(heard) == 1 and heard[0].mood == "plain" else ())
    choose = max if phrase.is_a("strongest") else min if phrase.is_a("weakest") else None
    return choose and choose(hero.powers, key=lambda power: power.strength, default=None)


def _wields_something_else(heard: Sequence[Clause], power: Power) -> bool:
    """As in "I fire my longbow", from a hero who has none."""
    words = [word for word in all_words(heard) if not lexicon.is_usually(word.text, "a")]
    owned = (word for before, word in pairwise(words) if before.text == "my")
    return any(
        lexicon.linked(word.text, "kind_of")
        and word.forms.isdisjoint(word_set("body") | word_set("bland"))
        and resemblance([word], power.name, power.effect, power.tags) < _ENOUGH
        for word in owned
    )


def named(text: str, hero: Hero, known: Known) -> Power | None:
    """The one usable power that the text leaves in no doubt, where none need be meant at all."""
    plain = [
        p
        for score, p in _scores(_meant(text, hero, known), hero, known)
        if score >= _BY_ANOTHER_NOUN
    ]
    return plain[0] if len(plain) == 1 and plain[0] in hero.powers else None


def _meant(text: str, hero: Hero, known: Known) -> list[Clause]:
    others = [each.name for each in known.heroes if each is not hero]
    names = [*(power.name for power in hero.numbered.values()), *_foes(known)]
    heard = corrected(clauses(text, [hero.name], others, names))
    meant = [c for c in heard if c.mood != "negated" and not Phrase(c.said).has("holding_back")]
    # A conclusion outweighs its reasons: "Fire would only feed it, so I use the wind."
    weighed = [at for at, clause in enumerate(meant) if _is_weighing(clause)]
    decided = [
        at
        for at, c in enumerate(meant)
        if weighed and at > weighed[0] and c.is_own and c.mood == "plain"
    ]
    narrower = (
        meant[decided[-1] :] if decided else meant,
        [clause for clause in meant if not Phrase(clause.said).has("not")],
    )
    for some in (each for each in narrower if each != meant):
        if any(_score(power, some, known) >= _ENOUGH for power in hero.numbered.values()):
            return some
    return meant


def _is_weighing(clause: Clause) -> bool:
    return clause.mood != "plain" or Phrase(clause.said).has("weighing")


def _scores(heard: Sequence[Clause], hero: Hero, known: Known) -> list[tuple[float, Power]]:
    scored = ((_score(power, heard, known), power) for power in hero.numbered.values())
    return sorted(scored, key=lambda each: -each[0])


def _is_firm(clause: Clause, power: Power, known: Known) -> bool:
    """Whether this clause is about the power, and neither wonders nor says what it cannot do."""
    words = [word for word in clause.said if word.forms.isdisjoint(Thing(power.name, "").forms)]
    is_doubted = clause.mood in ("question", "musing", "condition") or (
        not clause.verb and Phrase(words).has("not") and len(words) < len(clause.said)
    )
    return not is_doubted and _score(power, [clause], known) > 0


def _thing(power: Power) -> Thing:
    return Thing(power.name, power.slot or "spell")


def _foes(known: Known) -> list[str]:
    foe = known.contest.threat if known.contest else known.room.foe
    return [foe.name] if foe else []


def _score(power: Power, heard: Sequence[Clause], known: Known) -> float:
    # In "I freeze the salt golem", salt belongs to the golem and not to a spell.
    theirs = {*key_words(" ".join(_foes(known)))}
    thing, named, words = _thing(power), 0.0, list[Word]()
    for clause in heard:
        named = max(named, _naming(thing, clause, theirs))
        words += [
            w for w in Phrase(clause.said).without("stock_phrase") if stem(w.text) not in theirs
        ]
    return named + resemblance(words, power.name, power.effect, power.tags)


def _naming(power: Thing, clause: Clause, theirs: set[str]) -> float:
    """How plainly the clause names the power. One stray word of its name counts for nothing."""
    main = [word for word in clause.said if word.text not in word_set("little_word")]
    for first, second in pairwise(main):
        fits = [bool(word.forms & power.forms) for word in (first, second)]
        is_misspelt = any(fits) and all(is_a_slip(w.text, power.forms) for w in (first, second))
        if first.text != second.text and (all(fits) or is_misspelt):
            return _IN_FULL
    words = Phrase(clause.said).without("stock_phrase")
    phrase, best = Phrase(words), 0.0
    for at, word in enumerate(words):
        if word.text in word_set("little_word") or stem(word.text) in theirs:
            continue
        before = range(max(0, at - _REACH), at)
        is_wielded = any(phrase.length_of("wielding", start) for start in before)
        is_owned = any(words[start].text in word_set("definite") for start in before[-2:])
        is_alone = clause.words == (word,) or (
            words[at + 1 : at + 2] and words[at + 1].text == "spell"
        )
        is_a_limb = bool(word.forms & word_set("body"))
        is_gear = power.kind != "spell"
        if word.forms & power.forms:
            is_its_noun = is_gear and any(stem(word.text) == stem(noun) for noun in power.nouns)
            is_whole = len(power.words) == 1
            if is_its_noun or is_alone or is_whole or (is_wielded and not is_a_limb):
                best = max(best, _SINGLED_OUT)
        elif is_gear and (is_owned or is_alone) and not is_a_limb:
            is_like_it = any(likeness(word.text, noun) >= SURE for noun in power.nouns)
            best = max(best, _BY_ANOTHER_NOUN if is_like_it else 0.0)
    return best

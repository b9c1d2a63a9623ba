"""What a clause that fits no pattern may still mean. A hunch is only ever offered, never done."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.games.delve.parser import acts, powers
from narrator.games.delve.parser.scene import Scene
from narrator.language import lexicon
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, word_set

_LONGEST = 25  # words


def hunch(scene: Scene, clause: Clause) -> tuple[str, ...]:
    """The exact commands that the clause hints at, if any."""
    if clause.mood in ("negated", "question", "speech") or len(clause.said) > _LONGEST:
        return ()
    return next(_later_in_the_clause(scene, clause), ()) or next(
        ((line,) for line in _by_cues(scene, clause)), ()
    )


def _later_in_the_clause(scene: Scene, clause: Clause) -> Iterator[tuple[str, ...]]:
    """A command may follow other words with no comma: "this is boring go north"."""
    for at, word in enumerate(clause.words):
        if at and Phrase(clause.words[:at]).has("denial"):
            return
        if word.text in word_set("little_word") or (
            at and clause.words[at - 1].text in word_set("determiner")
        ):
            continue
        act = acts.if_it_were_meant(scene, replace(clause, words=clause.words[at:]))
        is_bare_way = at and act and act.kind == "go" and not Phrase(clause.words).has("move")
        if act and act.lines and not is_bare_way and (at or clause.mood != "plain" or clause.to):
            yield act.lines


def _by_cues(scene: Scene, clause: Clause) -> Iterator[str]:
    """A telling word, with the thing that such an act would need."""
    phrase, known = scene.phrase(replace(clause, words=clause.said)), scene.known
    in_line = scene.mentioned(scene.words)
    here = scene.mentioned(clause.said) or (in_line if phrase.has("pronoun") else [])
    objects = [thing.name for thing in here if thing.kind == "object"]
    items = [thing.name for thing in (*here, *in_line) if thing.kind in ("gear", "treasure")]
    is_sensing = phrase.has("sensing")
    if objects and clause.mood == "plain" and scene.phrase(clause).is_a("also_taking"):
        yield f"take {objects[0]}"
    if known.room.passive_foe:
        if items and phrase.has("hint_of_trade"):
            yield f"trade {items[0]}"
        is_at_it = phrase.has("at_the_foe")
        kin = lexicon.linked(clause.words[0].text, "same_sense") if clause.words else frozenset()
        is_at_a_thing = any(thing.kind in ("object", "detail") for thing in in_line)
        if (phrase.has("hint_of_attack") and not is_at_a_thing) or (
            is_at_it and kin & word_set("harming")
        ):
            yield "attack"
        if not is_at_a_thing and powers.named(scene.line, scene.hero, known):
            yield "attack"
    if (
        items
        and len(known.companions) == 1
        and phrase.has("hint_of_giving")
        and phrase.has("a_friend")
    ):
        yield f"give {items[0]} to {known.companions[0].name}"
    if (
        objects
        and phrase.has("hint_of_taking")
        and not phrase.length_of("handling", len(clause.said) - len(clause.words))
    ):
        yield f"take {objects[0]}"
    if not (is_sensing or (here and not phrase.has("move"))) and (
        way := phrase.match("hint_of_going")
    ):
        yield f"go {way['way']}"
    if (
        items
        and phrase.has("hint_of_dropping")
        and not any(t.kind in ("object", "detail") for t in here)
    ):
        yield f"drop {items[0]}"
    for line in ("retire", "wait", "rest"):
        if phrase.has(f"hint_of_{line}") and not objects:
            yield line

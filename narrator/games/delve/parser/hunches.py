"""What a line that fits no pattern may still mean. A hunch is only ever offered, never done."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from narrator.games.delve.parser import acts, powers
from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.screens.pages import object_numbers
from narrator.language.classifier import LIKELY, POSSIBLE
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, Word, word_set
from narrator.language.things import RELATED, Thing

_LONGEST = 25  # words
_FAINT = 0.08


def kind_of(line: str) -> str:
    return line.partition(" ")[0]


def with_hunches(scene: Scene, found: Sequence[Act]) -> list[str]:
    """The line's commands in order, with any others that it hints at, so that none is dropped."""
    done = {kind_of(line) for act in found for line in act.lines}
    lines: list[str] = []
    for act in sorted(found, key=lambda act: _comes_last(act.clause)):
        if act.kind == "take" and len(named := _objects_in(scene, act.clause.words[1:])) > 1:
            lines += (f"take {name}" for name in named)  # "grab the jug boots and owl"
        lines += act.lines
        is_unlearnt = act.lines and kind_of(act.lines[0]) not in scene.chances
        if not (act.kind in ("look", "nothing") or is_unlearnt or (done and act.clause.to)):
            lines += (line for line in hunch(scene, act.clause) if _adds(scene, act, line, done))
    left_out = {f"take {name}" for act in found for name in act.left_out}
    if any(kind_of(line) == "go" for line in lines):
        left_out.add("leave")
    return [line for line in dict.fromkeys(lines) if line not in left_out]


def _comes_last(clause: Clause) -> bool:
    return clause.said[0].text == "before" and clause.is_own


def _adds(scene: Scene, act: Act, line: str, done: Collection[str]) -> bool:
    """Whether a hunch is a further act, and not another view of one that the grammar has."""
    kind, goes_on = kind_of(line), act.clause.said[0].text in word_set("going_on")
    if kind in done:
        return kind == "take" and goes_on and not act.lines
    if kind == "go" and goes_on and not act.lines:
        return True
    is_meant = _comes_last(act.clause) or (scene.chance(kind) >= POSSIBLE and kind != "wait")
    return is_meant or not done


def hunch(scene: Scene, clause: Clause) -> list[str]:
    """The exact commands that the clause hints at, if any."""
    is_denied = clause.mood == "negated" or clause.said[0].text in ("without", "rather", "instead")
    if is_denied or clause.mood == "speech" or len(clause.said) > _LONGEST:
        return []
    guesses = [*_by_chances(scene, clause)]
    if clause.mood == "question":
        return [line for line in guesses if scene.chance(kind_of(line)) >= LIKELY]
    later = [*next(_later_in_the_clause(scene, clause), ())]
    kinds = {*map(kind_of, later)}
    others = [line for line in guesses if kind_of(line) not in kinds]
    return sorted([*others, *later], key=lambda line: kind_of(line) == "go")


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
        if act and act.lines and (not at or scene.chance(kind_of(act.lines[0])) >= _FAINT):
            yield act.lines


def _by_chances(scene: Scene, clause: Clause) -> Iterator[str]:
    """Each kind of act that the line may well be, if the clause has the thing that it needs."""
    phrase, known = scene.phrase(replace(clause, words=clause.said)), scene.known
    possible = {kind for kind, chance in scene.chances.items() if chance >= POSSIBLE}
    possible |= {scene.likeliest} if scene.chance(scene.likeliest) >= _FAINT else set()
    named = _named(scene, clause)
    items = [thing.name for thing in named if thing.kind in ("gear", "treasure")]
    if items and "drop" in possible:
        yield f"drop {items[0]}"
    if items and "give" in possible and len(known.companions) == 1:
        yield f"give {items[0]} to {known.companions[0].name}"
    if items and "trade" in possible and known.room.passive_foe:
        yield f"trade {items[0]}"
    if "take" in possible:
        objects = [thing.name for thing in named if thing.kind == "object"]
        if phrase.has("everything") and (phrase.has("except") or not objects):
            excepted = {thing.name for thing in scene.mentioned(scene.words)}
            objects = [name for name in object_numbers(known).values() if name not in excepted]
        yield from (f"take {name}" for name in objects)
    if scene.chance("go") >= _FAINT and (way := phrase.match("hint_of_going")):
        yield f"go {way['way']}"
    if scene.likeliest in possible & {"rest", "wait", "retire"}:
        yield scene.likeliest
    is_aimed = not clause.verb and powers.named(scene.line, scene.hero, known)  # "gale on him"
    if known.room.standing_foe and ("attack" in possible or (is_aimed and not items)):
        yield "attack"


def _named(scene: Scene, clause: Clause) -> list[Thing]:
    """The clause's things. Where the line has none for certain, a far-fetched one will do."""
    words, in_line = clause.words[bool(clause.verb) :], scene.mentioned(scene.words)
    if not in_line:
        return scene.mentioned(words, RELATED)[:1]
    return scene.mentioned(words) or (in_line if Phrase(words).has("pronoun") else [])


def _objects_in(scene: Scene, words: Sequence[Word]) -> list[str]:
    return [thing.name for thing in scene.mentioned(words) if thing.kind == "object"]

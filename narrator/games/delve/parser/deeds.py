"""Which clauses are free ideas for the GM, and not some command put in other words."""

from collections.abc import Sequence

from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.scene import Scene
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, Word, word_set

_PHYSICAL = ("contact", "motion", "body", "consumption", "creation", "competition", "change")


def is_an_idea(scene: Scene, act: Act) -> bool:
    """Even a vague verb will do, if it is about the room and hints at nothing else."""
    phrase = Phrase(act.clause.said)
    if scene.known.room.passive_foe and Phrase(scene.words).has("hint_of_talk"):
        return False
    if phrase.has("rival_cue") and not Phrase(act.clause.words).length_of("handling"):
        return Phrase(act.clause.words).is_a("idiom") and not phrase.has("hint_of_looking")
    core = scene.phrase(act.clause)
    if scene.known.companions and (core.length_of("giving_to_someone") or phrase.has("you")):
        return False
    if (
        (slots := core.match("not_here"))
        and not slots["absent"].is_scenery
        and phrase.has("definite")
    ):
        return False  # it may be some other word for an object
    is_about_the_room = any(t.kind in ("object", "detail") for t in scene.mentioned(phrase.words))
    if is_about_the_room or core.is_a("idiom") or core.length_of("calling_out"):
        return True
    return is_a_plain_deed(act) and (touches_the_room(scene, act.clause) or _is_done_now(act))


def _is_done_now(act: Act) -> bool:
    """Without a thing in the room to tie it to the game, a deed may be a story or a remark."""
    phrase, verb = Phrase(act.clause.words), act.clause.verb
    if phrase.length_of("handling"):
        return not phrase.is_a("in_the_past")
    is_physical = verb is not None and verb.field in _PHYSICAL
    return act.clause.is_own and is_physical and not phrase.is_a("in_the_past")


def is_a_plain_deed(act: Act) -> bool:
    """Whether a clause tells of something done with the body, which can only be a free idea."""
    phrase, verb = Phrase(act.clause.words), act.clause.verb
    if phrase.is_a("idiom") or phrase.length_of("handling") or phrase.length_of("calling_out"):
        return True
    is_vague = verb is None or verb.word in word_set("vague_verb")
    return bool(verb and not is_vague and (verb.field in _PHYSICAL or len(phrase.words) > 2))


def touches_the_room(scene: Scene, clause: Clause) -> bool:
    rest = clause.words[1:]
    is_named = any(thing.kind != "hero" for thing in scene.mentioned(rest))
    return is_named or bool(scene.scenery_in(rest)) or Phrase(rest).has("pronoun")


def own_things_in(scene: Scene, words: Sequence[Word]) -> list[str]:
    return [t.name for t in scene.mentioned(words) if t.kind in ("gear", "treasure")]


def may_be_a_command(scene: Scene, found: Sequence[Act]) -> bool:
    """Whether deeds have all that taking, giving, going or attacking needs, but a known verb."""
    for act in (act for act in found if act.kind in ("deed", "gesture")):
        phrase = scene.phrase(act.clause)
        if phrase.is_a("idiom") or phrase.length_of("calling_out"):
            continue
        named = {thing.kind for thing in scene.mentioned(act.clause.words)}
        is_handling = bool(phrase.length_of("handling"))
        is_giving = "hero" in named and not named.isdisjoint(("gear", "treasure"))
        is_giving |= bool(scene.known.companions) and phrase.is_a("handing_over")
        is_going = phrase.is_a("hint_of_going") or phrase.has("way_out")
        if is_giving or phrase.is_a("attacking_nobody") or ("foe" in named and not is_handling):
            return True
        if not is_handling and (is_going or phrase.is_a("doing_to_an_object")):
            return True
    return False

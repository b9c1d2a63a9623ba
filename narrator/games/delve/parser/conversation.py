"""Whether a line is something said to the monster in the room."""

from collections.abc import Sequence

from narrator.games.delve.parser import questions
from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.aims import topic_of
from narrator.games.delve.parser.deeds import is_a_plain_deed
from narrator.games.delve.parser.hunches import hunch
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.rules.known import Known
from narrator.language.grammar import Phrase
from narrator.language.matching import answers


def hears_say(known: Known) -> bool:
    """A lone player has no table to talk to, but may have a monster."""
    is_free = known.phase == "action" and known.humans == (known.hero.name,)
    return is_free and known.room.passive_foe is not None


def is_talk(scene: Scene, found: Sequence[Act]) -> bool:
    foe = scene.known.room.passive_foe
    if foe is None or any(act.clause.to for act in found):
        return False
    if any(act.kind in ("talk", "speech") for act in found):
        return True
    if any(act.kind == "trade" for act in found):
        return False
    if Phrase(scene.words).has("to_the_gm") and "?" in scene.line:
        return False
    said = [Phrase(act.clause.said) for act in found]
    is_addressed = any(
        phrase.has("you") or phrase.length_of("greeting") or _is_its_name(scene, phrase)
        for phrase in said
    )
    if any(act.lines and (act.clause.is_own or act.kind != "wait") for act in found):
        return False
    if not any(phrase.has("you") for phrase in said) and _has_a_hunch(scene, found):
        return False
    if "?" in scene.line and topic_of(scene) in ("boss", "weakness", "stairs", "quest"):
        return True  # only a monster could say
    if any(act.kind == "look" for act in found) and not any(phrase.has("you") for phrase in said):
        return False
    if any(act.kind == "question" and questions.is_for_the_gm(scene, act.clause) for act in found):
        return is_addressed
    is_a_deed = any(_is_done_in_silence(act) for act in found if act.kind in ("deed", "gesture"))
    is_told = any(c.is_own for c in scene.clauses) and any(p.has("hint_of_talk") for p in said)
    return is_told or ((is_addressed or foe.talks > 0) and not is_a_deed)


def _has_a_hunch(scene: Scene, found: Sequence[Act]) -> bool:
    """Whether a line in a conversation may be a command after all. Talk of rest is only talk."""
    lines = (line for act in found for line in hunch(scene, act.clause))
    return any(line not in ("wait", "rest", "retire") for line in lines)


def _is_its_name(scene: Scene, phrase: Phrase) -> bool:
    return bool(answers(" ".join(word.text for word in phrase.words), [scene.known.foe.name]))


def _is_done_in_silence(act: Act) -> bool:
    """Whether a clause in a conversation tells of a deed, and is not something said."""
    clause, verb = act.clause, act.clause.verb
    phrase = Phrase(clause.said)
    if verb is None or phrase.has("you") or (act.kind == "gesture" and len(clause.words) < 3):
        return False
    if phrase.has("speaking_of_oneself") or (
        verb.field == "communication" and not phrase.has("handling")
    ):
        return False
    if phrase.is_a("greeting"):
        return False
    return is_a_plain_deed(act) and (clause.is_own or phrase.length_of("handling") > 0)

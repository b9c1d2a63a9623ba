"""Whether a line is something said to the monster in the room."""

from collections.abc import Sequence

from narrator.games.delve.parser import questions
from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.aims import topic_of
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.rules.known import Known
from narrator.language.classifier import DOUBTED, LIKELY, PLAIN, POSSIBLE
from narrator.language.grammar import Phrase


def hears_say(known: Known) -> bool:
    """A lone player has no table to talk to, but may have a monster."""
    is_free = known.phase == "action" and known.humans == (known.hero.name,)
    return is_free and known.room.passive_foe is not None


def is_talk(scene: Scene, found: Sequence[Act]) -> bool:
    foe, talk = scene.known.room.passive_foe, scene.chance("talk")
    if foe is None or any(act.clause.to for act in found):
        return False
    if any(act.kind in ("talk", "speech") for act in found):
        return talk >= DOUBTED or scene.chance(scene.likeliest) < LIKELY
    said = Phrase(scene.words)
    if any(act.kind == "trade" for act in found) or (said.has("to_the_gm") and "?" in scene.line):
        return False
    if any(act.lines and (act.clause.is_own or act.kind != "wait") for act in found):
        return talk >= PLAIN and scene.likeliest == "talk"
    if "?" in scene.line and topic_of(scene) in ("boss", "weakness", "stairs", "quest"):
        return True  # only a monster could say
    is_for_the_gm = any(
        act.kind == "look"
        or (act.kind == "question" and questions.is_for_the_gm(scene, act.clause))
        for act in found
    )
    is_surely_talk = talk - scene.chance("look") >= PLAIN and foe.talks
    if is_for_the_gm and not (said.has("you") or is_surely_talk):
        return False
    return scene.likeliest == "talk" and talk >= (POSSIBLE if foe.talks else LIKELY)

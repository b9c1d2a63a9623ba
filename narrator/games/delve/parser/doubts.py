"""Whether a reading of a line is sure enough to act on. If not, the player is asked."""

from collections.abc import Sequence

from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.hunches import kind_of
from narrator.games.delve.parser.scene import Scene
from narrator.language.classifier import DOUBTED, LIKELY, PLAIN, POSSIBLE
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, word_set

_SHORT = 2  # words, in a clause that is only a second thought
_TERSE = 4  # words, in a line that holds nothing that the grammar could have missed
_CLEAR_LEAD = 0.7


def are_sure(scene: Scene, found: Sequence[Act], wanted: Sequence[Act]) -> bool:
    """`wanted` are the acts that are commands, among all that were `found`."""
    return all(act.is_sure for act in wanted) and not (
        _reads_otherwise(scene, wanted)
        or _has_a_rival_way(scene, wanted)
        or _has_a_misgiving(scene, wanted)
        or _is_argued_against(scene, found, wanted)
    )


def _reads_otherwise(scene: Scene, wanted: Sequence[Act]) -> bool:
    """Whether the line is a story about the past, or the classifier takes it for something else."""
    if len(scene.clauses) == 1 and len(scene.words) <= _TERSE:
        return False
    chance = min(scene.chance(kind_of(line)) for act in wanted for line in act.lines)
    is_a_story = any(Phrase(act.clause.words).is_a("in_the_past") for act in wanted)
    return is_a_story or chance < DOUBTED or scene.chance("nothing") >= max(chance, PLAIN)


def _has_a_rival_way(scene: Scene, wanted: Sequence[Act]) -> bool:
    """Two directions are a route only if "then" or the like joins them."""
    goes = [act for act in wanted if act.kind == "go"]
    ways = {act.lines[0].split()[1] for act in goes}
    is_a_route = all(act.clause.said[0].text in word_set("going_on") for act in goes[1:])
    return bool(goes) and not (ways.issuperset(scene.ways) and is_a_route)


def _has_a_misgiving(scene: Scene, wanted: Sequence[Act]) -> bool:
    """A "not" or an "or" that no pattern has accounted for."""

    def is_a_fragment(clause: Clause) -> bool:
        is_explained = clause.mood == "negated" or Phrase(clause.said).length_of("correction")
        return len(clause.words) <= _SHORT and not (is_explained or scene.mentioned(clause.words))

    own = (act.clause for act in wanted if not act.left_out and act.kind != "wait")
    others = filter(is_a_fragment, scene.clauses)
    return any(Phrase(clause.words).has("misgiving") for clause in (*own, *others))


def _is_argued_against(scene: Scene, found: Sequence[Act], wanted: Sequence[Act]) -> bool:
    sentences, last = {act.clause.sentence for act in wanted}, wanted[-1]
    if any(c.mood == "condition" and c.sentence in sentences for c in scene.clauses):
        return True
    before, after = found[: found.index(last)], found[found.index(last) + 1 :]
    if any(_takes_back(act, last) for act in after):
        return True
    if last.kind in ("attack", "trade", "trick", "rest"):
        return False
    # A deed with the room's things may be the point of the line: "grab the jug and throw it".
    rivals = [act for act in before if _is_deliberate(scene, act.clause)]
    rivals += after if last.kind != "go" else ()
    return any(act.kind == "deed" and scene.is_touched_by(act.clause) for act in rivals)


def _takes_back(act: Act, command: Act) -> bool:
    clause = act.clause
    if clause.said[0].text == "but" and not act.left_out:  # "I would take it, but"
        return clause.mood != "negated" or any(w.text == "would" for w in command.clause.said)
    is_a_bare_no = clause.mood == "negated" and not clause.words
    is_doubting = clause.said[0].text in word_set("doubt")
    return is_a_bare_no or is_doubting or Phrase(clause.said).is_a("retraction")


def _is_deliberate(scene: Scene, clause: Clause) -> bool:
    has_gear = any(thing.kind in ("gear", "treasure") for thing in scene.mentioned(clause.words))
    return has_gear or Phrase(clause.words).length_of("handling") > 0


def before_a_change_of_mind(scene: Scene, wanted: Sequence[Act]) -> list[str]:
    """The commands that still stand, though "actually" or the like comes after them."""
    cues = [clause for clause in scene.clauses if Phrase(clause.said).has("changing_mind")]
    earlier = (act for act in wanted if cues and act.clause.said[-1].end <= cues[-1].said[0].start)
    return [line for act in earlier for line in act.lines]


def is_an_idea(scene: Scene, found: Sequence[Act]) -> bool:
    """The less that the grammar can say for a deed, the surer the classifier must be."""
    if any(act.clause.mood in ("musing", "condition") for act in found):
        return False
    kinds = ("deed", "gesture", "speech", "talk")
    deeds = [Phrase(act.clause.words) for act in found if act.kind in kinds]
    lead = scene.chance("idea") - max(scene.chance("look"), scene.chance("nothing"))
    if any(each.is_a("idiom") for each in deeds):
        return lead > -LIKELY and (
            scene.likeliest == "idea" or scene.chance(scene.likeliest) < LIKELY
        )
    is_listed = any(each.length_of("handling") for each in deeds)
    is_clear = is_listed and not Phrase(scene.words).has("rival_cue")
    return scene.likeliest == "idea" and lead >= (POSSIBLE if is_clear else _CLEAR_LEAD)

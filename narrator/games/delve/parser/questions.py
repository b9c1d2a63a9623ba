"""Answering what a player asks or looks at. It costs nothing."""

from collections.abc import Callable

from narrator.content.wording import config_yaml
from narrator.games.delve.parser import powers
from narrator.games.delve.parser.pages import PAGES
from narrator.games.delve.parser.reading import Plan
from narrator.games.delve.parser.scene import Scene, Unseen
from narrator.games.delve.rules.actions.looking import Inquire
from narrator.games.delve.screens import pages
from narrator.language.classifier import LIKELY, PLAIN, POSSIBLE
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, word_set
from narrator.language.matching import near_misses, one_of
from narrator.language.refusal import Refused
from narrator.language.things import NAMED, Found
from narrator.language.words import key_words, sentences
from narrator.session.definition import Intent
from narrator.session.reply import Block

_MOST_SHOWN = 3


def _page(name: str) -> Callable[[Scene], list[Block]]:
    return lambda scene: PAGES[name](scene.reading, "")


def _moves(scene: Scene) -> list[Block]:
    if scene.known.phase != "action":
        return _page("odds")(scene)
    return [pages.surroundings(scene.known), pages.info("what_to_do", known=scene.known)]


# The first list in grammar/delve.yaml that fits a question picks its answer.
_ANSWERS: dict[str, Callable[[Scene], list[Block]]] = {
    "about_traps": lambda _: [pages.info("no_searching")],
    "about_quest": _page("quest"),
    "about_moves": _moves,
    "about_swapping": lambda scene: [
        Block(kind="info", text=pages.ACTIONS.explain(scene.known, Refused("swap_how")))
    ],
    "about_shop": _page("shop"),
    "about_odds": _page("odds"),
    "about_party": _page("party"),
    "about_exits": lambda scene: [pages.surroundings(scene.known)],
    "about_sheet": _page("sheet"),
    "about_map": _page("map"),
    "about_help": _page("help"),
}


def looked_at(scene: Scene, clause: Clause) -> Plan | None:
    """The answer to a clause that only looks: "I check the jug", "show my spells"."""
    phrase = scene.phrase(clause)
    if phrase.is_a("about_traps") or phrase.is_a("about_swapping"):
        return on_a_page(scene, clause)
    if slots := phrase.match("looking_at"):
        if slots["sight"].likeness < NAMED and (page := on_a_page(scene, clause)):
            return page
        is_doubtful = slots["sight"].likeness < NAMED and scene.mentioned(scene.words, NAMED)
        return answered(scene, clause) if is_doubtful else seen(scene, slots["sight"])
    if phrase.is_a("looking_round") or phrase.is_a("looking_that_way"):
        return answered(scene, clause)
    is_a_heading = len(clause.words) <= _MOST_SHOWN and (not clause.verb or len(clause.words) == 1)
    if (phrase.length_of("showing") or is_a_heading) and (page := on_a_page(scene, clause)):
        return page
    if (slots := phrase.match("looking_for")) and not scene.mentioned(scene.words):
        return _scenery(scene, slots["absent"])
    if phrase.length_of("look") and not phrase.length_of("remark"):
        return answered(scene, clause)
    return None


def on_a_page(scene: Scene, clause: Clause) -> Plan | None:
    """The answer to a question about the hero, the odds, the exits or the rules."""
    phrase = scene.phrase(clause)
    topics = (
        name
        for name in _ANSWERS
        if name != "about_shop" or scene.known.rules.saga or phrase.has("pedlar")
    )
    topic = next(filter(phrase.is_a, topics), None)
    return Intent(blocks=tuple(_ANSWERS[topic](scene))) if topic else None


def answered(scene: Scene, clause: Clause) -> Plan:
    """The best that can be said to any question."""
    phrase, said = scene.phrase(clause), scene.words
    named = scene.mentioned(clause.words) or scene.mentioned(said)
    if not named:
        pronouns = (at for at, w in enumerate(clause.words) if w.text in word_set("any_pronoun"))
        meant = (scene.stands_for(clause, at) for at in pronouns)
        named = [*next((found.things for found in meant if found and len(found.things) == 1), ())]
    sights = [block for thing in named[:_MOST_SHOWN] for block in _examined(scene, thing.name)]
    if page := on_a_page(scene, clause) or _hinted_page(scene):
        return Intent(blocks=(*sights, *page.blocks))
    if phrase.is_a("looking_round"):
        return Intent(blocks=tuple(_page("look")(scene)))
    if phrase.is_a("looking_that_way"):
        return Intent(blocks=(pages.info("only_by_going"), pages.surroundings(scene.known)))
    if not sights and (word := scene.scenery_in(clause.words)):
        sights = _told_of(scene, word)
    if scene.reading.has_model:
        return _inquiry(scene, scene.line, sights or [pages.info("nothing_more")])
    return Intent(blocks=tuple(sights or [pages.info("nothing_more"), *_page("look")(scene)]))


def hinted_at(scene: Scene) -> Plan | None:
    """The answer to a line that asks something, or that most likely wants to be told something."""
    asked = [clause for clause in scene.clauses if clause.mood == "question"]
    if scene.likeliest == "look" and scene.chance("look") >= POSSIBLE:
        return answered(scene, (asked or scene.clauses)[-1])
    if scene.chance("idea") >= POSSIBLE:
        return None
    for clause in (each for each in scene.clauses if each.mood != "negated"):
        if Phrase(clause.said).has("hint_of_looking") and scene.mentioned(scene.words):
            return answered(scene, clause)
    return answered(scene, asked[-1]) if asked else _hinted_page(scene)


def _hinted_page(scene: Scene) -> Plan | None:
    whole = Phrase(scene.words)
    page = next((name for name in ("odds", "sheet") if whole.has(f"hint_of_{name}")), None)
    return Intent(blocks=tuple(_page(page)(scene))) if page else None


def seen(scene: Scene, found: Found) -> Plan:
    name = one_of([thing.name for thing in found.things], scene.reading.meant)
    return Intent(blocks=tuple(_examined(scene, name)))


def _examined(scene: Scene, name: str) -> list[Block]:
    return pages.examine(name, scene.known, name)


def _scenery(scene: Scene, thing: Unseen) -> Plan:
    if not thing.is_scenery:
        if near_misses(thing.words, [each.name for each in scene.things if each.kind != "place"]):
            return Intent(blocks=tuple(_examined(scene, thing.words)))
        raise Refused("not_in_sight", text=thing.words)
    sights = _told_of(scene, thing.words.split()[-1])
    if scene.reading.has_model:
        return _inquiry(scene, pages.SCREEN("what_is_it_like", thing=thing.words), sights)
    return Intent(blocks=tuple(sights))


def _told_of(scene: Scene, noun: str) -> list[Block]:
    """What the prose has said of a thing, which is all that there is to know."""
    place, wanted = scene.known.room.place, {*key_words(noun)}
    surfaces = config_yaml("messages/delve/surfaces")
    plain = [text for words, text in surfaces.items() if wanted.intersection(key_words(words))]
    # A passage names the floor only to say what lies on it.
    texts = (place.read_aloud or place.text, *(() if plain else scene.reading.told))
    told = (sentence for text in texts for sentence in sentences(text))
    if said := next((each for each in told if wanted.intersection(key_words(each))), ""):
        return [pages.info("scenery", said=said)]
    return [Block(kind="info", text=plain[0]) if plain else pages.info("nothing_more")]


def _inquiry(scene: Scene, question: str, sights: list[Block]) -> Plan:
    """A model may say more than the room's text does. Its answer is kept, so that it stays true."""
    if scene.known.over or any(block.data for block in sights):
        return Intent(blocks=tuple(sights))
    words = " ".join(block.text for block in sights)
    return Intent((Inquire(hero=scene.hero.name, question=question, seen=words),))


def is_for_the_gm(scene: Scene, clause: Clause) -> bool:
    """Whether a question in mid-conversation is about the game, and not put to the monster."""
    phrase = scene.phrase(clause)
    is_of_the_game = any(
        phrase.is_a(name) for name in ("about_odds", "about_party", "about_sheet", "about_map")
    )
    return is_of_the_game and not Phrase(clause.said).has("you")


def only_asked(scene: Scene) -> Plan | None:
    """The answer to a line that does no more than ask or look, when it is not the hero's turn."""
    is_in_a_contest = scene.known.phase in ("power", "help")
    if (
        is_in_a_contest
        and scene.chance(scene.known.phase) >= PLAIN
        and powers.likely(scene.line, scene.hero, scene.known)[0]
    ):
        return None
    found, is_choosing = [], False
    for clause in (clause for clause in scene.clauses if clause.words):
        phrase = scene.phrase(clause)
        if scene.known.phase == "power" and phrase.is_a("fleeing"):
            return None
        if clause.mood == "question" and len(clause.words) > 2:
            found.append(answered(scene, clause))
        elif clause.mood == "plain" and phrase.is_a("only_looking"):
            found += filter(None, [looked_at(scene, clause)])
        elif clause.mood == "plain" and clause.verb and not phrase.length_of("showing"):
            is_choosing |= len(clause.words) > 1 and not phrase.has("hint_of_odds")
    is_weighing = Phrase(scene.words).has("hint_of_odds") and (found or "?" in scene.line)
    if (
        is_in_a_contest
        and not found
        and scene.likeliest == "look"
        and scene.chance("look") >= LIKELY
    ):
        return answered(scene, scene.clauses[-1])
    if is_choosing and not is_weighing:
        return None
    if found:
        return found[-1]
    _, is_a_power = powers.likely(scene.line, scene.hero, scene.known)
    return _hinted_page(scene) if is_weighing or not is_a_power else None

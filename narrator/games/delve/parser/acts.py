"""What one clause of a sentence asks for, on a hero's turn."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from narrator.games.delve.parser import powers, questions
from narrator.games.delve.parser.reading import Plan
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.screens.lore import shop
from narrator.games.delve.screens.pages import SCREEN, object_numbers
from narrator.language import lexicon
from narrator.language.classifier import PLAIN
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase, Slots, word_set
from narrator.language.matching import near_misses, offering, one_of
from narrator.language.refusal import Puzzled, Refused
from narrator.language.things import NAMED, SURE, Found
from narrator.session.definition import Intent


@dataclass(frozen=True)
class Act:
    kind: str
    """A command's verb, or look, deed, gesture, approach, remark or nothing."""
    clause: Clause
    lines: tuple[str, ...] = ()
    """The exact commands that would do it."""
    is_sure: bool = True
    is_obvious: bool = True
    """If not, the player is shown how it was read."""
    answer: Plan | None = None
    left_out: frozenset[str] = field(default_factory=frozenset)
    """The names of things that it says not to take."""


Maker = Callable[[Scene, Clause, Slots], Act | None]


def act_in(scene: Scene, clause: Clause) -> Act:
    phrase = scene.phrase(clause)
    if not clause.words:
        return Act("nothing", clause)
    if clause.words[0].text.endswith("ing") and not clause.is_own and phrase.is_a("about_a_deed"):
        return Act("remark", clause)
    if scene.known.room.place.feature == "library" and phrase.is_a("studying"):
        return Act("study", clause, ("study",))
    if not phrase.is_a("going") and (answer := questions.looked_at(scene, clause)):
        return Act("look", clause, answer=answer)
    for name, make in _MAKERS.items():
        slots = phrase.match(name)
        if slots is not None and (act := make(scene, clause, slots)):
            return act
    if not clause.verb:
        return Act("remark", clause)
    return _by_lexicon(scene, clause) or Act("deed", clause)


def if_it_were_meant(scene: Scene, clause: Clause) -> Act | None:
    try:
        return act_in(scene, clause)
    except Refused:
        return None


def is_plain_act(scene: Scene, clause: Clause) -> bool:
    act = if_it_were_meant(scene, clause) if clause.mood == "plain" else None
    return bool(act and act.lines)


def again(scene: Scene, clause: Clause, before: Act) -> Act | None:
    """A clause that is only a name, as in "take the jug and the boots", repeats the verb."""
    phrase = scene.phrase(clause)
    if clause.is_own:
        return None
    if before.kind == "take" and (slots := phrase.match("also_taking")):
        if before.left_out or clause.mood == "negated" or phrase.length_of("except"):
            return Act("nothing", clause, left_out=_names(slots["object"]))
        return _take(scene, clause, slots)
    if clause.mood != "plain":
        return None
    is_one_breath = before.clause.sentence == clause.sentence
    if before.kind == "drop" and is_one_breath and (slots := phrase.match("also_this_item")):
        return _with("drop {}", "item")(scene, clause, slots)
    if before.kind == "give" and is_one_breath and (slots := phrase.match("also_this_item")):
        to = before.lines[0].rpartition(" to ")[2]
        return Act("give", clause, (f"give {_one(scene, slots['item'])} to {to}",))
    if before.kind == "look" and (slots := phrase.match("also_looking")):
        return Act("look", clause, answer=questions.seen(scene, slots["sight"]))
    return None


def _names(found: Found) -> frozenset[str]:
    return frozenset(thing.name for thing in found.things)


def _one(scene: Scene, found: Found) -> str:
    return one_of([thing.name for thing in found.things], scene.reading.meant)


def _with(line: str, *slot_names: str) -> Callable[[Scene, Clause, Slots], Act]:
    """An exact command, with the names of its things filled in."""

    def make(scene: Scene, clause: Clause, slots: Slots) -> Act:
        found: list[Found] = [slots[name] for name in slot_names]
        likeness = min((each.likeness for each in found), default=NAMED)
        exact = line.format(*(_one(scene, each) for each in found))
        return Act(line.split()[0], clause, (exact,), likeness >= SURE, likeness == NAMED)

    return make


def _just(kind: str) -> Maker:
    return lambda _, clause, __: Act(kind, clause)


_take = _with("take {}", "object")


def _of_an_object(line: str) -> Maker:
    """The object may be named, or counted: "the second thing"."""
    make = _with(line, "object")
    return lambda scene, clause, slots: make(
        scene, clause, {"object": slots.get("ordinal") or slots["object"]}
    )


def _take_all(scene: Scene, clause: Clause, slots: Slots) -> Act:
    left = frozenset({_one(scene, slots["object"])} if "object" in slots else ())
    names = [name for name in object_numbers(scene.known).values() if name not in left]
    if not names:
        raise Refused("nothing_like_that", text="")
    is_sure = "object" not in slots or slots["object"].likeness >= SURE
    if Phrase(clause.words).has("two_things") and len(names) != 2:
        named = [thing.name for thing in scene.mentioned(scene.words) if thing.name in names]
        names, is_sure = named or names, len(named) == 2
    elif not left:  # a thing that is singled out of "all" is most likely the exception
        left = frozenset(
            thing.name for thing in scene.mentioned(scene.words) if thing.name in names
        )
        names, is_sure = (
            [name for name in names if name not in left] or names,
            not left or _is_excepted(scene, clause),
        )
    lines = tuple(f"take {name}" for name in names)
    return Act("take", clause, lines, is_sure, is_obvious=False, left_out=left)


def _is_excepted(scene: Scene, clause: Clause) -> bool:
    def excepts(other: Clause) -> bool:
        phrase = scene.phrase(other)
        return other.mood == "negated" or phrase.is_a("leaving_alone") or phrase.has("except")

    return any(excepts(other) for other in scene.clauses if other is not clause)


def _want(scene: Scene, clause: Clause, slots: Slots) -> Act:
    return replace(_take(scene, clause, slots), is_sure=False)


def _leave_alone(_: Scene, clause: Clause, slots: Slots) -> Act:
    return Act(
        "nothing", clause, left_out=_names(slots["object"]) if "object" in slots else frozenset()
    )


def _not_here(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    """Taking a part of the room is an idea, and so are "take cover" and "take a seat"."""
    thing, phrase = slots["absent"], Phrase(clause.words)
    is_alone = sum(bool(each.words) for each in scene.clauses) == 1
    is_in_talk = (
        scene.known.room.passive_foe
        and scene.known.foe.talks
        and not phrase.length_of("definite", 1)
    )
    own = scene.phrase(clause).match("taking_ones_own")
    if own and is_alone:
        raise Refused("already_carried", item=_one(scene, own["item"]))
    if thing.is_scenery or phrase.is_a("figure_of_speech") or is_in_talk or not is_alone:
        return None
    if scene.chance("idea") >= PLAIN:
        return None
    if near := near_misses(thing.words, [*object_numbers(scene.known).values()]):
        raise offering(f"take {near[0]}")
    raise Puzzled("nothing_like_that", text=thing.words)


def give(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    if "hero" in slots:
        return _with("give {} to {}", "item", "hero")(scene, clause, slots)
    companions = [hero.name for hero in scene.known.companions]
    if scene.known.room.passive_foe and not clause.to:
        return _with("trade {}", "item")(scene, clause, slots)
    to = clause.to or (one_of(companions, scene.reading.meant) if companions else "")
    return Act("give", clause, (f"give {_one(scene, slots['item'])} to {to}",)) if to else None


def _trade(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    if not scene.known.room.standing_foe:
        return None
    return _with("trade {}", "item")(scene, clause, slots)


def _barter(scene: Scene, clause: Clause, _: Slots) -> Act:
    """The thing offered may be named elsewhere in the line."""
    named = [
        thing.name for thing in scene.mentioned(scene.words) if thing.kind in ("gear", "treasure")
    ]
    return Act("trade", clause, (f"trade {named[0]}" if len(named) == 1 else "trade",))


def _attack(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    if not scene.known.room.standing_foe and len(clause.words) > 1:
        return None
    power = powers.named(scene.line, scene.hero, scene.known)
    # In "she gets angry and attacks", the attacker may be the monster.
    is_sure = "foe" in slots or scene.words[0].text not in word_set("any_pronoun")
    line = f"attack with {power.name}: {scene.line}" if power else "attack"
    return Act("attack", clause, (line,), is_sure)


def _go(scene: Scene, clause: Clause, slots: Slots) -> Act:
    of_going = (each for each in scene.clauses if not scene.phrase(each).is_a("leaving_alone"))
    company = " alone" if any(Phrase(each.said).has("alone") for each in of_going) else ""
    for each in scene.clauses:
        stays = scene.phrase(replace(each, words=each.said)).match("staying_behind")
        if left := (stays and _one(scene, stays["hero"])) or (
            Phrase(each.words).is_a("staying") and each.to
        ):
            company = f" without {left}"
    return Act("go", clause, (f"go {slots['way']}{company}",))


def _moving_a_thing(_: Scene, clause: Clause, slots: Slots) -> Act | None:
    is_a_way = Phrase(clause.words).has("own_way") or (
        "sight" not in slots and not slots["absent"].is_scenery
    )
    return None if is_a_way else Act("deed", clause)


def _approach(_: Scene, clause: Clause, slots: Slots) -> Act:
    return Act("approach", clause, (f"go {slots['way']}",))


def _go_to(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    if "hero" in slots and _one(scene, slots["hero"]) in (h.name for h in scene.known.companions):
        return None
    return _with("go {}", "place" if "place" in slots else "hero")(scene, clause, slots)


def _where(feature: str, line: str) -> Maker:
    """A room's own action, if this is such a room."""
    return lambda scene, clause, _: (
        Act(line, clause, (line,)) if scene.known.room.place.feature == feature else None
    )


def _recharge(scene: Scene, clause: Clause, slots: Slots) -> Act | None:
    if scene.known.room.place.feature != "workbench":
        return None
    gear, spell = (
        f"{_one(scene, slots[name])}" if name in slots else "" for name in ("item", "power")
    )
    return Act(
        "recharge",
        clause,
        (f"recharge {gear} with {spell}" if spell else f"recharge {gear}".strip(),),
    )


def _at_the_pedlars(make: Maker) -> Maker:
    return lambda scene, clause, slots: (
        make(scene, clause, slots) if scene.known.rules.saga else None
    )


def _shop(scene: Scene, clause: Clause, _: Slots) -> Act | None:
    """Any other talk of the pedlar shows her wares, or is the way back to her."""
    phrase = scene.phrase(clause)
    if scene.known.room.passive_foe and not phrase.has("pedlar"):
        return None
    if phrase.length_of("move") and not scene.known.at_entrance:
        return Act("return", clause, ("go entrance",), is_obvious=False)
    return Act("look", clause, answer=Intent(blocks=tuple(shop(scene.known))))


def _eat(scene: Scene, clause: Clause, _: Slots) -> Act | None:
    return Act("eat", clause, ("eat",)) if scene.known.room.has_meal else None


def _descend(scene: Scene, clause: Clause, _: Slots) -> Act | None:
    return (
        Act("go", clause, ("go down",))
        if scene.known.room.stairs or len(clause.words) < 4
        else None
    )


def _by_lexicon(scene: Scene, clause: Clause) -> Act | None:
    """A verb that the grammar lacks may still mean taking a thing."""
    phrase, verb = scene.phrase(clause), clause.words[0].text
    slots = None if phrase.length_of("handling") else phrase.match("perhaps_taking")
    if not slots or slots["object"].likeness < SURE:
        return None
    kin = lexicon.linked(verb, "same_sense") | lexicon.linked(verb, "near_sense")
    is_sure = bool(clause.verb and clause.verb.field == "possession" and kin & word_set("getting"))
    return Act("take", clause, _take(scene, clause, slots).lines, is_sure, is_obvious=False)


def shown(line: str) -> str:
    """How a command is put to the player, as in "taking the pewter jug"."""
    verb, _, rest = line.partition(" ")
    return SCREEN("doing", verb=verb, rest=rest.partition(":")[0])


# The first list in grammar/delve.yaml that fits a clause says what it is.
_MAKERS: dict[str, Maker] = {
    "saying": _just("remark"),
    "leaving_alone": _leave_alone,
    "drinking": _where("spring", "drink"),
    "praying": _where("shrine", "pray"),
    "rummaging": _where("armoury", "rummage"),
    "recharging": _recharge,
    "buying": _at_the_pedlars(_with("buy candle")),
    "honing": _at_the_pedlars(_with("hone {}", "power")),
    "mending": _at_the_pedlars(_with("mend {}", "power")),
    "shopping": _at_the_pedlars(_shop),
    "idiom": _just("deed"),
    "taking_all": _take_all,
    "taking": _take,
    "taking_by_number": _of_an_object("take {}"),
    "testing": _of_an_object("test {}"),
    "giving": give,
    "trading": _trade,
    "dropping": _with("drop {}", "item"),
    "readying": _just("gesture"),
    "attacking": _attack,
    "tricking": _with("trick"),
    "bartering": _barter,
    "moving_a_thing": _moving_a_thing,
    "approaching": _approach,
    "going": _go,
    "returning": _with("go back"),
    "descending": _descend,
    "retiring": _with("retire"),
    "going_to": _go_to,
    "leaving": _with("leave"),
    "resting": _with("rest"),
    "waiting": _with("wait"),
    "talking": _just("talk"),
    "eating": _eat,
    "wanting": _want,
    "gesture": lambda _, clause, __: Act("gesture", clause) if clause.verb else None,
    "not_here": _not_here,
}

"""What a whole sentence asks for on a hero's turn. Nothing costly is done on a guess."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.games.delve.advice import stand_ins, tags
from narrator.games.delve.parser import acts, powers, questions
from narrator.games.delve.parser.acts import Act
from narrator.games.delve.parser.aims import (
    is_about_the_quest,
    is_what_the_room_invites,
    names_the_invited,
)
from narrator.games.delve.parser.conversation import is_talk
from narrator.games.delve.parser.deeds import (
    is_an_idea,
    may_be_a_command,
    own_things_in,
    touches_the_room,
)
from narrator.games.delve.parser.hunches import hunch
from narrator.games.delve.parser.reading import Plan, do
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.rules.actions.rulings import Talk, Try
from narrator.games.delve.screens import pages
from narrator.games.delve.screens.lore import lore
from narrator.language.clauses import Clause, is_bracketed
from narrator.language.grammar import Phrase, word_set
from narrator.language.matching import Unclear
from narrator.session.definition import Intent
from narrator.session.reply import Block

Exact = Callable[[str], Plan]
"""Reads an exact command."""

_MOST_CLAUSES = 16


def read(scene: Scene, exact: Exact) -> Plan:
    whole = Phrase(scene.words)
    if not scene.clauses or len(scene.clauses) > _MOST_CLAUSES:
        raise _not_understood(scene)
    if _is_out_of_character(scene, whole):
        raise _table_talk(scene)
    if is_what_the_room_invites(scene):
        return do(Try(words=scene.line))
    is_asking = whole.length_of("asking") or "?" in scene.line
    has_a_listener = scene.known.room.passive_foe or names_the_invited(scene)
    if is_asking and not has_a_listener and is_about_the_quest(scene):
        return Intent(blocks=(*lore(scene.known), pages.info("ask_a_monster")))
    found = _acts(scene)
    if is_talk(scene, found):
        return _talk(scene, found, exact)
    if any(act.lines for act in found):
        return _commands(scene, found, exact)
    if addressed := next((clause.to for clause in scene.clauses if clause.to), ""):
        hinted = ((act.clause, line) for act in found for line in hunch(scene, act.clause))
        is_human = not scene.known.hero_called(addressed).stand_in
        own = [
            line
            for clause, line in hinted
            if not clause.to or (is_human and line[:3] in ("go ", "giv"))
        ]
        return _ask_first(scene, own[:1], exact) if own else _to_a_friend(scene, addressed)
    return _without_a_command(scene, found, exact)


def _is_out_of_character(scene: Scene, whole: Phrase) -> bool:
    if is_bracketed(scene.line) or whole.has("aside_mark"):
        return True
    if scene.known.room.passive_foe and scene.known.foe.talks:
        return False
    is_an_act = any(c.mood == "question" or (c.is_own and c.verb) for c in scene.clauses)
    return whole.has("out_of_character") and not is_an_act


def _acts(scene: Scene) -> list[Act]:
    found: list[Act] = []
    for clause in scene.clauses:
        if any(act.kind == "go" for act in found) and _is_for_the_next_room(scene, clause):
            return [*found, Act("elsewhere", clause)]
        before = next((act for act in reversed(found) if act.kind != "nothing"), None)
        act = _act(scene, clause, before)
        is_alone = len(clause.said) == 1 and any(
            each.words for each in scene.clauses if each != clause
        )
        if is_alone and clause is scene.clauses[0] and clause.said[0].text in ("wait", "look"):
            act = Act("nothing", clause)  # "wait, let me see it"
        if before and before.clause.sentence == clause.sentence:
            # "I do not take the jug and go north" may deny both.
            if (
                before.clause.mood == "negated"
                and clause.said[0].text == "and"
                and not clause.is_own
            ):
                act = replace(act, is_sure=False)
            # "I go north, keeping close to the wall" only says how.
            if act.kind == "deed" and clause.said[0].text.endswith("ing"):
                act = replace(act, kind="gesture")
        found.append(act)
    return found


def _act(scene: Scene, clause: Clause, before: Act | None) -> Act:
    if clause.mood == "speech":
        return Act("speech", clause)
    if before and before.kind == "talk" and _is_reported(scene, clause, before.clause):
        return Act("talk", clause)
    if clause.to:
        slots = scene.phrase(clause).match("receiving") if clause.mood != "negated" else None
        return (slots and acts.give(scene, clause, slots)) or Act("remark", clause)
    if before and clause.mood != "question" and (same := acts.again(scene, clause, before)):
        return same
    if clause.mood == "plain":
        return acts.act_in(scene, clause)
    if clause.mood == "negated" and scene.phrase(
        replace(clause, words=clause.said[clause.is_own :])
    ).is_a("idling"):
        return Act("wait", clause, ("wait",))
    return _not_done(scene, clause)


def _is_for_the_next_room(scene: Scene, clause: Clause) -> bool:
    return clause.mood == "plain" and scene.phrase(clause).is_a("on_arriving")


def _is_reported(scene: Scene, clause: Clause, talk: Clause) -> bool:
    """In "I tell him I will go north", going north is only said."""
    is_joined = clause.said[0].text in ("and", "then", "before", "but") or talk.said[
        0
    ].text.endswith("ing")
    return clause.sentence == talk.sentence and not (is_joined and acts.is_plain_act(scene, clause))


def _not_done(scene: Scene, clause: Clause) -> Act:
    """A clause that asks, muses or denies does nothing, but says what is in doubt."""
    if clause.mood == "question":
        return Act("question", clause)
    if clause.mood == "negated":
        named = frozenset(thing.name for thing in scene.mentioned(clause.words))
        is_about_taking = scene.phrase(clause).is_a("taking")
        return Act("remark", clause, left_out=named if is_about_taking else frozenset())
    return Act("remark", clause)


def _talk(scene: Scene, found: Sequence[Act], exact: Exact) -> Plan:
    others = [act for act in found if act.lines and act.kind != "approach"]
    if any(act.kind in ("attack", "trade", "trick") for act in others):
        return _commands(scene, found, exact)
    words = scene.line.strip()
    is_quoted = words[0] + words[-1] in ('""', "\u201c\u201d") and len(scene.clauses) == 1
    words = words[1:-1] if is_quoted else words
    talk = do(Talk(words=words, is_small_talk=tags.is_small_talk(words)))
    spoken = next((act for act in found if act.kind in ("talk", "speech")), None)
    if not (others and spoken):
        offer = _offer(scene, found)
        return _ask_first(scene, [offer], exact) if offer else talk
    if found.index(others[0]) < found.index(spoken):
        said = Act("talk", spoken.clause, (scene.line[spoken.clause.said[0].start :],))
        return _commands(scene, [*found[: found.index(spoken)], said], exact)
    words = scene.line[: others[0].clause.said[0].start].strip(" ,")
    rest = _commands(scene, others, lambda line: Intent(then=(line,)))
    return replace(rest, now=(Talk(words=words, is_small_talk=True),))


def _offer(scene: Scene, found: Sequence[Act]) -> str:
    """The trade that words to a monster may propose: "my harp for your amulet"."""
    if not scene.known.foe.has_wares:
        return ""
    hinted = (line for act in found for line in hunch(scene, act.clause))
    own = own_things_in(scene, scene.words) if Phrase(scene.words).has("offering") else []
    trades = (line for line in (*hinted, *(f"trade {name}" for name in own)) if line[:5] == "trade")
    return next(trades, "")


def _commands(scene: Scene, found: Sequence[Act], exact: Exact) -> Plan:
    wanted = [act for act in found if act.lines]
    deeds = [act for act in found if act.kind == "deed"]
    if all(act.kind == "approach" for act in wanted):
        if deeds or any(act.kind == "look" for act in found):
            return _without_a_command(scene, found, exact)
    else:
        wanted = [act for act in wanted if act.kind != "approach"]
    is_busy = any(touches_the_room(scene, act.clause) for act in deeds)
    if is_busy and all(act.kind == "wait" for act in wanted):
        return _without_a_command(scene, [act for act in found if not act.lines], exact)
    left_out = {f"take {name}" for act in found for name in act.left_out}
    sure = [line for act in wanted for line in act.lines]
    lines = [*dict.fromkeys(line for act in found for line in _all_in(scene, act, wanted))]
    is_sure = all(act.is_sure for act in wanted) and not _is_argued_against(scene, found, wanted)
    is_sure = is_sure and {*lines} == {*sure}
    if kept := [line for line in lines if line not in left_out]:
        lines = kept
    else:
        is_sure = False
    if not is_sure:
        _check(scene, lines)
    plan = exact(lines[0])
    looks = [block for act in found if act.answer for block in act.answer.blocks]
    if not all(act.is_obvious for act in wanted):
        looks.append(pages.info("read_as", acts=[*map(acts.shown, lines)]))
    if undone := [
        act.clause.text(scene.line) for act in found if _is_left_undone(scene, act, lines)
    ]:
        looks.append(Block(kind="notice", text=pages.SCREEN("left_undone", parts=undone)))
    later = (*lines[1:], *_told_later(scene, found))
    return replace(plan, blocks=(*looks, *plan.blocks), then=(*plan.then, *later))


def _all_in(scene: Scene, act: Act, wanted: Sequence[Act]) -> tuple[str, ...]:
    """An act's commands, or any other act that its clause hints at, so that none is dropped."""
    if act in wanted:
        way = scene.phrase(act.clause).match("leaving_with") if act.kind == "take" else None
        return (*act.lines, f"go {way['way']}") if way else act.lines
    if act.kind not in ("deed", "gesture", "remark") or act.clause.mood != "plain" or act.clause.to:
        return ()
    done = {each.kind for each in wanted}
    hinted = () if done & {"attack", "trade", "give"} else hunch(scene, act.clause)
    return tuple(line for line in hinted if line.split()[0] in ("take", "go", "drop"))


def _is_left_undone(scene: Scene, act: Act, lines: Sequence[str]) -> bool:
    """Whether a clause asks for something that these commands will not do."""
    hinted = hunch(scene, act.clause) if act.clause.to and not act.lines else ()
    is_a_deed = (
        act.kind == "deed"
        and touches_the_room(scene, act.clause)
        and act.clause.said[0].text in ("and", "then")
        and not _is_a_flourish(scene, act, lines)
    )
    return bool({*hinted} - {*lines, "wait"}) or (
        is_a_deed and not lines[0].startswith(("attack", "trade"))
    )


def _is_a_flourish(scene: Scene, act: Act, lines: Sequence[str]) -> bool:
    """As in "I flip up the hat and catch it", which only says how a thing is taken."""
    is_harmless = not Phrase(act.clause.words).length_of("handling")
    return lines[0].startswith("take") and is_harmless and not scene.mentioned(act.clause.words)


def _check(scene: Scene, lines: Sequence[str]) -> None:
    """Asks whether these commands were meant, unless the player has just said that they were."""
    reading = pages.SCREEN("reading", lines=[line.partition(":")[0] for line in lines])
    if scene.reading.meant != reading:
        raise Unclear("did_you_mean", [reading], retry=scene.line, is_a_guess=True)


def _ask_first(scene: Scene, lines: Sequence[str], exact: Exact) -> Plan:
    _check(scene, lines)
    return replace(exact(lines[0]), then=tuple(lines[1:]))


def _is_argued_against(scene: Scene, found: Sequence[Act], wanted: Sequence[Act]) -> bool:
    sentences, last = {act.clause.sentence for act in wanted}, found.index(wanted[-1])
    for at, act in enumerate(found):
        clause = act.clause
        if clause.mood == "condition" and clause.sentence in sentences:
            return True
        if at > last and Phrase(clause.said).is_a("retraction"):
            return True
        if (
            at > last and clause.said[0].text == "but" and not act.left_out
        ):  # "I would take it, but"
            return (
                any(word.text == "would" for word in wanted[-1].clause.said)
                or clause.mood != "negated"
            )
        if at > last and clause.mood == "musing" and clause.said[0].text in word_set("doubt"):
            return True
        # A deed with the room's things may be the point of the line: "grab the jug and throw it".
        is_a_rival = act.kind == "deed" and wanted[-1].kind not in (
            "attack",
            "trade",
            "trick",
            "rest",
        )
        if is_a_rival and not (at > last and wanted[-1].kind == "go"):
            is_the_point = at > last or Phrase(clause.words).length_of("handling")
            is_the_point = is_the_point or bool(own_things_in(scene, clause.words))
            if is_the_point and touches_the_room(scene, clause):
                return True
    return False


def _told_later(scene: Scene, found: Sequence[Act]) -> list[str]:
    """What is to be done in the next room can be read only when the hero is there."""
    last = found[-1]
    return [scene.line[last.clause.said[0].start :]] if last.kind == "elsewhere" else []


def _without_a_command(scene: Scene, found: Sequence[Act], exact: Exact) -> Plan:
    deeds = [act for act in found if act.kind == "deed" and is_an_idea(scene, act)]
    answers = [act.answer for act in found if act.answer]
    is_busy = any(touches_the_room(scene, act.clause) for act in deeds)
    if answers and not is_busy:
        inquiries = tuple(command for answer in answers for command in answer.now)
        blocks = {block.text: block for answer in answers for block in answer.blocks}
        return Intent(inquiries[:1], blocks=tuple(blocks.values()))
    firm = [
        act
        for act in found
        if act.kind != "approach" and not Phrase(act.clause.words).is_a("idiom")
    ]
    hinted = [*dict.fromkeys(line for act in firm for line in hunch(scene, act.clause))]
    known = scene.known
    if known.room.hostile and deeds and (power := powers.named(scene.line, known.hero, known)):
        hinted = [f"attack with {power.name}"]
    if (
        not (deeds and is_busy)
        and not hinted
        and (answer := questions.hinted_at(scene, has_a_deed=bool(deeds)))
    ):
        return answer
    if hinted and not (is_busy and hinted[0] in ("wait", "rest")):
        return _ask_first(scene, hinted, exact)
    kinds = {act.kind for act in found}
    is_expressive = bool(kinds & {"gesture", "speech", "talk"}) and not kinds & {"remark", "deed"}
    is_expressive = is_expressive and not Phrase(scene.words).has("rival_cue")
    is_expressive = is_expressive and not (scene.known.companions and "speech" in kinds)
    is_in_doubt = any(act.clause.mood in ("musing", "condition") for act in found)
    if (deeds or is_expressive) and not (is_in_doubt or may_be_a_command(scene, found)):
        return do(Try(words=scene.line))
    if any(act.clause.mood == "negated" or act.left_out for act in found) and not deeds:
        raise _table_talk(scene)
    raise _not_understood(scene)


def _table_talk(scene: Scene) -> Unclear:
    return Unclear("table_talk", [scene.line], retry=f"try {scene.line}")


def _not_understood(scene: Scene) -> Unclear:
    is_a_deed = any(clause.is_own and clause.verb for clause in scene.clauses)
    verb = "talk" if scene.known.room.passive_foe and not is_a_deed else "try"
    return Unclear(f"perhaps_{verb}", [scene.line], retry=f"{verb} {scene.line}", is_a_guess=True)


def _to_a_friend(scene: Scene, name: str) -> Plan:
    """A stand-in says what it would do. Between players, it is table talk."""
    known, friend = scene.known, scene.known.hero_called(name)
    if not friend.stand_in:
        return Intent(blocks=(pages.info("between_players", hero=friend),))
    wish = stand_ins.explore(known.at_leisure(friend))
    return Intent(blocks=(pages.info("stand_in_says", hero=friend, wish=wish, known=known),))

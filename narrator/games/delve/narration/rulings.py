"""Beats for what the GM rules: a monster's answer, a hero's idea, a change of temper."""

from dataclasses import replace

from narrator.content.nouns import noun
from narrator.games.delve.narration.cast import MEANINGS, brief, deeds_here, foe_cue, place_of, who
from narrator.games.delve.rules.actions.common import MonsterTurned
from narrator.games.delve.rules.actions.rulings import Ruled
from narrator.games.delve.rules.known import Known
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Cue

_TURNS = {"aggressive": "provoked", "passive": "calmed", "gone": "vanished"}
_IDEAS = {"story": "story", "leaves": "vanished", "calms": "calmed", "hostile": "provoked"}


def ruled(event: Ruled, known: Known) -> Beat | None:
    """The beat for a GM's ruling, if it has one. `known` is from before the ruling."""
    assert known.question
    hero, foe, ruling, words = known.hero, known.room.foe, event.ruling, known.question.words
    if event.subject == "try":
        return _idea(ruling, words, known)
    if event.subject == "reward":
        return None  # the roll has been told, and any gain has a beat of its own
    assert foe
    answer = foe_cue(ruling, hero, foe)
    script: list[Cue | str] = [answer]
    wanting = foe.has_wares and ruling in ("chats", "refuses")
    is_news = not foe.talks or ruling == "refuses"
    if wanting:
        script += [NEW_PARAGRAPH, replace(answer, moment="wants", optional=True)]
    facts: dict[str, object] = {
        "hero": hero.name,
        "monster": f"{foe.name}: {foe.entry.text}",
        "words" if event.subject == "talk" else "offer": words,
        "response": MEANINGS(ruling),
        "it_says_it_would_trade_for_something": foe.entry.wants if wanting and is_news else (),
    }
    return _reply("talk", script, facts, known)


def _idea(ruling: str, words: str, known: Known) -> Beat | None:
    foe = known.room.standing_foe
    nouns = {"hero": who(known.hero)} | ({"foe": noun(foe.entry)} if foe else {})
    quoted = MEANINGS("idea", hero=known.hero.name, words=words)
    if ruling == "disallowed":
        return Beat("idea", (Cue("disallowed", nouns),))
    if ruling not in _IDEAS:
        return Beat("idea", (quoted,))  # its effect has a beat of its own
    facts: dict[str, object] = {
        "hero": known.hero.name,
        "words": words,
        "monster": foe and f"{foe.name}: {foe.entry.text}",
        "effect": MEANINGS(ruling),
    }
    facts |= {"scenery": known.room.place.text, "objects": known.room.untouched}
    return _reply("idea", [quoted, Cue(_IDEAS[ruling], nouns)], facts, known)


def _reply(kind: str, script: list[Cue | str], facts: dict[str, object], known: Known) -> Beat:
    assert known.question
    facts = {"already_true": deeds_here(known.room), **facts}
    is_reply = bool(known.question.words)
    told = brief(known, facts, conversation=kind == "talk", recalls=True, is_reply=is_reply)
    said = MEANINGS("said", hero=known.hero.name, question=known.question)
    return Beat(kind, tuple(script), told, question=said, place=place_of(known, known.room))


def turned(event: MonsterTurned, known: Known) -> Beat | None:
    foe = known.foe
    if event.cause == "ruling" or event.temper == foe.temper:
        return None
    return Beat("temper", (Cue(_TURNS[event.temper], {"foe": noun(foe.entry)}),))

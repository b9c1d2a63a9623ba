"""Beats for what the GM rules: a monster's answer, a hero's idea, a change of temper."""

from dataclasses import replace

from narrator.content.entries import Line, Look
from narrator.content.nouns import Noun, guessed_grammar, noun
from narrator.games.delve.narration.cast import (
    MEANINGS,
    brief,
    deeds_here,
    foe_cue,
    place_of,
    thing,
    who,
)
from narrator.games.delve.rules.actions.common import MonsterTurned
from narrator.games.delve.rules.actions.contests import PowerWinded
from narrator.games.delve.rules.actions.oracle import Bruised
from narrator.games.delve.rules.actions.rulings import Ruled
from narrator.games.delve.rules.actions.rumours import RumourTold
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import SECRETS, Aim, Topic
from narrator.games.delve.rules.pending import Question
from narrator.language.words import gerund
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Cue

_TURNS = {"aggressive": "provoked", "passive": "calmed", "gone": "vanished"}
_ON_A_MONSTER = {"leaves": "vanished", "calms": "calmed", "hostile": "provoked"}
_FRUITFUL = ("gain", "clue", "heal", "learn", "recharge")
_BY_TOPIC = {"threat": "threatened", "thanks": "thanked", "room": "about_room"}


def ruled(event: Ruled, known: Known) -> Beat | None:
    """The beat for a GM's ruling, if it has one. `known` is from before the ruling."""
    assert known.question
    if event.subject == "try":
        return _idea(event, known.question, known)
    if event.subject == "reward":
        return None  # the roll has been told, and any gain has a beat of its own
    hero, foe, question = known.hero, known.foe, known.question
    moment = _response(event.ruling, question.aim.topic, known)
    answer = foe_cue(moment, hero, foe)
    script: list[Cue | str] = [answer]
    if moment in ("chats", "thanked", "about_room"):
        script.append(replace(foe_cue("notices", hero, foe, *_noticed(known)), optional=True))
    wanting = foe.has_wares and moment in ("chats", "refuses")
    if wanting:
        script += [NEW_PARAGRAPH, replace(answer, moment="wants", optional=True)]
    is_news = wanting and (not foe.talks or moment == "refuses")
    facts: dict[str, object] = {
        "hero": hero.name,
        "monster": f"{foe.name}: {foe.entry.text}",
        "words" if event.subject == "talk" else "offer": question.words,
        "response": MEANINGS(moment if event.ruling in ("chats", "sells") else event.ruling),
        "it_says_it_would_trade_for_something": foe.entry.wants if is_news else (),
    }
    return _reply("talk", script, facts, known)


def _response(ruling: str, topic: Topic | None, known: Known) -> str:
    """The phrasebook moment for a monster's answer. A threat never gets a cheerful one."""
    if topic == "threat" and ruling in ("gives", "tells", "sells"):
        return "bribes" if ruling == "gives" else "threatened"
    if ruling == "chats" and topic in SECRETS:
        return "withholds" if known.foe_knows_more else "knows_no_more"
    if ruling == "chats":
        return _BY_TOPIC.get(topic or "", ruling)
    return "tells" if ruling == "sells" else ruling


def _noticed(known: Known) -> list[str]:
    foes = (room.foe for room in known.rooms.values())
    holds = {
        "wounded": known.is_hurt,
        "robbed": any(each.kind == "took" for each in known.room.past),
        "boss_beaten": any(foe and foe.boss and foe.temper == "beaten" for foe in foes),
        "quest_won": any(quest.won for quest in known.quests[-1:]),
        "fallen": known.hero.deeds.get("knock_outs"),
    }
    return [fact for fact, true in holds.items() if true]


def _idea(event: Ruled, question: Question, known: Known) -> Beat:
    ruling, foe, aim = event.ruling, known.room.standing_foe, question.aim
    nouns: dict[str, object] = {"hero": who(known.hero)} | ({"foe": noun(foe.entry)} if foe else {})
    quoted = MEANINGS("idea", hero=known.hero.name, words=question.words)
    if ruling == "disallowed":
        return Beat("idea", (Cue("disallowed", nouns),))
    if ruling == "answers" and (invitation := known.room.place.invites):
        return Beat("idea", (Cue("answers", nouns, {"answers": (Line(text=invitation.answer),)}),))
    effect: str
    if ruling in _ON_A_MONSTER:
        cue, effect = Cue(_ON_A_MONSTER[ruling], nouns), ruling
    elif ruling == "story" and foe and aim.manner in ("calm", "scare", "taunt", "trick"):
        cue, effect = Cue("foe_unmoved", nouns), "idea_balked"
    elif ruling == "story" or ruling in _FRUITFUL:
        if event.answer == "no":
            effect = "idea_balked"
        else:
            effect = "idea_done" if ruling == "story" else "idea_works"
        target = _target(aim, known)
        nouns |= {"doing": gerund(aim.verb) if aim.verb else MEANINGS("doing"), "thing": target}
        cue = Cue(effect, nouns, facts=frozenset({aim.manner, "aimed" if target else "unaimed"}))
    else:
        return Beat("idea", (quoted,))  # its effect has a beat of its own
    facts: dict[str, object] = {
        "hero": known.hero.name,
        "words": question.words,
        "monster": foe and f"{foe.name}: {foe.entry.text}",
        "effect": MEANINGS(effect),
        "scenery": known.room.place.text,
        "objects": known.room.untouched,
    }
    return _reply("idea", [quoted, cue], facts, known)


def _target(aim: Aim, known: Known) -> Noun | None:
    if aim.number in known.room.looks:
        return noun(known.room.looks[aim.number])
    if aim.at == "foe" and known.room.foe:
        return noun(known.room.foe.entry)
    if aim.target:
        return noun(Look(name=aim.target, text="", **guessed_grammar(aim.target)))
    return None


def cost(event: Bruised | PowerWinded, known: Known) -> Beat:
    nouns: dict[str, object] = {"hero": who(known.hero)}
    if isinstance(event, PowerWinded):
        nouns["power"] = thing(known.hero.ready(event.power))
    kind = "winded" if "power" in nouns else "bruise"
    return Beat("cost", (Cue("idea_costs", nouns, facts=frozenset({kind})),))


def rumour(event: RumourTold, known: Known) -> Beat:
    """Only the lead-in: the secret itself is the engine's line."""
    cue = (
        foe_cue("tells", known.hero, known.foe)
        if event.teller
        else Cue("clue", {"hero": who(known.hero)})
    )
    return Beat("rumour", (cue,))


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

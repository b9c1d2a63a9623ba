"""What an idea or a request could bring, and how likely the GM's die is to grant it (D34)."""

from typing import Literal, NamedTuple

from narrator.content.entries import Treasure
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import SECRETS, Aim, Answer, Likelihood

Hope = Literal[
    "story", "gain", "clue", "heal", "learn", "recharge", "calms", "leaves", "chats", "tells",
    "gives", "bribes", "flees", "answers",
]  # fmt: skip

ANSWERS: dict[Likelihood, tuple[Answer, ...]] = {
    "likely": ("no", "yes_but", "yes", "yes", "yes", "yes_and"),
    "even": ("no", "no", "yes_but", "yes_but", "yes", "yes_and"),
    "unlikely": ("no", "no", "no", "yes_but", "yes_but", "yes"),
}


class Prospect(NamedTuple):
    hope: Hope
    odds: Likelihood


def prospect(known: Known) -> Prospect:
    assert known.question
    aim = known.question.aim
    return _of_talk(aim, known) if known.question.subject == "talk" else _of_an_idea(aim, known)


def can_be_answered(known: Known) -> bool:
    """Whether the room still invites something, and the hero can afford it."""
    invitation = known.room.place.invites
    if invitation is None or known.room.answered:
        return False
    return bool(known.hero.treasure) or not invitation.takes_an_offering


def offering(known: Known) -> Treasure | None:
    """What the room's answer would cost: the treasure that was named, or else the cheapest."""
    invitation, hero = known.room.place.invites, known.hero
    if not (invitation and invitation.takes_an_offering and known.question):
        return None
    named = (each for each in hero.treasure if each.name == known.question.aim.treasure)
    return next(named, hero.cheapest)


def _of_talk(aim: Aim, known: Known) -> Prospect:
    foe = known.foe
    if aim.topic == "threat":
        return Prospect("bribes" if foe.has_purse else "flees", "even")
    odds: Likelihood = "unlikely" if foe.chanced else "likely" if foe.is_a_friend else "even"
    if foe.has_purse and aim.topic not in SECRETS:
        return Prospect("gives", odds)
    return Prospect("tells" if known.foe_knows_more else "chats", odds)


def _of_an_idea(aim: Aim, known: Known) -> Prospect:
    """A monster can be worked on again and again, but a room has only one lucky chance."""
    room, foe = known.room, known.room.standing_foe
    is_a_kindness = aim.manner in ("calm", "perform") or aim.verb in ("offer", "feed", "give")
    if foe and not foe.boss and aim.manner == "scare":
        return Prospect("leaves", "even")
    if foe and not foe.boss and room.hostile and is_a_kindness:
        return Prospect("calms", "even" if aim.manner == "calm" else "unlikely")
    is_a_favour = is_a_kindness or aim.manner in ("tend", "mend", "mark")
    if aim.at == "foe" and known.foe_knows_more and is_a_favour and not room.chanced:
        return Prospect("clue", "likely")
    if room.chanced or aim.at == "foe":
        return Prospect("story", "even")
    if aim.is_near_it and can_be_answered(known):
        return Prospect("answers", "even")
    match aim.manner:
        case "consume" if known.is_hurt:
            return Prospect("heal", "even" if aim.at else "unlikely")
        case "mend" if known.hero.recharges:
            return Prospect("recharge", "even")
        case "read" if known.can_learn and aim.at:
            return Prospect("learn", "even")
        case "listen" | "smell" | "read" | "climb" | "hide":
            return Prospect("clue", "likely" if aim.at else "even")
        case "search" | "force":
            return Prospect("gain", "even" if aim.at else "unlikely")
        case "offer" | "tend" | "perform" | "mend" | "burn":
            return Prospect("clue", "even" if aim.at else "unlikely")
    return Prospect("gain", "unlikely") if aim.at else Prospect("story", "even")

"""What the players want, ask and have learned: quests, topics, ideas and rumours (D31-D34)."""

from dataclasses import dataclass
from typing import Literal, get_args

from narrator.content.compass import Position
from narrator.content.entries import Frozen, Quest

Secret = Literal["trap", "treasure", "boss", "stairs", "weakness", "quest"]
SECRETS: tuple[Secret, ...] = get_args(Secret)
Topic = Literal[Secret, "room", "threat", "thanks", "favour"]
Manner = Literal[
    "search", "force", "climb", "touch", "listen", "smell", "consume", "read", "mend", "perform",
    "offer", "tend", "hide", "burn", "mark", "calm", "scare", "taunt", "trick", "cheat", "other",
]  # fmt: skip
Likelihood = Literal["likely", "even", "unlikely"]
Answer = Literal["no", "yes_but", "yes", "yes_and"]


class Aim(Frozen):
    """What the parser made of a player's words. The rules read this, and never the words."""

    topic: Topic | None = None
    manner: Manner = "other"
    verb: str = ""
    target: str = ""
    at: Literal["object", "scenery", "foe"] | None = None
    number: int | None = None
    """The object's, if the target is one."""
    is_invited: bool = False
    """It is what the room asks to have done."""
    is_near_it: bool = False
    """It is something else, done to the thing that the room asks about."""
    treasure: str = ""
    """One of the hero's that it names."""


@dataclass(frozen=True)
class Rumour:
    """Something true of the level, learned before it was seen."""

    about: Secret
    at: Position
    room: str
    number: int | None = None
    object: str | None = None
    monster: str = ""
    weak_to: tuple[str, ...] = ()


@dataclass(frozen=True)
class Undertaking:
    """A quest, as far as the party has got with it."""

    entry: Quest
    needed: int
    done: int = 0
    places: tuple[Position, ...] = ()
    """The rooms that it has been seen to concern."""
    won: bool | None = None

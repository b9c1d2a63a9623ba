"""Beats: moments worth narrating, with what the built-in narrator and a model each need."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from narrator.content.entries import Lines, Look
from narrator.content.nouns import guessed_grammar, noun
from narrator.journal.records import Source, Told

NEW_PARAGRAPH = "\n"

E = TypeVar("E")
K = TypeVar("K")


@dataclass(frozen=True)
class Moment(Generic[E, K]):
    """A public event, with what was known before and after it."""

    event: E
    before: K
    after: K


class Speaker(NamedTuple):
    player: str
    role: str


@dataclass(frozen=True)
class Cue:
    """Asks for one authored line for `moment`, from an entry's `own` lines or the phrasebook."""

    moment: str
    nouns: Mapping[str, object] = field(default_factory=dict)
    own: Lines = field(default_factory=dict)
    facts: frozenset[str] = frozenset()
    optional: bool = False
    """Whether to say nothing rather than repeat a line."""


@dataclass(frozen=True)
class Result:
    """What a passage about a contest or a plan must agree with."""

    hero: str
    threat: str
    outcome: str
    damage: int = 0
    is_a_trap: bool = False
    """In the delve, whether the threat is a trap."""


@dataclass(frozen=True)
class Brief:
    """What a model is told, and what its passage is checked against."""

    facts: Mapping[str, object]
    must_name: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    result: Result | None = None
    sheets: tuple[str, ...] = ()
    """Who the heroes are and their past deeds that touch this beat."""
    untouched: tuple[str, ...] = ()
    """Objects in sight that nobody has taken. The passage must not hint at what they hide."""
    may_have: tuple[str, ...] = ()
    """Of "gains", "arrivals" and "exits", those that the passage is free to tell."""
    length: int | None = None
    """The passage's length in words, if not the usual."""
    spoken: bool = False
    """The passage is a stand-in's own words, in the first person."""
    conversation: bool = False
    """The whole passage may be a creature's speech."""
    recalls: bool = False
    """Whether the passage must agree with the answers given in this room."""

    @property
    def words(self) -> str:
        return str([value for value in self.facts.values() if value])


@dataclass(frozen=True)
class Beat:
    kind: str
    script: tuple[Cue | str, ...]
    """The built-in passage, in order. Plain text is told as it stands."""
    brief: Brief | None = None
    """What a model is told. With None, the built-in narrator always tells the beat."""
    speaker: Speaker | None = None
    """None for the narrator."""
    question: str = ""
    """The question that this beat answers. Asked again in the room, it gets the same passage."""
    place: str = ""
    """Where it was asked, in a game whose rooms can be visited again."""
    by_gm: bool = False
    """The script is the GM's own words."""

    def told(self, text: str, source: Source, lines: tuple[str, ...] = ()) -> Told:
        player, role = self.speaker or ("", "")
        about = {"beat": self.kind, "speaker": player, "role": role, "question": self.question}
        return Told(text=text, source=source, lines=lines, place=self.place, **about)


def glimpse(name: str) -> Cue:
    """A cue for a room that has only a name. A name such as "Ann's Den" keeps its capitals."""
    name = name if "'s " in name or " of " in name else name.lower()
    if " of the " in name and name[0].isupper() and not name.startswith(("A ", "An ", "The ")):
        name = f"the {name}"  # there is only one Tomb of the Order
    return Cue("glimpse", {"room": noun(Look(name=name, text="", **guessed_grammar(name)))})

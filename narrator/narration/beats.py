"""A beat: one thing that the players may now know, ready for either narrator."""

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
    """A witnessed event, with what was known on either side of it."""

    event: E
    before: K
    after: K


class Speaker(NamedTuple):
    player: str
    role: str


@dataclass(frozen=True)
class Cue:
    """Asks for one authored line: an entry's own if it has one to spare, else the phrasebook's."""

    moment: str
    nouns: Mapping[str, object] = field(default_factory=dict)
    own: Lines = field(default_factory=dict)
    facts: frozenset[str] = frozenset()
    optional: bool = False
    """Better left out than repeated."""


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
    """Objects in sight whose secrets nobody knows, the model least of all."""
    may_have: tuple[str, ...] = ()
    """Of "gains", "arrivals" and "exits", those that the passage is free to tell."""
    length: int | None = None
    """In words, if not the usual."""
    spoken: bool = False
    """The passage is a stand-in's own words, in the first person."""
    conversation: bool = False
    """The whole passage may be a creature's speech."""
    recalls: bool = False
    """It must agree with the answers given in this room."""

    @property
    def words(self) -> str:
        return str([value for value in self.facts.values() if value])


@dataclass(frozen=True)
class Beat:
    kind: str
    script: tuple[Cue | str, ...]
    """The built-in passage, in order. Plain text is told as it stands."""
    brief: Brief | None = None
    """None keeps the beat from the model."""
    speaker: Speaker | None = None
    """None for the narrator."""
    question: str = ""
    """What this beat answers. Asked again in the same room, it gets the same passage."""
    by_gm: bool = False
    """The script is the GM's own words."""

    def told(self, text: str, source: Source, lines: tuple[str, ...] = ()) -> Told:
        player, role = self.speaker or ("", "")
        about = {"beat": self.kind, "speaker": player, "role": role, "question": self.question}
        return Told(text=text, source=source, lines=lines, **about)


def glimpse(name: str) -> Cue:
    """For a GM's room that has only a name. One with an owner keeps its capitals."""
    name = name if "'s " in name or " of " in name else name.lower()
    return Cue("glimpse", {"room": noun(Look(name=name, text="", **guessed_grammar(name)))})

"""A beat: one thing that the players may now know, ready for either narrator."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.content.entries import Lines

NEW_PARAGRAPH = "\n"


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
    """What a passage about a contest must agree with."""

    hero: str
    threat: str
    outcome: str
    damage: int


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


@dataclass(frozen=True)
class Beat:
    kind: str
    script: tuple[Cue | str, ...]
    """The built-in passage, in order. Plain text is told as it stands."""
    brief: Brief | None = None
    """None keeps the beat from the model."""

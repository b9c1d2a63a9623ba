"""A script: what every file format, the replay and an episode are made from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, Literal, NamedTuple

from narrator.narration.beats import Moment
from narrator.session.definition import K, S

Kind = Literal[
    "narration", "line", "roll", "place", "sound", "music", "secret", "note",
    # These guide the cutting, and are in no finished scene.
    "chapter", "cut", "resume", "sync", "title", "blurb", "casting", "deed", "great_deed",
]  # fmt: skip

_WORDS_A_MINUTE = 150
_SECONDS: dict[Kind, float] = {"roll": 4, "sound": 3, "music": 6, "line": 0.7, "narration": 0.7}


class Actor(NamedTuple):
    name: str
    pronouns: str


@dataclass(frozen=True)
class ScriptLine:
    kind: Kind
    text: str
    speaker: str = ""
    role: str = ""
    step: int = 0
    aloud: str = ""
    """How a roll is told in an episode. Without this, it is left out there."""
    quotes: Actor | None = None
    """The monster whose speech the narration may quote."""
    scene: int = 0
    moment: int = 0
    """Counts the stretches that highlights keep or drop whole."""
    place: str = ""
    at: datetime | None = None
    """When the player gave the line that led to this."""

    @property
    def seconds(self) -> float:
        words = len(self.text.split()) if self.kind in ("line", "narration") else 0
        return _SECONDS.get(self.kind, 0) + seconds_for(words)


@dataclass
class Scene:
    number: int
    """0 for the prologue and the epilogue."""
    title: str
    cues: list[ScriptLine] = field(default_factory=list)
    chapter: str = ""
    """One that begins here."""
    is_continued: bool = False
    """A chapter began in the middle of it."""


@dataclass(frozen=True)
class Script:
    title: str
    cast: dict[str, str]
    previously: list[str]
    scenes: list[Scene]
    tally: list[list[str]]
    actors: tuple[Actor, ...] = ()
    whole_cast: dict[str, list[str]] = field(default_factory=dict)
    """With replacement characters, and so with a hint of who dies."""
    blurb: str = ""
    sync: datetime | None = None
    """When `mark sync` was typed."""

    @property
    def cues(self) -> Iterator[ScriptLine]:
        return (cue for scene in self.scenes for cue in scene.cues)

    @property
    def minutes(self) -> int:
        return max(round(sum(cue.seconds for cue in self.cues) / 60), 1)

    @property
    def has_chapters(self) -> bool:
        return any(scene.chapter for scene in self.scenes)

    @property
    def speakers(self) -> list[str]:
        spoken = (cue.speaker for cue in self.cues if cue.kind == "line")
        return list(dict.fromkeys((*self.cast, *spoken)))


@dataclass(frozen=True, kw_only=True)
class ScriptAdapter(Generic[S, K]):
    """What a script needs from a game. The words are in config/messages/<game>/script.yaml."""

    cast: Callable[[K], dict[str, str]]
    actors: Callable[[K], list[Actor]]
    tally: Callable[[K], list[list[str]]]
    place: Callable[[K], str] = lambda known: ""
    """The current player's location, in a game where players can go back or split up."""
    role: Callable[[K, str], str] = lambda known, player: ""
    creature: Callable[[K], Actor | None] = lambda known: None
    """The monster that is there to speak."""
    facts: Callable[[Moment[Any, K], S], Mapping[str, object]] = lambda moment, after: {}
    """Extra values for an event's templates, given the whole state after its step."""


def seconds_for(words: int) -> float:
    return words * 60 / _WORDS_A_MINUTE

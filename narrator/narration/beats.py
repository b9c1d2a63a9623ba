"""Beats: moments worth narrating, with what the built-in narrator and a model each need."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from narrator.content.entries import Lines, Look
from narrator.content.nouns import guessed_grammar, noun
from narrator.journal.records import Source, Told

NEW_PARAGRAPH = "\n"
_PLAYERS = ("words", "powers", "plan", "it_uses", "revisions", "the_risk_is_from_trying")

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
    changed: frozenset[str] = frozenset()
    """Stems of things that play has changed. A line that names one may no longer be true."""


@dataclass(frozen=True)
class Result:
    """What a passage about a contest or a plan must agree with."""

    hero: str
    threat: str
    outcome: str
    damage: int = 0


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
    length: int | None = None
    """The passage's length in words, if not the usual."""
    spoken: bool = False
    """The passage is a stand-in's own words, in the first person."""
    conversation: bool = False
    """The whole passage may be a creature's speech."""
    recalls: bool = False
    """Whether the passage must agree with what has been told in this room."""
    is_reply: bool = False
    """It answers a player's own words, which is where a model does most good."""
    takes_words: bool = False
    """The sentence that a player typed for this step says how it is done."""

    @property
    def words(self) -> str:
        return str([value for value in self.facts.values() if value])

    @property
    def players_words(self) -> str:
        """What the players typed, and what their powers do. Telling these is never a fault."""
        return " ".join(str(self.facts[name]) for name in _PLAYERS if self.facts.get(name))

    @property
    def hero_may_speak(self) -> bool:
        return self.is_reply or bool(self.facts.get("words"))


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
    """The player's words that this beat answers. They are remembered with its passage."""
    place: str = ""
    """Where it is remembered, in a game whose rooms can be visited again."""
    by_gm: bool = False
    """The script is the GM's own words."""

    def told(self, text: str, source: Source, lines: tuple[str, ...] = ()) -> Told:
        player, role = self.speaker or ("", "")
        about = {"beat": self.kind, "speaker": player, "role": role, "question": self.question}
        return Told(text=text, source=source, lines=lines, place=self.place, **about)


def with_words(beat: Beat, words: str) -> Beat:
    """The beat, told the way that the player put it."""
    if not (words and beat.brief and beat.brief.takes_words):
        return beat
    facts = {**beat.brief.facts, "words": words}
    return replace(beat, brief=replace(beat.brief, facts=facts, is_reply=True))


def glimpse(name: str) -> Cue:
    """A cue for a room that has only a name. A name such as "Ann's Den" keeps its capitals."""
    name = name if "'s " in name or " of " in name else name.lower()
    if " of the " in name and name[0].isupper() and not name.startswith(("A ", "An ", "The ")):
        name = f"the {name}"  # there is only one Tomb of the Order
    return Cue("glimpse", {"room": noun(Look(name=name, text="", **guessed_grammar(name)))})

"""Building a script from a save. Every file format, and the replay, is made from it."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, cast

from narrator.content.wording import Wording, as_sentence, config_yaml, fill
from narrator.journal.records import Aside, Told
from narrator.language.veils import was_drawn_over
from narrator.narration.beats import Beat, Moment
from narrator.narration.builtin import under_veils
from narrator.publishing.files import WORDS, CannotPublish
from narrator.session.definition import K, S
from narrator.session.timeline import PlayedStep, Timeline

Kind = Literal["narration", "line", "roll", "place", "sound", "music", "secret", "chapter", "note"]

_WORDS_A_MINUTE = 150
_SECONDS: dict[Kind, float] = {"roll": 4, "sound": 3, "music": 6, "line": 0.7, "narration": 0.7}
_RECALLED = 8


@dataclass(frozen=True)
class ScriptLine:
    kind: Kind
    text: str
    speaker: str = ""
    role: str = ""
    step: int = 0

    @property
    def seconds(self) -> float:
        words = len(self.text.split()) if self.kind in ("line", "narration") else 0
        return _SECONDS.get(self.kind, 0) + words * 60 / _WORDS_A_MINUTE


@dataclass
class Scene:
    number: int
    """0 for what comes before the first room."""
    title: str
    cues: list[ScriptLine] = field(default_factory=list)


@dataclass(frozen=True)
class Script:
    title: str
    cast: dict[str, str]
    previously: list[str]
    scenes: list[Scene]
    tally: list[list[str]]

    @property
    def minutes(self) -> int:
        seconds = sum(cue.seconds for scene in self.scenes for cue in scene.cues)
        return max(round(seconds / 60), 1)

    @property
    def speakers(self) -> list[str]:
        spoken = (cue.speaker for scene in self.scenes for cue in scene.cues if cue.kind == "line")
        return list(dict.fromkeys((*self.cast, *spoken)))


@dataclass(frozen=True)
class Cut:
    first: int = 1
    last: int | None = None
    dice: bool = True
    secrets: bool = False
    previously: bool = False
    title: str | None = None


@dataclass(frozen=True, kw_only=True)
class ScriptAdapter(Generic[S, K]):
    """What a script needs from a game. The words are in config/messages/<game>/script.yaml."""

    cast: Callable[[K], dict[str, str]]
    tally: Callable[[K], list[list[str]]]
    place: Callable[[K], str] = lambda known: ""
    """The current player's location, in a game where players can go back or split up."""
    role: Callable[[K, str], str] = lambda known, player: ""
    facts: Callable[[Moment[Any, K], S], Mapping[str, object]] = lambda moment, after: {}
    """Extra values for an event's templates, given the whole state after its step."""


def build(timeline: Timeline, adapter: ScriptAdapter, cut: Cut) -> Script:
    writer, engine = _Writer(timeline, adapter, cut), timeline.game.engine
    state = engine.blank(timeline.header.seed, timeline.header.rules)
    for number, entry in enumerate(timeline.entries):
        moments = engine.moments(state, entry.step.events)
        state = engine.after(state, entry.step.events)
        if not writer.read(number, entry, moments, state):
            break
    return writer.script()


def spoken(game: str, moment: Moment[Any, Any], typed: str = "") -> tuple[str, str] | None:
    """Who speaks at an event, and the words. A player's own sentence replaces "I take the jug."."""
    says = config_yaml(f"messages/{game}/script")["events"].get(moment.event.type, {}).get("says")
    if says is None:
        return None
    values = {"before": moment.before, "known": moment.after, **dict(moment.event)}
    words = as_sentence(typed) if typed else fill(says["words"], **values)
    return fill(says["who"], **values), words


class _Writer:
    def __init__(self, timeline: Timeline, adapter: ScriptAdapter, cut: Cut) -> None:
        self._adapter, self._cut, self._veils = adapter, cut, timeline.veils
        self._game = timeline.game
        self._words = Wording(f"messages/{timeline.header.game}/script")
        self._plan = config_yaml(f"messages/{timeline.header.game}/script")["events"]
        self._scenes = [Scene(0, "")]
        self._memories: list[tuple[bool, str]] = []
        self._title = self._place = self._typed = ""
        self._known: Any = None
        self._step = 0
        self._is_wanted = {"roll": cut.dice, "gain": cut.dice, "secret": cut.secrets}

    def read(
        self, number: int, entry: PlayedStep, moments: list[Moment[Any, Any]], after: Any
    ) -> bool:
        """Adds one step to the script. Returns False once the last scene wanted has ended."""
        self._step = number
        told = deque(take.told for take in entry.takes)
        if aside := entry.step.aside:
            self._aside(aside)
        self._typed = entry.step.words if entry.step.command else ""
        for moment in moments:
            event, beat = moment.event, self._game.presenter.beat_for(moment, moments)
            facts = self._adapter.facts(moment, after)
            values = {"before": moment.before, "known": moment.after, **facts, **dict(event)}
            if event.type == "room_revealed":
                if self._scenes[-1].number == self._cut.last:
                    return False
                self._open_scene(event.name)
            self._known = moment.after
            passage = told.popleft() if beat and told and told[0].beat == beat.kind else None
            passage = passage and self._under_veils(passage, beat)
            for part, source in self._plan.get(event.type, {"passage": ""}).items():
                if part == "says":
                    self._speech(moment, passage)
                else:
                    self._part(part, source, passage, values)
        for passage in told:  # left over if another release, with other beats, made the save
            self._passage(self._under_veils(passage, None))
        return True

    def script(self) -> Script:
        cut, count = self._cut, self._scenes[-1].number
        if cut.first > max(count, 1):
            raise CannotPublish(WORDS("no_such_scene", first=cut.first, count=count))
        scenes = [s for s in self._scenes if s.number >= cut.first or (cut.first == 1 and s.cues)]
        # If there is too much to recall, great deeds come before small ones, and late before early.
        ranked = sorted(range(len(self._memories)), key=lambda at: (self._memories[at][0], at))
        recalled = sorted(ranked[-_RECALLED:]) if cut.previously else []
        blank = self._veils.blanked
        return Script(
            cut.title or blank(self._title or self._words("untitled")),
            {name: blank(about) for name, about in self._adapter.cast(self._known).items()},
            [blank(self._memories[at][1]) for at in recalled],
            [replace(scene, title=blank(scene.title)) for scene in scenes],
            self._adapter.tally(self._known),
        )

    def _open_scene(self, name: str) -> None:
        """A chapter that was marked just before a room is opened begins with that room."""
        last = self._scenes[-1]
        self._scenes.append(Scene(last.number + 1, name))
        self._place = name
        if last.cues and last.cues[-1].kind == "chapter":
            self._scenes[-1].cues.append(last.cues.pop())

    def _aside(self, aside: Aside) -> None:
        if aside.kind == "say":
            self._says(aside.speaker, aside.text)
        else:
            self._add(aside.kind, self._veils.blanked(aside.text))

    def _says(self, speaker: str, words: str) -> None:
        role = self._adapter.role(self._known, speaker)
        self._add("line", self._veils.blanked(words), speaker, role)

    def _under_veils(self, told: Told, beat: Beat | None) -> Told:
        text = under_veils(told, beat, self._game.name, self._veils)
        return told if text == told.text else told.model_copy(update={"text": text})

    def _speech(self, moment: Moment[Any, Any], passage: Told | None) -> None:
        speaker, words = spoken(self._game.name, moment, self._typed) or ("", "")
        self._typed = ""
        # A model or the GM may have put a stand-in's speech into other words already.
        if words and not (passage and passage.speaker and passage.source != "built-in"):
            self._says(speaker, words)

    def _part(
        self, part: str, source: Any, passage: Told | None, values: dict[str, object]
    ) -> None:
        if part == "passage":
            if passage:
                self._passage(passage)
        elif self._is_wanted.get(part, True):
            for text in filter(None, map(str.strip, fill(source, **values).splitlines())):
                if part != "sound" or not self._is_veiled(text, passage):
                    self._fact(part, self._veils.blanked(text))

    def _is_veiled(self, sound: str, passage: Told | None) -> bool:
        return self._veils.touch(sound) or bool(passage and was_drawn_over(passage.text))

    def _fact(self, part: str, text: str) -> None:
        if part == "title":
            self._title = self._title or text
        elif part in ("deed", "great_deed"):
            if self._scenes[-1].number < self._cut.first:
                self._memories.append((part == "great_deed", text))
        elif part == "sound" and text.casefold().startswith("music:"):
            self._add("music", text.partition(":")[2].strip())
        else:
            self._add(cast(Kind, "roll" if part == "gain" else part), text)

    def _passage(self, told: Told) -> None:
        if told.text:
            self._add("line" if told.speaker else "narration", told.text, told.speaker, told.role)

    def _add(self, kind: Kind, text: str, speaker: str = "", role: str = "") -> None:
        cues = self._scenes[-1].cues
        place = self._adapter.place(self._known)
        if place and place != self._place and kind in ("narration", "line", "roll"):
            self._place = place
            cues.append(ScriptLine("place", self._veils.blanked(place), step=self._step))
        if kind == "line" and cues and (cues[-1].speaker, cues[-1].step) == (speaker, self._step):
            text = f"{cues.pop().text} {text}"
        cues.append(ScriptLine(kind, text, speaker, self._veils.blanked(role), self._step))

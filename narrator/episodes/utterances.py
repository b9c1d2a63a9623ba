"""A script as it is heard: short stretches of speech, each of which is one clip and one caption."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import wrap

from narrator.episodes.cutting import WORDS
from narrator.episodes.script import Actor, Scene, Script, ScriptLine
from narrator.language.words import key_words, sentences

NARRATOR = ""

_PACKED = 120  # characters: a voice is weak on a very short line, and a caption has two lines
_LONGEST = 180
_PAUSES = {"scene": 1.6, "speaker": 0.55, "paragraph": 0.6, "sentence": 0.35, "clause": 0.15}
_BEFORE_THE_DIE = 1.0


@dataclass(frozen=True)
class Utterance:
    speaker: str
    text: str
    pause: float
    """Seconds of silence before it."""
    scene: int
    """Its place among the script's scenes."""
    cue: ScriptLine
    sounds: tuple[ScriptLine, ...] = ()
    """The sound and music cues that come just before it."""
    creature: Actor | None = None


def utterances(script: Script, *, is_synthetic: bool) -> list[Utterance]:
    opening = []
    if is_synthetic:
        opening.append(ScriptLine("title", WORDS("announcement", title=script.title)))
    if script.previously:
        opening.append(ScriptLine("narration", WORDS("previously", deeds=script.previously)))
    heard: list[Utterance] = []
    sounds: list[ScriptLine] = []
    for number, scene in enumerate(script.scenes):
        titles = _titles(scene) if is_synthetic else ()
        at = scene.cues[0].at
        extras = [*opening, *(ScriptLine("title", text, at=at) for text in titles)]
        opening = []
        for cue in (*extras, *scene.cues):
            if cue.kind in ("sound", "music"):
                sounds.append(cue)
            for speaker, text, pause in _pieces(cue):
                if heard and heard[-1].scene != number:
                    pause = _PAUSES["scene"]
                creature = cue.quotes if cue.quotes and speaker != NARRATOR else None
                heard.append(Utterance(speaker, text, pause, number, cue, tuple(sounds), creature))
                sounds = []
    return heard


def _titles(scene: Scene) -> Iterator[str]:
    if scene.chapter:
        yield WORDS("chapter", name=scene.chapter)
    if scene.number and not scene.is_continued:
        yield f"{scene.title}."


def _pieces(cue: ScriptLine) -> Iterator[tuple[str, str, float]]:
    if cue.kind == "roll":
        for at, sentence in enumerate(filter(None, sentences(cue.aloud))):
            yield NARRATOR, sentence, _BEFORE_THE_DIE if at == 1 else _PAUSES["speaker"]
    elif cue.kind == "place":
        yield NARRATOR, WORDS("back_in", place=cue.text), _PAUSES["scene"] / 2
    elif cue.kind in ("narration", "line", "title"):
        for paragraph in filter(None, cue.text.splitlines()):
            pause = _PAUSES["speaker" if cue.speaker else "paragraph"]
            for speaker, part in _voices(paragraph, cue):
                for text in _short(part):
                    yield speaker, text, pause
                    is_ended = text.rstrip("\"')")[-1:] in ".!?\u2026"
                    pause = _PAUSES["sentence" if is_ended else "clause"]


def _voices(paragraph: str, cue: ScriptLine) -> Iterator[tuple[str, str]]:
    """A quote is the monster's if it opens the paragraph, or the monster is mentioned by it."""
    parts = paragraph.split('"')
    if cue.quotes is None or len(parts) % 2 == 0:
        yield cue.speaker, paragraph
        return
    told, names = "", {*key_words(cue.quotes.name)}
    is_its_own = not parts[0]
    for at, part in enumerate(parts):
        if at % 2 == 0:
            told += part
            continue
        around = f"{told} {parts[at + 1].partition('.')[0]}"
        is_its_own = is_its_own or not names.isdisjoint(key_words(around))
        if is_its_own:
            yield from ((NARRATOR, told), (cue.quotes.name, part))
        told = "" if is_its_own else f'{told}"{part}"'
    yield NARRATOR, told


def _short(text: str) -> list[str]:
    """Whole sentences where they fit, else clauses, else words."""
    packed: list[str] = []
    for sentence in sentences(text.strip().lstrip(", ")):
        clauses = re.split(r"(?<=[,;:]) ", sentence) if len(sentence) > _LONGEST else [sentence]
        for piece in (piece for clause in clauses for piece in wrap(clause, _LONGEST)):
            if packed and len(packed[-1]) + len(piece) < _PACKED:
                packed[-1] += f" {piece}"
            else:
                packed.append(piece)
    return [piece for piece in packed if piece.strip(".,;: ")]

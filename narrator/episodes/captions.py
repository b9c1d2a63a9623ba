"""An episode's timed text: captions, chapters, and labels for an audio editor."""

import json
from collections.abc import Sequence
from html import escape
from textwrap import wrap

from narrator.episodes.cutting import WORDS
from narrator.episodes.timing import Chapter, Timed

_WIDTH = 65
# SRT has no escapes, so what a player would take for a tag becomes a look-alike.
_NO_TAGS = str.maketrans("<>{}\\", "\u2039\u203a()\u29f5")


def clock(seconds: float, point: str = ".") -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".replace(".", point)


def name_of(speaker: str) -> str:
    return speaker or WORDS("narrator")


def vtt(timed: Sequence[Timed]) -> str:
    cues = ["WEBVTT"]
    for start, end, said in timed:
        voice = f"<v {escape(name_of(said.speaker), quote=False)}>"
        lines = wrap(said.text, _WIDTH, initial_indent=" " * min(len(voice), _WIDTH // 2))
        text = escape("\n".join(lines).lstrip(), quote=False)
        cues.append(f"{clock(start)} --> {clock(end)}\n{voice}{text}")
    return "\n\n".join(cues) + "\n"


def srt(timed: Sequence[Timed]) -> str:
    cues = []
    for number, (start, end, said) in enumerate(timed, 1):
        text = "\n".join(wrap(f"{name_of(said.speaker)}: {said.text}".translate(_NO_TAGS), _WIDTH))
        cues.append(f"{number}\n{clock(start, ',')} --> {clock(end, ',')}\n{text}\n")
    return "\n".join(cues)


def chapters_json(chapters: Sequence[Chapter]) -> str:
    listed = [{"startTime": round(each.start, 3), "title": each.title} for each in chapters]
    return json.dumps({"version": "1.2.0", "chapters": listed}, indent=2, ensure_ascii=False) + "\n"


def labels(timed: Sequence[Timed]) -> str:
    """In Audacity's format: a start, an end and a text, with tabs between."""
    return "".join(
        f"{start:.3f}\t{start:.3f}\t{cue.kind.upper()}: {' '.join(cue.text.split())}\n"
        for start, _, said in timed
        for cue in said.sounds
    )

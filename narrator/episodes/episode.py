"""All of an episode's files but its sound."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from narrator.episodes import captions
from narrator.episodes.cutting import WORDS
from narrator.episodes.formats import written
from narrator.episodes.script import Script
from narrator.episodes.timing import Timed, chapters
from narrator.episodes.utterances import NARRATOR
from narrator.publishing.pages import page

PUBLIC = ("episode.vtt", "episode.srt", "chapters.json", "notes.md", "script.html")

_LONGEST_NAME = 40
_CUED_BY = 12  # words


def public_files(script: Script, timed: Sequence[Timed], *, sound: str) -> dict[str, str]:
    """`sound` is `synthetic`, `live` or `none`."""
    listed = chapters(script, timed)
    by_scene = groupby(timed, lambda each: each.utterance.scene)
    values = {
        "script": script,
        "title": script.title,
        "sound": sound,
        "chapters": listed,
        "scenes": [(script.scenes[at], _speeches(said)) for at, said in by_scene],
        "stamp": _stamp,
        "words": WORDS,
    }
    texts = (
        captions.vtt(timed),
        captions.srt(timed),
        captions.chapters_json(listed),
        page("episode/notes.md", **values) + "\n",
        page("episode/script.html", **values) + "\n",
    )
    return dict(zip(PUBLIC, texts, strict=True))


def actors_files(script: Script, timed: Sequence[Timed]) -> dict[str, str]:
    """Each actor's part, numbered as in the recording script, and the list of sound effects."""
    performed = [cue for cue in script.cues if cue.kind in ("narration", "line", "sound", "music")]
    first = 2 if script.previously else 1
    spoken = [
        (n, cue) for n, cue in enumerate(performed, first) if cue.kind in ("narration", "line")
    ]
    files = {"recording.html": written(script, ".html")}
    for speaker, name in file_names(each.speaker for _, each in spoken).items():
        lines = [
            (number, cue, before and replace(before, text=_tail(before.text)))
            for (number, cue), before in zip(spoken, [None, *(c for _, c in spoken)], strict=False)
            if cue.speaker == speaker
        ]
        values = {"script": script, "speaker": speaker, "lines": lines, "name_of": captions.name_of}
        files[f"parts/{name}.md"] = page("episode/part.md", **values) + "\n"
    times = {id(cue): each.start for each in timed for cue in each.utterance.sounds}
    sounds = [
        (number, cue, _stamp(times[id(cue)]) if id(cue) in times else "")
        for number, cue in enumerate(performed, first)
        if cue.kind in ("sound", "music")
    ]
    return {**files, "sounds.md": page("episode/sounds.md", script=script, sounds=sounds) + "\n"}


def file_names(speakers: Iterable[str]) -> dict[str, str]:
    """Safe on any system, and distinct even where case does not count."""
    everyone = enumerate(dict.fromkeys((NARRATOR, *speakers)), 1)
    plain = ((n, who, re.findall(r"[^\W_]+", captions.name_of(who))) for n, who in everyone)
    return {who: "-".join([f"{n:02}", *words])[:_LONGEST_NAME] for n, who, words in plain}


def _speeches(said: Iterable[Timed]) -> list[list[Timed]]:
    """A monster's words stay in the paragraph that quotes them."""
    return [[*lines] for _, lines in groupby(said, lambda each: id(each.utterance.cue))]


def _tail(text: str) -> str:
    words = text.split()
    return " ".join(["\u2026", *words[-_CUED_BY:]] if len(words) > _CUED_BY else words)


def _stamp(seconds: float) -> str:
    return captions.clock(int(seconds))[:-4].removeprefix("00:")

"""When each utterance is heard: by its clip's length, a live recording's clock, or a guess."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby
from math import ceil
from typing import NamedTuple

from narrator.episodes.script import Script, seconds_for
from narrator.episodes.utterances import Utterance

MOST_CHAPTERS = 255  # in one table of an ID3 tag

_SHORTEST_CAPTION = 0.3  # seconds; shorter ones are left out


class Timed(NamedTuple):
    start: float
    end: float
    utterance: Utterance


class Chapter(NamedTuple):
    start: float
    title: str


def in_a_row(heard: Iterable[Utterance], lengths: Iterable[float], start: float = 0) -> list[Timed]:
    timed, now = [], start
    for utterance, length in zip(heard, lengths, strict=True):
        now += utterance.pause
        timed.append(Timed(now, now + length, utterance))
        now += length
    return timed


def estimated(heard: Sequence[Utterance], start: float = 0) -> list[Timed]:
    return in_a_row(heard, (seconds_for(len(each.text.split())) for each in heard), start)


def synced(heard: Sequence[Utterance], sync: datetime, clap: float) -> list[Timed]:
    """What each typed line led to starts when it was typed, and is squeezed to end by the next.

    `clap` is where `mark sync` falls in the recording. The last thing shown before the recording
    began is taken to be read out at its start.
    """
    bursts = [(at, [*burst]) for at, burst in groupby(heard, lambda each: each.cue.at)]
    starts = [0.0]
    for at, _ in bursts:  # a clock may have been set back
        starts.append(max((at - sync).total_seconds() + clap if at else 0, starts[-1]))
    timed = []
    for (_, burst), start, limit in zip(bursts, starts[1:], [*starts[2:], None], strict=True):
        guessed = estimated(burst, -burst[0].pause)
        scale = 1 if limit is None else min((limit - start) / guessed[-1].end, 1)
        timed += [
            Timed(start + t.start * scale, start + t.end * scale, t.utterance) for t in guessed
        ]
    return [each for each in timed if each.end - each.start >= _SHORTEST_CAPTION]


def chapters(script: Script, timed: Sequence[Timed]) -> list[Chapter]:
    """Those that were marked, or else the scenes. The first starts at 0, as players require."""
    starts = {each.utterance.scene: each.start for each in reversed(timed)}
    found: list[Chapter] = []
    title, is_marked = "", script.has_chapters
    for number, scene in enumerate(script.scenes):
        title = (scene.chapter if is_marked else scene.title) or title
        if title and number in starts:
            found.append(Chapter(starts[number] if found else 0, title))
            title = ""
    return found[:: ceil(len(found) / MOST_CHAPTERS) or 1]

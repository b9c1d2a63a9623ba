"""Voicing a script: its clips, their times, and the files that they make."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import soundfile

from narrator.episodes.audio import id3
from narrator.episodes.audio.clips import Line, clips
from narrator.episodes.audio.mastering import RATE
from narrator.episodes.audio.mixing import FLAC, MP3, mixed
from narrator.episodes.audio.voices import Speaker
from narrator.episodes.casting import Voice
from narrator.episodes.cutting import WORDS
from narrator.episodes.script import Script
from narrator.episodes.speakable import Pronouncer
from narrator.episodes.timing import Timed, chapters, in_a_row
from narrator.episodes.utterances import Utterance
from narrator.publishing.files import CannotPublish

_TAIL = 1.5  # seconds


@dataclass(frozen=True)
class Studio:
    speaker: Speaker
    voices: Mapping[str, Voice]
    pronounce: Pronouncer
    cache: Path
    progress: Callable[[int, int], None]


class Recording:
    def __init__(self, heard: Sequence[Utterance], studio: Studio) -> None:
        lines = [
            (each, Line(studio.pronounce(each.text), studio.voices[each.speaker])) for each in heard
        ]
        lines = [(each, line) for each, line in lines if line.text]
        try:
            made = clips([line for _, line in lines], studio.speaker, studio.cache, studio.progress)
        except soundfile.LibsndfileError as error:
            raise CannotPublish(
                WORDS("no_cache", path=studio.cache, cause=error.error_string)
            ) from None
        lengths = (made[line].frames / RATE for _, line in lines)
        self.timed: list[Timed] = in_a_row((each for each, _ in lines), lengths)
        self.seconds = self.timed[-1].end + _TAIL
        self._paths = [made[line].path for _, line in lines]

    def mp3(self, script: Script, folder: Path) -> Iterator[bytes]:
        texts = {
            "TIT2": script.title,
            "TPE1": WORDS("artist", names=[*script.cast]),
            "TALB": WORDS("series"),
            "TCON": "Podcast",
            "TLEN": str(round(self.seconds * 1000)),
        }
        comment = f"{WORDS('disclosure')} {script.blurb}"
        tag = id3.tag(texts, comment, chapters(script, self.timed), self.seconds)
        return chain([tag], mixed(self._clips(None), self.seconds, MP3, folder))

    def track(self, speaker: str, folder: Path) -> Iterator[bytes]:
        """One speaker's part, as long as the whole, so that the tracks line up."""
        return mixed(self._clips(speaker), self.seconds, FLAC, folder)

    def _clips(self, speaker: str | None) -> Iterator[tuple[float, Path]]:
        for each, path in zip(self.timed, self._paths, strict=True):
            if speaker in (None, each.utterance.speaker):
                yield each.start, path

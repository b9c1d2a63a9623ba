"""Speech, a line at a time. Clips are kept by text and voice, so an edit costs only its line."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import time
from typing import NamedTuple

import numpy as np
import soundfile

from narrator.episodes.audio.mastering import LOUDNESS, RATE, mastered
from narrator.episodes.audio.voices import Speaker
from narrator.episodes.casting import Voice

_KEPT_FOR = 30 * 24 * 3600  # seconds since it was last used


class Line(NamedTuple):
    text: str
    voice: Voice


class Clip(NamedTuple):
    path: Path
    frames: int


def clips(
    lines: Collection[Line], speaker: Speaker, folder: Path, progress: Callable[[int, int], None]
) -> dict[Line, Clip]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = {line: folder / f"{_key(line, speaker)}.flac" for line in lines}
    made = {line: clip for line, path in paths.items() if (clip := _kept(path))}
    _forget_the_old(folder)
    if missing := [line for line in paths if line not in made]:
        speaker.prepare({line.voice.name for line in missing})
        pool = ThreadPoolExecutor(speaker.workers)
        try:
            jobs = {pool.submit(_make, line, speaker, paths[line]): line for line in missing}
            for done, job in enumerate(as_completed(jobs), 1):
                made[jobs[job]] = job.result()
                progress(done, len(missing))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            speaker.close()
            pool.shutdown()
    return made


def _key(line: Line, speaker: Speaker) -> str:
    return sha256(repr((speaker.identity, LOUDNESS, RATE, *line)).encode()).hexdigest()[:32]


def _kept(path: Path) -> Clip | None:
    with suppress(OSError, soundfile.LibsndfileError):
        os.utime(path)
        return Clip(path, soundfile.info(path).frames)
    return None


def _make(line: Line, speaker: Speaker, path: Path) -> Clip:
    samples = mastered(*speaker.speak(*line))
    samples = samples if len(samples) else np.zeros(1, np.float32)
    draft = path.with_suffix(f".{os.getpid()}.part")
    soundfile.write(draft, samples, RATE, "PCM_16", format="FLAC")
    return Clip(draft.replace(path), len(samples))


def _forget_the_old(folder: Path) -> None:
    for path in folder.iterdir():
        with suppress(OSError):
            if path.suffix in (".flac", ".part") and time() - path.stat().st_mtime > _KEPT_FOR:
                path.unlink()

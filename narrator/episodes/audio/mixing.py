"""Laying clips end to end into a sound file, in pieces, so that no episode is ever held whole."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
import soundfile

from narrator.episodes.audio.mastering import RATE

MP3: dict[str, Any] = {
    "format": "MP3",
    "bitrate_mode": "CONSTANT",
    "compression_level": 0.78,
}  # 96 kbps
FLAC: dict[str, Any] = {"format": "FLAC", "subtype": "PCM_16"}

_PIECE = 1 << 18


def mixed(
    clips: Iterable[tuple[float, Path]], seconds: float, kind: dict[str, Any], folder: Path
) -> Iterator[bytes]:
    """The file's bytes. Each clip comes with its start. `folder` has room for a draft."""
    with TemporaryFile(dir=folder) as draft:
        with soundfile.SoundFile(draft.fileno(), "w", RATE, 1, closefd=False, **kind) as sound:
            written = 0
            for start, path in clips:
                samples, _ = soundfile.read(path, dtype="float32")
                written += _silence(sound, round(start * RATE) - written) + len(samples)
                sound.write(samples)
            _silence(sound, round(seconds * RATE) - written)
        draft.seek(0)
        yield from iter(partial(draft.read, _PIECE), b"")


def _silence(sound: soundfile.SoundFile, frames: int) -> int:
    for done in range(0, frames, _PIECE):
        sound.write(np.zeros(min(_PIECE, frames - done), np.float32))
    return max(frames, 0)

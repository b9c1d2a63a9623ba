"""Bringing each clip to a podcast's loudness. Each is levelled alone, so none need be held."""

from math import gcd

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

Samples = NDArray[np.float32]

RATE = 44_100
LOUDNESS = -16.0  # LUFS

_CEILING = 10 ** (-2.6 / 20)  # which leaves room for what MP3 adds, under a true peak of -1 dB
_LOOK_AHEAD = RATE // 100
_SILENCE = 10 ** (-40 / 20)  # of the clip's peak
_MARGIN = RATE // 50
_BETWEEN_CLIPS = np.zeros(RATE * 2 // 5, np.float32)
_ROUNDS = 4
_NEAR_ENOUGH = 0.15  # LU
_MOST_GAIN = 40  # dB


def mastered(samples: Samples, rate: int) -> Samples:
    if not samples.any():
        return np.zeros(0, np.float32)
    common = gcd(RATE, rate)
    clip = _trimmed(resample_poly(samples - samples.mean(), RATE // common, rate // common))
    clip /= np.abs(clip).max() or 1
    peaks = np.abs(resample_poly(clip, 2, 1)).reshape(-1, 2).max(axis=1)  # between samples too
    # The limiter takes some loudness away again, so the gain is found in a few rounds.
    gain, limited = 0.0, clip
    for round_ in range(_ROUNDS):
        short_by = LOUDNESS - _loudness(limited)
        if round_ and abs(short_by) < _NEAR_ENOUGH:
            break
        gain = min(gain + short_by, _MOST_GAIN)
        limited = _limited(clip, peaks, 10 ** (gain / 20))
    return limited


def _trimmed(clip: Samples) -> Samples:
    """Cuts the silence from both ends, so that the sound starts when its caption does."""
    loud = np.flatnonzero(np.abs(clip) >= np.abs(clip).max() * _SILENCE)
    kept = clip[max(loud[0] - _MARGIN, 0) : loud[-1] + _MARGIN].astype(np.float32)
    fade = np.linspace(0, 1, min(_MARGIN // 4, len(kept)), dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[len(kept) - len(fade) :] *= fade[::-1]
    return kept


def _loudness(clip: Samples) -> float:
    """Measures the clip with a pause on either side, as it will have in the episode."""
    padded = np.concatenate((_BETWEEN_CLIPS, clip, _BETWEEN_CLIPS))
    return max(float(pyloudnorm.Meter(RATE).integrated_loudness(padded)), -70)


def _limited(clip: Samples, peaks: Samples, gain: float) -> Samples:
    allowed = np.minimum(gain, _CEILING / np.maximum(peaks, 1e-6))
    smooth = uniform_filter1d(minimum_filter1d(allowed, 2 * _LOOK_AHEAD + 1), 2 * _LOOK_AHEAD + 1)
    limited: Samples = (clip * smooth).astype(np.float32)
    return limited

"""An episode's speed and memory: KOKORO_VOICES=FOLDER python -m tests.bench.episode"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from narrator import Game
from tests.episodes.test_audio import ffmpeg, loudness
from tests.episodes.test_episodes import captions
from tests.speech_server import speech_server


def narrator(*arguments):
    """Seconds, and peak memory in MB."""
    began = perf_counter()
    command = [sys.executable, "-m", "narrator", *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return perf_counter() - began, usage.ru_maxrss / 1024


def report(name, save, out, *flags):
    seconds, memory = narrator("episode", save, "--out", out, "--force", *flags)
    minutes = captions(out)[-1][1] / 60
    speed = minutes * 60 / seconds
    print(f"{name}: {minutes:.1f} min in {seconds:.1f} s ({speed:.1f}x), {memory:.0f} MB")
    return seconds


def played(home, rooms):
    save = home / f"{rooms}.jsonl"
    table = ("--stand-ins", 3, "--seed", "bench", "--rooms", rooms)
    narrator("play", "--auto", *table, "--save", save)
    return save


def with_kokoro(save, out):
    kokoro = ("--voices", os.environ["KOKORO_VOICES"])
    first = report("Kokoro", save, out, *kokoro)
    quiet = ffmpeg(out / "episode.mp3", "silencedetect=n=-45dB:d=0.1")
    sounds = [float(each) for each in re.findall(r"silence_end: (\S+)", quiet)]
    worst = max(min(abs(cue[0] - each) for each in sounds) for cue in captions(out))
    level, peak = loudness(out / "episode.mp3")
    print(f"  {level} LUFS, true peak {peak} dB, the worst caption {worst * 1000:.0f} ms out")
    with Game.resume(save) as game:
        game.send("edit 3: The room is much as it was, only more so.")
    edited = report("  after one edit", save, out, *kokoro)
    no_speech = report("  with nothing to speak", save, out, *kokoro)
    print(f"  speech for the edit: {(edited - no_speech) / (first - no_speech):.3f} of the first")


def main():
    with TemporaryDirectory() as folder:
        os.environ["NARRATOR_HOME"], home = folder, Path(folder)
        with_kokoro(played(home, 3), home / "out")
        with speech_server() as (url, _):
            served = ("--speech-url", url, "--speech-model", "buzz")
            for save in (home / "3.jsonl", played(home, 78)):
                report("A stand-in server", save, home / "out", *served)


if __name__ == "__main__":
    main()

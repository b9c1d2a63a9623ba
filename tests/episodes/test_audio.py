"""Run with: pip install '.[audio]' && KOKORO_VOICES=FOLDER pytest -m audio

It needs ffmpeg, and Kokoro downloaded already, as by one `narrator episode`.
"""

import json
import os
import re
import subprocess

import pytest

from narrator.api import Game
from tests.cli.test_commands import run
from tests.episodes.test_episodes import captions, make, out, save  # noqa: F401
from tests.small_level import HERMIT

pytestmark = pytest.mark.audio
# ruff: noqa: F811


@pytest.fixture
def played(delve, save):
    table = delve("Ann,Bo", save=save, monster=HERMIT).play(
        "say I am Ann, EP 5 \U0001f409", "north"
    )
    table.play('edit "Wipe your feet," says the hermit.', "say Bo: We have wiped them twice.")
    table.play("mark chapter The \u9f8d", "take rake", "retire").game.close()
    return save


@pytest.fixture
def server():
    from tests.speech_server import speech_server

    return speech_server


def by_server(url):
    return "--speech-url", url, "--speech-model", "buzzer"


def ffmpeg(path, audio_filter):
    command = ["ffmpeg", "-nostats", "-i", path, "-af", audio_filter, "-f", "null", "-"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def loudness(path):
    summary = ffmpeg(path, "ebur128=peak=true").rpartition("Summary")[2]
    return tuple(float(re.search(rf"{name}: +(\S+)", summary)[1]) for name in ("I", "Peak"))


def assert_ready_to_publish(out):
    level, peak = loudness(out / "episode.mp3")
    assert -17 <= level <= -15 and peak <= -1
    command = ["ffprobe", "-of", "json", "-show_chapters", "-show_format", out / "episode.mp3"]
    probed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    listed = json.loads((out / "chapters.json").read_text("utf-8"))["chapters"]
    assert [(c["tags"]["title"], float(c["start_time"])) for c in probed["chapters"]] == [
        (each["title"], pytest.approx(each["startTime"], abs=0.002)) for each in listed
    ]
    assert len(listed) == 2 and "synthetic" in probed["format"]["tags"]["comment"]
    assert "synthetic" in captions(out)[0][3]
    quiet = ffmpeg(out / "episode.mp3", "silencedetect=n=-45dB:d=0.1")
    sounds = [float(each) for each in re.findall(r"silence_end: (\S+)", quiet)]
    assert all(min(abs(cue[0] - each) for each in sounds) < 0.1 for cue in captions(out))


def test_kokoro_voices_an_episode_that_is_ready_to_publish(played, out):
    make(played, out, "--voices", os.environ["KOKORO_VOICES"], "--highlights", 0.5)
    assert_ready_to_publish(out)


def test_a_missing_voice_is_named(played, out, tmp_path):
    result = run("episode", str(played), "-o", str(out), "--voices", str(tmp_path))
    assert ".bin is missing" in result.stderr and not out.exists()


def test_a_servers_voices_are_levelled_and_each_gets_a_track(played, out, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai-alone")
    with server() as (url, requests):
        make(played, out, *by_server(url), "--tracks")
    assert_ready_to_publish(out)
    assert {cue[2] for cue in captions(out)} == {"Narrator", "Ann", "Bo", "Mild Hermit"}
    assert len({each["voice"] for each in requests}) == 4
    assert {(each["path"], each["key"]) for each in requests} == {
        ("/v1/audio/speech", "Bearer none")
    }
    assert "I am Ann, E P 5" in [each["input"] for each in requests]
    levels = [loudness(track)[0] for track in (out / "tracks").iterdir()]
    assert len(levels) == 4 and max(levels) - min(levels) < 1
    assert "\tMUSIC: Opening theme.\n" in (out / "labels.txt").read_text("utf-8")


def test_an_edit_or_a_new_voice_costs_only_its_own_lines(played, out, server):
    with server() as (url, requests):
        make(played, out, *by_server(url))
        requests.clear()
        with Game.resume(played) as game:
            game.send("edit 1: It begins.")
        (out / "cast.yaml").write_text(own := cast_with(out, "Bo: sage", "Bo: marin 1.1"))
        make(played, out, *by_server(url), "--force")
    asked = {each["input"]: (each["voice"], each.get("speed")) for each in requests}
    assert asked.pop("It begins.") and {*asked.values()} == {("marin", 1.1)}
    assert (out / "cast.yaml").read_text() == own


def cast_with(out, old, new):
    text = (out / "cast.yaml").read_text()
    assert old in text
    return text.replace(old, new)


@pytest.mark.parametrize(
    ("reply", "told"),
    [((401, b"{}"), "needs an API key"), ((200, b"<html>"), "no sound"), ((500, b"Oops"), "Oops")],
)
def test_a_failure_leaves_no_file_and_the_next_run_goes_on(played, out, server, reply, told):
    is_down = [True]
    with server(lambda count: reply if count > 8 and is_down else None) as (url, requests):
        result = run("episode", str(played), "-o", str(out), *by_server(url))
        assert result.exit_code == 1 and told in result.stderr and not out.exists()
        spoken = {each["input"] for each in requests[:4]}
        is_down.clear()
        requests.clear()
        make(played, out, *by_server(url))
    assert len(spoken & {each["input"] for each in requests}) < len(spoken)


def test_a_busy_server_is_asked_again(played, out, server):
    with server(lambda count: (429, b"{}") if count == 2 else None) as (url, _):
        make(played, out, *by_server(url))
    assert (out / "episode.mp3").exists()

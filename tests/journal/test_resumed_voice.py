import json

import pytest

from tests.chat_server import chat_server
from tests.cli.test_commands import run


@pytest.fixture
def told(tmp_path):
    """A game that a model told in the voice of a file that is now gone."""
    save, voice = tmp_path / "game.jsonl", tmp_path / "voice.txt"
    voice.write_text("A breathless sports commentator.")
    with chat_server() as (url, bodies):
        model = ["--model", "my model", "--base-url", url.replace("//", "//me:hunter2222@")]
        played = run("play", "--save", str(save), "--voice", str(voice), *model)
        voice.unlink()

        def voice_after(*arguments):
            bodies.clear()
            run(*arguments, "--model", "m", "--base-url", url, lines="retake\n")
            return next(b for b in bodies if "response_format" not in b)["messages"][0]["content"]

        yield save, url, played, voice_after


def test_resume_keeps_the_voice_unless_the_flag_names_another(told, monkeypatch):
    save, _, _, voice_after = told
    monkeypatch.setenv("NARRATOR_VOICE", "bedtime")
    assert "sports commentator" in voice_after("resume", str(save))
    assert "sports commentator" in voice_after("retell", str(save), "-o", f"{save}2")
    noir = voice_after("resume", str(save), "--voice", "noir")
    assert "sports commentator" not in noir and voice_after("resume", str(save)) == noir


def test_the_way_back_to_the_model_is_told_and_no_server_is_saved(told):
    save, url, played, voice_after = told
    assert played.stdout.endswith(f"--model 'my model' --base-url {url}\n")
    assert "127.0.0.1" not in save.read_text() and "hunter" not in save.read_text()
    for _ in range(2):
        assert "resume with --model 'my model'" in run("resume", str(save), lines="wait\n").stdout
    assert "sports commentator" in voice_after("resume", str(save))


def test_a_strangers_voice_and_model_name_are_only_text(told):
    save, _, _, voice_after = told
    setup = {"record": "setup", "voice": "ramble " * 5000, "model": "x; rm -r ~\x1b[2J"}
    save.write_text(f"{save.read_text()}{json.dumps(setup)}\n")
    assert "--model 'x; rm -r ~[2J'" in run("resume", str(save)).stdout
    assert "ramble" not in voice_after("resume", str(save))

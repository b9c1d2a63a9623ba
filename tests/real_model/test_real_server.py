import re
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.api import Game
from narrator.content.rules import preset
from narrator.llm.model import Model
from narrator.llm.prompts import MOST_PROMPT_TOKENS, size
from narrator.llm.requests import ModelSettings, Tally
from narrator.narration.model import PassageRequest
from narrator.session.seating import Seating
from tests.cli.test_commands import run
from tests.narration.test_prompts import wordy_game
from tests.tables import play_out

pytestmark = pytest.mark.real_model


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folder = tmp_path_factory.mktemp("model")
    command = [
        sys.executable,
        Path(__file__).with_name("server.py"),
        folder / "tiny.gguf",
        str(port),
    ]
    log = folder / "server.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            assert any(line.startswith("ready") for line in server.stdout), log.read_text()
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


@pytest.fixture
def model(base_url):
    model = Model(ModelSettings("tiny", base_url, passage_seconds=120, audition=False))
    yield model
    model.close()


@pytest.mark.parametrize(("game", "rooms"), [("delve", 5), ("cards", 2)])
def test_a_game_has_the_same_events_with_a_real_model(model, game, rooms, capsys, monkeypatch):
    def play(model):
        rules = preset("book").with_rooms(rooms)
        with Game.start(
            Seating(auto=True), game=game, seed="1", rules=rules, model=model
        ) as played:
            return play_out(played)

    def counting(*arguments):
        verdicts.append(check(*arguments))
        return verdicts[-1]

    verdicts, check = [], PassageRequest.check
    monkeypatch.setattr(PassageRequest, "check", counting)
    told, plain = play(model), play(None)
    assert [reply.events for reply in told] == [reply.events for reply in plain]
    notices = [block.text for reply in told for block in reply.screen if block.kind == "notice"]
    # A poor model or a busy machine is no failure, but a request that the server refuses is.
    excused = "failing the checks|another language|without any text|took over 120"
    assert verdicts and [notice for notice in notices if not re.search(excused, notice)] == []
    with capsys.disabled():
        passed = sum(not faults for faults, _ in verdicts)
        print(f"\n{game}: {passed} of the real model's {len(verdicts)} passages passed the checks.")


@pytest.mark.parametrize("words", ["we run and hide " * 70, "龍の息🐉" * 200], ids=["long", "wide"])
def test_the_biggest_prompt_is_under_the_limit_by_a_real_tokenizer(model, words):
    biggest, tally = max(wordy_game("cards", words, 60), key=size), Tally()
    model.connected().submit(
        replace(biggest, most_tokens=3, schema=None, temperature=0), 120, tally
    ).result()
    assert 300 < tally.tokens_in / tally.requests <= size(biggest) <= MOST_PROMPT_TOKENS


def test_doctor_finds_the_server_usable(base_url, monkeypatch):
    for deadline in ("PASSAGE", "PROPOSAL"):
        monkeypatch.setenv(f"NARRATOR_{deadline}_SECONDS", "120")
    result = run("doctor", "--model", "tiny", "--base-url", base_url)
    assert result.exit_code == 0 or "took over 120 s" in result.stderr, result.output

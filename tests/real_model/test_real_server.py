import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.real_model


@pytest.fixture(scope="module")
def model_flags(tmp_path_factory):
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
            yield ["--model", "tiny", "--base-url", f"http://127.0.0.1:{port}/v1"]
        finally:
            server.terminate()


def play(*flags):
    command = [sys.executable, "-m", "narrator", "play", "--json", "--seed", "1", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def notices(replies):
    return [
        block["text"] for reply in replies for block in reply["screen"] if block["kind"] == "notice"
    ]


def test_a_whole_level_has_the_same_events_with_a_real_model(model_flags, capsys, monkeypatch):
    monkeypatch.setenv("NARRATOR_PASSAGE_SECONDS", "120")  # a busy machine is no failure
    told, plain = play("--auto", *model_flags), play("--auto")
    assert [reply["events"] for reply in told] == [reply["events"] for reply in plain]
    sources = [passage["source"] for reply in told for passage in reply["passages"]]
    # The server must really have answered: with a passage, or with prose that failed the checks.
    assert "model" in sources or any("failing the checks" in notice for notice in notices(told))
    assert not any("Cannot reach" in notice or "refused" in notice for notice in notices(told))
    with capsys.disabled():
        print(f"\nThe real model wrote {sources.count('model')} of {len(sources)} passages.")

import json
import signal
import subprocess
import sys
from functools import cache, partial

import pytest
import typer.testing
from typer.testing import CliRunner

from narrator.cli.app import app

NARRATOR = [sys.executable, "-m", "narrator"]


# Typer would build the whole command afresh for each of some thousands of runs.
typer.testing._get_command = cache(typer.testing._get_command)


def run(*arguments, lines=""):
    return CliRunner().invoke(app, arguments, input=lines, catch_exceptions=False)


def replies(*arguments, lines=""):
    return [json.loads(line) for line in run(*arguments, "--json", lines=lines).stdout.splitlines()]


def test_auto_tells_a_whole_level_in_plain_text():
    result = run("play", "--auto", "--seed", "1")
    assert result.exit_code == 0 and "\x1b" not in result.stdout
    assert "room 12)" in result.stdout and "Retired on level 1" in result.stdout


def test_json_gives_one_object_at_the_start_and_one_for_each_line():
    first, look, blank, refused, wait = replies(
        "play", "--players", "Ann (she), Bo", lines="look\n\nxyzzy\r\nwait\n"
    )
    assert {"events", "passages", "proposals", "view", "choices", "error", "over"} <= first.keys()
    assert first["view"] == look["view"] == blank["view"] == refused["view"]
    assert [reply["error"] is None for reply in (look, blank, refused)] == [True, True, False]
    assert (first["view"]["heroes"][0]["pronouns"], wait["view"]["turn"]) == ("she", "Bo")


def test_json_events_and_views_have_the_promised_fields():
    game = replies("play", "--auto", "--stand-ins", "2", "--rooms", "5", "--seed", "1")
    events = {event["type"]: event for reply in game for event in reply["events"]}
    assert {"name", "objects", "monster"} <= events["room_revealed"].keys()
    assert {"object", "was"} <= events["object_taken"].keys()
    fields = {
        "hero",
        "against",
        "threat",
        "powers",
        "bonuses",
        "total",
        "die",
        "roll",
        "outcome",
        "damage",
    }
    assert fields <= events["contest"].keys()
    assert {"name", "ep", "slot", "spent"} <= game[0]["view"]["heroes"][1]["gear"][0].keys()
    assert [bool(reply["choices"]) for reply in game] == [not reply["over"] for reply in game]


def test_resume_takes_the_latest_save_or_a_listed_name():
    run("play", "--players", "Ann", lines="drop 6\n")
    run("play", "--players", "Bo")
    latest, earlier = run("saves").stdout.splitlines()
    assert "Bo" in latest and "Ann" in earlier
    assert replies("resume")[0]["view"]["turn"] == "Bo"
    assert len(replies("resume", earlier.split()[0])[0]["view"]["heroes"][0]["gear"]) == 2


def test_saves_replays_only_what_has_changed(home, monkeypatch):
    run("play", "--players", "Ann", lines="veil spiders\n")
    run("play", "--players", "Spider", lines="veil spiders\n")
    with monkeypatch.context() as patched:
        patched.delattr("narrator.session.saves.read_save")
        listed = run("saves").stdout
    assert "Ann" in listed and "Spider" not in listed
    for entry in home.glob("cache/summaries/*"):
        entry.write_text("[")
    assert run("saves").stdout == listed
    with min(home.glob("saves/*.jsonl")).open("a") as save:
        save.write("{}\n")
    assert "damaged" in run("saves").stdout


def test_resume_finds_a_game_saved_elsewhere_past_a_dangling_link(home, tmp_path):
    run("play", "--players", "Ann")
    run("play", "--players", "Bo", "--save", str(tmp_path / "mine.jsonl"))
    (home / "saves" / "gone.jsonl").symlink_to(tmp_path / "gone")
    assert replies("resume")[0]["view"]["turn"] == "Bo"
    assert len(run("saves").stdout.splitlines()) == 2


def test_games_started_together_each_get_a_save(home):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    games = [subprocess.Popen([*NARRATOR, "play"], **quiet) for _ in range(4)]
    assert [game.wait() for game in games] == [0] * 4
    assert len(list(home.glob("saves/*.jsonl"))) == 4


def test_a_client_that_cannot_be_set_up_does_not_stop_the_game(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    result = run("play", "--model", "m", "--base-url", "http://127.0.0.1:9/v1", lines="take 1\n")
    assert (result.exit_code, result.stdout.count("SSL_CERT_FILE")) == (0, 1)


def test_ctrl_c_loses_nothing(tmp_path):
    save = tmp_path / "game.jsonl"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*NARRATOR, "play", "--json", "--seed", "1", "--save", save]
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, text=True, preexec_fn=heed, **pipes) as game:
        game.stdin.write("take 1\n")
        game.stdin.flush()
        _, shown = game.stdout.readline(), json.loads(game.stdout.readline())
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (0, "")
    assert replies("resume", str(save))[0]["view"] == shown["view"]


def test_a_fault_of_our_own_is_two_lines_and_no_traceback():
    broken = "from narrator.cli import app, handlers as h; import narrator.cli.handlers.play;"
    broken += "del h.play.list_saves; app.run()"
    result = subprocess.run([sys.executable, "-c", broken, "saves"], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 2)
    assert "fault of its own: AttributeError" in result.stderr


def test_with_no_model_openai_is_never_imported():
    trace = subprocess.run(
        [sys.executable, "-X", "importtime", *NARRATOR[1:], "play"],
        input="",
        capture_output=True,
        text=True,
    )
    assert "narrator.session.session" in trace.stderr and "openai" not in trace.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Ann,ann"], "Two seats"),
        (["--players", "Ann", "--stand-ins", "8"], "1 to 8"),
        (["--players", " , "], "at least one"),
        (["--players", "Ann", "--gm", "Ann"], "Two seats"),
        (["--rooms", "501"], "2 to 500"),
        (["--rules", "house"], "book"),
        (["--auto", "--dice", "real"], "reads no input"),
        (["--plain", "--json"], "not both"),
    ],
)
def test_wrong_usage_exits_2_and_saves_nothing(home, arguments, cause):
    result = run("play", *arguments)
    assert (result.exit_code, home.exists()) == (2, False)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["resume"], "no saved games"),
        (["resume", "missing.jsonl"], "Cannot open"),
        (["play", "--save", __file__], "already exists"),
        (["play", "--model", "m", "--base-url", "localhost:1"], "base URL"),
    ],
)
def test_a_failure_exits_1_with_one_line(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr

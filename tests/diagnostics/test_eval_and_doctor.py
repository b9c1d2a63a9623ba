import json
import re
from pathlib import Path

import httpx
import pytest
import respx

from tests.chat_server import chat_server
from tests.cli.test_commands import replies, run
from tests.llm.test_client import URL, completion, error

CASES = Path(__file__).parents[2] / "fixtures" / "cases"
MODEL = ("--model", "tiny", "--base-url", URL)
STUNG = {
    "id": "a",
    "facts": {"beat": "trap", "hero": "Ann", "threat": "Wasps", "outcome": "hurt", "damage": 1},
    "prose": "Ann comes through as fresh as a daisy.",
}


@pytest.fixture
def server():
    with respx.mock(using="httpcore2", base_url=URL) as mock:
        yield mock


@pytest.mark.parametrize("name", ["prose", "prose-more", "prose-held-out"])
def test_the_rule_checks_catch_45_percent_with_at_most_3_percent_false_alarms(name):
    scores = run("eval", "prose", str(CASES / f"{name}.jsonl")).stdout
    caught, alarms = map(int, re.findall(r"(?m)^F.*\((\d+)%\)", scores))
    assert caught >= 45 and alarms <= 3


def test_json_needs_no_labels_and_takes_a_file_as_people_save_it(tmp_path):
    file = tmp_path / "cases.jsonl"
    blunt = {**STUNG, "id": "b", "prose": "Ann takes 3 damage."}
    file.write_bytes(f"\ufeff{json.dumps(STUNG)}\r\n\r\n{json.dumps(blunt)}\r\n".encode())
    verdicts = replies("eval", "prose", str(file))
    assert verdicts == [{"id": "a", "verdict": True}, {"id": "b", "verdict": False}]
    assert "no label" in run("eval", "prose", str(file)).stderr
    file.write_text(f"{json.dumps(STUNG)}\n{{}}")
    assert "line 2: facts" in run("eval", "prose", str(file)).stderr
    assert run("eval", "prose", str(tmp_path / "absent")).exit_code == 1


def test_with_a_model_the_read_back_catches_what_the_rules_cannot(server, tmp_path):
    reading = {"hero": "unhurt", "threat": "not_beaten", "claims": []}
    route = server.post("/chat/completions").mock(return_value=completion(json.dumps(reading)))
    (tmp_path / "cases").write_text(json.dumps(STUNG))
    assert replies("eval", "prose", str(tmp_path / "cases"), *MODEL)[0]["verdict"] is False
    assert "daisy" in route.calls.last.request.content.decode()


def test_eval_bonus_scores_the_adviser_and_needs_a_model(server):
    verdict = {"reason": "It is nothing special.", "award": False}
    answer = completion(json.dumps({"effectiveness": verdict, "synergy": verdict}))
    route = server.post("/chat/completions").mock(return_value=answer)
    scores = run("eval", "bonus", str(CASES / "bonus.jsonl"), *MODEL).stdout
    assert route.call_count == 66 and re.search(r"Not earned but proposed 0 of \d+", scores)
    assert "--model" in run("eval", "bonus", str(CASES / "bonus.jsonl")).stderr


def test_a_server_that_fails_gives_no_score(server):
    server.post("/chat/completions").mock(return_value=error(401))
    result = run("eval", "bonus", str(CASES / "bonus.jsonl"), *MODEL)
    assert (result.exit_code, result.stdout) == (1, "") and "API key" in result.stderr


def test_doctor_without_a_model_shows_the_settings(monkeypatch):
    monkeypatch.setenv("NARRATOR_VEILS", "Spiders, blood")
    result = run("doctor")
    assert result.exit_code == 0 and "spiders, blood" in result.stdout


def test_eval_takes_every_kind_of_passage_and_names_a_bad_one(tmp_path):
    with chat_server() as (url, _):
        flags = ("--model", "tiny", "--base-url", url)
        scores = run("eval", "prose", str(CASES / "passages.jsonl"), *flags).stdout
    assert "on 170 cases" in scores and "false promise" in scores
    (tmp_path / "bad").write_text(json.dumps({"kind": "sonnet", "facts": "", "prose": "Hello."}))
    assert "kind must be one of" in run("eval", "prose", str(tmp_path / "bad")).stderr


def test_doctor_reports_each_job_and_never_prints_a_secret(monkeypatch):
    monkeypatch.setenv("NARRATOR_API_KEY", "sk-secret")
    with chat_server() as (url, _):
        flags = ("--model", "tiny", "--base-url", url.replace("//", "//me:secret@"))
        good = run("doctor", *flags)
        monkeypatch.setattr("tests.chat_server.obliging", lambda *_: "A pewter jug waits.")
        poor = run("doctor", *flags)
    assert (good.exit_code, poor.exit_code) == (0, 0) and "secret" not in good.output + poor.output
    jobs = ["Checking", "Telling", "Reading", "Advising", "Advising"]
    assert re.findall(r"(?m)^ok +(\w+ing) ", good.stdout) == jobs
    assert re.findall(r"(?m)^no +(\w+) ", poor.stdout) == jobs


def test_doctor_names_the_models_that_a_server_does_have(server):
    server.post("/chat/completions").mock(return_value=error(404))
    server.get("/models").mock(return_value=httpx.Response(200, json={"data": [{"id": "tiny:1b"}]}))
    result = run("doctor", *MODEL)
    assert result.exit_code == 1 and "It lists: tiny:1b." in result.stderr


def test_a_key_is_in_no_save_and_on_no_screen(monkeypatch, tmp_path):
    monkeypatch.setenv("NARRATOR_API_KEY", "sk-secret")
    flags = ("--players", "Ann", "--save", str(tmp_path / "game"), "--model", "tiny", "--base-url")
    with chat_server() as (url, bodies):
        result = run("play", *flags, url, lines="rest\nwhy\nusage\n")
    assert bodies and "Checks: passed" in result.stdout
    assert "sk-secret" not in result.output + (tmp_path / "game").read_text()

"""The product against loopback servers that behave as real ones do, with model-written bodies."""

import json
import os
import re
import resource
import select
import subprocess
import sys
from contextlib import closing, contextmanager
from threading import Event

import pytest

from narrator import Game, Model, ModelSettings
from narrator.content.pack import core_pack
from tests.chat_server import chat_server
from tests.cli.test_commands import run

KEY = "sk-not-a-real-key"


def error(message, **more):
    return {"error": {"message": message, **more}}


@contextmanager
def game_on(url, **settings):
    model = Model(ModelSettings("tiny", url, KEY, look_ahead=False, audition=False, **settings))
    with closing(model), Game.start(seed="1", model=model) as game:
        yield game


def notices(reply):
    return " ".join(block.text for block in reply.screen if block.kind == "notice")


def sources(reply):
    return {passage.source for passage in reply.passages if passage.text not in QUESTS}


QUESTS = {quest.text for quest in core_pack().quests}  # no model tells these
FAILURES = [
    (500, error("model requires more system memory (9 GiB) than is available"), "9 GiB", "smaller"),
    (404, error("No endpoints found matching your data policy"), "No endpoints", "privacy"),
    (502, error("Provider returned error", metadata={"raw": "GPU on fire"}), "on fire", "status"),
    (400, [error("API key not valid. Pass a valid one.")], "not valid", "NARRATOR_API_KEY"),
    (400, error("Your credit balance is too low"), "too low", "top it up"),
    (200, {"error": "Unexpected endpoint or method."}, "Unexpected endpoint", "/v1"),
    (404, "404 page not found", "page not found", "/v1"),
    (404, error('model "tiny" not found, try pulling it first'), "try pulling", "--model"),
    (401, error(f"Wrong key {KEY}\x1b[2J"), "Wrong key ...[2J", "NARRATOR_API_KEY"),
    (403, "<html><title>Access &amp; all denied</title></html>", "Access & all", "API key"),
    (429, [error("Quota. See billing.", details=[{"retryDelay": "90s"}])], "Quota", "wait"),
    (500, error("x" * 100_000), "xxx...", "log"),
]


@pytest.mark.parametrize(("status", "body", "reason", "cure"), FAILURES, ids=lambda v: str(v)[:30])
def test_a_failure_gives_the_servers_reason_and_the_cure(status, body, reason, cure):
    with chat_server(quirk=lambda *_: (status, body)) as (url, _):
        with game_on(url) as game:
            told = notices(game.opening)
        doctor = run("doctor", "--model", "tiny", "--base-url", url)
    assert reason in told and cure in told.split(reason)[-1] and len(told) < 500
    assert KEY not in told and doctor.exit_code == 1 and reason[:9] in doctor.stderr


@pytest.mark.parametrize(
    "reply",
    [
        (429, [error("Slow down.", details=[{"retryDelay": "90s"}])]),
        (429, error("Please try again in 1m30.5s.")),
        (429, error("No."), [("retry-after-ms", "90000"), ("retry-after", "0")]),
    ],
)
def test_a_wait_is_honoured_wherever_the_server_puts_it(reply):
    with chat_server(quirk=lambda *_: reply) as (url, bodies), game_on(url) as game:
        asked = len(bodies)  # the opening's two passages may set out together
        game.send("rest")
        assert len(bodies) == asked <= 2


def thinking(takes, refusal):
    """Unseen thinking uses up a small limit, and only the total counts it."""

    def quirk(body, _):
        if body.get("reasoning_effort", "low") not in takes:
            return 400, refusal
        if body["max_tokens"] < 1000:
            usage = {"prompt_tokens": 100, "completion_tokens": 3, "total_tokens": 10_100}
            choice = {"message": {"content": "The room is"}, "finish_reason": "length"}
            return 200, {"choices": [choice], "usage": usage}
        return None

    return quirk


@pytest.mark.parametrize(
    ("takes", "refusal", "effort"),
    [
        (["none", "low"], None, "none"),
        (["minimal", "low"], error("'reasoning_effort' does not support 'none'."), "minimal"),
        (["low"], error("`reasoning_effort` must be one of `low`, `high`"), "low"),
        (["low"], [error("Request contains an invalid argument.")], "low"),
    ],
)
def test_unseen_thinking_is_counted_and_turned_as_low_as_it_goes(takes, refusal, effort):
    with chat_server(quirk=thinking(takes, refusal)) as (url, bodies), game_on(url) as game:
        assert sources(game.opening) == {"model"} and bodies[-1]["reasoning_effort"] == effort
        assert "temperature" in bodies[-1]
        spent = re.search(r"([\d,]+) out", game.send("usage").screen[0].text)[1]
        assert int(spent.replace(",", "")) >= 10_000


REFUSES = {
    "temperature": lambda body: "temperature" in body,
    "max_tokens": lambda body: "max_tokens" in body,
    "system": lambda body: body["messages"][0]["role"] == "system",
    "two parts": lambda body: "temperature" in body or "max_tokens" in body,
}


@pytest.mark.parametrize("refuses", REFUSES.values(), ids=REFUSES)
def test_an_unnamed_refusal_is_found_and_costs_nothing_later(refuses):
    def quirk(body, _):
        return refuses(body) and (400, error("Bad request."))

    with chat_server(quirk=quirk) as (url, bodies), game_on(url) as game:
        assert sources(game.opening) == {"model"} and "You check" in json.dumps(bodies[-1])
        asked = len(bodies)
        assert sources(game.send("rest")) == {"model"} and len(bodies) == asked + 2
        assert refuses is not REFUSES["system"] or {"temperature", "max_tokens"} <= {*bodies[-1]}


def test_reasoning_that_spoils_a_json_request_is_given_room():
    def quirk(body, _):
        spoilt = "response_format" in body and body["max_tokens"] < 1000
        return spoilt and (400, error("Failed to generate JSON.", code="json_validate_failed"))

    with chat_server(quirk=quirk) as (url, _):
        result = run("doctor", "--model", "tiny", "--base-url", url)
    assert result.exit_code == 0 and "work round: reasoning" in result.stdout


class SlowLoader:
    """As Ollama does, gives up a load when its client hangs up."""

    def __init__(self):
        self.may_finish, self.loaded = Event(), Event()

    def __call__(self, _, handler):
        while not self.may_finish.wait(0.01):
            if select.select([handler.connection], [], [], 0)[0]:
                raise ConnectionAbortedError
        self.loaded.set()


def test_a_slow_load_finishes_in_the_background_while_the_game_goes_on():
    loader = SlowLoader()
    with chat_server(quirk=loader) as (url, bodies), game_on(url, passage_seconds=1) as game:
        assert "loading" in notices(game.opening) and sources(game.opening) == {"built-in"}
        assert all(sources(game.send("rest")) == {"built-in"} for _ in range(10))
        assert len(bodies) <= 2
        loader.may_finish.set()
        assert loader.loaded.wait(10)
        assert any(sources(game.send("rest")) == {"model"} for _ in range(500))


@pytest.mark.parametrize(
    "command", [["doctor"], ["describe", "crypt"], ["play", "--auto", "--rooms", "2"]]
)
def test_with_nobody_at_the_table_a_load_is_waited_for(command, monkeypatch):
    monkeypatch.setenv("NARRATOR_PASSAGE_SECONDS", "2")
    busy = iter([(503, error("Loading model"))] * 2)
    with chat_server(quirk=lambda *_: next(busy, None)) as (url, _):
        result = run(*command, "--model", "tiny", "--base-url", url)
    assert result.exit_code == 0 and "Take 0" in result.stdout
    assert "carries on" not in result.output and (
        command[0] == "play" or "s so far" in result.output
    )


def test_doctor_waits_past_the_deadline_for_a_first_answer(monkeypatch):
    monkeypatch.setenv("NARRATOR_PASSAGE_SECONDS", "1")
    pauses = iter([2.0])
    with chat_server(quirk=lambda *_: Event().wait(next(pauses, 0))) as (url, _):
        result = run("doctor", "--model", "tiny", "--base-url", url)
    assert result.exit_code == 0 and "seems to be loading" in result.stdout


def test_a_failure_that_comes_after_the_deadline_is_still_told(monkeypatch):
    monkeypatch.setenv("NARRATOR_PASSAGE_SECONDS", "0.5")
    with chat_server(1, quirk=lambda *_: (500, error("The runner died."))) as (url, _):
        result = run("doctor", "--model", "tiny", "--base-url", url)
    assert result.exit_code == 1 and "The runner died" in result.stderr


def test_a_load_that_never_ends_is_given_up(monkeypatch):
    for module in ("loading", "model"):
        monkeypatch.setattr(f"narrator.llm.{module}.LOAD_SECONDS", 1)
    monkeypatch.setenv("NARRATOR_PASSAGE_SECONDS", "0.3")
    with chat_server(quirk=SlowLoader()) as (url, _):
        result = run("doctor", "--model", "tiny", "--base-url", url)
    assert result.exit_code == 1 and "too long to load" in result.stderr


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("ALL_PROXY", "socks5")])
def test_a_server_on_this_machine_is_never_reached_by_proxy(host, variable, scheme, monkeypatch):
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    with chat_server() as (proxy, by_proxy), chat_server() as (url, _):
        monkeypatch.setenv(variable, proxy.replace("http", scheme).removesuffix("/v1"))
        with game_on(url.replace("127.0.0.1", host)) as game:
            assert sources(game.opening) == {"model"} and not by_proxy


def test_another_server_is_reached_by_the_proxy(monkeypatch):
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    with chat_server() as (proxy, by_proxy):
        monkeypatch.setenv("HTTP_PROXY", proxy.removesuffix("/v1"))
        with game_on("http://models.invalid/v1") as game:
            assert sources(game.opening) == {"model"} and by_proxy


MANY_GAMES = """
import sys, threading
from narrator import Game, Model, ModelSettings, Trouble, load_rules
games, rules = [], load_rules("book").with_rooms(2)
try:
    for number in range(int(sys.argv[3])):
        model = Model(ModelSettings("tiny", sys.argv[1], look_ahead=False, audition=False))
        games.append(Game.start(rules=rules, model=model, save=f"{sys.argv[2]}/{number}.jsonl"))
except Trouble as trouble:
    print(trouble)
told = sum(game.opening.passages[0].source == "model" for game in games)
print(told, threading.active_count() < 10)
"""


@pytest.mark.parametrize(
    ("handles", "games", "output"),
    [
        pytest.param(1024, 500, "500 True\n", marks=pytest.mark.slow),
        (64, 100, "Too many open files"),
    ],
)
def test_hundreds_of_games_share_a_thread_and_a_pool(tmp_path, handles, games, output):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (handles, handles))

    with chat_server() as (url, _):
        command = [sys.executable, "-c", MANY_GAMES, url, tmp_path, str(games)]
        result = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit)
    assert output in result.stdout and not result.stderr

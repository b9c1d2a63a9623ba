import asyncio
import json

import httpx
import httpx2
import pytest
import respx

from narrator.cli.settings import load_settings
from narrator.llm.asking import Answer, ModelFailed, ModelSettings, Request
from narrator.llm.client import OpenAiClient

URL = "http://127.0.0.1:9/v1"
REQUEST = Request("system", "user", 100, 0.5)


def completion(content="Fine.", finish="stop"):
    return httpx.Response(
        200, json={"choices": [{"message": {"content": content}, "finish_reason": finish}]}
    )


def error(status, message="No.", **headers):
    return httpx.Response(status, json={"error": {"message": message}}, headers=headers)


@pytest.fixture
def server():
    with respx.mock(using="httpcore2") as mock:
        yield mock.post(f"{URL}/chat/completions")


@pytest.fixture
def ask():
    clients = []

    def ask(settings=None, seconds=5):
        if not clients:
            clients.append(OpenAiClient(settings or ModelSettings("tiny", URL, "sk-secret")))
        return clients[0].ask(REQUEST, seconds)

    yield ask
    clients[0].close()


def sent(server):
    return json.loads(server.calls.last.request.content)


@pytest.mark.parametrize(
    "content",
    [
        "Fine.",
        "<think>Hm.</think>\nFine.",
        "Hm.</think>Fine.",
        "\x1bFine.",
        [{"type": "text", "text": "Fine."}],
    ],
)
def test_only_the_prose_of_a_reply_is_kept(server, ask, content):
    server.return_value = completion(content)
    assert ask() == Answer("Fine.")


@pytest.mark.parametrize(
    ("response", "cause", "calls"),
    [
        (error(401), "bad_key", 1),
        (error(404), "unknown_model", 1),
        (error(402), "no_credit", 1),
        (error(429, "insufficient_quota"), "no_credit", 1),
        (error(429, **{"retry-after": "100"}), "busy", 1),
        (error(429, **{"retry-after": "0"}), "busy", 3),
        (error(500, **{"retry-after": "0"}), "server_error", 3),
        (error(400), "refused", 1),
        (httpx.Response(400, json={"error": "a bare string"}), "refused", 1),
        (httpx.Response(200, html="<p>Welcome</p>"), "bad_reply", 1),
        (httpx.Response(200, json={"error": {"code": 402}}), "no_credit", 1),
        (httpx.Response(200, json={"choices": []}), "bad_reply", 1),
        (completion(None), "bad_reply", 1),
        (completion("Half", "content_filter"), "unfit", 1),
        (httpx2.ConnectError("refused"), "unreachable", 3),
    ],
)
def test_each_failure_has_a_cause_and_is_retried_only_if_that_could_help(
    server, ask, response, cause, calls
):
    server.side_effect = [response] * 3
    with pytest.raises(ModelFailed) as failed:
        ask()
    assert (failed.value.cause, server.call_count) == (cause, calls)


def test_a_passing_failure_is_retried(server, ask):
    server.side_effect = [error(503), completion()]
    assert ask().text == "Fine."


def test_a_stalled_server_meets_the_deadline(server, ask):
    asked = []

    async def stall(request):
        asked.append(request)
        await asyncio.Event().wait()

    server.side_effect = stall
    with pytest.raises(ModelFailed, match="too_slow"):
        ask(seconds=1)
    assert asked
    server.side_effect = [completion()]
    assert ask().text == "Fine."


def test_refused_parameters_are_swapped_or_dropped_and_remembered(server, ask):
    refusals = [
        error(400, "Use 'max_completion_tokens', not 'max_tokens'."),
        error(400, "No temperature."),
    ]
    server.side_effect = [*refusals, completion(), completion()]
    assert ask() == ask()
    assert set(sent(server)) == {"model", "messages", "max_completion_tokens"}


def test_a_model_that_reasons_until_it_runs_out_is_given_room(server, ask):
    server.side_effect = [completion("<think>Hm", "length"), completion()]
    assert ask().text == "Fine." and sent(server)["max_tokens"] > 2000


def test_a_key_that_the_server_echoes_is_not_kept(server, ask):
    server.return_value = error(400, "What is sk-secret?")
    with pytest.raises(ModelFailed) as failed:
        ask()
    assert failed.value.detail == "What is ...?"


def test_what_is_meant_for_openai_goes_to_no_other_server(server, ask, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nAuthorization: Bearer private")
    server.return_value = completion()
    ask(load_settings(model="tiny", base_url=URL).for_model())
    assert "private" not in str(server.calls.last.request.headers.raw)

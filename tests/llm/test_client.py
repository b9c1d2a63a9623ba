import asyncio
import json
from contextlib import nullcontext
from dataclasses import replace
from threading import Event

import httpx
import httpx2
import pytest
import respx

from narrator.cli.settings import load_settings
from narrator.llm.client import OpenAiClient
from narrator.llm.requests import Answer, ModelFailed, ModelSettings, Request, Tally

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

    def ask(settings=None, seconds=5, tally=None, request=REQUEST):
        if not clients:
            clients.append(OpenAiClient(settings or ModelSettings("tiny", URL, "sk-secret")))
        return clients[0].submit(request, seconds, tally or Tally()).result()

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
    assert ask().text == "Fine."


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
        (error(400), "refused", 4),
        (httpx.Response(400, json={"error": "a bare string"}), "refused", 4),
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
    server.side_effect = [response] * 4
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

    server.side_effect = [completion()]
    ask()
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


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (httpx.Response(200, text="{not json"), "bad_reply"),
        (httpx.Response(200, json={"choices": [{"error": {"code": 402}}]}), "no_credit"),
        (httpx.Response(200, json={"choices": [{"message": {"refusal": "No."}}]}), "unfit"),
        (error(400, "the request exceeds the available context size"), "too_long"),
        (error(400, "This model's maximum context length is 512; lower max_tokens"), "too_long"),
    ],
)
def test_odd_failures_get_a_cause_at_the_first_try(server, ask, response, cause):
    server.return_value = response
    with pytest.raises(ModelFailed) as failed:
        ask()
    assert (failed.value.cause, server.call_count) == (cause, 1)


@pytest.mark.parametrize(
    ("header", "pause"),
    [("2", 2), ("0.5", 0.5), ("Thu, 01 Jan 1970 00:00:00 GMT", 0), ("soon", 0.25)],
)
def test_retry_after_is_honoured_within_the_deadline(server, ask, monkeypatch, header, pause):
    pauses, sleep = [], asyncio.sleep

    def hurried(seconds, *args):
        pauses.append(seconds)
        return sleep(0, *args)

    monkeypatch.setattr(asyncio, "sleep", hurried)
    server.side_effect = [error(429, **{"retry-after": header}), completion()]
    assert ask().text == "Fine." and max(pauses) == pause


def test_a_reply_that_drips_for_ever_meets_the_deadline(server, ask):
    async def drip():
        while True:
            await asyncio.sleep(0.01)
            yield b" "

    server.side_effect = [completion(), httpx.Response(200, content=drip())]
    ask()
    with pytest.raises(ModelFailed, match="too_slow"):
        ask(seconds=0.5)


@pytest.mark.parametrize("called_off", [True, False])
def test_closing_lets_a_request_finish_hanging_up(server, called_off):
    reading, hung_up = Event(), Event()

    async def stall():
        try:
            reading.set()
            yield await asyncio.Future()
        finally:
            await asyncio.sleep(0.2)
            hung_up.set()

    server.side_effect = lambda _: httpx.Response(200, content=stall())
    client = OpenAiClient(ModelSettings("tiny", URL))
    asking = client.submit(REQUEST, 60, Tally())
    assert reading.wait(60)
    if called_off:
        asking.cancel()
    client.close()
    assert hung_up.is_set()


def test_a_reply_cut_by_the_token_limit_is_marked(server, ask):
    server.return_value = completion("Half a sen", "length")
    assert ask() == Answer("Half a sen", complete=False)


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_reasoning_beside_the_content_is_never_kept(server, ask, field):
    def reply(content):
        message = {"content": content, field: "The user wants a room."}
        return httpx.Response(200, json={"choices": [{"message": message}]})

    server.side_effect = [reply(""), reply("Fine."), reply(None)]
    assert ask() == Answer("Fine.", reasoned=True) and sent(server)["reasoning_effort"] == "none"
    with pytest.raises(ModelFailed, match="only_reasoning"):
        ask()


def test_a_server_that_refuses_a_schema_is_asked_without_one(server):
    server.side_effect = [error(400, "JSON schema is not supported"), completion(), completion()]
    client, request = (
        OpenAiClient(ModelSettings("tiny", URL)),
        Request("s", "u", 9, schema={"a": 1}),
    )
    answers = [client.submit(request, 5, Tally()).result().text for _ in range(2)]
    client.close()
    assert (answers, server.call_count) == (["Fine."] * 2, 3)
    assert "response_format" not in sent(server)


def test_tokens_are_the_servers_count_or_else_an_estimate(server, ask):
    counted = completion().json() | {"usage": {"prompt_tokens": 70, "completion_tokens": 7}}
    server.side_effect = [error(500, **{"retry-after": "0"}), httpx.Response(200, json=counted)]
    ask(tally=(tally := Tally()))
    assert tally == Tally(2, 70, 7)
    server.side_effect = [completion()]
    ask(tally=(tally := Tally()))
    assert tally.tokens_in > 0 and tally.tokens_out > 0


def test_a_key_in_a_reply_is_not_kept(server, ask):
    server.return_value = completion("The key is sk-secret.")
    assert "sk-secret" not in ask().text


def test_reasoning_that_is_cut_before_its_only_tag_is_given_room(server, ask):
    server.side_effect = [completion("So the user wants", "length"), completion("Hm.</think>Fine.")]
    assert ask().text == "Fine." and sent(server)["max_tokens"] > 2000


@pytest.mark.parametrize(
    ("text", "calls"), [("On and on and " * 20, 4), ("Okay, on and on and", 6)]
)
def test_a_model_that_only_rambles_is_held_to_its_limit(server, ask, text, calls):
    server.return_value = completion(text, "length")
    assert not any(ask().complete for _ in range(4))
    assert (server.call_count, sent(server)["max_tokens"]) == (calls, 100)


def test_room_to_reason_stays_within_the_cap(server, ask):
    server.return_value = completion("<think>Hm", "length")
    with pytest.raises(ModelFailed):
        ask(request=replace(REQUEST, allowance=500))
    assert 100 < sent(server)["max_tokens"] < 500


def test_a_403_is_a_bad_key_only_until_the_key_has_worked(server, ask):
    server.side_effect = [error(403), completion(), error(403, "Flagged.")]
    for cause in ("forbidden", None, "refused"):
        with pytest.raises(ModelFailed, match=cause) if cause else nullcontext():
            ask()


def test_retry_after_binds_later_requests_too(server, ask):
    server.return_value = error(429, **{"retry-after": "100"})
    for _ in range(3):
        with pytest.raises(ModelFailed, match="busy"):
            ask()
    assert server.call_count == 1


def test_absurd_dates_codes_and_counts_do_no_harm(server, ask):
    body = {**completion().json(), "usage": {"prompt_tokens": 10**400, "completion_tokens": 1}}
    server.side_effect = [
        error(429, **{"retry-after": "Mon, 01 Jan 99999 00:00:00 GMT"}),
        httpx.Response(200, json={"error": {"code": "503"}}),
        httpx.Response(200, json=body),
    ]
    assert ask(tally=(tally := Tally())).text == "Fine." and 0 < tally.tokens < 200

"""One chat request through the openai SDK, under a deadline, retried only where that can help."""

import asyncio
import os
import re
from collections.abc import Mapping
from concurrent.futures import Future
from email.utils import mktime_tz, parsedate_tz
from threading import Thread
from time import time
from typing import Any

import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from narrator.content.wording import one_line, printable
from narrator.llm import prompts
from narrator.llm.asking import Answer, Cause, ModelFailed, ModelSettings, Request, Tally

_ATTEMPTS = 3
_SHORTEST_KEY = 7
_FIRST_PAUSE = 0.25
_ROOM_TO_REASON = 2000
_LONGEST = 10_000  # characters, from a server that ignores the token limit
# How a refusal may name each parameter that a request can do without.
_OPTIONAL = {
    "max_tokens": re.compile("max_tokens"),
    "temperature": re.compile("(?i)temperature"),
    "reasoning_effort": re.compile("(?i)reasoning|think"),
    "response_format": re.compile("(?i)response.format|json.schema|structured.output"),
}
_TOO_LONG = re.compile("(?i)context.(?:length|size|window)")
_REASONING = re.compile(
    r"(?is)^.*</(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>.*$"
)
_STATUSES: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "bad_key",
    404: "unknown_model",
    408: "busy",
    429: "busy",
}


class OpenAiClient:
    """Runs its own event loop, because only cancelling a task ends a reply that drips for ever."""

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        try:
            # The SDK raises on an empty key, and its own retries would multiply with ours.
            self._sdk = openai.AsyncOpenAI(
                api_key=settings.key or "none", base_url=settings.base_url, max_retries=0
            )
        except (ImportError, OSError, ValueError) as error:  # from proxy and certificate variables
            raise ModelFailed("no_client", type(error).__name__) from None
        self._unwanted: set[str] = set()
        self._reasons = False
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def submit(self, request: Request, seconds: float, tally: Tally) -> Future[Answer]:
        asking = self._ask_within(request, seconds, tally)
        return asyncio.run_coroutine_threadsafe(asking, self._loop)

    def models(self, seconds: float) -> list[str]:
        """The names that the server lists, if it will."""

        async def listing() -> list[str]:
            async with asyncio.timeout(seconds):
                raw = await self._sdk.models.with_raw_response.list(extra_headers=self._headers())
            return [one_line(model["id"]) for model in raw.http_response.json()["data"]]

        try:
            return asyncio.run_coroutine_threadsafe(listing(), self._loop).result()
        except (openai.APIError, TimeoutError, ValueError, LookupError, TypeError, AttributeError):
            return []

    @property
    def adaptations(self) -> list[str]:
        return sorted(self._unwanted) + ["reasoning"] * self._reasons

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._sdk.close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _ask_within(self, request: Request, seconds: float, tally: Tally) -> Answer:
        def out_of_time(attempt: RetryCallState) -> bool:
            return (attempt.seconds_since_start or 0) + _pause(attempt) >= seconds

        stop = stop_after_attempt(_ATTEMPTS)
        retrying = AsyncRetrying(
            retry=retry_if_exception(_may_pass),
            wait=_pause,
            stop=lambda attempt: stop(attempt) or out_of_time(attempt),
            reraise=True,
        )
        try:
            async with asyncio.timeout(seconds):
                answer: Answer = await retrying(self._ask_adapting, request, tally)
                return answer
        except TimeoutError:
            raise ModelFailed("too_slow") from None

    async def _ask_adapting(self, request: Request, tally: Tally) -> Answer:
        """Learns once what this server refuses, and whether the model reasons before it writes."""
        while True:
            sent = self._parameters(request)
            try:
                answer = await self._ask_once(sent, prompts.size(request), tally)
            except ModelFailed as failure:
                named = [
                    name
                    for name in _OPTIONAL
                    if name in sent and _OPTIONAL[name].search(failure.detail)
                ]
                if failure.cause != "refused":
                    raise
                if _TOO_LONG.search(failure.detail):
                    raise ModelFailed("too_long") from None
                if not named:
                    raise
                self._unwanted.add(named[0])
                continue
            if answer.text:
                return answer
            if answer.complete:
                raise ModelFailed("bad_reply")
            if self._reasons:
                raise ModelFailed("only_reasoning")
            self._reasons = True

    def _parameters(self, request: Request) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self._unwanted else "max_tokens"
        wanted: dict[str, Any] = {
            "model": self._settings.name,
            "messages": [
                {"role": "system", "content": request.system},
                {"role": "user", "content": request.user},
            ],
            "temperature": request.temperature,
            limit: request.most_tokens + self._reasons * _ROOM_TO_REASON,
        }
        if self._reasons:
            wanted["reasoning_effort"] = "none"
        if request.schema:
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            wanted["response_format"] = {"type": "json_schema", "json_schema": schema}
        return {name: value for name, value in wanted.items() if name not in self._unwanted}

    async def _ask_once(self, parameters: dict[str, Any], size: int, tally: Tally) -> Answer:
        completions = self._sdk.chat.completions.with_raw_response
        # A request that is hung up on may still be charged for, so it counts until it is refused.
        tally.requests += 1
        tally.tokens_in += size
        try:
            raw = await completions.create(**parameters, extra_headers=self._headers())
            body = raw.http_response.json()
        except openai.APIStatusError as error:
            tally.tokens_in -= size
            raise self._failure(error.status_code, error.body, error.response.headers) from None
        except openai.APIConnectionError:
            tally.tokens_in -= size
            raise ModelFailed("unreachable") from None
        except (ValueError, RecursionError):
            raise ModelFailed("bad_reply") from None
        match body:
            case {"usage": {"prompt_tokens": int(sent), "completion_tokens": int(got)}} if sent > 0:
                tally.tokens_in += sent - size
                tally.tokens_out += max(got, 0)
            case {"choices": [{"message": dict(message)}, *_]}:
                tally.tokens_out += prompts.estimate(
                    printable(" ".join(map(str, message.values())))
                )
        return self._answer(body)

    def _answer(self, body: object) -> Answer:
        match body:
            case {"error": {"code": int(status)} as problem} | {
                "choices": [{"error": {"code": int(status)} as problem}, *_]
            }:
                raise self._failure(status, problem, {})
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                finish = choice.get("finish_reason")
                if finish == "content_filter" or message.get("refusal"):
                    raise ModelFailed("unfit")
                text = self._without_key(_prose(message.get("content")))
                # Some servers stop a model that has only reasoned, and call that finished.
                reasoned = not text and any(map(message.get, ("reasoning", "reasoning_content")))
                cut = finish in ("length", "error") or reasoned or len(text) > _LONGEST
                return Answer(text[:_LONGEST], not cut)
            case {"error": problem} if problem:
                raise self._failure(400, problem, {})
        raise ModelFailed("bad_reply")

    def _headers(self) -> dict[str, Any]:
        """The SDK would send what OPENAI_* variables hold to any server at all."""
        if self._settings.is_openai:
            return {}
        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = [
            "OpenAI-Organization",
            "OpenAI-Project",
            *(h.split(":")[0].strip() for h in custom),
        ]
        omitted = {name: openai.omit for name in names if name.lower() != "authorization"}
        return {**omitted, "Authorization": f"Bearer {self._sdk.api_key}"}

    def _failure(self, status: int, body: object, headers: Mapping[str, str]) -> ModelFailed:
        cause = _STATUSES.get(status, "server_error" if status >= 500 else "refused")
        if "insufficient_quota" in str(body):
            cause = "no_credit"
        if cause == "bad_key" and not self._settings.key:
            cause = "no_key"
        detail = str(body.get("message", body) if isinstance(body, dict) else body or "")
        detail = self._without_key(one_line(detail))
        return ModelFailed(cause, detail, _seconds_to_wait(headers.get("retry-after", "")))

    def _without_key(self, text: str) -> str:
        key = self._settings.key or ""
        # A local server's stand-in key may be an everyday word, such as "none".
        return text.replace(key, "...") if len(key) >= _SHORTEST_KEY else text


def _seconds_to_wait(retry_after: str) -> float | None:
    """The header holds seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0, mktime_tz(date) - time()) if date else None


def _may_pass(error: BaseException) -> bool:
    return isinstance(error, ModelFailed) and error.cause in ("unreachable", "busy", "server_error")


def _pause(attempt: RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    asked = error.retry_after if isinstance(error, ModelFailed) else None
    return _FIRST_PAUSE * attempt.attempt_number if asked is None else asked


def _prose(content: object) -> str:
    """Content may come in parts, and with reasoning in <think> tags, either of them missing."""
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, dict) and part.get("type") == "text")
        content = "".join(str(part.get("text", "")) for part in parts)
    if not isinstance(content, str):
        return ""
    return one_line(_REASONING.sub("", content))

"""One chat request through the openai SDK, under a deadline, retried only where that can help."""

import asyncio
import os
import re
from collections.abc import Mapping
from concurrent.futures import Future
from datetime import MAXYEAR
from email.utils import mktime_tz, parsedate_tz
from threading import Thread
from time import monotonic, time
from typing import Any

import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from narrator.content.wording import one_line, printable
from narrator.llm import prompts
from narrator.llm.asking import Answer, Cause, ModelFailed, ModelSettings, Request, Tally
from narrator.llm.checks import says

_ATTEMPTS = 3
_SHORTEST_KEY = 7
_FIRST_PAUSE = 0.25
_ROOM_TO_REASON = 2000
_PROBES = 2
_OPENING = 200  # characters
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
_TAG = re.compile("(?i)</?(?:think|thinking|reasoning)>")
_MOST_TOKENS = 10**9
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
        self._reasons = self._key_works = False
        self._vain_probes = 0
        self._not_before = 0.0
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
        asyncio.run_coroutine_threadsafe(self._hang_up(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _hang_up(self) -> None:
        """A request that was called off needs the loop a little longer, to close its socket."""
        requests = asyncio.all_tasks() - {asyncio.current_task()}
        for request in requests:
            if not request.cancelling():
                request.cancel()
        await asyncio.gather(*requests, return_exceptions=True)
        await self._sdk.close()

    async def _ask_within(self, request: Request, seconds: float, tally: Tally) -> Answer:
        def out_of_time(attempt: RetryCallState) -> bool:
            return (attempt.seconds_since_start or 0) + _pause(attempt) >= seconds - wait

        wait = max(0, self._not_before - monotonic())
        if wait and wait >= seconds:
            raise ModelFailed("busy")
        stop = stop_after_attempt(_ATTEMPTS)
        retrying = AsyncRetrying(
            retry=retry_if_exception(_may_pass),
            wait=_pause,
            stop=lambda attempt: stop(attempt) or out_of_time(attempt),
            reraise=True,
        )
        try:
            async with asyncio.timeout(seconds):
                await asyncio.sleep(wait)
                answer: Answer = await retrying(self._ask_adapting, request, tally)
                return answer
        except TimeoutError:
            raise ModelFailed("too_slow") from None

    async def _ask_adapting(self, request: Request, tally: Tally) -> Answer:
        """Learns once what this server refuses, and whether the model reasons before it writes."""
        size, probing = prompts.size(request), False
        while True:
            roomy = self._reasons or probing
            most = request.most_tokens + roomy * _ROOM_TO_REASON
            most = int(min(most, request.allowance - tally.tokens - size))
            if most < request.most_tokens:
                raise ModelFailed("capped")
            sent = self._parameters(request, most, roomy)
            try:
                answer = await self._ask_once(sent, size, most, tally)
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
            if answer.complete and not answer.text:
                raise ModelFailed("bad_reply")
            if answer.reasoned and (probing or not answer.complete):
                self._reasons = True
            if probing and answer.complete:
                self._vain_probes -= 1
            # Reasoning that is cut before its only tag can be told only by how it talks.
            suspect = self._vain_probes < _PROBES and says("thinking_aloud", answer.text[:_OPENING])
            if not (answer.complete or roomy) and (self._reasons or suspect):
                probing = True
                self._vain_probes += 1
                continue
            if not answer.text:
                raise ModelFailed("only_reasoning")
            return answer

    def _parameters(self, request: Request, most: int, roomy: bool) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self._unwanted else "max_tokens"
        wanted: dict[str, Any] = {
            "model": self._settings.name,
            "messages": [
                {"role": "system", "content": request.system},
                {"role": "user", "content": request.user},
            ],
            "temperature": request.temperature,
            limit: most,
        }
        if roomy:
            wanted["reasoning_effort"] = "none"
        if request.schema:
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            wanted["response_format"] = {"type": "json_schema", "json_schema": schema}
        return {name: value for name, value in wanted.items() if name not in self._unwanted}

    async def _ask_once(self, sent: dict[str, Any], size: int, most: int, tally: Tally) -> Answer:
        completions = self._sdk.chat.completions.with_raw_response
        # A request that is hung up on may still be charged for, so it counts in full until it ends.
        tally.add(size, most, requests=1)
        try:
            raw = await completions.create(**sent, extra_headers=self._headers())
            body = raw.http_response.json()
        except openai.APIStatusError as error:
            tally.add(-size, -most)
            raise self._failure(error.status_code, error.body, error.response.headers) from None
        except openai.APIConnectionError:
            tally.add(-size, -most)
            raise ModelFailed("unreachable") from None
        except (ValueError, RecursionError):
            raise ModelFailed("bad_reply") from None
        tokens_in, tokens_out = _tokens(body, size)
        tally.add(tokens_in - size, tokens_out - most)
        answer = self._answer(body)
        self._key_works = True
        return answer

    def _answer(self, body: object) -> Answer:
        match body:
            case {"error": {"code": code} as problem} | {
                "choices": [{"error": {"code": code} as problem}, *_]
            } if re.fullmatch("[0-9]{3}", str(code)):
                raise self._failure(int(code), problem, {})
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                finish = choice.get("finish_reason")
                if finish == "content_filter" or message.get("refusal"):
                    raise ModelFailed("unfit")
                text = self._without_key(_prose(message.get("content")))
                reasoned = any(map(message.get, ("reasoning", "reasoning_content")))
                reasoned |= bool(_TAG.search(str(message.get("content"))))
                reasoned |= finish == "length" and not text
                # Some servers stop a model that has only reasoned, and call that finished.
                cut = finish in ("length", "error") or (reasoned and not text)
                return Answer(text[:_LONGEST], not cut and len(text) <= _LONGEST, reasoned)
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
        if status == 403 and self._key_works:  # some servers forbid one request, for its words
            cause = "refused"
        if cause == "bad_key" and not self._settings.key:
            cause = "no_key"
        detail = str(body.get("message", body) if isinstance(body, dict) else body or "")
        detail = self._without_key(one_line(detail))
        wait = _seconds_to_wait(headers.get("retry-after", ""))
        self._not_before = max(self._not_before, monotonic() + (wait or 0))
        return ModelFailed(cause, detail, wait)

    def _without_key(self, text: str) -> str:
        key = self._settings.key or ""
        # A local server's stand-in key may be an everyday word, such as "none".
        return text.replace(key, "...") if len(key) >= _SHORTEST_KEY else text


def _seconds_to_wait(retry_after: str) -> float | None:
    """The header holds seconds or a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0, mktime_tz(date) - time()) if date and 1970 <= date[0] <= MAXYEAR else None


def _tokens(body: object, size: int) -> tuple[int, int]:
    """In and out, by the server's count if it gives one that makes sense."""
    match body:
        case {"usage": {"prompt_tokens": int(sent), "completion_tokens": int(got)}} if (
            0 < sent < _MOST_TOKENS and 0 <= got < _MOST_TOKENS
        ):
            return sent, got
        case {"choices": [{"message": dict(message)}, *_]}:
            return size, prompts.estimate(printable(" ".join(map(str, message.values()))))
    return size, 0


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

"""One request through the openai SDK, under a deadline, retried only where that can help."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from ssl import SSLError
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import httpx2
import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from narrator.content.wording import listed, one_line
from narrator.llm import prompts
from narrator.llm.completions import answer_in, tokens_in
from narrator.llm.connections import Connections, goes_by_proxy
from narrator.llm.dialect import Choices, Dialect, parameters
from narrator.llm.errors import failure_from
from narrator.llm.loading import Loader
from narrator.llm.requests import Answer, ModelFailed, ModelSettings, Request, Tally

T = TypeVar("T")

_ATTEMPTS = 3
_SHORTEST_SECRET = 7  # a local server's stand-in key may be an everyday word, such as "none"
_FIRST_PAUSE = 0.25
_LOADING_PAUSE = 1
_ROOM_TO_REASON = 2000
_PROBES = 2
_OPENING = 200  # characters
_FEW_WORDS = 0.25  # of the token limit


class OpenAiClient:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._dialect, self._loader = Dialect(), Loader()
        self._reasons = self._key_works = False
        self._vain_probes = 0
        self._not_before = 0.0
        self._limited: ModelFailed | None = None
        self._tasks: set[asyncio.Task[Any] | None] = set()
        try:
            self._by_proxy = goes_by_proxy(settings.base_url)
            self._connections = Connections.acquire()
        except (OSError, ValueError) as error:
            raise ModelFailed("no_client", self._redacted(str(error))) from None
        try:
            # The SDK raises on an empty key, and its own retries would multiply with ours.
            self._sdk = openai.AsyncOpenAI(
                api_key=settings.key or "none",
                base_url=settings.base_url,
                max_retries=0,
                http_client=self._connections.pool(by_proxy=self._by_proxy),
            )
        except (OSError, ValueError, httpx2.InvalidURL) as error:
            self._connections.release()
            # The message may quote a proxy's address, password and all.
            reason = error.strerror if isinstance(error, OSError) else "an address that will not do"
            raise ModelFailed("no_client", reason or "") from None

    def submit(self, request: Request, seconds: float, tally: Tally) -> Future[Answer]:
        asking = partial(self._ask_with_room, request, tally)
        return self._connections.run(self._within(seconds, asking))

    def speak(self, text: str, voice: str, speed: float, seconds: float) -> Future[bytes]:
        """A WAV file of the text."""

        async def asking() -> bytes:
            with self._as_failures():
                sound = await self._sdk.audio.speech.create(
                    input=text,
                    model=self._settings.name,
                    voice=voice,
                    speed=openai.omit if speed == 1 else speed,
                    response_format="wav",
                    extra_headers=self._headers(),
                )
            return sound.content

        return self._connections.run(self._within(seconds, asking))

    def loaded(self) -> Future[None]:
        async def waiting() -> None:
            self._tasks.add(asyncio.current_task())
            if kept := self._loader.kept:
                await asyncio.wait(kept, return_when=asyncio.FIRST_COMPLETED)
            else:
                await asyncio.sleep(_LOADING_PAUSE)
            self._tasks.discard(asyncio.current_task())

        return self._connections.run(waiting())

    def models(self, seconds: float) -> Future[list[str]]:
        async def listing() -> list[str]:
            unlisted = (TimeoutError, ValueError, LookupError, TypeError, AttributeError)
            with suppress(openai.APIError, *unlisted):
                async with asyncio.timeout(seconds):
                    models = self._sdk.models.with_raw_response
                    raw = await models.list(extra_headers=self._headers())
                return [self._redacted(model["id"]) for model in raw.http_response.json()["data"]]
            return []

        return self._connections.run(listing())

    @property
    def adaptations(self) -> list[str]:
        return self._dialect.adaptations + (["reasoning"] if self._reasons else [])

    def close(self) -> None:
        self._connections.run(self._hang_up()).result()
        self._connections.release()

    async def _hang_up(self) -> None:
        """Cancels every request, and waits for each to close its socket."""
        requests = [*filter(None, self._tasks), *self._loader.kept]
        for request in requests:
            if not request.cancelling():
                request.cancel()
        await asyncio.gather(*requests, return_exceptions=True)

    async def _within(self, seconds: float, ask: Callable[[], Awaitable[T]]) -> T:
        def out_of_time(attempt: RetryCallState) -> bool:
            return (attempt.seconds_since_start or 0) + _pause(attempt) >= seconds - wait

        self._loader.check()
        wait = max(0, self._not_before - monotonic())
        if self._limited and wait and wait >= seconds:
            raise self._limited
        stop = stop_after_attempt(_ATTEMPTS)
        retrying = AsyncRetrying(
            retry=retry_if_exception(_is_transient),
            wait=_pause,
            stop=lambda attempt: stop(attempt) or out_of_time(attempt),
            reraise=True,
        )
        self._tasks.add(asyncio.current_task())
        try:
            async with asyncio.timeout(seconds):
                await asyncio.sleep(wait)
                answer: T = await retrying(ask)
                return answer
        except TimeoutError:
            raise self._loader.timed_out() from None
        finally:
            self._tasks.discard(asyncio.current_task())

    async def _ask_with_room(self, request: Request, tally: Tally) -> Answer:
        """Asks, and asks again with more tokens if the model seems to reason before it writes."""
        probing = False
        while True:
            roomy = self._reasons or probing
            answer = await self._ask_adapting(request, tally, roomy)
            if answer.complete and not answer.text:
                raise ModelFailed("bad_reply")
            if answer.reasoned and (probing or not answer.complete):
                self._reasons = True
            if probing and answer.complete:
                self._vain_probes -= 1
            suspect = self._vain_probes < _PROBES and _may_be_reasoning(answer, request)
            if not (answer.complete or roomy) and (self._reasons or suspect):
                probing = True
                self._vain_probes += 1
                continue
            if not answer.text:
                raise ModelFailed("only_reasoning")
            return answer

    async def _ask_adapting(self, request: Request, tally: Tally, roomy: bool) -> Answer:
        """Asks, changing one parameter after each refusal. If none helps, raises the first."""
        choices = self._dialect.choices_for(request, reasons=roomy)
        change = first = None
        while True:
            most = request.most_tokens + (_ROOM_TO_REASON if roomy else 0)
            most = int(min(most, request.allowance - tally.tokens - prompts.size(request)))
            if most < request.most_tokens:
                raise ModelFailed("capped")
            try:
                answer = await self._loader.send(self._ask_once(request, most, choices, tally))
            except ModelFailed as failure:
                if failure.cause == "only_reasoning" and not roomy:  # Groq makes this an error
                    return Answer("", complete=False, reasoned=True)
                if failure.cause != "refused":
                    raise
                first = first or failure
                change = self._dialect.after_refusal(choices, failure.detail)
                if change is None:
                    raise first from None
                choices = {**choices, change[0]: change[1]}
            else:
                self._dialect.worked(choices, change)
                return answer

    async def _ask_once(
        self, request: Request, most: int, choices: Choices, tally: Tally
    ) -> Answer:
        size, sent = prompts.size(request), parameters(request, most, choices)
        # A request that is hung up on may still be charged for, so it counts in full until it ends.
        tally.add(size, most, requests=1)
        try:
            with self._as_failures():
                raw = await self._sdk.chat.completions.with_raw_response.create(
                    model=self._settings.name, **sent, extra_headers=self._headers()
                )
        except ModelFailed:
            tally.add(-size, -most)
            raise
        try:
            body = raw.http_response.json()
        except (ValueError, RecursionError):
            reason = failure_from(200, raw.http_response.text, {}).detail
            raise ModelFailed("bad_reply", self._redacted(reason)) from None
        used_in, used_out = tokens_in(body, size)
        tally.add(used_in - size, used_out - most)
        try:
            answer = answer_in(body)
        except ModelFailed as failure:
            raise self._noted(failure) from None
        self._key_works = True
        return replace(answer, text=self._redacted(answer.text))

    @contextmanager
    def _as_failures(self) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            reply = error.response
            raise self._noted(failure_from(reply.status_code, reply.text, reply.headers)) from None
        except openai.APIConnectionError as error:
            raise self._unreachable(error) from None

    def _headers(self) -> dict[str, Any]:
        """Headers that stop the SDK sending OPENAI_* variables to a server that is not OpenAI's."""
        if self._settings.is_openai:
            return {}
        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = ["OpenAI-Organization", "OpenAI-Project"]
        names += [header.split(":")[0].strip() for header in custom]
        omitted = {name: openai.omit for name in names if name.lower() != "authorization"}
        return {**omitted, "Authorization": f"Bearer {self._sdk.api_key}"}

    def _noted(self, failure: ModelFailed) -> ModelFailed:
        """Refines a failure's cause, removes secrets from it, and records any wait it asks for."""
        cause = failure.cause
        if cause == "forbidden" and self._key_works:  # so it is about this request's words
            cause = "refused_words"
        if cause == "bad_key" and not self._settings.key:
            cause = "no_key"
        noted = ModelFailed(cause, self._redacted(failure.detail), failure.retry_after)
        if (until := monotonic() + (failure.retry_after or 0)) > self._not_before:
            self._not_before, self._limited = until, noted
        return noted

    def _unreachable(self, error: BaseException) -> ModelFailed:
        reason = ""
        while cause := error.__cause__ or error.__context__:
            error, reason = cause, str(cause) or reason
        if isinstance(error, SSLError):
            return ModelFailed("bad_tls", self._redacted(reason))
        if isinstance(error, OSError) and (error.errno or 0) > 0:
            reason = os.strerror(error.errno or 0)
        return ModelFailed(
            "no_way_through" if self._by_proxy else "unreachable", self._redacted(reason)
        )

    def _redacted(self, text: str) -> str:
        password = unquote(urlsplit(self._settings.base_url).password or "")
        text = one_line(text)
        for secret in (self._settings.key or "", password):
            text = text.replace(secret, "...") if len(secret) >= _SHORTEST_SECRET else text
        return text


def _may_be_reasoning(answer: Answer, request: Request) -> bool:
    """Guesses whether a cut-off answer spent its tokens on hidden or untagged reasoning."""
    opening = answer.text[:_OPENING].replace("\u2019", "'")
    is_brief = prompts.estimate(answer.text) < request.most_tokens * _FEW_WORDS
    return is_brief or bool(listed("words/checks", "thinking_aloud").search(opening))


def _is_transient(error: BaseException) -> bool:
    transient = ("unreachable", "no_way_through", "busy", "server_error")
    return isinstance(error, ModelFailed) and error.cause in transient


def _pause(attempt: RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    asked = error.retry_after if isinstance(error, ModelFailed) else None
    return _FIRST_PAUSE * attempt.attempt_number if asked is None else asked

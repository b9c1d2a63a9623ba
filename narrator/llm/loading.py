"""Letting a server finish loading its model. Ollama gives the load up if the client hangs up."""

import asyncio
from collections.abc import Coroutine
from math import inf
from time import monotonic
from typing import Any

from narrator.llm.requests import LOAD_SECONDS, Answer, ModelFailed

_IDLE_SECONDS = 240  # Ollama unloads a model after five idle minutes
_RECOVERABLE = ("refused", "only_reasoning", "loading")  # the next request copes with these
_MOST_KEPT = 2  # a second, in case the first was only lost on the way


class Loader:
    """Keeps a first request running after its caller has given up. For the event loop only."""

    def __init__(self) -> None:
        self.kept: set[asyncio.Task[Answer]] = set()
        self._is_overdue = False
        self._last_answer = -inf
        self._failure: ModelFailed | None = None

    async def send(self, request: Coroutine[Any, Any, Answer]) -> Answer:
        is_cold = monotonic() - self._last_answer > _IDLE_SECONDS
        if not (is_cold and len(self.kept) < _MOST_KEPT):
            return await self._noting(request)
        task = asyncio.create_task(self._noting(request))
        self.kept.add(task)
        task.add_done_callback(self._ended)
        if self._is_overdue:
            raise ModelFailed("loading")
        await asyncio.wait([task])  # unlike awaiting the task, this leaves it running if cancelled
        return task.result()

    def check(self) -> None:
        """Raises at once if no request could be answered now."""
        failure, self._failure = self._failure, None
        if failure:
            raise failure
        if self._is_overdue and len(self.kept) >= _MOST_KEPT:
            raise ModelFailed("loading")

    def timed_out(self) -> ModelFailed:
        self._is_overdue = bool(self.kept)
        return ModelFailed("loading" if self.kept else "too_slow")

    async def _noting(self, request: Coroutine[Any, Any, Answer]) -> Answer:
        try:
            async with asyncio.timeout(LOAD_SECONDS if self.kept else None):
                answer = await request
        except TimeoutError:
            raise ModelFailed("never_loaded") from None
        self._last_answer, self._is_overdue, self._failure = monotonic(), False, None
        return answer

    def _ended(self, task: asyncio.Task[Answer]) -> None:
        self.kept.discard(task)
        error = None if task.cancelled() else task.exception()
        if self._is_overdue and isinstance(error, ModelFailed) and error.cause not in _RECOVERABLE:
            self._failure = error
        if not self.kept:
            self._is_overdue = False

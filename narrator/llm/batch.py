"""Many jobs at once, with a deadline and a token cap of their own, as fast as the server allows."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Generic, TypeVar

from narrator.llm.job import TICK, Job, Work
from narrator.llm.model import PERMANENT, Model
from narrator.llm.requests import Client, ModelFailed, Tally

T = TypeVar("T")

_FIRST_WIDTH = 4
_WIDEST = 16
_GROWTH = 3
_QUICK, _QUEUED = 1.5, 3  # times the quickest request so far
_JITTER = 0.05  # seconds
_SET_ASIDE = 5000  # tokens, for a job in progress
_FAILURES_TO_STOP = 3
_SIGNS_OF_OVERLOAD = ("busy", "too_slow", "server_error", "unreachable")


@dataclass(frozen=True)
class _Running(Generic[T]):
    index: int
    job: Job[T]
    began: float
    width: int
    """How many jobs could run at once when this one began."""
    allowance: float


class Batch(Generic[T]):
    def __init__(self, model: Model, works: Sequence[Work[T]]) -> None:
        self.spent = Tally()
        self.trouble = ""
        """A message for the user, if any job failed."""
        self._model, self._works = model, works
        self._waiting = deque(range(len(works)))
        self._running: dict[int, _Running[T]] = {}
        self._finished: SimpleQueue[int] = SimpleQueue()
        self._width, self._quickest, self._failures = _FIRST_WIDTH, inf, 0

    def run(self) -> Iterator[tuple[int, T | None]]:
        """Yields each job's index and result as it ends. Jobs that never end are left out."""
        settings = self._model.settings
        deadline = monotonic() + settings.batch_seconds
        try:
            while self._waiting or self._running:
                self._launch()
                index = self._next_finished(deadline)
                running = self._running.pop(index)
                if self._is_final(running, deadline - running.began):
                    yield index, running.job.result
        except Empty:
            self.trouble = self._model.explain(
                ModelFailed("batch_too_slow"), settings.batch_seconds
            )
        except ModelFailed as failure:
            self.trouble = self._model.explain(failure, settings.passage_seconds)
        finally:
            for running in self._running.values():
                running.job.cancel()
                self.spent.include(running.job.tally)

    def _next_finished(self, deadline: float) -> int:
        while monotonic() < deadline:
            with suppress(Empty):
                return self._finished.get(timeout=TICK)
        raise Empty

    def _launch(self) -> None:
        settings, client = self._model.settings, self._model.connected()
        while self._waiting and len(self._running) < self._width:
            set_aside = sum(running.allowance for running in self._running.values())
            left = (settings.batch_token_cap or inf) - self.spent.tokens - set_aside
            if left < _SET_ASIDE and self._running:
                return
            index = self._waiting.popleft()
            # A server with one slot keeps each request waiting for all the others.
            job = Job(self._works[index], settings.passage_seconds * self._width)
            running = _Running(index, job, monotonic(), self._width, min(left, 2 * _SET_ASIDE))
            self._running[index] = running
            Thread(target=self._run_one, args=(running, client), daemon=True).start()

    def _run_one(self, running: _Running[T], client: Client) -> None:
        try:
            running.job.run(client, running.allowance)
        finally:
            self._finished.put(running.index)

    def _is_final(self, running: _Running[T], seconds_left: float) -> bool:
        tally = running.job.tally
        self.spent.include(tally)
        if self._model.waits_for_load(running.job, min(self._model.patience, seconds_left)):
            self._waiting.appendleft(running.index)
            return False
        failure = running.job.failure
        if failure is None or failure.cause == "unfit":
            self._failures = 0
            self._adjust((monotonic() - running.began) / max(tally.requests, 1))
        elif failure.cause == "capped" and self._running:
            self._waiting.appendleft(running.index)
            self._width = 1
            return False
        elif failure.cause in (*PERMANENT, "never_loaded"):
            raise ModelFailed("batch_capped") if failure.cause == "capped" else failure
        elif failure.cause in _SIGNS_OF_OVERLOAD and running.width > 1:
            self._waiting.appendleft(running.index)
            self._width, self._quickest = 1, 0  # a quickest of 0 stops it widening again
            return False
        else:
            self._failures += 1
            if self._failures >= _FAILURES_TO_STOP:
                raise failure
        if failure:
            self.trouble = self._model.explain(failure, running.job.seconds)
        return True

    def _adjust(self, seconds: float) -> None:
        self._quickest = min(self._quickest, seconds)
        if self._quickest and seconds <= _QUICK * self._quickest + _JITTER:
            self._width = min(self._width + _GROWTH, _WIDEST)
        elif seconds > _QUEUED * self._quickest + _JITTER:
            self._width = max(self._width // 2, 1)

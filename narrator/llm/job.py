"""One piece of work for a model: a few requests under one deadline, which can be called off."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from threading import Event, Lock
from time import monotonic
from typing import Generic, TypeVar

from narrator.llm import prompts
from narrator.llm.requests import Answer, Client, ModelFailed, Request, Tally

T = TypeVar("T")
Ask = Callable[[Request], Answer]
Work = Callable[[Ask], T]


# Before Python 3.14, Ctrl-C on Windows is seen only when a wait ends.
TICK = 0.1


def result_of(future: Future[T], meanwhile: Callable[[], object] = lambda: None) -> T:
    while True:
        try:
            return future.result(TICK)
        except TimeoutError:
            meanwhile()


class Job(Generic[T]):
    def __init__(self, work: Work[T], seconds: float) -> None:
        self.seconds, self.began = seconds, monotonic()
        self.tally = Tally()
        self.result: T | None = None
        self.failure: ModelFailed | None = None
        self.done = Event()
        self.work = work
        self._is_cancelled = False
        self._asking: Future[Answer] | None = None
        self._lock = Lock()

    def run(self, client: Client, allowance: float) -> None:
        """Does the work, spending at most `allowance` tokens, and sets `result` or `failure`."""
        deadline = monotonic() + self.seconds

        def ask(request: Request) -> Answer:
            if self.tally.tokens + prompts.size(request) + request.most_tokens > allowance:
                raise ModelFailed("capped")
            request = replace(request, allowance=allowance)
            with self._lock:
                if self._is_cancelled:
                    raise CancelledError
                self._asking = client.submit(request, deadline - monotonic(), self.tally)
            return result_of(self._asking)

        try:
            self.result = self.work(ask)
        except ModelFailed as failure:
            self.failure = failure
        except CancelledError:
            pass
        finally:
            self.cancel()  # in case of Ctrl-C
            self.done.set()

    def wait(self) -> None:
        while not self.done.wait(TICK):
            pass

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
            if self._asking:
                self._asking.cancel()

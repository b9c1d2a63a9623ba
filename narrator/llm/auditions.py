"""Trying a model on cases with known answers, in the background, until each verdict is plain."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any

from narrator.content.entries import Frozen
from narrator.llm.job import TICK, Job, Work, result_of
from narrator.llm.model import Model
from narrator.llm.requests import LOAD_SECONDS, ModelFailed

_DEADLINES = 3  # times a passage's, so that a slow model is timed and not only cut off
_QUICK = 0.2  # of a passage's deadline; a server this quick is asked several cases at once


@dataclass(frozen=True)
class Audition:
    job: str
    cases: Callable[[], Sequence[Work[bool]]]
    misses_allowed: int
    needs: str = ""
    """A job that must be earned first."""


class Verdict(Frozen):
    right: int
    asked: int
    passed: bool
    seconds: float
    """For the quickest case, since the others may have queued or waited for a load."""


class Auditioner:
    """Holds some auditions, one after another. It is used once."""

    def __init__(
        self,
        model: Model,
        auditions: Sequence[Audition],
        verdicts: dict[str, Verdict],
        deadline: Callable[[str], float],
        remember: Callable[[dict[str, Verdict]], None],
    ) -> None:
        self.failure: ModelFailed | None = None
        """The failure that broke the auditions off, if any. A wrong answer is not one."""
        self.is_loading = False
        self.done, self.answers = Event(), 0
        self._model, self._auditions = model, auditions
        self._verdicts, self._deadline, self._remember = verdicts, deadline, remember
        self._allowance, self._is_quick = model.allowance, False
        self._jobs: list[Job[Any]] = []
        self._lock, self._is_stopped = Lock(), False
        Thread(target=self._hold_all, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            for job in self._jobs:
                job.cancel()
        while not self.done.wait(TICK):
            pass

    def _hold_all(self) -> None:
        try:
            with suppress(CancelledError):
                for audition in self._auditions:
                    needed = self._verdicts.get(audition.needs)
                    if needed and not needed.passed:
                        verdict = Verdict(right=0, asked=0, passed=False, seconds=0)
                    else:
                        verdict = self._hold(audition)
                    # Stored first, since whoever sees the verdict may start another game.
                    self._remember({**self._verdicts, audition.job: verdict})
                    self._verdicts[audition.job] = verdict
        except ModelFailed as failure:
            self.failure = failure
        finally:
            self.done.set()

    def _hold(self, audition: Audition) -> Verdict:
        cases = audition.cases()
        enough, waiting = len(cases) - audition.misses_allowed, iter(cases)
        results: list[tuple[bool, float]] = []
        right, seconds, is_slow = 0, 0.0, False
        self._is_quick &= bool(audition.needs)  # another job's cases may be far shorter
        while right < enough and len(results) - right <= audition.misses_allowed and not is_slow:
            results += self._answers([*islice(waiting, enough - right if self._is_quick else 1)])
            right, seconds = sum(each[0] for each in results), min(each[1] for each in results)
            is_slow = len(results) > 1 and seconds > self._deadline(audition.job)
        passed = right >= enough and not is_slow
        return Verdict(right=right, asked=len(results), passed=passed, seconds=seconds)

    def _answers(self, cases: Sequence[Work[bool]]) -> Iterator[tuple[bool, float]]:
        with ThreadPoolExecutor(len(cases)) as pool:
            return pool.map(self._answer, cases)

    def _answer(self, case: Work[bool]) -> tuple[bool, float]:
        client, usual, since = self._model.connected(), self._model.settings.passage_seconds, None
        while True:
            job = Job(case, _DEADLINES * usual)
            with self._lock:
                self._check_not_stopped()
                left = self._allowance - sum(each.tally.tokens for each in self._jobs)
                self._jobs.append(job)
            job.run(client, left)
            self._model.bill(job.tally)
            self._check_not_stopped()
            self.is_loading = bool(job.failure and job.failure.cause == "loading")
            if not self.is_loading:
                break
            if monotonic() - (since := since or job.began) > LOAD_SECONDS:
                raise ModelFailed("never_loaded")
            result_of(client.loaded(), self._check_not_stopped)
        if job.failure and job.failure.cause not in ("unfit", "foreign"):
            raise job.failure
        seconds = monotonic() - job.began
        self.answers += 1
        self._is_quick = self._is_quick or seconds < _QUICK * usual
        return bool(job.result), seconds

    def _check_not_stopped(self) -> None:
        if self._is_stopped:
            raise CancelledError

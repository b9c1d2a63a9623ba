"""Prefetching: jobs that may soon be needed, run one at a time while the player thinks."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from threading import Lock, Thread
from typing import Any

from narrator.llm.job import TICK, Job, Work
from narrator.llm.requests import Client, Tally

_KEPT = 64


@dataclass(frozen=True)
class PrefetchJob:
    key: Hashable
    work: Work[Any]
    before_roll: int | None = None
    """The roll that the job is about, if any. Its cost is hidden until that roll is made."""


class Prefetcher:
    def __init__(self) -> None:
        self._lock = Lock()
        self._queue: list[PrefetchJob] = []
        self._jobs: dict[Hashable, tuple[PrefetchJob, Job[Any]]] = {}
        self._unbilled: list[tuple[PrefetchJob, Job[Any]]] = []
        self._worker: Thread | None = None
        self._sure: dict[Hashable, Thread] = {}
        self.unclaimed = 0
        """How many requests have been made whose answers nobody has used."""

    def want(
        self,
        jobs: Sequence[PrefetchJob],
        client: Client,
        seconds: float,
        spare: Callable[[], float],
    ) -> None:
        """Replaces the earlier jobs. `spare` gives the tokens that the next job may spend."""
        self.stop({wanted.key for wanted in jobs})
        with self._lock:
            self._queue = list(jobs)
            if self._queue and self._worker is None:
                self._worker = Thread(target=self._work, args=(client, seconds, spare), daemon=True)
                self._worker.start()

    def start(
        self, jobs: Sequence[PrefetchJob], client: Client, seconds: float, allowance: float
    ) -> None:
        """Starts jobs that this line is sure to need, side by side, so that it waits only once."""
        self.keep_only({wanted.key for wanted in jobs})
        with self._lock:
            for wanted in jobs:
                if wanted.key not in self._jobs:
                    job = self._added(wanted, seconds)
                    share = allowance / len(jobs)
                    thread = Thread(target=self._run, args=(job, client, share), daemon=True)
                    self._sure[wanted.key] = thread
                    thread.start()
                elif self._worker:
                    self._sure.setdefault(wanted.key, self._worker)

    def stop(self, but: Collection[Hashable] = ()) -> None:
        """Cancels every job whose key is not in `but`, including those that `start` began."""
        sure, self._sure = self._sure, {}
        self.keep_only({*but})
        for thread in (each for key, each in sure.items() if key not in but):
            while thread is not self._worker and thread.is_alive():
                thread.join(TICK)

    def keep_only(self, keys: set[Hashable]) -> None:
        """Cancels other jobs, unless `start` began them, since a server may have only one slot."""
        with self._lock:
            keys = keys | self._sure.keys()
            self._queue = [wanted for wanted in self._queue if wanted.key in keys]
            for key, (_, job) in list(self._jobs.items()):
                if key not in keys and not job.done.is_set():
                    job.cancel()
                    del self._jobs[key]

    def find(self, key: Hashable) -> Job[Any] | None:
        with self._lock:
            return self._jobs[key][1] if key in self._jobs else None

    def claim(self, key: Hashable) -> None:
        with self._lock:
            _, job = self._jobs.pop(key)
            self.unclaimed -= job.tally.requests

    def bills(self) -> Iterator[tuple[Tally, int | None]]:
        """Each finished job's cost, once, with the roll that it was about."""
        for entry in list(self._unbilled):
            wanted, job = entry
            if job.done.is_set():
                self._unbilled.remove(entry)
                yield job.tally, wanted.before_roll

    @property
    def unbilled_tokens(self) -> int:
        return sum(job.tally.tokens for _, job in list(self._unbilled))

    def wait(self) -> None:
        while (worker := self._worker) and worker.is_alive():
            worker.join(TICK)

    def _work(self, client: Client, seconds: float, spare: Callable[[], float]) -> None:
        while True:
            with self._lock:
                self._queue = [wanted for wanted in self._queue if wanted.key not in self._jobs]
                if not self._queue or (allowance := spare()) <= 0:
                    self._worker = None
                    return
                wanted = self._queue.pop(0)
                job = self._added(wanted, seconds)
            self._run(job, client, allowance)

    def _added(self, wanted: PrefetchJob, seconds: float) -> Job[Any]:
        job = Job(wanted.work, seconds)
        self._jobs[wanted.key] = wanted, job
        self._unbilled.append((wanted, job))
        if len(self._jobs) > _KEPT:
            del self._jobs[next(iter(self._jobs))]
        return job

    def _run(self, job: Job[Any], client: Client, allowance: float) -> None:
        job.run(client, allowance)
        with self._lock:
            self.unclaimed += job.tally.requests
            if job.failure and job.failure.cause != "unfit":
                self._queue = []

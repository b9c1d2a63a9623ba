"""A model as one game uses it: within a budget, and left alone while it keeps failing."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from math import inf
from threading import Lock
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from narrator.content.wording import Wording
from narrator.llm.job import Job, Work, result_of
from narrator.llm.prefetch import Prefetcher, PrefetchJob
from narrator.llm.requests import (
    LOAD_SECONDS,
    Answer,
    Cause,
    Client,
    ModelFailed,
    ModelSettings,
    Tally,
)

T = TypeVar("T")
Form = TypeVar("Form", bound=BaseModel)

_TROUBLES = Wording("messages/model")
PERMANENT: tuple[Cause, ...] = (
    "no_key", "bad_key", "unknown_model", "no_credit", "no_client", "capped", "data_policy",
    "wrong_address", "forbidden", "bad_tls",
)  # fmt: skip
# A failure is two strikes and unfit prose one, since any model writes a poor passage now and then.
_STRIKES_TO_REST = 4
_LONGEST_REST = 32
_DEADLINES_TO_LOAD = 15
_FIRST_GUESSES = 14  # requests


class Model:
    def __init__(self, settings: ModelSettings, client: Client | None = None) -> None:
        self.settings = settings
        self.waiting: Callable[[], AbstractContextManager[object]] = nullcontext
        """Makes the context for each wait on the model, such as a spinner."""
        self.on_loading: Callable[[float], None] = lambda seconds: None
        """Called repeatedly while the model loads, with the seconds waited so far."""
        self.on_stop: Callable[[], None] = lambda: None
        """Calls off any auditions."""
        self.spent = 0
        """The game's tokens that count against the cap. The caller keeps this up to date."""
        self.held = 0
        """The tokens spent on a result that is not yet rolled."""
        self.only_reads = False
        """It is asked about unclear lines and nothing else, for `eval sentences`."""
        self.is_patient = False
        """Whether to wait for a model that is loading, as when no human is playing."""
        self._client, self._connecting = client, Lock()
        self._awaited: Job[Any] | None = None
        self._loading_since: float | None = None
        self._prefetcher = Prefetcher()
        self._needed = 0
        self._bills: deque[Tally] = deque()
        self._strikes = 0
        self._jobs_to_skip: float = 0
        self._told: set[Cause] = set()
        self._notices: list[str] = []

    def carry_out(self, work: Work[T], seconds: float, key: Hashable = None) -> Job[T] | None:
        """Runs work under one deadline, or takes over the job that was prefetched for `key`."""
        if self._jobs_to_skip:
            self._jobs_to_skip -= 1
            return None
        job: Job[T] | None = self._prefetched(key)
        if job is None:
            job = Job(work, seconds)
            self._prefetcher.keep_only(set())
            self._bills.append(job.tally)
            self._awaited = job
            with self.waiting():
                try:
                    job.run(self.connected(), self.allowance)
                    while self.is_patient and self.waits_for_load(job, self.patience):
                        job = Job(work, seconds)
                        self._bills.append(job.tally)
                        job.run(self.connected(), self.allowance)
                except ModelFailed as failure:
                    job.failure = failure
        self._needed += job.tally.requests
        if job.failure:
            self._record_failure(job.failure, seconds)
        else:
            self._strikes = 0
        return job

    def run_or_raise(self, work: Work[T], seconds: float) -> T | None:
        """Runs work with no back-off or token cap, and raises failures. None if it was unfit."""
        while True:
            job = Job(work, seconds)
            job.run(self.connected(), inf)
            if not self.waits_for_load(job, LOAD_SECONDS):
                break
        if job.failure and job.failure.cause != "unfit":
            raise job.failure
        return job.result

    def waits_for_load(self, job: Job[Any], most_seconds: float) -> bool:
        """If the job failed because the model is loading, waits. True means: try the job again."""
        if not (job.failure and job.failure.cause == "loading"):
            self._loading_since = None
            return False
        failure = job.failure
        since = self._loading_since = self._loading_since or job.began

        def check_the_time() -> None:
            if monotonic() - since > most_seconds:
                raise ModelFailed("never_loaded", failure.detail)
            self.on_loading(monotonic() - since)

        try:
            check_the_time()
            result_of(self.connected().loaded(), check_the_time)
        except ModelFailed as overdue:
            job.failure = overdue
            return False
        return True

    def look_ahead(self, jobs: Sequence[PrefetchJob]) -> None:
        """Starts jobs in the background. Their results and failures count only if they are used."""
        if not (jobs and self.looks_ahead):
            self._prefetcher.stop()
        else:
            with suppress(ModelFailed):
                self._prefetcher.want(
                    jobs, self.connected(), self.settings.passage_seconds, self._spare
                )

    def start(self, jobs: Sequence[PrefetchJob]) -> None:
        """Starts jobs side by side, which `carry_out` will soon be asked for."""
        if jobs and self._is_well:
            with suppress(ModelFailed):
                spare = self.allowance - self._prefetcher.unbilled_tokens
                self._prefetcher.start(jobs, self.connected(), self.settings.passage_seconds, spare)

    def has_begun(self, key: Hashable, *, and_finished: bool = False) -> bool:
        job = self._prefetcher.find(key)
        return job is not None and (job.done.is_set() or not and_finished)

    def bill(self, tally: Tally) -> None:
        """Counts what was spent outside `carry_out`, from any thread."""
        self._bills.append(tally)

    @property
    def patience(self) -> float:
        """How many seconds to wait for the model to load, when nothing else can be done."""
        return min(LOAD_SECONDS, _DEADLINES_TO_LOAD * self.settings.passage_seconds)

    @property
    def looks_ahead(self) -> bool:
        return self.settings.look_ahead and self._is_well

    @property
    def _is_well(self) -> bool:
        return not self._jobs_to_skip and self._strikes < 2

    def interrupt(self) -> None:
        """From another thread, ends the present wait with no result."""
        if job := self._awaited:
            job.cancel()

    def stop(self) -> None:
        self.on_stop()
        self._prefetcher.stop()
        self._prefetcher.wait()

    def take_usage(self) -> list[tuple[Tally, int | None]]:
        """What has been spent since the last call, with the roll that each was about."""
        bills = [self._bills.popleft() for _ in range(len(self._bills))]
        return [*((tally, None) for tally in bills), *self._prefetcher.bills()]

    def tell_once(self, failure: ModelFailed, seconds: float = 0) -> None:
        if failure.cause not in self._told:
            self._told.add(failure.cause)
            self._notices.append(_TROUBLES("notice", trouble=self.explain(failure, seconds)))

    def notify(self, text: str) -> None:
        self._notices.append(text)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self.stop()
        client, self._client = self._client, None
        if client:
            client.close()

    def connected(self) -> Client:
        with self._connecting:
            if self._client is None:
                from narrator.llm.client import OpenAiClient  # openai is slow to import

                self._client = OpenAiClient(self.settings)
            return self._client

    def explain(self, failure: ModelFailed, seconds: float) -> str:
        settings = self.settings
        facts = {"server": urlsplit(settings.address).netloc, "model": settings.name}
        why = _TROUBLES("why", reason=failure.detail.rstrip(". "))
        return _TROUBLES(failure.cause, why=why, seconds=seconds, settings=settings, **facts)

    @property
    def allowance(self) -> float:
        return (self.settings.token_cap or inf) - self.spent

    def _spare(self) -> float:
        """The tokens that prefetching may spend: none once more of it is wasted than was needed."""
        if self._prefetcher.unclaimed >= max(self._needed, _FIRST_GUESSES):
            return 0
        return self.allowance - self.held - self._prefetcher.unbilled_tokens

    def _prefetched(self, key: Hashable) -> Job[Any] | None:
        job = self._prefetcher.find(key)
        if job is None:
            return None
        is_old = job.done.is_set()
        if not is_old:
            self._prefetcher.keep_only({key})
            self._awaited = job
            try:
                with self.waiting():
                    job.wait()
            except KeyboardInterrupt:
                self._prefetcher.stop()
                raise
        self._prefetcher.claim(key)
        # Retry a failed prefetch: the server may have recovered, and a prefetch has a lower cap.
        cause = job.failure and job.failure.cause
        return None if cause == "capped" or (is_old and cause not in (None, "unfit")) else job

    def _record_failure(self, failure: ModelFailed, seconds: float) -> None:
        if failure.cause == "loading":  # no fault, and asking again costs the table no wait
            self.tell_once(failure)
            return
        self._strikes += 1 if failure.cause == "unfit" else 2
        resting = self._strikes >= _STRIKES_TO_REST
        if failure.cause in PERMANENT:
            self._jobs_to_skip = inf
        elif resting:
            self._jobs_to_skip = min(2 ** (self._strikes // 2), _LONGEST_REST)
        if resting or failure.cause != "unfit":
            self.tell_once(failure, seconds)


def filled_in(form: type[Form], answer: Answer) -> Form:
    """Parses the JSON in an answer, ignoring any words or code fences around it."""
    text = answer.text
    try:
        return form.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        raise ModelFailed("unfit") from None

"""Which jobs a model has earned. Verdicts are remembered for each server and model."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from time import monotonic, time
from typing import ClassVar

from pydantic import TypeAdapter

from narrator.content.disk import write_cache
from narrator.content.wording import Wording, digest, prompts_yaml
from narrator.journal.folder import data_folder
from narrator.llm.auditions import Audition, Auditioner, Verdict
from narrator.llm.job import TICK
from narrator.llm.model import PERMANENT, Model
from narrator.llm.requests import ModelFailed

_WORDS = Wording("messages/model")
_VERDICTS = TypeAdapter(dict[str, Verdict])
_REMEMBERED = 30 * 24 * 3600  # seconds; the name may come to mean another model
_FIRST_PAUSE = 10  # seconds, before auditions that a server broke off are held again
LONGEST_READING = 5.0  # seconds


class Jobs:
    _lock = Lock()
    _auditioners: ClassVar[dict[str, Auditioner]] = {}
    """Games that start together with one model share its auditions."""

    def __init__(
        self, model: Model, auditions: Sequence[Audition], *, afresh: bool = False
    ) -> None:
        settings = model.settings
        self._model, self._auditions = model, auditions
        deadlines = settings.passage_seconds, settings.proposal_seconds
        key = (settings.address, settings.name, *map(float, deadlines), prompts_yaml("auditions"))
        self._path = data_folder() / "auditions" / f"{digest(repr(key))}.json"
        self._is_needed = settings.audition or afresh
        self.verdicts = self._remembered() if self._is_needed and not afresh else {}
        self.failure: ModelFailed | None = None
        self._afresh = afresh
        self._own: Auditioner | None = None
        self._not_before, self._pause = 0.0, _FIRST_PAUSE

    def has(self, job: str) -> bool:
        verdict = self.verdicts.get(job)
        return not self._is_needed or bool(verdict and verdict.passed)

    def deadline(self, job: str) -> float:
        settings = self._model.settings
        if job == "reading":
            return min(LONGEST_READING, settings.proposal_seconds)
        return settings.proposal_seconds if job.startswith("advising") else settings.passage_seconds

    @property
    def is_slow(self) -> bool:
        """Whether a passage takes so long that the table should seldom wait for one."""
        verdict = self.verdicts.get("telling")
        return verdict is not None and verdict.seconds > self.deadline("telling") / 2

    @property
    def are_settled(self) -> bool:
        return not self._is_needed or all(each.job in self.verdicts for each in self._auditions)

    @property
    def summary(self) -> str:
        earned = [each.job.split()[0] for each in self._auditions if self.has(each.job)]
        return _WORDS("jobs", model=self._model.settings.name, earned=earned, slow=self.is_slow)

    def go_on(self) -> None:
        """Begins the auditions that are still to be held, and notes what became of the last."""
        if own := self._own:
            if own.is_loading:
                self._model.tell_once(ModelFailed("loading"))
            if own.done.is_set():
                self._own, self.failure = None, own.failure
                self._pause_after(own.failure)
        if self.are_settled or self._own or monotonic() < self._not_before:
            return
        with self._lock:
            other = None if self._afresh else self._auditioners.get(str(self._path))
            if other and not other.done.is_set():
                return
            self.verdicts.update({} if self._afresh else self._remembered())
            if wanted := [each for each in self._auditions if each.job not in self.verdicts]:
                own = Auditioner(self._model, wanted, self.verdicts, self.deadline, self._remember)
                self._own = self._auditioners[str(self._path)] = own
                self._model.on_stop = own.stop

    def wait(self, job: str, seconds: float) -> None:
        """Waits up to `seconds` for the job's verdict, or longer while a patient model loads."""
        began, model = monotonic(), self._model
        self.go_on()
        while job not in self.verdicts and (held := self._auditioners.get(str(self._path))):
            waited = monotonic() - began
            if held.is_loading or (waited > model.settings.passage_seconds and not held.answers):
                model.on_loading(waited)
                seconds = max(seconds, model.patience) if model.is_patient else seconds
            if self.are_settled or waited > seconds or held.done.wait(TICK / 10):
                break
        self.go_on()

    def _pause_after(self, failure: ModelFailed | None) -> None:
        if failure:
            self._model.tell_once(failure, self._model.settings.passage_seconds)
            pause = float("inf") if failure.cause in PERMANENT else self._pause
            self._not_before, self._pause = monotonic() + pause, self._pause * 2

    def _remembered(self) -> dict[str, Verdict]:
        with suppress(OSError, ValueError):
            if time() - self._path.stat().st_mtime < _REMEMBERED:
                return _VERDICTS.validate_json(self._path.read_bytes())
        return {}

    def _remember(self, verdicts: dict[str, Verdict]) -> None:
        write_cache(self._path, _VERDICTS.dump_json({**self._remembered(), **verdicts}))

"""Prose for many beats at once: the model's where it passes, and otherwise built-in."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import count
from pathlib import Path

from narrator.dice import Draws
from narrator.journal.records import Told
from narrator.language.veils import Veils
from narrator.llm.batch import Batch
from narrator.llm.model import Model
from narrator.llm.requests import Cause, ModelFailed, Tally
from narrator.narration import builtin
from narrator.narration.auditions import PROSE
from narrator.narration.beats import Beat
from narrator.narration.jobs import Jobs
from narrator.narration.model import PassageRequest
from narrator.narration.voices import Style
from narrator.publishing.files import WORDS, CannotPublish

Progress = Callable[[int, int], None]


class Ledger:
    """The passages that a model has written, kept on disk so that a stopped job can resume."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.entries: dict[str, str] = {}
        with suppress(OSError):
            for line in path.read_bytes().splitlines():
                with suppress(ValueError, TypeError):  # a line cut short is only asked for again
                    key, text = json.loads(line)
                    self.entries[str(key)] = str(text)

    def add(self, key: str, text: str) -> None:
        self.entries[key] = text
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a") as file:
                file.write(f"\n{json.dumps([key, text])}")
        except OSError as error:
            problem = WORDS("cannot_write", path=self._path, cause=error.strerror)
            raise CannotPublish(problem) from None

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)


@dataclass
class Writer:
    model: Model | None = None
    style: Style = field(default_factory=Style)
    progress: Progress = lambda done, total: None
    ledger: Ledger | None = None
    spent: Tally = field(default_factory=Tally)
    trouble: str = ""
    fell_back: list[int] = field(default_factory=list)
    """The indexes of the beats that the model was meant to tell and did not."""

    def write(
        self, game: str, beats: Sequence[Beat], seed: str, earlier: Sequence[Sequence[Told]] = ()
    ) -> list[Told]:
        """`earlier` is what each beat must agree with."""
        veils, voice = Veils(self.style.veils), self.style.voice_for()
        draws = Draws(seed).about("prose")
        requests = {
            place: PassageRequest(game, beat, voice, veils, (), earlier[place] if earlier else ())
            for place, beat in enumerate(beats)
            if self.model and beat.brief and not veils.touch(beat.brief.words)
        }
        by_model = self._by_model(requests) if requests else {}
        self.fell_back = [place for place in requests if place not in by_model]
        uses: defaultdict[str, list[int]] = defaultdict(list)
        passages = []
        for place, beat in enumerate(beats):
            if place in by_model:
                passages.append(beat.told(by_model[place], "model"))
                continue
            passages.append(
                builtin.tell(beat, builtin.phrasebook(game), uses, draws.about(place), veils)
            )
            for line in passages[-1].lines:
                uses[line].append(place)
        return passages

    def _by_model(self, requests: dict[int, PassageRequest]) -> dict[int, str]:
        assert self.model
        paid = self.ledger.entries if self.ledger else {}
        # Keyed by content, since indexes change when a GM edits the file between two runs.
        takes: defaultdict[object, Iterator[int]] = defaultdict(count)
        keys = {place: self._key(next(takes[r.key]), r) for place, r in requests.items()}
        texts = {place: paid[key] for place, key in keys.items() if key in paid}
        wanted = [place for place in requests if place not in texts]
        if wanted and not self._passes_audition(self.model):
            return texts
        batch = Batch(self.model, [requests[place] for place in wanted])
        self.progress(len(texts), len(requests))
        for done, (at, told) in enumerate(batch.run(), len(texts) + 1):
            if told:
                texts[wanted[at]] = told.text
                if self.ledger:
                    self.ledger.add(keys[wanted[at]], told.text)
            self.progress(done, len(requests))
        self.spent.include(batch.spent)
        self.trouble = batch.trouble
        return texts

    def _passes_audition(self, model: Model) -> bool:
        jobs = Jobs(model, PROSE)
        try:
            jobs.wait("telling", model.patience)
        finally:
            model.stop()
        for tally, _ in model.take_usage():
            self.spent.include(tally)
        if not jobs.has("telling"):
            cause: Cause = "unearned" if jobs.are_settled else "never_loaded"
            failure = jobs.failure or ModelFailed(cause)
            self.trouble = model.explain(failure, model.settings.passage_seconds)
        return jobs.has("telling")

    def _key(self, take: int, request: PassageRequest) -> str:
        assert self.model
        asked = repr((take, self.model.settings.name, request.voice, request.key))
        return blake2b(asked.encode(), digest_size=12).hexdigest()

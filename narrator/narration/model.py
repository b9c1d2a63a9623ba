"""The model narrator: a passage is shown only once it has passed the checks and the read-back."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import cast

from narrator.content.wording import Wording, fill_file, prompts_yaml
from narrator.journal.records import Told
from narrator.language.veils import Veils
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.model import Model
from narrator.llm.requests import Answer, ModelFailed, Request
from narrator.narration import checks
from narrator.narration.beats import Beat, Brief
from narrator.narration.read_back import Reader

REMEMBERED = 2
FAULTS = Wording("model/faults", prompts_yaml)

_TRIES = 2
_PASSAGE_TOKENS = 260
_ANSWERS_RECALLED = 6
_TEMPERATURE = 0.8


@dataclass(frozen=True)
class Draft:
    """One try at a passage, kept for `why`."""

    request: Request
    reply: str = ""
    faults: tuple[str, ...] = ()
    reading: str = ""


@dataclass(frozen=True)
class PassageRequest:
    """A passage to be written, and all that the model is told for it."""

    game: str
    beat: Beat
    voice: str
    veils: Veils = field(default_factory=Veils)
    recent: Sequence[str] = ()
    answers: Sequence[Told] = ()
    note: str = ""
    """The GM's instruction for a retake."""
    reader: Reader = field(default_factory=Reader)
    """Does the read-back. All the requests of a game or a batch share one."""
    drafts: list[Draft] = field(default_factory=list)

    @property
    def brief(self) -> Brief:
        assert self.beat.brief
        return self.beat.brief

    @property
    def key(self) -> Hashable:
        """Equal for two requests that one passage would serve."""
        return repr((self.beat.kind, self.brief, self.beat.speaker, self.veils, self.answers))

    @property
    def cannot_be_checked(self) -> bool:
        return self.brief.result is not None and self.reader.misreads

    def carry_out(self, model: Model, key: Hashable) -> tuple[Told | None, list[Draft]]:
        job = model.carry_out(self, model.settings.passage_seconds, key)
        # A prefetched passage was written without the latest passages, so it may repeat them.
        if job and job.result and checks.repeats(job.result.text, self.recent):
            job = model.carry_out(self, model.settings.passage_seconds)
        return (job.result, cast(PassageRequest, job.work).drafts) if job else (None, [])

    def __call__(self, ask: Ask) -> Told:
        faults: tuple[str, ...] = ()
        for _ in range(_TRIES):
            if self.cannot_be_checked:
                break
            request = self._request(faults)
            self.drafts.append(Draft(request))
            answer = ask(request)
            reply = answer.text if answer.complete else ""  # a cut reply may be reasoning
            self.drafts[-1] = Draft(request, reply, ("unchecked",))
            faults, reading = self.check(answer, ask)
            self.drafts[-1] = Draft(request, reply, faults, reading)
            if not faults:
                return self.beat.told(checks.unwrapped(answer.text, self.brief), "model")
        raise ModelFailed("unfit")

    def check(self, answer: Answer, ask: Ask | None) -> tuple[tuple[str, ...], str]:
        """Returns the faults and the read-back's reply. With no `ask`, there is no read-back."""
        if not answer.complete:
            return ("unfinished",), ""
        instructions = f"{self._system()} {self._task()}"
        text = checks.unwrapped(answer.text, self.brief)
        found = checks.faults(text, self.brief, self._words(), instructions, self.recent)
        faults = tuple(dict.fromkeys(found))
        if self.veils.touch(text):
            faults += ("veiled",)
        if faults or ask is None or self.brief.result is None:
            return faults, ""
        return self.reader.check(self.game, text, self.brief.result, ask)

    def _system(self) -> str:
        tone = Wording(f"{self.game}/tasks", prompts_yaml)("tone")
        return fill_file("model/system", tone=tone, voice=self.voice)

    def _task(self) -> str:
        return Wording(f"{self.game}/tasks", prompts_yaml)(self.beat.kind)

    def _words(self) -> int:
        lengths = prompts_yaml(f"{self.game}/tasks")["words"]
        return self.brief.length or int(lengths.get(self.beat.kind, lengths["usual"]))

    def _request(self, faults: Sequence[str]) -> Request:
        brief, veils = self.brief, self.veils
        # A room's prompt has no heroes and no memory, so it is the same whenever it is asked.
        recent = self.recent if brief.heroes or self.note else ()
        answers = [told for told in self.answers if not veils.touch(told.text)]
        values: dict[str, object] = {
            "veils": veils.topics,
            "task": self._task(),
            "sheets": [sheet for sheet in brief.sheets if not veils.touch(sheet)],
            "recent": [passage for passage in recent if passage and not veils.touch(passage)],
            "answers": answers[:_ANSWERS_RECALLED],
            "facts": brief.facts,
            "must_name": brief.must_name,
            "length": brief.length,
            "words": self._words(),
            "note": self.note,
            "faults": [FAULTS(fault) for fault in faults],
        }
        options = {
            "most_tokens": max(_PASSAGE_TOKENS, 3 * (brief.length or 0)),
            "temperature": _TEMPERATURE,
        }
        return prompts.request(self._system(), "model/tell", values, **options)

"""The model narrator: a passage is shown only once it has passed the checks and the read-back."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from narrator.content.wording import Wording, fill_file, prompts_yaml
from narrator.journal.records import Told
from narrator.language.veils import Veils
from narrator.llm import prompts
from narrator.llm.job import Ask
from narrator.llm.requests import Answer, ModelFailed, Request
from narrator.narration import checks
from narrator.narration.beats import Beat, Brief
from narrator.narration.read_back import Fault, read_back

_TRIES = 2
_PASSAGE_TOKENS = 260
_TEMPERATURE = 0.8


@dataclass(frozen=True)
class Draft:
    """One try at a passage, kept for `why`."""

    request: Request
    reply: str = ""
    faults: tuple[Fault, ...] = ()
    reading: str = ""


@dataclass(frozen=True)
class PassageRequest:
    """A passage to be written, and all that the model is told for it."""

    game: str
    beat: Beat
    voice: str
    veils: Veils = field(default_factory=Veils)
    recent: Sequence[str] = ()
    remembered: Sequence[Told] = ()
    note: str = ""
    """The GM's instruction for a retake."""
    drafts: list[Draft] = field(default_factory=list)

    @property
    def brief(self) -> Brief:
        assert self.beat.brief
        return self.beat.brief

    @property
    def key(self) -> Hashable:
        """Equal for two requests that one passage would serve."""
        return repr((self.beat.kind, self.brief, self.beat.speaker, self.veils, self.remembered))

    def __call__(self, ask: Ask) -> Told:
        faults: tuple[Fault, ...] = ()
        for _ in range(_TRIES):
            request = self._request(faults)
            self.drafts.append(Draft(request))
            answer = ask(request)
            reply = answer.text if answer.complete else ""  # a cut reply may be reasoning
            self.drafts[-1] = Draft(request, reply, (Fault("unchecked"),))
            faults, reading = self.check(answer, ask)
            self.drafts[-1] = Draft(request, reply, faults, reading)
            if not faults:
                return self.beat.told(checks.unwrapped(answer.text, self.brief), "model")
            if Fault("language") in faults:  # the voice asks for it, so a rewrite will not help
                raise ModelFailed("foreign")
        raise ModelFailed("unfit")

    def check(self, answer: Answer, ask: Ask | None) -> tuple[tuple[Fault, ...], str]:
        """Returns the faults and the read-back's reply. With no `ask`, there is no read-back."""
        if not answer.complete:
            return (Fault("unfinished"),), ""
        instructions = f"{self._system()} {self._task()}"
        text = checks.unwrapped(answer.text, self.brief)
        found = checks.faults(text, self.brief, self._words(), instructions, self.recent)
        faults = tuple(dict.fromkeys(found))
        if self.veils.touch(text):
            faults += (Fault("veiled"),)
        if faults or ask is None:
            return faults, ""
        return read_back(self.game, self.beat, self._unveiled, text, ask)

    @property
    def _unveiled(self) -> list[Told]:
        return [t for t in self.remembered if not self.veils.touch(f"{t.question} {t.text}")]

    def _system(self) -> str:
        tone = Wording(f"{self.game}/tasks", prompts_yaml)("tone")
        return fill_file("model/system", tone=tone, voice=self.voice)

    def _task(self) -> str:
        return Wording(f"{self.game}/tasks", prompts_yaml)(self.beat.kind)

    def _words(self) -> int:
        lengths = prompts_yaml(f"{self.game}/tasks")["words"]
        return self.brief.length or int(lengths.get(self.beat.kind, lengths["usual"]))

    def _request(self, faults: Sequence[Fault]) -> Request:
        brief, veils = self.brief, self.veils
        # A room's prompt has no heroes and no memory, so it is the same whenever it is asked.
        recent = self.recent if (brief.heroes and not self.remembered) or self.note else ()
        values: dict[str, object] = {
            "veils": veils.topics,
            "task": self._task(),
            "sheets": [sheet for sheet in brief.sheets if not veils.touch(sheet)],
            "recent": [passage for passage in recent if passage and not veils.touch(passage)],
            "remembered": self._unveiled,
            "facts": brief.facts,
            "must_name": brief.must_name,
            "length": brief.length,
            "words": self._words(),
            "note": self.note,
            "faults": faults,
        }
        options = {
            "most_tokens": max(_PASSAGE_TOKENS, 3 * (brief.length or 0)),
            "temperature": _TEMPERATURE,
        }
        return prompts.request(self._system(), "model/tell", values, **options)

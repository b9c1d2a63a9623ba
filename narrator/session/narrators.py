"""Who tells each beat: the model if it can, and otherwise the built-in narrator."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from narrator.content.pack import Pack
from narrator.dice import Draws
from narrator.journal.history import History, Record
from narrator.journal.records import Proposal, Told, Usage
from narrator.language.veils import Veils
from narrator.language.words import words_of
from narrator.llm.model import Model
from narrator.llm.prefetch import PrefetchJob
from narrator.llm.requests import ModelFailed
from narrator.narration import builtin
from narrator.narration.beats import Beat
from narrator.narration.model import REMEMBERED, Draft, PassageRequest
from narrator.narration.read_back import Reader
from narrator.narration.voices import Style
from narrator.session.definition import C, Context, E, GameDefinition, K, S
from narrator.session.prefetch import predicted_beats
from narrator.session.suggestions import suggested

T = TypeVar("T")

_EXPLAINED = 50
_LOOKED_BACK = 40


@dataclass(frozen=True)
class Provenance:
    """How a passage came to be, for `why`."""

    told: Told
    drafts: Sequence[Draft]
    trouble: str
    """Why it is not the model's: a key in config/messages/narration.yaml, or empty."""


class Narrators(Generic[S, K, C, E]):
    def __init__(
        self,
        game: GameDefinition[S, K, C, E],
        pack: Pack,
        history: History[S],
        seed: str,
        model: Model | None,
        style: Style,
        keep: Callable[[Record], None],
    ) -> None:
        self.model, self.style = model, style
        self.voice = style.voice_for(history.setup.voice)
        self.hurried = False
        """Somebody would not wait for the model during this line."""
        self.provenance: dict[int, Provenance] = {}
        self._game, self._pack, self._history, self._keep = game, pack, history, keep
        self._draws = Draws(seed).about("prose")
        self._veils = Veils()
        self._reader = Reader()

    @property
    def veils(self) -> Veils:
        topics = tuple(dict.fromkeys((*self.style.veils, *self._history.veils)))
        if topics != self._veils.topics:
            self._veils = Veils(topics)
        return self._veils

    def tell(self, beat: Beat, replaces: int | None = None, note: str = "") -> Told:
        place = len(self._history.passages) if replaces is None else replaces
        told = self._answered(beat) if replaces is None else None
        request = self._request_for(beat, note)
        drafts: Sequence[Draft] = ()
        if request and told is None and not request.cannot_be_checked:
            key = request.key if replaces is None else None
            outcome = self._consult(lambda model: request.carry_out(model, key))
            told, drafts = outcome or (None, request.drafts)
        trouble = "" if told else self._trouble(beat, request, drafts)
        if self.model and trouble == "misreads":
            self.model.tell_once(ModelFailed("misreads"))
        told = (told or self.built_in(beat, place)).model_copy(update={"replaces": replaces})
        self.provenance[place] = Provenance(told, drafts, trouble)
        self.provenance.pop(place - _EXPLAINED, None)
        return told

    def built_in(self, beat: Beat, place: int | None = None) -> Told:
        history, lines = self._history, builtin.phrasebook(self._game.name)
        draws = self._draws.about(len(history.passages) if place is None else place)
        return builtin.tell(beat, lines, history.uses, draws, self.veils)

    def propose(self, context: Context[K]) -> list[Proposal]:
        adviser, veils = self._game.adviser, self.veils
        if self.model and self.model.only_reads:
            return adviser.by_rules(context, self._pack)
        proposals = self._consult(
            lambda model: adviser.by_model(context.known, model, veils.topics)
        )
        if proposals is None or any(veils.touch(each.reason) for each in proposals):
            return adviser.by_rules(context, self._pack)
        return proposals

    def suggest(self, line: str, readings: Mapping[str, str]) -> str | None:
        """The exact command that a model takes an unclear line to mean."""
        allowed = {exact: text for exact, text in readings.items() if not self.veils.touch(text)}
        if not allowed or self.veils.touch(line):
            return None
        return self._consult(lambda model: suggested(line, allowed, model))

    def hurry(self) -> None:
        """From another thread, takes built-in prose for the rest of the line being played."""
        self.hurried = True
        if self.model:
            self.model.interrupt()

    def look_ahead(self, proposals: Sequence[Proposal]) -> None:
        model, history = self.model, self._history
        if model and model.looks_ahead and self._has_humans:
            jobs = [
                PrefetchJob(request.key, request, history.rolls if secret else None)
                for beat, secret in predicted_beats(
                    self._game, self._pack, history.state, proposals
                )
                if (request := self._request_for(beat)) and not request.cannot_be_checked
            ]
            self.save_usage()
            model.look_ahead(jobs)

    def save_usage(self) -> None:
        """Saves what the model has spent, and tells it what is left."""
        if model := self.model:
            history = self._history
            for tally, before_roll in model.take_usage():
                if tally.requests:
                    self._keep(Usage(**vars(tally), held=before_roll == history.rolls))
            model.spent, model.held = history.usage.tokens, history.held.tokens

    @property
    def _has_humans(self) -> bool:
        return bool(self._game.turns.humans(self._game.engine.known(self._history.state)))

    def _request_for(self, beat: Beat, note: str = "") -> PassageRequest | None:
        brief, history = beat.brief, self._history
        # A model told of a thing and ordered not to mention it will find a way.
        if (
            self.model is None
            or self.model.only_reads
            or brief is None
            or self.veils.touch(brief.words)
        ):
            return None
        recent = [told.text for told in history.passages[-_LOOKED_BACK:] if not told.speaker][
            -REMEMBERED:
        ]
        answers = history.answers(beat.place) if brief.recalls else []
        game, voice = self._game.name, self.voice
        return PassageRequest(game, beat, voice, self.veils, recent, answers, note, self._reader)

    def _answered(self, beat: Beat) -> Told | None:
        """The answer already given in this room to the same question."""
        asked = _wording(beat.question)
        for told in self._history.answers(beat.place) if beat.question and not beat.by_gm else ():
            if _wording(told.question) == asked and not self.veils.touch(told.text):
                return told
        return None

    def _trouble(self, beat: Beat, request: PassageRequest | None, drafts: Sequence[Draft]) -> str:
        if self.model is None:
            return "no_model"
        if request is None:
            return "never_asked" if beat.brief is None else "veiled"
        if request.cannot_be_checked:
            return "misreads"
        return "hurried" if self.hurried else "fell_back" if drafts else "resting"

    def _consult(self, question: Callable[[Model], T]) -> T | None:
        if self.model is None or self.hurried:
            return None
        self.save_usage()
        self.model.is_patient = not self._has_humans
        try:
            return question(self.model)
        except KeyboardInterrupt:
            # With nobody at the table to carry on for, Ctrl-C means stop.
            if self.model.is_patient:
                raise
            self.hurried = True
            return None
        finally:
            self.save_usage()


def _wording(question: str) -> list[str]:
    return [word for word in words_of(question) if word not in ("a", "an", "the")]

"""Who tells and advises: the model where it has earned that, or else the built-in part."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from narrator.content.pack import Pack
from narrator.dice import Draws
from narrator.journal.history import History, Record
from narrator.journal.records import Proposal, Told, Usage
from narrator.language.veils import Veils
from narrator.language.words import words_of
from narrator.llm.auditions import Audition
from narrator.llm.job import Job, Work
from narrator.llm.model import Model
from narrator.llm.prefetch import PrefetchJob
from narrator.narration import builtin, checks
from narrator.narration.auditions import PROSE
from narrator.narration.beats import Beat
from narrator.narration.jobs import Jobs
from narrator.narration.memory import recalled
from narrator.narration.model import Draft, PassageRequest
from narrator.narration.voices import Style
from narrator.session import suggestions
from narrator.session.definition import C, Context, E, GameDefinition, K, S
from narrator.session.prefetch import automatic_beats, predicted_beats
from narrator.session.provenance import AdviceProvenance, PassageProvenance, TracedAdvice

T = TypeVar("T")

_EXPLAINED = 50
_LOOKED_BACK = 40
_AT_ONCE = 4  # passages that one line may wait for
_SPARE_TOKENS = 3000  # in one room, after which a find or a rest needs a player's words
_OPENING_WAIT = 0.25  # of a passage's deadline, for the first auditions


def auditions_for(game: GameDefinition[S, K, C, E]) -> list[Audition]:
    advising = Audition(f"advising {game.name}", game.adviser.audition, 1)
    return [*PROSE, suggestions.READING, advising]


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
        self.provenance: dict[int, PassageProvenance] = {}
        self.advice: deque[AdviceProvenance] = deque(maxlen=_EXPLAINED)
        self._game, self._pack, self._history, self._keep = game, pack, history, keep
        self._draws = Draws(seed).about("prose")
        self._veils = Veils()
        self._jobs = Jobs(model, auditions_for(game)) if model else None
        self._has_waited = self._are_jobs_told = False
        self._spent_before_room = history.usage.tokens

    @property
    def veils(self) -> Veils:
        topics = tuple(dict.fromkeys((*self.style.veils, *self._history.veils)))
        if topics != self._veils.topics:
            self._veils = Veils(topics)
        return self._veils

    def begin_line(self) -> None:
        self.hurried = self._has_waited = False

    def audition(self, *, is_opening: bool = False) -> None:
        """Keeps the auditions going, and says once how they went. An opening waits a moment."""
        model, jobs = self.model, self._jobs
        if model is None or jobs is None or self._are_jobs_told or not model.settings.audition:
            return
        self.save_usage()
        if is_opening and not jobs.are_settled:
            most = model.settings.passage_seconds * (_OPENING_WAIT if self._has_humans else 1)
            with model.waiting():
                self._consult(lambda _: jobs.wait("telling", most))
        jobs.go_on()
        if jobs.are_settled:
            self._are_jobs_told = True
            model.notify(jobs.summary)

    def start(self, beats: Sequence[Beat], after: S, *, is_brisk: bool) -> None:
        """Starts all that a human's step is sure to need, so that the table waits only once."""
        if not (self.model and self._has_humans) or self.hurried or self._has_waited:
            return
        later, state = automatic_beats(self._game, self._pack, after, is_brisk=is_brisk)
        requests = [*filter(None, map(self._request_for, (*beats, *later)))]
        requests = [each for each in requests if self._is_worth_a_wait(each)]
        requests.sort(key=lambda each: not each.brief.is_reply)
        jobs = [PrefetchJob(each.key, each) for each in requests[:_AT_ONCE]]
        if advice := self._advice_for(self._game.engine.known(state)):
            jobs.append(advice)
        if len(jobs) > 1:
            self.save_usage()
            self.model.start(jobs)

    def tell(self, beat: Beat, replaces: int | None = None, note: str = "") -> Told:
        place = len(self._history.passages) if replaces is None else replaces
        told = self._answered(beat) if replaces is None else None
        request = self._request_for(beat, note)
        drafts: Sequence[Draft] = ()
        is_asked = bool(request and (replaces is not None or self._may_ask(request)))
        if request and is_asked and told is None:
            told, drafts = self._written(request, request.key if replaces is None else None)
        trouble = "" if told else self._trouble(beat, is_asked, drafts)
        told = (told or self.built_in(beat, place)).model_copy(update={"replaces": replaces})
        if beat.kind == "room":
            self._spent_before_room = self._history.usage.tokens
        self.provenance[place] = PassageProvenance(told, drafts, trouble)
        self.provenance.pop(place - _EXPLAINED, None)
        return told

    def built_in(self, beat: Beat, place: int | None = None) -> Told:
        history, lines = self._history, builtin.phrasebook(self._game.name)
        draws = self._draws.about(len(history.passages) if place is None else place)
        return builtin.tell(beat, lines, history.uses, draws, self.veils)

    def propose(self, context: Context[K]) -> list[Proposal]:
        proposals, drafts, trouble = None, list[Draft](), "unasked" if self.model else "no_model"
        if self.model and (wanted := self._advice_for(context.known)):
            job = self._carry_out(wanted.work, self.model.settings.proposal_seconds, wanted.key)
            proposals, drafts = (
                (job.result, cast(TracedAdvice, job.work).drafts) if job else (None, [])
            )
            trouble = "turned_down" if drafts and drafts[-1].reply else "unanswered"
        if proposals is None or any(self.veils.touch(each.reason) for each in proposals):
            proposals = self._game.adviser.by_rules(context, self._pack)
        else:
            trouble = ""
        self.advice.append(AdviceProvenance(proposals, drafts, trouble))
        return proposals

    def suggest(self, line: str, readings: Mapping[str, str]) -> str | None:
        """The exact command that a model takes an unclear line to mean."""
        lines = [exact for exact, text in readings.items() if not self.veils.touch(text)]
        del lines[suggestions.MOST_OPTIONS :]
        if not (lines and self._jobs and self._jobs.has("reading")) or self.veils.touch(line):
            return None
        work = partial(suggestions.pick, line, [readings[each] for each in lines])
        job = self._carry_out(work, self._jobs.deadline("reading"))
        return lines[job.result - 1] if job and job.result else None

    def hurry(self) -> None:
        """From another thread, takes built-in prose for the rest of the line being played."""
        self.hurried = True
        if self.model:
            self.model.interrupt()

    def look_ahead(self, proposals: Sequence[Proposal]) -> None:
        model, history = self.model, self._history
        if model is None:
            return
        jobs = []
        if model.looks_ahead and self.tells and self._has_humans:
            jobs = [
                PrefetchJob(request.key, request, history.rolls if secret else None)
                for beat, secret in predicted_beats(
                    self._game, self._pack, history.state, proposals
                )
                if (request := self._request_for(beat))
                if not request.brief.takes_words or self._is_worth_a_wait(request)
            ]
        self.save_usage()
        model.look_ahead(jobs)

    def save_usage(self) -> None:
        """Saves what the model has spent, and tells it what is left."""
        if model := self.model:
            history = self._history
            for tally, before_roll in model.take_usage() if history.next_number > 1 else ():
                if tally.requests:
                    self._keep(Usage(**vars(tally), held=before_roll == history.rolls))
            model.spent, model.held = history.usage.tokens, history.held.tokens

    def stop(self) -> None:
        if self.model:
            self.model.stop()
            self.save_usage()

    @property
    def tells(self) -> bool:
        return self._has("telling")

    def _has(self, job: str) -> bool:
        return bool(self.model and not self.model.only_reads and self._jobs and self._jobs.has(job))

    @property
    def _has_humans(self) -> bool:
        return bool(self._game.turns.humans(self._game.engine.known(self._history.state)))

    def _request_for(self, beat: Beat, note: str = "") -> PassageRequest | None:
        brief, history = beat.brief, self._history
        # A model told of a thing and ordered not to mention it will find a way.
        if brief is None or not self.tells or self.veils.touch(brief.words):
            return None
        recent = [told.text for told in history.passages[-_LOOKED_BACK:] if not told.speaker][-1:]
        earlier = recalled(history.remembered(beat.place), brief.words) if brief.recalls else []
        return PassageRequest(self._game.name, beat, self.voice, self.veils, recent, earlier, note)

    def _advice_for(self, known: K) -> PrefetchJob | None:
        adviser, earlier = self._game.adviser, self._history.proposed
        pending = (
            adviser.pending_ruling(known) if self._has(f"advising {self._game.name}") else None
        )
        if pending is None or (earlier and earlier.about == pending):
            return None
        work = adviser.by_model(known, self.veils.topics)
        return PrefetchJob(("advice", pending), TracedAdvice(work)) if work else None

    def _is_worth_a_wait(self, request: PassageRequest) -> bool:
        brief, spent = request.brief, self._history.usage.tokens - self._spent_before_room
        is_too_dear = brief.takes_words and spent > _SPARE_TOKENS
        return brief.is_reply or not (is_too_dear or (self._jobs and self._jobs.is_slow))

    def _may_ask(self, request: PassageRequest) -> bool:
        """A table waits once a line, and for a slow model only if a player's words are at stake."""
        assert self.model
        if not self._has_humans or self.model.has_begun(request.key, and_finished=True):
            return True
        is_free = self.model.has_begun(request.key) or not self._has_waited
        return is_free and self._is_worth_a_wait(request)

    def _written(self, request: PassageRequest, key: Hashable) -> tuple[Told | None, list[Draft]]:
        assert self.model
        seconds = self.model.settings.passage_seconds
        job = self._carry_out(request, seconds, key)
        # A prefetched passage was written without the latest one, so it may repeat that.
        if job and job.result and checks.repeats(job.result.text, request.recent):
            job = self._carry_out(request, seconds)
        return (
            (job.result, cast(PassageRequest, job.work).drafts) if job else (None, request.drafts)
        )

    def _carry_out(self, work: Work[T], seconds: float, key: Hashable = None) -> Job[T] | None:
        assert self.model
        self._has_waited |= not self.model.has_begun(key, and_finished=True)
        return self._consult(lambda model: model.carry_out(work, seconds, key))

    def _answered(self, beat: Beat) -> Told | None:
        """The answer already given in this room to the same question."""
        if beat.kind != "answer" or beat.by_gm:
            return None
        asked, earlier = _wording(beat.question), reversed(self._history.remembered(beat.place))
        same = (t for t in earlier if t.beat == "answer" and _wording(t.question) == asked)
        return next((told for told in same if not self.veils.touch(told.text)), None)

    def _trouble(self, beat: Beat, is_asked: bool, drafts: Sequence[Draft]) -> str:
        if self.model is None:
            return "no_model"
        if beat.brief is None:
            return "never_asked"
        if not self.tells:
            return "unearned"
        if not is_asked:
            return "veiled" if self.veils.touch(beat.brief.words) else "no_wait"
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

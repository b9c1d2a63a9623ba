"""Game: a line in; events, passages and the view out. Every screen goes through it."""

import errno
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import reduce
from itertools import filterfalse
from pathlib import Path
from secrets import randbelow
from typing import Any, Self

from narrator.content.documents import PROBLEMS
from narrator.content.pack import Pack, core_pack
from narrator.content.rules import Rules, preset
from narrator.content.trouble import Trouble
from narrator.content.user_packs import lacking, packs_or_core
from narrator.content.wording import one_line
from narrator.journal.file import SaveFile
from narrator.journal.history import History
from narrator.journal.records import Header, Undo
from narrator.language.matching import Unclear, among
from narrator.language.refusal import NotThisTurn, Refused
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.session import narration_commands
from narrator.session.asides import aside_in
from narrator.session.dialogue import Listener
from narrator.session.playbook import Intent, Playbook, Typed
from narrator.session.precedents import recalled
from narrator.session.recorder import Recorder
from narrator.session.reply import MESSAGES, Audience, Block, Reply, shown
from narrator.session.saves import GAMES, fold, new_history, playbook_for
from narrator.session.seating import Seating

LONGEST_LINE = 1000
_LONGEST_MODEL_NAME = 100
# Not with the other messages, whose file could not be opened then.
_NO_MORE_FILES = "{cause}: close some games, or raise the process's limit (ulimit -n)."


def lucky_seed() -> str:
    return str(randbelow(10**6))


class SetupError(Trouble):
    """The table cannot be seated as asked."""


@contextmanager
def _within_the_file_limit() -> Iterator[None]:
    """A process with very many open games can fail on any file at all, even one of our own."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.EMFILE, errno.ENFILE):
            raise
        raise Trouble(_NO_MORE_FILES.format(cause=error.strerror)) from None


class Game:
    """Make one with `start` or `resume`, show `opening`, then `send` it lines until it is over."""

    opening: Reply

    def __init__(
        self,
        header: Header,
        pack: Pack,
        history: History[Any],
        file: SaveFile | None,
        model: Model | None,
        style: Style | None,
        audience: Audience | None,
        teach: bool = False,
    ) -> None:
        self.seed = header.seed
        self._playbook = playbook_for(header.game, pack)
        self._history, self._file = history, file
        self._audience = audience or Audience()
        style = style or Style()
        self._recorder = Recorder(
            self._playbook, history, header.seed, file, model, style, self._audience, pack.digest
        )
        self._tips_given: set[str] | None = set() if teach else None
        self._listener = Listener()
        self._last_shown: object = None

    @classmethod
    @_within_the_file_limit()
    def start(
        cls,
        seating: Seating | None = None,
        *,
        game: str = "delve",
        seed: str | None = None,
        rules: Rules | None = None,
        pack: Pack | None = None,
        dungeon: object = None,
        save: Path | str | None = None,
        model: Model | None = None,
        style: Style | None = None,
        audience: Audience | None = None,
        teach: bool = False,
    ) -> Self:
        """With no `save`, the game is kept in memory only."""
        seed = lucky_seed() if seed is None else one_line(str(seed))
        if game not in GAMES:
            raise SetupError(MESSAGES("no_such_game", games=GAMES))
        pack = pack or core_pack(game)
        if needed := lacking(pack, game):
            raise SetupError(PROBLEMS("lacking", kinds=needed))
        header = Header(
            game=game,
            seed=seed,
            rules=rules or preset("book"),
            began=datetime.now(UTC),
            packs=pack.folders,
        )
        playbook, history = playbook_for(game, pack), new_history(header)
        try:
            events = playbook.begin(history.state, seating or Seating(), dungeon)
        except Refused as refusal:
            raise SetupError(explained(refusal, playbook, history.state)) from None
        file = SaveFile.create(Path(save)) if save else None
        self = cls(header, pack, history, file, model, style, audience, teach)
        try:
            if file:
                file.append(header)
            self._recorder.say("began", seed=seed, saved=bool(file))
            self._recorder.step(None, events, "table", undo_point=False)
            self.opening = self._reply(moved=True)
        except BaseException:
            if file:
                (file.close if self.steps else file.discard)()
            raise
        return self

    @classmethod
    @_within_the_file_limit()
    def resume(
        cls,
        save: Path | str,
        *,
        model: Model | None = None,
        style: Style | None = None,
        audience: Audience | None = None,
    ) -> Self:
        file = SaveFile.open(Path(save))
        try:
            contents = file.read()
            history = fold(file.path, contents)
            aside = file.mend_tail(contents.tail)
        except BaseException:
            file.close()
            raise
        pack, missing = packs_or_core(contents.header.packs, contents.header.game)
        self = cls(contents.header, pack, history, file, model, style, audience)
        if missing:
            self._recorder.show(Block(kind="notice", text=MESSAGES("packs_gone", problem=missing)))
        if aside:
            self._recorder.show(Block(kind="notice", text=MESSAGES("cut_line", path=aside)))
        if history.setup.model and not model:
            name = one_line(history.setup.model)[:_LONGEST_MODEL_NAME]
            notice = MESSAGES("model_is_gone", flag=shlex.join(["--model", name]))
            self._recorder.show_as_is(Block(kind="notice", text=notice))
        self._recorder.finish_last_step()
        last = [shown(told) for told in history.passages if told.text][-1:]
        self._recorder.say("resumed", seed=self.seed, told=last)
        self._recorder.show(*last, *self._playbook.recap(history.state))
        self.opening = self._reply(moved=True)
        return self

    @_within_the_file_limit()
    def send(self, line: str) -> Reply:
        """Takes what a player typed. A refused line sets `error` and changes nothing."""
        self._recorder.begin_reply()
        if among(line.strip(), "quit"):
            return self._reply(moved=False).model_copy(update={"quit": True})
        try:
            return self._reply(moved=self._hear(line))
        except Refused as refusal:
            error = explained(refusal, self._playbook, self._state)
            if refusal.reason not in ("not_veiled", "name_a_topic"):
                error = self._recorder.narrators.veils.blanked(error)
            self._recorder.show_as_is(Block(kind="error", text=error))
            return self._reply(moved=False, error=error)

    def advance(self) -> Reply:
        """Plays one step of a game that has only stand-ins."""
        self._recorder.begin_reply()
        self._automatic_step()
        return self._reply(moved=False)

    @property
    def path(self) -> Path | None:
        """Where the game is saved. This changes if something else moves or alters the file."""
        return self._file.path if self._file else None

    @property
    def steps(self) -> int:
        """How many the save holds, undone ones included."""
        return self._history.next_number - 1

    @property
    def has_humans(self) -> bool:
        return bool(self._playbook.humans(self._state))

    @property
    def vocabulary(self) -> tuple[list[str], list[str]]:
        """The verbs and the names that a line could use now."""
        verbs, names = self._playbook.vocabulary(self._state)
        touch = self._recorder.narrators.veils.touch
        return [*filterfalse(touch, verbs)], [*filterfalse(touch, names)]

    def close(self) -> None:
        try:
            if model := self._recorder.narrators.model:
                model.stop()
                self._recorder.narrators.save_usage()
            self._recorder.sync()
        finally:
            if self._file:
                self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _state(self) -> Any:
        return self._history.state

    def _hear(self, line: str) -> bool:
        """Returns whether the game moved."""
        if len(line) > LONGEST_LINE:
            raise Refused("too_long", most=LONGEST_LINE)
        speaker = self._playbook.speaker(self._state)
        understood = self._listener.understand(one_line(line), speaker)
        if understood is None:
            self._recorder.say("never_mind")
            return False
        line, meant = understood
        if among(line, "undo"):
            return self._undo()
        if aside := aside_in(line, self._playbook.humans(self._state)):
            self._recorder.aside(aside)
            return False
        if narration_commands.hear(self._recorder, line):
            return False
        typed = Typed(line, self._recorder.proposals(), meant, self._audience)
        try:
            intent = self._playbook.parse(self._state, typed)
        except Unclear as unclear:
            self._listener.asked(line, unclear)
            raise
        veils = self._recorder.narrators.veils
        if intent.confirm and not self._audience.confirm(veils.blanked(intent.confirm)):
            self._recorder.say("never_mind")
            return False
        steps, later = self._decide(intent)
        if steps and line and not typed.proposals and not among(line, "yes"):
            self._listener.accepted(line, speaker)
        self._recorder.show(*intent.blocks)
        for at, (command, events) in enumerate(steps):
            self._recorder.step(command, events, "human", undo_point=at == 0)
        self._carry_on(later)
        return bool(steps)

    def _decide(self, intent: Intent[Any]) -> tuple[list[tuple[Any, list[Any]]], Sequence[Any]]:
        state = self._state
        steps: list[tuple[Any, list[Any]]] = []
        for command in intent.now:
            try:
                events = self._playbook.decide(state, command)
            except NotThisTurn:
                wait = self._playbook.pass_turn(state)
                if wait is None or steps:
                    raise
                return [(wait, self._playbook.decide(state, wait))], intent.now + intent.later
            steps.append((command, events))
            state = reduce(self._playbook.evolve, events, state)
        return steps, intent.later

    def _carry_on(self, later: Sequence[Any]) -> None:
        for command in later:
            self._play_stand_ins()
            try:
                events = self._playbook.decide(self._state, command)
            except Refused:
                return
            self._recorder.step(command, events, "human", undo_point=False)

    def _play_stand_ins(self) -> None:
        while self.has_humans and self._automatic_step():
            pass

    def _automatic_step(self) -> bool:
        move = self._playbook.automatic(self._state, brisk=self._audience.at_keyboard)
        if move:
            command, by = move
            events = self._playbook.decide(self._state, command)
            self._recorder.step(command, events, by, undo_point=False)
        return move is not None

    def _undo(self) -> bool:
        if not self._history.can_undo:
            raise Refused("nothing_to_undo")
        peek = self._history.undo_would_peek
        if peek and not self._audience.confirm(MESSAGES("confirm_peek")):
            self._recorder.say("never_mind")
            return False
        self._recorder.keep(Undo(number=self._history.next_number, peek=peek))
        self._recorder.say("undone", peek=peek)
        return True

    def _reply(self, *, moved: bool, error: str | None = None) -> Reply:
        playbook, recorder = self._playbook, self._recorder
        if moved:
            self._play_stand_ins()
        state, proposals = self._state, recorder.proposals()
        blanked = recorder.narrators.veils.blanked
        precedents = [*map(blanked, recalled(playbook, self._history))]
        if moved and self.has_humans:
            situation = [Block(kind="info", text=precedent) for precedent in precedents]
            situation += playbook.situation(state, proposals)
            # With no prose in between, the same lines are still in sight.
            if recorder.passages or situation != self._last_shown:
                recorder.show(*situation)
            self._last_shown = situation
            self._teach()
        recorder.narrators.look_ahead(proposals)
        # Stand-ins' steps can be played again, and do not each need a wait for the drive.
        if self.has_humans or playbook.is_over(state) or (self._file and self._file.notices):
            recorder.sync()
        return Reply(
            events=tuple(recorder.events),
            passages=tuple(recorder.passages),
            proposals=tuple(playbook.advice(state, proposals)),
            precedents=tuple(precedents),
            view={"seed": self.seed, "peeks": self._history.peeks, **playbook.view(state)},
            choices=tuple(playbook.choices(state)),
            error=error,
            over=playbook.is_over(state),
            screen=tuple(recorder.screen),
            prompt=blanked(playbook.prompt(state)),
            clock=playbook.clock(state) if moved else None,
        )

    def _teach(self) -> None:
        """One new tip at a time, each when it first applies."""
        if self._tips_given is None:
            return
        for tip in self._playbook.tips(self._state):
            if tip not in self._tips_given:
                self._tips_given.add(tip)
                self._recorder.show(Block(kind="tip", text=tip))
                return


def explained(refusal: Refused, playbook: Playbook[Any, Any, Any], state: Any) -> str:
    if refusal.reason in MESSAGES:
        return MESSAGES(refusal.reason, **refusal.details)
    return playbook.explain(state, refusal)

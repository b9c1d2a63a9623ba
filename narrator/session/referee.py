"""Carries out commands: checks the seat, asks the rules, records the step, moves stand-ins."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from narrator.content.pack import Pack
from narrator.language.refusal import NotThisTurn, Refused
from narrator.session.definition import C, E, GameDefinition, Intent, K, S
from narrator.session.recorder import Recorder


class Move(NamedTuple, Generic[C, E]):
    command: C
    events: list[E]
    author: str


def check_seat(seat: str | None, allowed: Sequence[str]) -> None:
    if seat is not None and seat not in allowed:
        raise Refused("not_yours", seats=list(dict.fromkeys(allowed)))


class Referee(Generic[S, K, C, E]):
    def __init__(
        self, game: GameDefinition[S, K, C, E], pack: Pack, recorder: Recorder[S, K, C, E]
    ) -> None:
        self._engine, self._turns = game.engine, game.turns
        self._pack, self._recorder = pack, recorder

    @property
    def known(self) -> K:
        return self._engine.known(self._state)

    @property
    def humans(self) -> Sequence[str]:
        return self._turns.humans(self.known)

    @property
    def speaker(self) -> str:
        return self._turns.speaker(self.known)

    def obey(self, intent: Intent[C], seat: str | None, *, is_first: bool) -> bool:
        """Returns whether the game moved. `undo` goes back to before a line's first step."""
        moves, later = self._decide(intent, seat)
        self._recorder.show(*intent.blocks)
        for at, (command, events, author) in enumerate(moves):
            marks = {"undo_point": is_first, "words": intent.words} if at == 0 else {}
            self._recorder.step(command, events, "human", author, **marks)
        with suppress(Refused):
            for each in later:
                self.play_stand_ins()
                command, events, author = self._move(self._state, each, seat)
                self._recorder.step(command, events, "human", author)
        return bool(moves)

    def play_stand_ins(self) -> None:
        while self.humans and self.automatic_step():
            pass

    def automatic_step(self) -> bool:
        state, is_brisk = self._state, self._recorder.output.audience.at_keyboard
        if move := self._turns.automatic(state, self._pack, is_brisk):
            command, by = move
            seat = getattr(command, "hero", self.speaker) if by == "stand-in" else ""
            self._recorder.step(command, self._engine.decide(state, command, self._pack), by, seat)
        return move is not None

    @property
    def _state(self) -> S:
        return self._recorder.history.state

    def _decide(self, intent: Intent[C], seat: str | None) -> tuple[list[Move[C, E]], Sequence[C]]:
        """The moves to make now, and the commands left for later."""
        state, moves = self._state, list[Move[C, E]]()
        for command in intent.now:
            state = self._engine.after(state, moves[-1].events) if moves else state
            try:
                moves.append(self._move(state, command, seat))
            except NotThisTurn:
                wait = self._turns.pass_turn(self._engine.known(state))
                if wait is None or moves:
                    raise
                return [self._move(state, wait, seat)], intent.now + intent.later
        return moves, intent.later

    def _move(self, state: S, command: C, seat: str | None) -> Move[C, E]:
        allowed = self._turns.seats_for(self._engine.known(state), command)
        check_seat(seat, allowed)
        events = self._engine.decide(state, command, self._pack)
        return Move(command, events, seat or next(iter(allowed), ""))

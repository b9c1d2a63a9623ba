"""Opening saves of any game, and listing them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from narrator.journal.folder import is_listed, save_paths
from narrator.journal.history import History, Precedent, Record, Reducer
from narrator.journal.reading import Contents, SaveError, read_save
from narrator.journal.records import Header, Proposed, Setup, Told, Undo, Usage, Veiled
from narrator.journal.summaries import Summaries
from narrator.language.veils import Veils
from narrator.session.definition import C, E, GameDefinition, K, S

_RECENT = 10
_A_FAIR_TRY = 15

# What parsing and replaying raise on a record that the engine could not have written.
DAMAGE = (ValueError, LookupError, AssertionError, AttributeError, TypeError, StopIteration)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    played: datetime
    summary: str


Registry = Callable[[str], GameDefinition | None]
"""Finds a game by the name that its saves give."""


@dataclass(frozen=True)
class Save:
    """A save's lines, and the game that can replay them."""

    path: Path
    contents: Contents
    game: GameDefinition

    @classmethod
    def of(cls, path: Path, contents: Contents, registry: Registry) -> "Save":
        if game := registry(contents.header.game):
            return cls(path, contents, game)
        raise SaveError("unknown_game", path)

    def history(self) -> History[Any]:
        return deque(self.replay(), maxlen=1)[0][2]

    def replay(self) -> Iterator[tuple[int, Record, History[Any]]]:
        """Each record with its line number, and the game just before that record is applied."""
        history = new_history(self.contents.header, self.game)
        records = _records(self.game.engine.step_type)
        for number, line in self.contents.numbered[1:]:
            with _damage_at(self.path, number):
                record = records.validate_json(line)
            yield number, record, history
            with _damage_at(self.path, number):
                history.apply(record)
        if history.next_number == 1:
            raise SaveError("never_began", self.path)


def new_history(header: Header, game: GameDefinition[S, K, C, E]) -> History[S]:
    def precedent(state: S, event: E, proposed: Proposed | None) -> Precedent | None:
        known = game.engine.known(state)
        is_current = proposed and proposed.about == game.adviser.pending_ruling(known)
        return game.adviser.precedent(
            known, event, proposed.proposals if proposed and is_current else ()
        )

    blank = game.engine.blank(header.seed, header.rules)
    return History(blank, Reducer(game.engine.evolve, precedent))


@contextmanager
def _damage_at(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise SaveError("damaged", path, line=line) from None


def has_played(game: str) -> bool:
    """Whether a recent save of this game holds more than a few of a human's own commands."""
    recent = (path.read_bytes() for path in save_paths()[:_RECENT])
    of_this_game = (save for save in recent if f'"game":"{game}"'.encode() in save)
    return any(save.count(b'"by":"human"') >= _A_FAIR_TRY for save in of_this_game)


def is_a_saga(path: Path) -> bool:
    with path.open("rb") as file:
        return b'"saga":{' in file.readline()


def saved_games(
    registry: Registry, veils: Sequence[str], *, only_sagas: bool = False
) -> Iterator[SavedGame]:
    summaries, hidden = Summaries(), Veils(tuple(veils))
    for path in filter(is_a_saga, save_paths()) if only_sagas else save_paths():
        status = path.stat()
        try:
            if (summary := summaries.get(path, status)) is None:
                save = Save.of(path, read_save(path), registry)
                summaries.put(path, status, summary := summary_of(save.game, save.history()))
            summary = hidden.blanked(summary)
        except SaveError as error:
            summary = str(error)
        yield SavedGame(path, datetime.fromtimestamp(status.st_mtime), summary)


def summary_of(game: GameDefinition[S, K, C, E], history: History[S]) -> str:
    summary = game.presenter.summary(game.engine.known(history.state))
    return Veils(tuple(history.veils)).blanked(summary)


def note_summary(path: Path, game: GameDefinition[S, K, C, E], history: History[S]) -> None:
    """Spares `saved_games` the replay of a game that has just been played."""
    with suppress(OSError):
        if is_listed(path):
            Summaries().put(path, path.stat(), summary_of(game, history))


@cache
def _records(step_type: Callable[[], Any]) -> TypeAdapter[Record]:
    kinds = step_type() | Undo | Told | Proposed | Veiled | Usage | Setup
    tagged: Any = Annotated[kinds, Field(discriminator="record")]
    return TypeAdapter(tagged)

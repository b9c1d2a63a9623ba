"""Opening saves of any game, and listing them."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from narrator.content.pack import Pack
from narrator.journal.folder import save_paths
from narrator.journal.history import History, Record
from narrator.journal.reading import Contents, SaveError, read_save
from narrator.journal.records import Header, Proposed, Setup, Told, Undo, Usage, Veiled
from narrator.language.veils import Veils
from narrator.session.playbook import Playbook

_RECENT = 10
_A_FAIR_TRY = 15

GAMES = ("delve", "cards")

# What parsing and folding raise on a record that the engine could not have written.
DAMAGE = (ValueError, LookupError, AssertionError, AttributeError, TypeError, StopIteration)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    played: datetime
    summary: str


def playbook_for(game: str, pack: Pack) -> Playbook[Any, Any, Any]:
    """Only the game that is played is imported."""
    if game == "cards":
        from narrator.games.cards.playbook import Cards

        return Cards(pack)
    from narrator.games.delve.playbook import Delve

    return Delve(pack)


@cache
def reader(game: str) -> Playbook[Any, Any, Any]:
    """A playbook for reading saves, which needs no content."""
    return playbook_for(game, Pack())


def new_history(header: Header) -> History[Any]:
    playbook = reader(header.game)
    return History(playbook.blank(header.seed, header.rules), playbook)


def fold(path: Path, contents: Contents) -> History[Any]:
    return deque(folding(path, contents), maxlen=1)[0][2]


def folding(path: Path, contents: Contents) -> Iterator[tuple[int, Record, History[Any]]]:
    """Each record with its line number, and the game just before that record is applied."""
    if contents.header.game not in GAMES:
        raise SaveError("unknown_game", path)
    history, records = new_history(contents.header), _records(contents.header.game)
    for number, line in contents.numbered[1:]:
        with _damage_at(path, number):
            record = records.validate_json(line)
        yield number, record, history
        with _damage_at(path, number):
            history.apply(record)
    if history.next_number == 1:
        raise SaveError("never_began", path)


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


def saved_games(veils: Sequence[str]) -> Iterator[SavedGame]:
    for path in save_paths():
        try:
            contents = read_save(path)
            history = fold(path, contents)
            summary = reader(contents.header.game).summary(history.state)
            summary = Veils((*veils, *history.veils)).blanked(summary)
        except SaveError as error:
            summary = str(error)
        yield SavedGame(path, datetime.fromtimestamp(path.stat().st_mtime), summary)


@cache
def _records(game: str) -> TypeAdapter[Record]:
    kinds = reader(game).step_type | Undo | Told | Proposed | Veiled | Usage | Setup
    tagged: Any = Annotated[kinds, Field(discriminator="record")]
    return TypeAdapter(tagged)

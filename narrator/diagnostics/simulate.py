"""Balance figures from many games of stand-ins."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from signal import SIG_IGN, SIGINT, signal
from typing import Any

from narrator import games
from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.games.figures import Counts
from narrator.session.headless import play_headless
from narrator.session.seating import Seating

_MOST_STEPS_A_ROOM = 400
_CHUNK = 10


@dataclass(frozen=True)
class Trial:
    game: str
    seats: int
    rules: Rules
    pack: Pack
    seed: str
    player: str | None = None


def simulate(trial: Trial, count: int, progress: Callable[[int], None]) -> dict[str, Any]:
    counts: Counts = Counter()
    for done in _chunks(trial, count):
        counts += done
        progress(counts["games"])
    player = {"player": trial.player} if trial.player else {}
    return {
        "game": trial.game,
        "seats": trial.seats,
        **player,
        **games.balance(trial.game).figures(counts),
    }


def _chunks(trial: Trial, count: int) -> Iterator[Counts]:
    chunks = [range(at, min(at + _CHUNK, count)) for at in range(0, count, _CHUNK)]
    yield _played(trial, chunks.pop(0))  # here, so that a table that cannot be seated says so
    if len(chunks) < 2:
        yield from map(partial(_played, trial), chunks)
        return
    pool = ProcessPoolExecutor(initializer=_start_worker, initargs=(trial,))
    try:
        yield from pool.map(_played_in_worker, chunks)
    finally:
        pool.shutdown(cancel_futures=True)


_worker_trial: list[Trial] = []


def _start_worker(trial: Trial) -> None:
    """A worker is sent the pack once, and leaves Ctrl-C to the process that started it."""
    signal(SIGINT, SIG_IGN)
    _worker_trial.append(trial)


def _played_in_worker(numbers: Iterable[int]) -> Counts:
    return _played(_worker_trial[0], numbers)


def _played(trial: Trial, numbers: Iterable[int]) -> Counts:
    game, seating = games.definition(trial.game), Seating((), trial.seats, auto=True)
    most_steps = _MOST_STEPS_A_ROOM * max(trial.rules.delve.rooms, 12)
    most_steps *= trial.rules.delve.saga.levels if trial.rules.delve.saga else 1
    balance = games.balance(trial.game)
    player = balance.players.get(trial.player or "", lambda known: None)
    counts: Counts = Counter()
    for number in numbers:
        blank = game.engine.blank(f"{trial.seed}{number}", trial.rules)
        events = play_headless(game, trial.pack, blank, seating, None, most_steps, player)
        counts += balance.count(events)
    return counts

"""One table: who sits at it, its game, and telling its pages when something changes.

All of this runs on the event loop. Only the game's own work is done in a thread, a line at a time.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from time import monotonic

from narrator import games
from narrator.api import Game, open_save
from narrator.journal.history import Record
from narrator.language.refusal import Refused
from narrator.session.reply import Reply, veiled
from narrator.session.seating import Seating
from narrator.session.snapshot import Snapshot
from narrator.web.links import Links, file_for
from narrator.web.lobby import Lobby
from narrator.web.story import Story

MOST_STREAMS = {"seat": 8, "host": 8, "join": 32, "stage": 32}

_MOST_QUEUED = 32
_NOTICEABLE_WAIT = 0.2  # seconds, after which pages are shown a line still being played
_WORDS_A_SECOND = 4
_LONGEST_PAUSE = 20


class Watcher:
    """One open page. Changes are not queued for it, so a stalled one costs nothing."""

    def __init__(self) -> None:
        self.is_behind, self.is_closed = asyncio.Event(), False
        self.is_behind.set()


class Sitting:
    """A game in progress, and where it stood when the last line was finished."""

    def __init__(self, game: Game) -> None:
        assert game.path
        save = open_save(game.path)
        self.game, self.header, self.story = game, save.contents.header, Story(save.game)
        self.adapter = games.table_adapter(self.header.game)
        for _, record, history in save.replay():
            self.story.apply(record, history.state)
        self.settle()

    def settle(self) -> None:
        self.snapshot: Snapshot = self.game.snapshot
        self.version = self.story.version
        self.situation = self.snapshot.situation(None)
        board = self.adapter.board(self.snapshot.known, self.situation)
        self.board = veiled(board, self.snapshot.veils)

    @property
    def humans(self) -> list[str]:
        return [*self.snapshot.game.turns.humans(self.snapshot.known)]


class Table:
    def __init__(self, opening: Lobby | Game, folder: Path) -> None:
        """`folder` is where links are kept."""
        self.lobby = opening if isinstance(opening, Lobby) else None
        self.sitting: Sitting | None = None
        self.links, self.address = Links(), ""
        self.is_waiting = False
        """A line has been with the narrator for long enough to notice."""
        self.deadline: float | None = None
        self.changes = 0
        self._folder, self._lock, self._queued = folder, asyncio.Lock(), 0
        self._watchers: defaultdict[str, list[Watcher]] = defaultdict(list)
        self._timer: asyncio.Task[None] | None = None
        self._timer_set_for: object = None
        if isinstance(opening, Game):
            self.sitting = Sitting(opening)
            self.links = Links.load(file_for(self.sitting.header, folder))
        elif gm := opening.seating.fixed_gm:
            self.links.issue(gm)

    @property
    def playing(self) -> Sitting:
        if self.sitting is None:
            raise Refused("not_begun")
        return self.sitting

    @property
    def gathering(self) -> Lobby:
        if self.lobby is None:
            raise Refused("has_begun")
        return self.lobby

    @property
    def is_starting(self) -> bool:
        return self.lobby is not None and self._lock.locked()

    @property
    def fixed_gm(self) -> str | None:
        if self.lobby:
            return self.lobby.seating.fixed_gm
        snapshot = self.playing.snapshot
        gm: str = snapshot.known.gm
        return gm if snapshot.game.secrets(snapshot.state, gm) else None

    @property
    def open_seats(self) -> list[str]:
        """Those that the join page offers. A fixed GM's is never one."""
        humans = sorted(self.sitting.humans) if self.sitting else []
        return [name for name in humans if name not in {*self.links.claimed, self.fixed_gm}]

    def open(self) -> None:
        """Call this on the event loop, once there is a game."""
        sitting, loop = self.playing, asyncio.get_running_loop()
        sitting.game.follow(lambda *saved: loop.call_soon_threadsafe(self._on_saved, *saved))
        self._settle()

    def close(self) -> None:
        if self.sitting:
            self.sitting.game.close()

    def url(self, token: str) -> str:
        return f"{self.address}/{token}"

    def is_here(self, seat: str) -> bool:
        return bool(self._watchers.get(self.links.seats.get(seat, "")))

    @contextmanager
    def watching(self, token: str, most: int) -> Iterator[Watcher]:
        """Beyond `most` pages, closes the oldest, which a phone that slept may have left open."""
        watchers, watcher = self._watchers[token], Watcher()
        watchers.append(watcher)
        for old in watchers[:-most]:
            old.is_closed = True
        self.changed()
        try:
            yield watcher
        finally:
            watchers.remove(watcher)
            self.changed()

    def changed(self) -> None:
        self.changes += 1
        for watcher in (each for watchers in self._watchers.values() for each in watchers):
            watcher.is_behind.set()

    def keep_links(self) -> None:
        if self.sitting:
            self.links.save(file_for(self.sitting.header, self._folder))
        self.changed()

    def claim(self, seat: str) -> None:
        if seat not in self.links.claimed:
            self.links.claimed.add(seat)
            self.keep_links()

    async def start(self, seating: Seating, preset: str | None) -> None:
        async with self._lock:
            start = partial(self.gathering.start, seating, preset)
            with self._noticing_a_wait():
                self.sitting = await asyncio.to_thread(lambda: Sitting(start()))
            self.lobby = None
            self.open()
            self.keep_links()

    async def play(
        self, line: str, seat: str | None, version: int | None = None, *, by_person: bool = False
    ) -> Reply:
        """With a `version`, the line is refused if it comes from a page that is out of date."""
        sitting = self.playing
        if self._lock.locked() and seat and (reply := sitting.game.while_busy(line, seat)):
            return reply

        def send() -> Reply:
            return sitting.game.send(line, seat, ask_first=by_person)

        return await self._in_turn(
            send, lambda: version is None or sitting.story.is_current(seat or "", version)
        )

    def stop_the_clock(self, seat: str) -> None:
        if self.deadline and self._timer and seat in self.playing.snapshot.waiting_for:
            self._timer.cancel()
            self.deadline = None
            self.changed()

    async def _in_turn(
        self, work: Callable[[], Reply], is_wanted: Callable[[], bool] = lambda: True
    ) -> Reply:
        if self._queued >= _MOST_QUEUED:
            raise Refused("too_fast")

        async def when_free() -> Reply:
            self._queued += 1
            try:
                async with self._lock:
                    if not is_wanted():
                        raise Refused("out_of_date")
                    with self._noticing_a_wait():
                        reply = await asyncio.to_thread(work)
                        # Quick work can end with no turn of the loop, and its records still queued.
                        await asyncio.sleep(0)
                        self._settle()
                    return reply
            finally:
                self._queued -= 1

        # A line that has begun is finished, even if whoever sent it has gone.
        return await asyncio.shield(when_free())

    @contextmanager
    def _noticing_a_wait(self) -> Iterator[None]:
        def notice() -> None:
            self.is_waiting = True
            self.changed()

        later = asyncio.get_running_loop().call_later(_NOTICEABLE_WAIT, notice)
        try:
            yield
        finally:
            later.cancel()
            self.is_waiting = False
            self.changed()

    def _on_saved(self, record: Record, before: object) -> None:
        self.playing.story.apply(record, before)
        if self.is_waiting:
            self.changed()

    def _settle(self) -> None:
        sitting = self.playing
        sitting.settle()
        if newcomers := [name for name in sitting.humans if name not in self.links.seats]:
            for name in newcomers:
                self.links.issue(name)
            self.keep_links()
        if (known := sitting.snapshot.known) is not self._timer_set_for:
            self._timer_set_for = known
            self._set_the_timer()

    def _set_the_timer(self) -> None:
        """For a challenge's clock, or the next step of a game of stand-ins."""
        sitting = self.playing
        snapshot, self.deadline = sitting.snapshot, None
        if self._timer:
            self._timer.cancel()
        if seconds := snapshot.game.presenter.clock(snapshot.known):
            self.deadline = monotonic() + seconds
            self._after(seconds, partial(sitting.game.send, "time", snapshot.waiting_for[0]))
        elif not (sitting.humans or snapshot.known.over):
            last = sitting.story.latest(1, snapshot.veils).get(sitting.game.steps - 1)
            words = sum(len(line.block.text.split()) for line in last.lines) if last else 0
            self._after(min(words / _WORDS_A_SECOND, _LONGEST_PAUSE), sitting.game.advance)

    def _after(self, seconds: float, work: Callable[[], Reply]) -> None:
        known = self._timer_set_for

        async def wait() -> None:
            await asyncio.sleep(seconds)
            with suppress(Refused):
                await self._in_turn(work, lambda: self._timer_set_for is known)

        self._timer = asyncio.create_task(wait())

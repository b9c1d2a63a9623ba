"""Making each visitor's page, in parts that can be sent one by one as they change."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from time import monotonic
from typing import Any, NamedTuple

import segno
from markupsafe import Markup

from narrator.content.wording import Wording, digest, printable
from narrator.publishing.pages import macros, page
from narrator.session.displays import Map
from narrator.session.reply import veiled
from narrator.web.actions import Outcome
from narrator.web.chart import chart
from narrator.web.links import Visitor
from narrator.web.story import Line
from narrator.web.table import Sitting, Table

STEPS_SHOWN = 30

# In squares from the party. More would be too small for a television, or too big to send.
_REACH = {"stage": 2, "seat": 6}
_MOST_MAPPED = 60  # rooms on a GM's map, beyond which it too keeps near the party


class View(NamedTuple):
    """All that one visitor is sent."""

    layout: str
    title: str
    parts: dict[str, Markup]
    story: dict[int, Markup]
    before: int | None = None
    """The place of the step before those, if there is one."""
    version: int = 0
    clock: float | None = None
    veils: str = ""
    """Changes with the veils, when a page must drop the older story that it holds."""

    def since(self, last: "View") -> dict[str, object]:
        parts = {name: html for name, html in self.parts.items() if last.parts.get(name) != html}
        story = {at: html for at, html in self.story.items() if last.story.get(at) != html}
        return {**self._asdict(), "parts": parts, "story": story, "order": [*self.story]}


class Pages:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._shared: dict[str, Any] = {}
        self._made_at = -1

    def whole(self, visitor: Visitor) -> str:
        view = self.view(visitor)
        return page("table/page.html", view=view, visitor=visitor, title=view.title)

    def view(self, visitor: Visitor) -> View:
        table, role = self._table, visitor.role
        if self._made_at != table.changes:
            self._shared, self._made_at = {}, table.changes
        if table.sitting and role in ("seat", "stage"):
            return self._game(table.sitting, visitor)
        game = table.lobby.game if table.lobby else table.playing.header.game
        words = Wording(f"messages/{game}/table")
        values = {"table": table, "visitor": visitor, "about": words("about"), "qr": _qr}
        parts = {
            "welcome": _part("gathering", "welcome", **values),
            "company": _part("gathering", "company", **values),
        }
        return View("gathering", words("name"), parts, {})

    def earlier(self, before: int | None = None) -> tuple[dict[int, Markup], int | None]:
        sitting = self._table.playing
        steps = sitting.story.latest(STEPS_SHOWN + 1, sitting.snapshot.veils, before)
        preceding = min(steps) if len(steps) > STEPS_SHOWN else None
        for step in steps.values():
            step.page = step.page or _part("game", "step", lines=step.lines)
        return {at: step.page for at, step in steps.items() if at != preceding}, preceding

    def _game(self, sitting: Sitting, visitor: Visitor) -> View:
        table, board = self._table, sitting.board
        parts = {
            "masthead": self._shared_part("masthead", board=board),
            "party": self._shared_part("party", board=board, table=table, sitting=sitting),
            "scene": self._shared_part("scene", board=board),
            "call": self._shared_part("call", board=board, is_waiting=table.is_waiting),
        }
        if visitor.role == "stage":
            parts["roll"] = _part("game", "roll", line=self._last_roll(sitting))
            parts["invite"] = _part("game", "invite", table=table)
        else:
            parts |= self._own_parts(sitting, visitor)
        if board.map and "map" not in parts:
            drawing = partial(_map, board.map, board.title, _REACH[visitor.role])
            parts["map"] = self._cached(f"{visitor.role} map", drawing)
        story, before = self._cached("story", self.earlier)
        clock = table.deadline and round(max(table.deadline - monotonic(), 0), 1)
        layout = f"{visitor.role} {sitting.header.game}"
        veils = digest(repr(sitting.snapshot.veils.topics))
        return View(layout, board.title, parts, story, before, sitting.version, clock, veils)

    def _own_parts(self, sitting: Sitting, visitor: Visitor) -> dict[str, Markup]:
        table, snapshot, seat = self._table, sitting.snapshot, visitor.seat
        hand = secrets = None
        if seat in sitting.humans:
            hand = sitting.adapter.hand(snapshot.context(seat), sitting.situation)
            hand = veiled(hand, snapshot.veils)
            secrets = snapshot.game.secrets(snapshot.state, seat)
        me = next((one for one in sitting.board.party if one.name == seat), None)
        is_gm = seat == snapshot.known.gm
        values = {"table": table, "sitting": sitting, "visitor": visitor, "hand": hand}
        parts = {
            "masthead": _part("game", "masthead", board=sitting.board, me=me),
            "moves": _part("seat", "moves", **values),
            "sheet": _part("seat", "sheet", one=hand and hand.sheet),
            "settings": _part("seat", "settings", qr=_qr, **values),
            "direction": _part("seat", "direction", **values) if is_gm else Markup(),
            "secrets": _part("seat", "secrets", block=secrets and secrets.under(snapshot.veils)),
        }
        if secrets and (whole := sitting.adapter.whole_map(snapshot.state)):
            reach = _MOST_MAPPED if len(whole.rooms) <= _MOST_MAPPED else _REACH["seat"]
            parts["map"] = _map(veiled(whole, snapshot.veils), sitting.board.title, reach)
        return parts

    def _last_roll(self, sitting: Sitting) -> Line | None:
        steps = sitting.story.latest(STEPS_SHOWN, sitting.snapshot.veils).values()
        rolls = [line for step in steps for line in step.lines if line.face or line.card]
        return rolls[-1] if rolls else None

    def _shared_part(self, name: str, **values: object) -> Markup:
        """A part that is the same for everyone."""
        made: Markup = self._cached(name, lambda: _part("game", name, **values))
        return made

    def _cached(self, name: str, make: Callable[[], Any]) -> Any:
        if name not in self._shared:
            self._shared[name] = make()
        return self._shared[name]


def answer(outcome: Outcome) -> Markup:
    return _part("seat", "answer", outcome=outcome)


def _map(whole: Map, centre: str, reach: int) -> Markup:
    return _part("game", "map", chart=chart(whole, centre, reach))


def _part(file: str, name: str, /, **values: object) -> Markup:
    return Markup(printable(getattr(_macros(file), name)(**values)).strip())


@cache
def _macros(file: str) -> object:
    return macros(f"table/{file}.html")


@lru_cache(maxsize=32)
def _qr(url: str) -> Markup:
    code = segno.make_qr(url, error="m")
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))

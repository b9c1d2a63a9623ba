"""The table's routes. Every one but the static files begins with a link's token."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ValidationError
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from narrator import games
from narrator.api import open_save
from narrator.content.trouble import Trouble
from narrator.episodes.cutting import Cut, build
from narrator.episodes.formats import FORMATS, written
from narrator.language.refusal import Refused
from narrator.publishing.pages import page
from narrator.session.recorder import Output
from narrator.session.reply import MESSAGES, Block, Reply
from narrator.session.timeline import read_timeline
from narrator.web import pages
from narrator.web.actions import ACTIONS, Outcome
from narrator.web.guards import MOST_BYTES, WORDS, Guard, RateLimit
from narrator.web.links import Visitor
from narrator.web.table import MOST_STREAMS, Table

_HEARTBEAT = 10  # seconds
_STATIC = {"table.css": "text/css", "table.js": "text/javascript", "icon.svg": "image/svg+xml"}
_STATUS = {"not_allowed": 403, "too_fast": 429, "no_such_link": 404, "bad_request": 400}

Handler = Callable[[Request, Visitor], Awaitable[Response]]


class _Sent(BaseModel):
    line: str


def application(table: Table) -> ASGIApp:
    site = _Site(table)
    routes = [
        Route("/static/{name}", _static),
        Route("/{token}", site.admitting(site.page)),
        Route("/{token}/events", site.admitting(site.events)),
        Route("/{token}/earlier/{before:int}", site.admitting(site.earlier)),
        Route("/{token}/script.{suffix}", site.admitting(site.script)),
        Route("/{token}/reply", site.admitting(site.reply)),
        Route("/{token}/send", site.admitting(site.send), methods=["POST"]),
        Route("/{token}/act", site.admitting(site.act), methods=["POST"]),
    ]
    app = Starlette(routes=routes, exception_handlers={404: _not_found}, max_body_size=MOST_BYTES)
    return Guard(app, table.address)


class _Site:
    def __init__(self, table: Table) -> None:
        self._table, self._pages, self._rate = table, pages.Pages(table), RateLimit()
        self._writing = asyncio.Lock()
        self._scripts: dict[tuple[int, tuple[str, ...], str], str] = {}

    def admitting(self, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            visitor = self._table.links.visitor(request.path_params["token"])
            if visitor is None:
                raise HTTPException(404)
            try:
                if not self._rate.allows(visitor.token):
                    raise Refused("too_fast")
                return await handler(request, visitor)
            except (ValidationError, ClientDisconnect):
                return _refusal(Refused("bad_request"))
            except (Refused, Trouble) as refusal:
                return _refusal(refusal)

        return endpoint

    async def page(self, request: Request, visitor: Visitor) -> Response:
        return HTMLResponse(self._pages.whole(visitor))

    async def events(self, request: Request, visitor: Visitor) -> Response:
        if visitor.seat:  # not on `page`, which a chat program fetches to show a preview
            self._table.claim(visitor.seat)
        return EventSourceResponse(
            self._updates(visitor),
            ping=_HEARTBEAT,
            ping_message_factory=lambda: ServerSentEvent("", event="alive"),
            send_timeout=2 * _HEARTBEAT,
        )

    async def earlier(self, request: Request, visitor: Visitor) -> Response:
        if visitor.role == "join":
            raise Refused("not_allowed")
        story, before = self._pages.earlier(request.path_params["before"])
        return JSONResponse({"story": story, "before": before})

    async def script(self, request: Request, visitor: Visitor) -> Response:
        suffix, sitting = f".{request.path_params['suffix']}", self._table.playing
        if suffix not in FORMATS:
            raise HTTPException(404)
        if not sitting.snapshot.known.over:
            raise Refused("not_over")
        key = (sitting.version, sitting.snapshot.veils.topics, suffix)
        async with self._writing:  # it takes seconds for a long game, so it is made once
            if key not in self._scripts:
                self._scripts = {k: text for k, text in self._scripts.items() if k[:2] == key[:2]}
                self._scripts[key] = await asyncio.to_thread(self._script, suffix)
        attached = {"content-disposition": f'attachment; filename="script{suffix}"'}
        return Response(self._scripts[key], headers=attached, media_type="text/plain")

    async def reply(self, request: Request, visitor: Visitor) -> Response:
        if visitor.role == "join":
            raise Refused("not_allowed")
        sitting = self._table.playing
        if visitor.seat:
            return _json(sitting.game.reply(visitor.seat))
        return _json(sitting.snapshot.reply("", Output(screen=sitting.snapshot.recap())))

    async def send(self, request: Request, visitor: Visitor) -> Response:
        if not visitor.seat:
            raise Refused("not_allowed")
        sent = _Sent.model_validate_json(await request.body())
        self._table.claim(visitor.seat)
        return _json(await self._table.play(sent.line, visitor.seat))

    async def act(self, request: Request, visitor: Visitor) -> Response:
        action = ACTIONS.validate_json(await request.body())
        if visitor.role not in action.roles:
            raise Refused("not_allowed")
        outcome = await action.run(self._table, visitor)
        told = {"html": pages.answer(outcome), "done": outcome.is_done, "go": outcome.go_to}
        return JSONResponse(told)

    def _script(self, suffix: str) -> str:
        sitting = self._table.playing
        assert sitting.game.path
        timeline = read_timeline(open_save(sitting.game.path), sitting.snapshot.veils.topics)
        return written(build(timeline, games.script_adapter(sitting.header.game), Cut()), suffix)

    async def _updates(self, visitor: Visitor) -> AsyncIterator[str]:
        """After each change, yields whatever differs from what this page was last sent."""
        table, last = self._table, pages.View("", "", {}, {})
        with table.watching(visitor.token, MOST_STREAMS[visitor.role]) as watcher:
            while await watcher.is_behind.wait() and not watcher.is_closed:
                watcher.is_behind.clear()
                if table.links.visitor(visitor.token) is None:
                    yield json.dumps({"layout": "gone"})
                    return
                view = self._pages.view(visitor)
                if view != last:
                    yield json.dumps(view.since(last))
                last = view


def _json(reply: Reply) -> Response:
    return Response(json.dumps(reply.model_dump(mode="json")), media_type="application/json")


def _refusal(refusal: Refused | Trouble) -> Response:
    if isinstance(refusal, Refused):
        words = WORDS if refusal.reason in WORDS else MESSAGES
        text, status = words(refusal.reason, **refusal.details), _STATUS.get(refusal.reason, 409)
    else:
        text, status = str(refusal), 409
    html = pages.answer(Outcome((Block(kind="error", text=text),)))
    return JSONResponse({"error": text, "html": html}, status)


async def _not_found(request: Request, error: Exception) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(page("table/gone.html", title=WORDS("no_such_link")), 404)
    return _refusal(Refused("no_such_link"))


async def _static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _STATIC:
        raise HTTPException(404)
    return Response(_read(name), media_type=_STATIC[name])


@cache
def _read(name: str) -> bytes:
    return (files("narrator.config") / "pages" / "table" / name).read_bytes()

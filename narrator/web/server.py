"""Listening, and running the table until it is stopped."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from narrator.content.trouble import Trouble
from narrator.web.app import application
from narrator.web.guards import MOST_CONNECTIONS, WORDS
from narrator.web.table import Table

USUAL_PORT = 8642
LOOPBACK = "127.0.0.1"

_GRACE = 2  # seconds for open requests, at the end


def listen(port: int | None, earlier: int, *, lan: bool) -> socket.socket:
    """With no port, or 0, it tries the game's `earlier` one first, so that its links still work."""
    host = "0.0.0.0" if lan else LOOPBACK
    if not port:
        with suppress(OSError):
            return socket.create_server((host, earlier or (0 if port == 0 else USUAL_PORT)))
        port = 0
    try:
        return socket.create_server((host, port))
    except OSError as error:
        raise Trouble(WORDS("cannot_listen", port=port, cause=error.strerror)) from None


def lan_address() -> str:
    """Asks the system which address it would use to reach outside. No packet is sent."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise Trouble(WORDS("no_lan")) from None
        return str(probe.getsockname()[0])


def run(table: Table, listening: socket.socket, announce: Callable[[], None]) -> None:
    config = uvicorn.Config(
        application(table),
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,  # every address in it would be somebody's seat
        server_header=False,
        proxy_headers=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=_GRACE,
    )
    # Sockets inherit this. Without it, a small update waits for the one before to be acknowledged.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    async def serve() -> None:
        if table.sitting:
            table.open()
            table.keep_links()
        announce()
        try:
            await uvicorn.Server(config).serve([listening])
        finally:
            table.close()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())

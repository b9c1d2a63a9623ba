"""The one event loop and the connection pools that every model in the process shares."""

import asyncio
import socket
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import ip_address
from threading import Lock, Thread
from typing import Any, ClassVar, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
import openai

T = TypeVar("T")

# Further requests queue, so that hundreds of games stay within a process's file handles.
_LIMITS = httpx2.Limits(max_connections=200, max_keepalive_connections=50)


class Connections:
    """Runs requests on an event loop, since only cancelling a task can end an endless reply."""

    _lock = Lock()
    _shared: ClassVar["Connections | None"] = None

    def __init__(self) -> None:
        self._users = 0
        self._pools: dict[bool, httpx2.AsyncClient] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @classmethod
    def acquire(cls) -> "Connections":
        with cls._lock:
            cls._shared = shared = cls._shared or cls()
            shared._users += 1
            return shared

    def release(self) -> None:
        with self._lock:
            self._users -= 1
            if self._users:
                return
            Connections._shared = None
        for pool in self._pools.values():
            self.run(pool.aclose()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def pool(self, *, by_proxy: bool) -> httpx2.AsyncClient:
        with self._lock:
            if by_proxy not in self._pools:
                # Given a transport, httpx2 ignores the proxy settings.
                direct = None if by_proxy else httpx2.AsyncHTTPTransport(limits=_LIMITS)
                self._pools[by_proxy] = openai.DefaultAsyncHttpxClient(
                    transport=direct, limits=_LIMITS
                )
            return self._pools[by_proxy]


def goes_by_proxy(url: str) -> bool:
    parts = urlsplit(url)
    has_proxy = not getproxies().keys().isdisjoint((parts.scheme, "all"))
    host = (parts.hostname or "").rstrip(".")
    return has_proxy and not (_is_this_machine(host) or proxy_bypass(parts.netloc.split("@")[-1]))


def _is_this_machine(host: str) -> bool:
    own = socket.gethostname().casefold()
    if host in ("localhost", own, f"{own}.local") or host.endswith(".localhost"):
        return True
    with suppress(OSError, ValueError):
        family, *_, address = socket.getaddrinfo(host, 0, flags=socket.AI_NUMERICHOST)[0]
        if not ip_address(address[0]).is_loopback:
            with socket.socket(family) as probe:
                probe.bind(address)  # which only one of this machine's own addresses allows
        return True
    return False

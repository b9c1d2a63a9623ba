"""What is asked of a model and what can go wrong. Importing this does not import openai."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, Protocol
from urllib.parse import urlsplit

Cause = Literal[
    "unreachable", "too_slow", "no_key", "bad_key", "unknown_model", "no_credit", "busy",
    "server_error", "refused", "too_long", "bad_reply", "only_reasoning", "unfit", "no_client",
    "capped", "batch_capped", "batch_too_slow", "foreign", "unearned", "loading", "never_loaded",
    "no_memory", "data_policy", "wrong_address", "forbidden", "refused_words", "bad_tls",
    "no_way_through",
]  # fmt: skip

LOAD_SECONDS = 300
"""The longest that a server is given to load its model."""


@dataclass(frozen=True)
class ModelSettings:
    name: str
    base_url: str
    key: str | None = field(default=None, repr=False)
    is_openai: bool = False
    """Whether this is the address that the OPENAI_* variables are meant for."""
    passage_seconds: float = 20
    proposal_seconds: float = 8
    look_ahead: bool = True
    token_cap: int = 250_000
    """The most tokens for one game. 0 means no cap."""
    batch_seconds: float = 900
    batch_token_cap: int = 1_000_000
    """The most tokens for one run of prep, describe or retell."""
    prices: tuple[float, float] | None = None
    """The prices of a million tokens in, and of a million out."""
    withheld_key: str = ""
    """The name of a setting whose key is not sent, because it is for another server."""
    audition: bool = True
    """Whether the model must earn each job. If not, it is trusted with all of them."""

    @property
    def address(self) -> str:
        """The base URL without any part that may hold a password."""
        url = urlsplit(self.base_url)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"


@dataclass(frozen=True)
class Request:
    system: str
    user: str
    most_tokens: int
    temperature: float = 0
    schema: dict[str, Any] | None = None
    allowance: float = field(default=inf, compare=False)
    """The tokens that its job may spend in all, retries included."""


@dataclass(frozen=True)
class Answer:
    text: str
    complete: bool = True
    reasoned: bool = False


@dataclass
class Tally:
    """What has been sent to the server, retries included."""

    requests: int = 0
    tokens_in: int = 0
    tokens_out: int = 0

    def add(self, tokens_in: int, tokens_out: int, requests: int = 0) -> None:
        self.tokens_in += tokens_in
        self.tokens_out += tokens_out
        self.requests += requests

    def include(self, other: "Tally") -> None:
        self.add(other.tokens_in, other.tokens_out, other.requests)

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out


class ModelFailed(Exception):
    def __init__(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = detail
        self.retry_after = retry_after


class Client(Protocol):
    def submit(self, request: Request, seconds: float, tally: Tally) -> Future[Answer]:
        """Ends within `seconds`, in an answer or in ModelFailed. Cancelling it hangs up."""

    def loaded(self) -> Future[None]:
        """After a `loading` failure, ends when it is worth asking again."""

    def models(self, seconds: float) -> Future[list[str]]:
        """The names that the server lists, if it will."""

    @property
    def adaptations(self) -> list[str]:
        """The parameters that this server has refused, and "reasoning" if the model does that."""

    def close(self) -> None: ...

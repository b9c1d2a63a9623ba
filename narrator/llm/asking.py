"""What is asked of a model and what can go wrong. Importing this does not import openai."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

Cause = Literal[
    "unreachable", "too_slow", "no_key", "bad_key", "unknown_model", "no_credit", "busy",
    "server_error", "refused", "bad_reply", "unfit", "no_client",
]  # fmt: skip


@dataclass(frozen=True)
class ModelSettings:
    name: str
    base_url: str
    key: str | None = field(default=None, repr=False)
    is_openai: bool = False
    """Whether this is the address that the OPENAI_* variables are meant for."""
    passage_seconds: float = 20
    proposal_seconds: float = 8


@dataclass(frozen=True)
class Request:
    system: str
    user: str
    most_tokens: int
    temperature: float = 0
    schema: dict[str, Any] | None = None


@dataclass(frozen=True)
class Answer:
    text: str
    complete: bool = True


class ModelFailed(Exception):
    def __init__(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = detail
        self.retry_after = retry_after


class Client(Protocol):
    def ask(self, request: Request, seconds: float) -> Answer:
        """Answers within `seconds`, or raises ModelFailed."""

    def close(self) -> None: ...

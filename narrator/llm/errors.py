"""Reading a server's refusal: its cause, the server's own reason, and how long to wait.

Servers disagree on statuses (Gemini's bad key and Anthropic's empty balance are both a 400), so
the words come first.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import MAXYEAR
from email.utils import mktime_tz, parsedate_tz
from html import unescape
from time import time

from narrator.content.wording import one_line
from narrator.llm.requests import Cause, ModelFailed

_READ = 20_000  # characters of a body
_DEEPEST = 8
_REASON_KEYS = ("error", "message", "detail", "msg", "metadata", "raw")
_BY_WORDS: dict[Cause, str] = {
    "no_credit": r"insufficient.(?:quota|balance|credit|funds)|credit balance"
    r"|(?:more|any|no|of) credits|spending limit|payment required",
    "bad_key": r"api.?key.{0,20}(?:not valid|invalid|expired)|(?:invalid|incorrect|valid) api.?key",
    "data_policy": r"data policy",
    "no_memory": r"(?:more|enough|out of|insufficient) (?:system |gpu |free )?(?:memory|resources)"
    r"|(?:unable|failed) to allocate",
    "loading": r"loading model|model is (?:still |currently )?loading",
    "too_long": r"context.(?:length|size|window)|`inputs` tokens"
    r"|(?:request|prompt|input) (?:is )?too (?:large|long)",
    "wrong_address": r"unexpected endpoint",
    "refused_words": r"content.filter|content management policy|moderation",
    "only_reasoning": r"json_validate_failed",
    "unknown_model": r"model.not.found|(?:not a valid|invalid|unknown|no such) model"
    r"|no models loaded|\bmodel\b.{0,100}(?:not found|not exist|decommissioned)",
    "forbidden": r"(?:location|country|region|territory)\b.{0,20}not supported",
    "server_error": r"internal server error",
    "busy": r"overloaded|server (?:is )?busy",
}
_BY_STATUS: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "forbidden",
    404: "wrong_address",
    405: "wrong_address",
    408: "busy",
    413: "too_long",
    429: "busy",
}
_NO_SUCH_PAGE = re.compile(r"(?i)^(?:404 )?(?:\w+ )?not found|^$|\b(?:url|route|path|post)\b")
_DURATION = r"(?:(\d{1,4})h)?(?:(\d{1,4})m(?!s))?(\d{1,6}(?:\.\d+)?) ?(ms|s)"
_BEFORE_A_WAIT = (r'retryDelay\\?": ?\\?"', "(?i)(?:retry|try again) (?:in|after) ")


def failure_from(status: int, body: object, headers: Mapping[str, str]) -> ModelFailed:
    reason = one_line(": ".join(dict.fromkeys(_reasons(body))))
    whole = (body if isinstance(body, str) else json.dumps(body))[:_READ]
    cause = _cause(status, reason, whole if whole[:1] in "[{" else reason)
    return ModelFailed(cause, reason, _seconds_to_wait(headers, whole))


def _cause(status: int, reason: str, whole: str) -> Cause:
    said = (cause for cause, words in _BY_WORDS.items() if re.search(f"(?i){words}", whole))
    if status == 429:  # where an offer of more credit is no sign that it has run out
        spent = re.search(r"(?i)insufficient.(?:quota|balance)|spending limit", whole)
        return "no_credit" if spent else "busy"
    if cause := next(said, None):
        return cause
    if status == 404 and not _NO_SUCH_PAGE.search(reason):
        return "unknown_model"
    otherwise: Cause = "server_error" if status >= 500 else "refused"
    return _BY_STATUS.get(status, "wrong_address" if 300 <= status < 400 else otherwise)


def _reasons(body: object, depth: int = 0) -> Iterator[str]:
    """The messages in a body. A gateway may hold another server's whole body as a string."""
    if depth > _DEEPEST:
        return
    if isinstance(body, str):
        text = body[:_READ].strip()
        with suppress(ValueError, RecursionError):
            if text[:1] in ("[", "{"):
                yield from _reasons(json.loads(text), depth + 1)
                return
        if text.startswith("<"):
            title = re.search(r"(?i)<title>([^<]*)", text)
            text = unescape(title[1]) if title else re.sub(r"<[^<>]*>", " ", text)
        if text := text.strip():
            yield text
    elif isinstance(body, list):
        for each in body[:3]:
            yield from _reasons(each, depth + 1)
    elif isinstance(body, dict):
        if isinstance(place := body.get("loc"), list):  # a validation error names its field here
            yield from map(str, place[-1:])
        for key in _REASON_KEYS:
            yield from _reasons(body.get(key), depth + 1)


def _seconds_to_wait(headers: Mapping[str, str], body: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    date = parsedate_tz(headers.get("retry-after", ""))
    if date and 1970 <= date[0] <= MAXYEAR:
        return max(0, mktime_tz(date) - time())
    for found in filter(None, (re.search(words + _DURATION, body) for words in _BEFORE_A_WAIT)):
        hours, minutes, amount = (float(part or 0) for part in found.groups()[:3])
        return hours * 3600 + minutes * 60 + amount / (1000 if found[4] == "ms" else 1)
    return None

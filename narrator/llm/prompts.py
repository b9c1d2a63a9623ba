"""Making a request that is no bigger than a small model's window, whatever was typed into it."""

import re
from typing import Any

from narrator.content.wording import fill_file
from narrator.llm.requests import Request

MOST_PROMPT_TOKENS = 1500

_FRAMING = 40  # for a chat template's own tokens
_QUOTE_LENGTHS = (600, 400, 250, 160, 100, 60, 40, 20, 10, 4)  # bytes
# Common words are a token each. Long or odd ones, and other alphabets, break into many.
_TOKEN = re.compile(r"[A-Za-z][a-z]{0,2}(?<![^aeiouy\s]{3})[a-z]{0,2}|[A-Za-z]{1,2}|[!-~]|\n")


def estimate(text: str) -> int:
    """Estimates a text's tokens, erring high, since servers use different tokenizers."""
    beyond_ascii = len(text.encode()) - len(text.encode("ascii", "ignore"))
    return len(_TOKEN.findall(text)) + beyond_ascii


def size(request: Request) -> int:
    return estimate(request.system) + estimate(request.user) + _FRAMING


def request(system: str, template: str, values: dict[str, object], **options: Any) -> Request:
    """Cuts the longest quoted values down until it fits."""
    for longest in _QUOTE_LENGTHS:
        made = Request(system, fill_file(template, **values, longest_quote=longest), **options)
        if size(made) <= MOST_PROMPT_TOKENS:
            break
    return made

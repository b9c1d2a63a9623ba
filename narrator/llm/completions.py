"""Reading a reply with status 200: its prose, its tokens, or the error that it hides."""

import re

from narrator.content.wording import one_line, printable
from narrator.llm import prompts
from narrator.llm.errors import failure_from
from narrator.llm.requests import Answer, ModelFailed

_LONGEST = 10_000  # characters, from a server that ignores the token limit
_MOST_TOKENS = 10**9
_REASONING = re.compile(
    r"(?is)^.*</(?:think|thinking|reasoning|thought)>|<(?:think|thinking|reasoning|thought)>.*$"
)
_TAG = re.compile("(?i)</?(?:think|thinking|reasoning|thought)>")


def answer_in(body: object) -> Answer:
    match body:
        case {"error": {"code": code} as problem} | {
            "choices": [{"error": {"code": code} as problem}, *_]
        } if re.fullmatch("[0-9]{3}", str(code)):
            raise failure_from(int(code), problem, {})
        case {"choices": [{"message": dict(message)} as choice, *_]}:
            finish = choice.get("finish_reason")
            if finish == "content_filter" or message.get("refusal"):
                raise ModelFailed("unfit")
            text = _prose(message.get("content"))
            reasoned = any(map(message.get, ("reasoning", "reasoning_content")))
            reasoned |= bool(_TAG.search(str(message.get("content"))))
            reasoned |= (finish == "length" and not text) or _thought_unseen(body)
            # Some servers stop a model that has only reasoned, and call that finished.
            cut = finish in ("length", "error") or (reasoned and not text)
            return Answer(text[:_LONGEST], not cut and len(text) <= _LONGEST, reasoned)
        case {"error": problem} | [{"error": problem}] if problem:
            raise failure_from(400, problem, {})
    raise ModelFailed("bad_reply")


def tokens_in(body: object, estimate: int) -> tuple[int, int]:
    """The tokens sent and written: the server's counts if they make sense, or else estimates."""
    sent, written, total = _counts(body)
    if sent and (written or total):
        return sent, max(written, total - sent)  # Gemini counts its thinking only in the total
    match body:
        case {"choices": [{"message": dict(message)}, *_]}:
            return estimate, prompts.estimate(printable(" ".join(map(str, message.values()))))
    return estimate, 0


def _thought_unseen(body: object) -> bool:
    match body:
        case {"usage": {"completion_tokens_details": {"reasoning_tokens": int(count)}}} if count:
            return True
    sent, written, total = _counts(body)
    return bool(sent) and total > sent + written


def _counts(body: object) -> list[int]:
    usage = body.get("usage") if isinstance(body, dict) else None
    names = ("prompt_tokens", "completion_tokens", "total_tokens")
    counts = map(usage.get, names) if isinstance(usage, dict) else (0, 0, 0)
    return [each if isinstance(each, int) and 0 < each < _MOST_TOKENS else 0 for each in counts]


def _prose(content: object) -> str:
    """A message's text, with its parts joined and any <think> reasoning removed."""
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, dict) and part.get("type") == "text")
        content = "".join(str(part.get("text", "")) for part in parts)
    return one_line(_REASONING.sub("", content)) if isinstance(content, str) else ""

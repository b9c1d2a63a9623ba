"""What one server accepts in a request, learnt from what it refuses."""

import re
from collections.abc import Mapping
from typing import Any

from narrator.llm.requests import Request

Choices = Mapping[str, str]
"""The form in which each optional part of a request is sent. Empty leaves the part out."""

# Each part's forms, the preferred first. A refusal that names none is tried in this order.
_FORMS = {
    "reasoning_effort": ("none", "minimal", "low", ""),
    "response_format": ("json_schema", ""),
    "temperature": ("temperature", ""),
    "max_tokens": ("max_tokens", "max_completion_tokens"),
    "system": ("system", "user"),
}
_NAMED_BY = {
    "reasoning_effort": re.compile("(?i)reasoning|think"),
    "response_format": re.compile("(?i)response.?format|json.(?:schema|mode)|structured.output"),
    "temperature": re.compile("(?i)temperature"),
    "max_tokens": re.compile("max_tokens"),
    "system": re.compile(r"(?i)\bsystem\b|developer instruction|\broles?\b"),
}


class Dialect:
    def __init__(self) -> None:
        self._choices = {part: forms[0] for part, forms in _FORMS.items()}
        self._accepted: set[tuple[str, str]] = set()

    @property
    def adaptations(self) -> list[str]:
        return sorted(part for part, form in self._choices.items() if form != _FORMS[part][0])

    def choices_for(self, request: Request, *, reasons: bool) -> Choices:
        unused = {"reasoning_effort": not reasons, "response_format": not request.schema}
        return {part: form for part, form in self._choices.items() if not unused.get(part)}

    def after_refusal(self, sent: Choices, reason: str) -> tuple[str, str] | None:
        """The next part and form to try. A part that has worked is changed only if it is named."""
        later = {part: _FORMS[part][_FORMS[part].index(form) + 1 :] for part, form in sent.items()}
        open_parts = [part for part in sent if later[part]]
        for part in open_parts:
            if _NAMED_BY[part].search(reason):
                offered = (form for form in later[part] if re.search(rf"\W{form}\b", reason))
                self._choices[part] = next(filter(None, offered), later[part][0])
                return part, self._choices[part]
        untried = (part for part in open_parts if (part, sent[part]) not in self._accepted)
        return next(((part, later[part][0]) for part in untried), None)

    def worked(self, sent: Choices, last_change: tuple[str, str] | None) -> None:
        """Records an accepted request. Only the last change is kept, as only it surely helped."""
        self._accepted.update(sent.items())
        if last_change:
            part, form = last_change
            self._choices[part] = form


def parameters(request: Request, most_tokens: int, choices: Choices) -> dict[str, Any]:
    messages = [{"role": "user", "content": f"{request.system}\n\n{request.user}"}]
    if choices["system"] == "system":
        messages = [
            {"role": "system", "content": request.system},
            {"role": "user", "content": request.user},
        ]
    schema = {"name": "answer", "strict": True, "schema": request.schema}
    optional = {
        "temperature": request.temperature,
        "reasoning_effort": choices.get("reasoning_effort"),
        "response_format": {"type": "json_schema", "json_schema": schema},
    }
    wanted = {part: value for part, value in optional.items() if choices.get(part)}
    return {"messages": messages, choices["max_tokens"]: most_tokens, **wanted}

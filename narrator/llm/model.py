"""A model as the table uses it: left alone while it keeps failing, with each trouble told once."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from narrator.content.wording import Wording
from narrator.llm.asking import Answer, Cause, Client, ModelFailed, ModelSettings, Request

T = TypeVar("T")
Form = TypeVar("Form", bound=BaseModel)
Ask = Callable[[Request], Answer]

_TROUBLES = Wording("model/troubles")
_HOPELESS: tuple[Cause, ...] = ("no_key", "bad_key", "unknown_model", "no_credit", "no_client")
# A failure is two strikes and unfit prose one, since any model writes a poor passage now and then.
_STRIKES_TO_REST = 4
_LONGEST_REST = 32


class Model:
    def __init__(self, settings: ModelSettings, client: Client | None = None) -> None:
        self.settings = settings
        self._client = client
        self._strikes = 0
        self._jobs_to_skip: float = 0
        self._told: set[Cause] = set()
        self._notices: list[str] = []

    def attempt(self, job: Callable[[Ask], T], seconds: float) -> T | None:
        """Runs a job whose requests share one deadline. None means: do without the model."""
        if self._jobs_to_skip:
            self._jobs_to_skip -= 1
            return None
        try:
            client = self._connected()
            deadline = monotonic() + seconds
            result = job(lambda request: client.ask(request, deadline - monotonic()))
        except ModelFailed as failure:
            self._suffer(failure, seconds)
            return None
        self._strikes = 0
        return result

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _connected(self) -> Client:
        if self._client is None:
            from narrator.llm.client import OpenAiClient  # openai takes half a second to import

            self._client = OpenAiClient(self.settings)
        return self._client

    def _suffer(self, failure: ModelFailed, seconds: float) -> None:
        self._strikes += 1 if failure.cause == "unfit" else 2
        resting = self._strikes >= _STRIKES_TO_REST
        if failure.cause in _HOPELESS:
            self._jobs_to_skip = float("inf")
        elif resting:
            self._jobs_to_skip = min(2 ** (self._strikes // 2), _LONGEST_REST)
        if failure.cause not in self._told and (resting or failure.cause != "unfit"):
            self._told.add(failure.cause)
            # Host and port only: the rest of an address may hold a password.
            server = urlsplit(self.settings.base_url).netloc.rpartition("@")[2]
            facts = {"server": server, "model": self.settings.name, "seconds": seconds}
            self._notices.append(_TROUBLES(failure.cause, detail=failure.detail, **facts))


def filled_in(form: type[Form], answer: Answer) -> Form:
    """Some servers ignore the schema, and their models wrap the JSON in words or fences."""
    text = answer.text
    try:
        return form.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        raise ModelFailed("unfit") from None

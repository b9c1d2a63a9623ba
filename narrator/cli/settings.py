"""Settings: flags, then NARRATOR_* variables, then the user's config.toml, then config/."""

import os
import tomllib
from dataclasses import dataclass, field, fields
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_config_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    NonNegativeInt,
    SecretStr,
    ValidationError,
)

from narrator.content.documents import read_toml
from narrator.content.trouble import Trouble
from narrator.content.wording import one_line
from narrator.journal.folder import narrator_home
from narrator.language.topics import topics_in
from narrator.language.veils import LONGEST_TOPIC, MOST_VEILS
from narrator.llm.requests import ModelSettings
from narrator.narration.voices import Style, voice

_OPENAI = "https://api.openai.com/v1"

Seconds = Annotated[float, Field(gt=0, le=3600)]
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class SettingsError(Trouble):
    pass


@dataclass(frozen=True)
class _Key:
    secret: str = field(repr=False)
    source: str
    server: str
    """Empty if none is named beside it, which leaves the choice to --base-url."""


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    model: str
    base_url: str
    api_key: SecretStr = SecretStr("")
    passage_seconds: Seconds
    proposal_seconds: Seconds
    look_ahead: bool
    audition: bool
    token_cap: NonNegativeInt
    batch_seconds: float = Field(gt=0, le=10**6)
    batch_token_cap: NonNegativeInt
    price_in: Price
    price_out: Price
    voice: str
    veils: str | list[str]

    _keys: list[_Key]
    _voice_is_asked_for: bool

    def veiled(self) -> tuple[str, ...]:
        listed = self.veils if isinstance(self.veils, str) else ",".join(self.veils)
        topics = tuple(topics_in(one_line(listed)))
        if len(topics) > MOST_VEILS or any(len(topic) > LONGEST_TOPIC for topic in topics):
            limits = f"up to {MOST_VEILS} topics of up to {LONGEST_TOPIC} characters"
            raise SettingsError(f"Setting veils takes {limits}.")
        return topics

    def style(self) -> Style:
        """Only a voice that was asked for by its flag replaces a saved game's own."""
        described = voice(self.voice)
        return Style(described if self._voice_is_asked_for else "", self.veiled(), described)

    def for_model(self) -> ModelSettings | None:
        if not self.model:
            return None
        url = self.base_url.rstrip("/") or _default_server()
        try:
            HttpUrl(url if url.isprintable() else "")
        except ValidationError:
            raise SettingsError("The base URL must look like http://localhost:11434/v1.") from None
        key = next((key.secret for key in self._keys if _same(key.server or url, url)), None)
        if key and not (key.isascii() and key.isprintable()):
            raise SettingsError("The API key holds characters that no key has. Paste it again.")
        withheld = next((each.source for each in self._keys if not key), "")
        prices = (self.price_in, self.price_out) if self.price_in or self.price_out else None
        limits = self.model_dump(
            include={each.name for each in fields(ModelSettings)} - {"base_url"}
        )
        is_openai = _same(url, _default_server())
        return ModelSettings(
            self.model, url, key, is_openai, **limits, prices=prices, withheld_key=withheld
        )


def config_file() -> Path:
    return (narrator_home() or user_config_path("narrator", appauthor=False)) / "config.toml"


def load_settings(**flags: object) -> Settings:
    defaults = tomllib.loads((files("narrator.config") / "settings.toml").read_text("utf-8"))
    given = {name: value for name, value in flags.items() if value is not None}
    filed, variables = _users_file(), _variables()
    try:
        settings = Settings(**{**defaults, **filed, **variables, **given})
    except ValidationError as error:
        problem = error.errors()[0]
        name = problem["loc"][0]
        cause = "no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise SettingsError(f"Setting {name} ({config_file()} or its variable): {cause}.") from None
    settings._keys, settings._voice_is_asked_for = _keys(filed, variables), "voice" in given
    return settings


def _keys(filed: dict[str, Any], variables: dict[str, Any]) -> list[_Key]:
    """Every key that is set, in order of preference, with the server that it was set up with."""
    filed_key, filed_url, key, url = (
        str(source.get(name, "")).strip()
        for source in (filed, variables)
        for name in ("api_key", "base_url")
    )
    openai_key, openai_url = (
        os.environ.get(f"OPENAI_{n}", "").strip() for n in ("API_KEY", "BASE_URL")
    )
    keyless = ("" if filed_key else filed_url) or ("" if openai_key or filed_url else openai_url)
    keys = [
        _Key(key, "NARRATOR_API_KEY", url or keyless),
        _Key(filed_key, "config.toml", filed_url or _default_server()),
        _Key(openai_key, "OPENAI_API_KEY", _default_server()),
    ]
    return [key for key in keys if key.secret]


def _default_server() -> str:
    return os.environ.get("OPENAI_BASE_URL", "").strip().rstrip("/") or _OPENAI


def _same(*urls: str) -> bool:
    """Whether the URLs are one address, once they are normalised."""
    try:
        return len({str(HttpUrl(url)).rstrip("/") for url in urls}) == 1
    except ValidationError:
        return False


def _variables() -> dict[str, str]:
    names = {f"narrator_{name}": name for name in Settings.model_fields}
    given = {name.lower(): value for name, value in os.environ.items() if value}
    return {names[name]: given[name] for name in names.keys() & given.keys()}


def _users_file() -> dict[str, Any]:
    path = config_file()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return {}
    values = {name.lstrip("_"): value for name, value in read_toml(path).items()}
    voice_file = path.parent / str(values.get("voice", ""))
    return {**values, "voice": str(voice_file)} if voice_file.is_file() else values

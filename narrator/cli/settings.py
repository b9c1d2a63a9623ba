"""Settings: flags, then NARRATOR_* variables, then the user's config.toml, then config/."""

import os
import tomllib
from dataclasses import fields
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_config_path, user_data_path
from pydantic import Field, HttpUrl, NonNegativeInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from narrator.content.documents import read_toml
from narrator.content.trouble import Trouble
from narrator.content.veils import LONGEST_TOPIC, MOST_VEILS, topics_in
from narrator.content.wording import one_line
from narrator.llm.asking import ModelSettings
from narrator.prose.voices import Style, voice

_OPENAI = "https://api.openai.com/v1"

Seconds = Annotated[float, Field(gt=0, le=3600)]
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class SettingsError(Trouble):
    pass


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="NARRATOR_", env_ignore_empty=True, str_strip_whitespace=True
    )

    model: str
    base_url: str
    api_key: SecretStr = SecretStr("")
    passage_seconds: Seconds
    proposal_seconds: Seconds
    look_ahead: bool
    token_cap: NonNegativeInt
    batch_seconds: float = Field(gt=0, le=10**6)
    batch_token_cap: NonNegativeInt
    price_in: Price
    price_out: Price
    voice: str
    veils: Annotated[str | list[str], NoDecode]

    def style(self) -> Style:
        listed = self.veils if isinstance(self.veils, str) else ",".join(self.veils)
        topics = tuple(dict.fromkeys(topics_in(one_line(listed).strip("[]"))))
        if len(topics) > MOST_VEILS or any(len(topic) > LONGEST_TOPIC for topic in topics):
            limits = f"up to {MOST_VEILS} topics of up to {LONGEST_TOPIC} characters"
            raise SettingsError(f"Setting veils takes {limits}.")
        return Style(voice(self.voice), topics)

    def for_model(self) -> ModelSettings | None:
        if not self.model:
            return None
        ambient = os.environ.get("OPENAI_BASE_URL", "").strip().rstrip("/")
        url = self.base_url.rstrip("/") or ambient or _OPENAI
        try:
            HttpUrl(url if url.isprintable() else "")
        except ValidationError:
            raise SettingsError("The base URL must look like http://localhost:11434/v1.") from None
        is_openai = url in (_OPENAI, ambient)
        key = self.api_key.get_secret_value().strip()
        if not key and is_openai:
            key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (key.isascii() and key.isprintable()):
            raise SettingsError("The API key holds characters that no key has. Paste it again.")
        prices = (self.price_in, self.price_out) if self.price_in or self.price_out else None
        limits = self.model_dump(
            include={field.name for field in fields(ModelSettings)} - {"base_url"}
        )
        return ModelSettings(self.model, url, key or None, is_openai, **limits, prices=prices)


def config_file() -> Path:
    return (_home() or user_config_path("narrator", appauthor=False)) / "config.toml"


def saves_folder() -> Path:
    return (_home() or user_data_path("narrator", appauthor=False)) / "saves"


def load_settings(**flags: object) -> Settings:
    defaults = tomllib.loads((files("narrator.config") / "settings.toml").read_text("utf-8"))
    given = {name: value for name, value in flags.items() if value is not None}
    filed, given = _users_file(), {**EnvSettingsSource(Settings)(), **given}
    urls = {str(each["base_url"]).strip(" /") for each in (filed, given) if each.get("base_url")}
    if len(urls) > 1:  # the file's key is for the file's server
        filed.pop("api_key", None)
    try:
        return Settings(**{**defaults, **filed, **given})
    except ValidationError as error:
        problem = error.errors()[0]
        name = problem["loc"][0]
        cause = "no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise SettingsError(f"Setting {name} ({config_file()} or its variable): {cause}.") from None


def _users_file() -> dict[str, Any]:
    path = config_file()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return {}
    values = {name.lstrip("_"): value for name, value in read_toml(path).items()}
    voice_file = path.parent / str(values.get("voice", ""))
    return {**values, "voice": str(voice_file)} if voice_file.is_file() else values


def _home() -> Path | None:
    home = os.environ.get("NARRATOR_HOME")
    return Path(home).expanduser() if home else None

"""Which voice each speaker has. The choice is written to a cast file, for the producer to edit."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from narrator.content.documents import BadFile, Document, nearest, read_document
from narrator.content.wording import config_yaml
from narrator.episodes.cutting import WORDS
from narrator.episodes.script import Actor
from narrator.episodes.utterances import NARRATOR

Engine = Literal["voices", "server_voices"]

_NARRATOR = "narrator"
_SPEEDS = (1.0, 0.88, 1.12, 0.8, 1.2)  # a voice is used again at another, once all are taken
_VOICE = re.compile(r"(.+?)(?:,? +(?:at +)?x?(\d(?:[.,]\d+)?)x?)?")


class Voice(NamedTuple):
    name: str
    speed: float = 1.0

    def __str__(self) -> str:
        return self.name if self.speed == 1 else f"{self.name} {self.speed}"


class CastFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    voices: dict[str, str] = {}
    server_voices: dict[str, str] = {}
    say: dict[str, str] = {}


class Cast:
    def __init__(self, path: Path | None) -> None:
        self._document: Document | None = read_document(path) if path else None
        data = self._document and self._document.data
        self.file = self._document.validate(CastFile) if self._document and data else CastFile()

    def voices(self, actors: Iterable[Actor], engine: Engine) -> dict[str, Voice]:
        """The file's choices, and for everyone else the best voice that is free and suits them."""
        pools = config_yaml("defaults/voices")[engine]
        everyone = list(dict.fromkeys((Actor(NARRATOR, _NARRATOR), *actors)))
        written = {name.casefold(): name for name in getattr(self.file, engine)}
        names = {actor.name: _label(actor.name).casefold() for actor in everyone}
        chosen = {
            a: self._voice(engine, written[n], pools) for a, n in names.items() if n in written
        }
        for actor in everyone:
            chosen.setdefault(actor.name, _free_voice(actor, pools, chosen.values()))
        return {actor.name: chosen[actor.name] for actor in everyone}

    def _voice(self, engine: Engine, name: str, pools: Mapping[str, list[str]]) -> Voice:
        assert self._document
        found = _VOICE.fullmatch(getattr(self.file, engine)[name].strip() or "?")
        assert found
        voice = Voice(found[1], float((found[2] or "1").replace(",", ".")))
        known = {each for pool in pools.values() for each in pool}
        if engine == "voices":
            voice = voice._replace(name=voice.name.lower())
            if voice.name not in known:
                values = {"voice": voice.name, "near": nearest(voice.name, known)}
                raise BadFile(self._document.problem((engine, name), "no_such_voice", **values))
        if not 0.5 <= voice.speed <= 2:
            raise BadFile(self._document.problem((engine, name), "voice_speed"))
        return voice


def cast_file(actors: Collection[Actor]) -> str:
    engines: tuple[Engine, ...] = ("voices", "server_voices")
    sections = {
        engine: {_label(name): str(v) for name, v in Cast(None).voices(actors, engine).items()}
        for engine in engines
    }
    written = {
        key: yaml.safe_dump({key: each}, allow_unicode=True, sort_keys=False).strip()
        for key, each in sections.items()
    }
    return WORDS("cast_file", **written, pools=config_yaml("defaults/voices")["voices"]) + "\n"


def _label(speaker: str) -> str:
    """A player may be called Narrator."""
    if speaker.casefold() == _NARRATOR:
        return WORDS("namesake", name=speaker)
    return speaker or _NARRATOR


def _free_voice(actor: Actor, pools: Mapping[str, list[str]], taken: Collection[Voice]) -> Voice:
    """A voice of their own comes before one that suits them."""
    suited = pools.get(actor.pronouns, pools["they"])
    others = [name for key in ("they", "he", "she") for name in pools[key]]
    fresh = (Voice(name) for name in (*suited, *others) if all(v.name != name for v in taken))
    again = (Voice(name, speed) for speed in _SPEEDS for name in suited)
    free = (voice for voice in (*fresh, *again) if voice not in taken)
    return next(free, Voice(suited[len(taken) % len(suited)]))

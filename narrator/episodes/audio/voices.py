"""The two ways to speak: Kokoro on this machine, and an OpenAI-compatible server."""

import io
import logging
import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol
from urllib.parse import urlsplit

import numpy as np
import soundfile

from narrator.episodes.audio.mastering import Samples
from narrator.episodes.casting import Voice
from narrator.episodes.cutting import WORDS
from narrator.llm.requests import ModelFailed, ModelSettings
from narrator.publishing.files import CannotPublish

_HUB = "onnx-community/Kokoro-82M-v1.0-ONNX"
_MODEL = "onnx/model_quantized.onnx"
_STYLES = (510, 1, 256)
_LINES_AT_ONCE = 2  # each takes up to 1.4 GB
_REQUESTS_AT_ONCE = 4
_LONGEST_CLIP = 120  # seconds, for a line of at most a few sentences


class Speaker(Protocol):
    identity: str
    """What, beside the voice and the text, a clip depends on."""
    workers: int

    def prepare(self, voices: Collection[str]) -> None: ...

    def speak(self, text: str, voice: Voice) -> tuple[Samples, int]:
        """The samples and their rate. It is called from several threads."""

    def close(self) -> None: ...


class Kokoro:
    identity = f"{_HUB}/{_MODEL}"
    workers = _LINES_AT_ONCE

    def __init__(self, folder: Path | None) -> None:
        """`folder` has the voices' files. Without it, they come from the hub."""
        self._folder = folder
        self._kokoro: Any = None

    def prepare(self, voices: Collection[str]) -> None:
        import kokoro_onnx
        import onnxruntime

        logging.getLogger("phonemizer").setLevel(logging.ERROR)
        styles: dict[str, Any] = {name: self._style(name) for name in voices}
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = max(1, (os.cpu_count() or 1) // _LINES_AT_ONCE)
        options.enable_cpu_mem_arena = False  # which would keep the longest line's memory
        model = _downloaded(_MODEL, "no_model_download")
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        with TemporaryDirectory() as folder:  # kokoro_onnx reads its voices from one archive
            np.savez(archive := Path(folder, "voices.npz"), **styles)
            self._kokoro = kokoro_onnx.Kokoro.from_session(session, str(archive))
            self._kokoro.voices.close()
        self._kokoro.voices = styles

    def speak(self, text: str, voice: Voice) -> tuple[Samples, int]:
        accent = "en-gb" if voice.name.startswith("b") else "en-us"
        if not (phonemes := self._kokoro.tokenizer.phonemize(text, accent)):
            return np.zeros(0, np.float32), 1
        made: tuple[Samples, int] = self._kokoro.create(
            phonemes, voice.name, voice.speed, is_phonemes=True
        )
        return made

    def close(self) -> None:
        pass

    def _style(self, name: str) -> Samples:
        if self._folder:
            places = (self._folder / f"{name}.bin", self._folder / "voices" / f"{name}.bin")
            path = next(filter(Path.is_file, places), places[0])
        else:
            path = Path(_downloaded(f"voices/{name}.bin", "no_voice_download"))
        try:
            return np.fromfile(path, "<f4").reshape(_STYLES)
        except (OSError, ValueError):
            raise CannotPublish(WORDS("no_voice_file", path=path)) from None


class Server:
    workers = _REQUESTS_AT_ONCE

    def __init__(self, settings: ModelSettings) -> None:
        self.identity = f"{settings.address} {settings.name}"
        self._settings = settings
        self._client: Any = None

    def prepare(self, voices: Collection[str]) -> None:
        from narrator.llm.client import OpenAiClient

        try:
            self._client = OpenAiClient(self._settings)
        except ModelFailed as failure:
            raise self._trouble(failure) from None

    def speak(self, text: str, voice: Voice) -> tuple[Samples, int]:
        try:
            sound = self._client.speak(text, *voice, self._settings.passage_seconds).result()
            with (
                suppress(soundfile.LibsndfileError),
                soundfile.SoundFile(io.BytesIO(sound)) as file,
            ):
                samples = file.read(_LONGEST_CLIP * file.samplerate, "float32", always_2d=True)
                if np.isfinite(samples).all() and samples.any():
                    return samples.mean(axis=1), file.samplerate
            raise ModelFailed("bad_reply")
        except ModelFailed as failure:
            raise self._trouble(failure) from None

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _trouble(self, failure: ModelFailed) -> CannotPublish:
        server = urlsplit(self._settings.address).netloc
        return CannotPublish(
            WORDS("server", server=server, failure=failure, settings=self._settings)
        )


def _downloaded(name: str, trouble: str) -> str:
    """The hub's client shows the progress, and keeps the file for next time."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(kept := try_to_load_from_cache(_HUB, name), str):
        return kept
    try:
        return str(hf_hub_download(_HUB, name, token=False))
    except Exception as error:  # its errors have no common base
        raise CannotPublish(WORDS(trouble, hub=_HUB, cause=type(error).__name__)) from None

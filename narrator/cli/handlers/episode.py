"""The work of `episode`."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from narrator.cli.errors import errors_reported, failure
from narrator.cli.handlers.play import find_save
from narrator.cli.handlers.script import script_of
from narrator.cli.progress import may_replace, progress_bar
from narrator.cli.settings import load_settings
from narrator.content.wording import printable
from narrator.episodes import captions, timing
from narrator.episodes.casting import Cast, cast_file
from narrator.episodes.cutting import WORDS, Cut
from narrator.episodes.episode import PUBLIC, actors_files, file_names, public_files
from narrator.episodes.formats import written
from narrator.episodes.script import Script
from narrator.episodes.speakable import Pronouncer
from narrator.episodes.utterances import Utterance, utterances
from narrator.journal.folder import cache_folder
from narrator.publishing.files import Snapshot, check_writable, snapshot, write_all

_FOR_SOUND = ("numpy", "pyloudnorm", "scipy", "soundfile")
_FOR_KOKORO = ("huggingface_hub", "kokoro_onnx")

Files = dict[str, str | Iterable[bytes]]


@dataclass(frozen=True)
class Speech:
    voices: Path | None
    url: str | None
    model: str | None
    cast: Path | None
    tracks: bool


def episode(
    name: str, out: Path, cut: Cut, speech: Speech | None, clap: float, force: bool
) -> None:
    with errors_reported():
        save = find_save(name)
        script = script_of(save, replace(cut, secrets=False))
        heard = utterances(script, is_synthetic=speech is not None)
        files: Files = {}
        if cut.secrets:  # apart from the page that is to be shared
            files["gm-script.html"] = written(script_of(save, cut), ".html")
        if speech:
            sound = "synthetic"
            agreed, timed = _voiced(script, heard, speech, files, out, force)
        else:
            sound = "live" if script.sync else "none"
            timed = (
                timing.synced(heard, script.sync, clap) if script.sync else timing.estimated(heard)
            )
            files |= {**actors_files(script, timed), "labels.txt": captions.labels(timed)}
            agreed = _ask_to_replace([*PUBLIC, *files], out, force)
        files |= public_files(script, timed, sound=sound)
        write_all({out / name: content for name, content in files.items()}, agreed)
    names = sorted({name.partition("/")[0] for name in files})
    cast = (speech and speech.cast) or out / "cast.yaml"
    values = {"names": names, "minutes": max(round(timed[-1].end / 60), 1), "cast": cast}
    print(printable(WORDS("done", out=out, script=script, sound=sound, **values)))


def _voiced(
    script: Script,
    heard: list[Utterance],
    speech: Speech,
    files: Files,
    out: Path,
    force: bool,
) -> tuple[Snapshot, list[timing.Timed]]:
    """Adds the sound's files to `files`. They are mixed only as they are written."""
    _require_the_extra(kokoro=speech.url is None)
    from narrator.episodes.audio.recording import Recording, Studio
    from narrator.episodes.audio.voices import Kokoro, Server

    server = (
        load_settings(model=speech.model, base_url=speech.url).for_model() if speech.url else None
    )
    actors = [*script.actors, *dict.fromkeys(each.creature for each in heard if each.creature)]
    own = speech.cast or out / "cast.yaml"
    cast = Cast(own if speech.cast or own.exists() else None)
    voices = cast.voices(actors, "server_voices" if server else "voices")
    if not own.exists():
        files["cast.yaml"] = cast_file(actors)
    speakers = file_names(each.speaker for each in heard) if speech.tracks else {}
    tracks = {f"tracks/{name}.flac": speaker for speaker, name in speakers.items()}
    extras = [*tracks, "labels.txt"] if tracks else []
    agreed = _ask_to_replace([*PUBLIC, "episode.mp3", *files, *extras], out, force)
    with progress_bar(WORDS("speaking")) as progress:
        speaker = Server(server) if server else Kokoro(speech.voices)
        studio = Studio(
            speaker, voices, Pronouncer(cast.file.say), cache_folder() / "speech", progress
        )
        try:
            recording = Recording(heard, studio)
        except KeyboardInterrupt:
            raise failure(WORDS("interrupted")) from None
    files["episode.mp3"] = recording.mp3(script, out)
    if tracks:
        files |= {name: recording.track(who, out) for name, who in tracks.items()}
        files["labels.txt"] = captions.labels(recording.timed)
    return agreed, recording.timed


def _require_the_extra(*, kokoro: bool) -> None:
    if kokoro and sys.version_info >= (3, 14) and not find_spec("kokoro_onnx"):
        raise failure(WORDS("needs_older_python"))
    needed = _FOR_SOUND + _FOR_KOKORO if kokoro else _FOR_SOUND
    if not all(map(find_spec, needed)):
        raise failure(WORDS("needs_the_extra"))


def _ask_to_replace(names: Iterable[str], out: Path, force: bool) -> Snapshot:
    """Asks whether to replace existing files. Call it before any slow work."""
    paths = [out / name for name in names]
    existing = [path for path in paths if path.exists()]
    check_writable(existing)
    if existing and not may_replace(force)(existing):
        raise failure(WORDS("already_there", paths=existing))
    return snapshot(paths)

"""Where saves are kept, and the list of those that are kept elsewhere."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_SUFFIX = ".jsonl"
_ELSEWHERE = "elsewhere.txt"


def narrator_home() -> Path | None:
    home = os.environ.get("NARRATOR_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return narrator_home() or user_data_path("narrator", appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def cache_folder() -> Path:
    home = narrator_home()
    return home / "cache" if home else user_cache_path("narrator", appauthor=False)


def save_paths() -> list[Path]:
    """Every known save, in the folder or elsewhere, the most recently played first."""
    paths = {*saves_folder().glob(f"*{_SUFFIX}"), *_kept_elsewhere()}
    readable = (path for path in paths if os.access(path, os.R_OK) and path.is_file())
    begun = (path for path in readable if path.stat().st_size)
    return sorted(begun, key=lambda path: -path.stat().st_mtime_ns)


def is_listed(path: Path) -> bool:
    path = path.resolve()
    is_inside = path.parent == saves_folder().resolve() and path.suffix == _SUFFIX
    return is_inside or path in _kept_elsewhere()


def remember(path: Path) -> None:
    """Lists a save that is outside the folder, so that `resume` and `saves` can find it."""
    if not is_listed(path):
        with suppress(OSError):
            saves_folder().mkdir(parents=True, exist_ok=True)
            with (saves_folder() / _ELSEWHERE).open("ab") as index:
                index.write(os.fsencode(path.resolve()) + b"\n")


def fresh_path(game: str) -> Path:
    today = f"{game}-{datetime.now():%Y-%m-%d}"
    taken = {path.stem.casefold() for path in saves_folder().glob("*")}
    name = next(name for n in range(1, len(taken) + 2) if (name := f"{today}-{n}") not in taken)
    return saves_folder() / f"{name}{_SUFFIX}"


def _kept_elsewhere() -> list[Path]:
    try:
        lines = (saves_folder() / _ELSEWHERE).read_bytes().splitlines()
    except OSError:
        return []
    return [Path(os.fsdecode(line)) for line in lines]

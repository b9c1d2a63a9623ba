"""A cache of each save's line in the list of games, which otherwise takes a whole replay."""

import json
import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from narrator.journal.folder import cache_folder


class Summaries:
    """One small file a save, so that games which end together need no lock."""

    def __init__(self) -> None:
        self._folder = cache_folder() / "summaries"

    def get(self, save: Path, status: os.stat_result) -> str | None:
        with suppress(OSError, ValueError):
            match json.loads(self._entry(save).read_bytes()):
                case [status.st_size, status.st_mtime_ns, str(summary)]:
                    return summary
        return None

    def put(self, save: Path, status: os.stat_result, summary: str) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            entry = json.dumps([status.st_size, status.st_mtime_ns, summary])
            self._entry(save).write_text(entry, "ascii")

    def _entry(self, save: Path) -> Path:
        return self._folder / blake2b(bytes(save.absolute()), digest_size=16).hexdigest()

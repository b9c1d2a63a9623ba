"""A cache of each save's line in the list of games, which otherwise takes a whole replay."""

import json
import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from narrator.content.disk import write_cache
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
        entry = json.dumps([status.st_size, status.st_mtime_ns, summary])
        write_cache(self._entry(save), entry.encode())

    def _entry(self, save: Path) -> Path:
        return self._folder / blake2b(bytes(save.absolute()), digest_size=16).hexdigest()

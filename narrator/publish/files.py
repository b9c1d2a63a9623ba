"""Writing a user's files: whole or not at all, and never over their own work unasked."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from narrator.content.trouble import Trouble
from narrator.content.wording import Wording

WORDS = Wording("publish/messages")

_STAMP = re.compile(r"<!-- narrator ([0-9a-f]{16}) -->\s*\Z")


class CannotPublish(Trouble):
    pass


def stamped(text: str) -> str:
    """The stamp tells a document that is as it was written from one that a GM has edited."""
    return f"{text}\n\n<!-- narrator {_digest(text)} -->\n"


def is_untouched(path: Path) -> bool:
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        return False
    stamp = _STAMP.search(text[-100:])
    return stamp is not None and stamp[1] == _digest(text.rpartition("<!-- narrator")[0])


def write_all(texts: Mapping[Path, str]) -> None:
    """Every file is written in full beside its place before any takes it."""
    drafts: dict[Path, Path] = {}
    path = next(iter(texts))
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            target = path.resolve()
            drafts[target] = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
            with drafts[target].open("wb") as file:
                file.write(text.encode())
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            with suppress(FileNotFoundError):
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    except OSError as error:
        raise CannotPublish(WORDS("cannot_write", path=path, cause=error.strerror)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _digest(text: str) -> str:
    return blake2b(text.strip().encode(), digest_size=8).hexdigest()

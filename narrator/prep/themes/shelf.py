"""Where a pack that was written for a premise is kept, and when it may be written again."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from narrator.content.documents import read_text
from narrator.content.user_packs import pack_files
from narrator.content.wording import digest
from narrator.journal.folder import data_folder
from narrator.language.words import words_of
from narrator.publishing.files import Snapshot, snapshot, write_all

_LONGEST_SLUG = 48  # bytes


def folder_name(premise: str, game: str) -> str:
    """The same for premises that differ only in letter case, punctuation or a first article."""
    first, *rest = words_of(premise)
    slug = "-".join(rest if rest and first in ("a", "an", "the") else [first, *rest])
    if len(slug.encode()) > _LONGEST_SLUG:
        slug = f"{slug.encode()[:_LONGEST_SLUG].decode(errors='ignore')}-{digest(slug)}"
    return f"{slug}-{game}"


@dataclass(frozen=True)
class Shelved:
    """The folder for one premise's pack, which need not exist yet."""

    folder: Path

    @classmethod
    def under(cls, parent: Path | None, name: str) -> Self:
        """Beside a dungeon, or with no `parent` in the user's data folder."""
        return cls((parent or data_folder()) / "packs" / name)

    @property
    def file(self) -> Path:
        return self.folder / "pack.yaml"

    @property
    def ledger(self) -> Path:
        return self.folder / ".unfinished"

    @property
    def exists(self) -> bool:
        paths = self.folder.rglob("[!.]*")
        return any(path.suffix.casefold() in (".yaml", ".yml") for path in paths)

    @property
    def is_finished(self) -> bool:
        return self.exists and not self.ledger.exists()

    def holds_only(self, text: str | None) -> bool:
        return pack_files(self.folder) == [self.file] and read_text(self.file) == text

    def as_it_stands(self) -> Snapshot:
        return snapshot([self.file])

    def copy_to(self, other: "Shelved") -> None:
        texts = {
            other.folder / path.relative_to(self.folder): read_text(path)
            for path in pack_files(self.folder)
        }
        write_all(texts, dict.fromkeys(texts))

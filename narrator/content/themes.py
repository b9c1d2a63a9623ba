"""The themes that a game can begin with. In the card game, a theme is a set of cards."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from narrator.content.entries import Entry
from narrator.content.pack import Pack, load_pack
from narrator.content.wording import cap


def theme_names(pack: Pack, game: str) -> list[str]:
    names = map(set_of, pack.cards) if game == "cards" else (theme.name for theme in pack.themes)
    return sorted({*names} - {""})


def set_of(entry: Entry) -> str:
    """A card's or a character's set: its theme, or else its pack, or else its core folder."""
    return entry.theme or entry.pack or _core_sets().get(entry.name, "")


def in_set(entries: Iterable[Entry], name: str) -> set[str]:
    return {entry.name for entry in entries if set_of(entry) == name} if name else set()


def with_set_on_top(pack: Pack, name: str) -> Pack:
    """Marks every other set as a theme, which a `Deck` that has no theme deals last."""

    def marked(entries: Iterable[Entry]) -> tuple[Entry, ...]:
        return tuple(
            entry.model_copy(update={"theme": None if set_of(entry) == name else set_of(entry)})
            for entry in entries
        )

    cast = marked(pack.characters) if in_set(pack.characters, name) else pack.characters
    return pack.model_copy(update={"cards": marked(pack.cards), "characters": cast})


@cache
def _core_sets() -> dict[str, str]:
    """Read from the folders, since a `theme` on these cards would change what every seed deals."""
    sets: dict[str, str] = {}
    for folder in (files("narrator.config") / "core" / "cards").iterdir():
        if folder.is_dir():
            pack, name = load_pack(folder), cap(folder.name.replace("-", " "))
            sets |= {entry.name: name for entry in (*pack.cards, *pack.characters)}
    return sets

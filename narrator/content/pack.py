"""Loading a folder of YAML files as one pack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from narrator.content.cards import Card, Character, Dare, Retort, Temperament
from narrator.content.entries import (
    Companion,
    Enchantment,
    Frozen,
    Look,
    Monster,
    Pairing,
    Place,
    Quest,
    Spell,
    Theme,
    Trap,
    Treasure,
    Twist,
)
from narrator.content.wording import read_yaml


class Pack(Frozen):
    tags: tuple[str, ...] = ()
    goods: tuple[str, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    themes: tuple[Theme, ...] = ()
    rooms: tuple[Place, ...] = ()
    looks: tuple[Look, ...] = ()
    traps: tuple[Trap, ...] = ()
    hazards: tuple[Trap, ...] = ()
    monsters: tuple[Monster, ...] = ()
    bosses: tuple[Monster, ...] = ()
    treasures: tuple[Treasure, ...] = ()
    quests: tuple[Quest, ...] = ()
    spells: tuple[Spell, ...] = ()
    twists: tuple[Twist, ...] = ()
    enchantments: tuple[Enchantment, ...] = ()
    companions: tuple[Companion, ...] = ()
    races: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    builds: tuple[str, ...] = ()
    ages: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    characters: tuple[Character, ...] = ()
    temperaments: tuple[Temperament, ...] = ()
    dares: tuple[Dare, ...] = ()
    retorts: tuple[Retort, ...] = ()
    folders: tuple[str, ...] = ()
    """The folders of the users' packs that were merged into this one."""
    digest: str = ""
    """A hash of the pack's sources, so that `verify` can tell if they have changed."""


def load_pack(*parts: Traversable) -> Pack:
    """Loads the built-in YAML files without linting them. Lists of one kind are joined."""
    kinds: defaultdict[str, list[Any]] = defaultdict(list)
    digest = blake2b(digest_size=8)
    for file in _yaml_files(parts):
        digest.update(file.read_bytes())
        for kind, entries in read_yaml(file).items():
            kinds[kind] += entries
    return Pack.model_validate({**kinds, "digest": digest.hexdigest()})


@cache
def core_pack(game: str | None = None) -> Pack:
    """The built-in pack. Naming a game loads only its part, which takes half as long."""
    parts = (files("narrator.config") / "core").iterdir()
    return load_pack(*(part for part in parts if game in (None, part.name) or part.is_file()))


def _yaml_files(parts: Iterable[Traversable]) -> Iterator[Traversable]:
    for part in sorted(parts, key=lambda part: part.name):
        if part.is_dir():
            yield from _yaml_files(part.iterdir())
        elif part.name.endswith(".yaml"):
            yield part

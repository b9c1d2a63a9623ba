"""Loading a folder of YAML files as one pack."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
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
    """Of the users' packs that are in this one."""


def load_pack(folder: Traversable) -> Pack:
    """Every file may list entries of any kind; lists of one kind are joined."""
    kinds: defaultdict[str, list[Any]] = defaultdict(list)
    for file in _yaml_files(folder):
        for kind, entries in read_yaml(file).items():
            kinds[kind] += entries
    return Pack.model_validate(kinds)


@cache
def core_pack() -> Pack:
    return load_pack(files("narrator.config") / "core")


def _yaml_files(folder: Traversable) -> Iterator[Traversable]:
    for child in sorted(folder.iterdir(), key=lambda child: child.name):
        if child.is_dir():
            yield from _yaml_files(child)
        elif child.name.endswith(".yaml"):
            yield child

"""What both games' dungeon.yaml files hold, and how a new one is written."""

import json
from collections.abc import Iterable
from textwrap import indent
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field, model_validator

from narrator.content.documents import AnyCase, Document, OneLine, Place
from narrator.content.entries import Frozen
from narrator.language.veils import Veils
from narrator.publishing.files import WORDS

FORMAT = 1
USUAL_PARTY = 4

_WIDTH = 88  # a line is folded at the first space past this
_SHORT = 60

Name = Annotated[str, OneLine, Field(min_length=1, max_length=120)]
Sentence = Annotated[str, OneLine]


class Described(Frozen):
    name: Name
    text: Sentence = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Numbered(Frozen):
    number: int = Field(ge=1, le=9999)
    name: Name
    read_aloud: str = ""
    notes: str = ""
    """The GM's own, for the GM's documents only."""
    sound: Sentence = ""


class Dungeon(Frozen):
    """What the dungeon files of both games have. Their fields are a stored format."""

    format: int = FORMAT
    game: Annotated[Literal["delve", "cards"], AnyCase] = "delve"
    title: Name
    seed: Sentence = ""
    rules: Sentence = "book"
    packs: tuple[str, ...] = Field(default=(), max_length=20)
    """Pack folders, relative to this file. They supply rerolled rooms and authored lines."""
    notes: str = ""


def veiled(rooms: Iterable[Numbered], veils: Veils) -> tuple[Numbered, ...]:
    return tuple(r.model_copy(update={"read_aloud": veils.drawn_over(r.read_aloud)}) for r in rooms)


def repeats(document: Document, place: Place, what: str, entries: Iterable[Any]) -> list[str]:
    """Reports each name that is used twice, since commands find things by name."""
    firsts: dict[str, int] = {}
    return [
        document.problem((*place, at), "name_twice", what=what, name=entry.name)
        for at, entry in enumerate(entries)
        if firsts.setdefault(entry.name.casefold(), at) != at
    ]


class BlockMapping(dict[str, Any]):
    """A mapping that is written one key to a line, however small it is."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, ">" if len(text) > _SHORT else None
        )

    def represent_list(self, items: Any) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, _is_small(items))

    def represent_dict(self, items: Any) -> yaml.MappingNode:
        flow = not isinstance(items, BlockMapping) and _is_small([*items, *items.values()])
        return self.represent_mapping("tag:yaml.org,2002:map", items.items(), flow)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def _is_small(values: Any) -> bool:
    """Whether they are a few single words, which read best on one line."""
    return all(isinstance(value, str | int) and " " not in str(value) for value in values)


def dumped(data: Any, column: int = 0, flow: bool = False) -> str:
    if flow:
        return json.dumps(data, ensure_ascii=False)
    text = yaml.dump(
        data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH - column
    )
    return indent(text, " " * column).strip()


def plain(entry: Frozen) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=True)


def text_of(dungeon: Dungeon) -> str:
    fields = {"format": FORMAT, "game": dungeon.game, **plain(dungeon)}
    lists = {
        key: fields.pop(key)
        for key in list(fields)
        if isinstance(fields[key], list) and key not in ("packs", "names")
    }
    parts = [WORDS(f"about_{dungeon.game}"), dumped(BlockMapping(fields))]
    for key, entries in lists.items():
        parts.append(
            f"{key}:\n" + "\n\n".join(f"  - {dumped(BlockMapping(entry), 4)}" for entry in entries)
        )
    return "\n\n".join(parts) + "\n"

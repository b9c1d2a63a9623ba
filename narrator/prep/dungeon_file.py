"""Writing dungeon.yaml, and changing one part of it while the GM's layout and comments stay."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from textwrap import indent
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field, model_validator

from narrator.content.documents import (
    LINE_BREAK,
    AnyCase,
    Document,
    OneLine,
    Place,
    Span,
    problem_at,
)
from narrator.content.entries import Frozen
from narrator.language.veils import Veils
from narrator.publishing.files import WORDS

FORMAT = 1
USUAL_PARTY = 4

_WIDTH = 88  # a line is folded at the first space past this
_SHORT = 60
_COMMENT = re.compile(r"(?<!\S)#.*")
# In a block of text, "door #3" is text, and so is a sentence that opens with a number.
_COMMENT_IN_TEXT = re.compile(
    r"""(?<!\S)#(?!\d)|(?:\A|[.!?"'])\s*\n\s*#\d[^.!?\n]*(?=\n|\Z)(?!\n\s*[a-z])"""
)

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
    """Folders, from the file's own, for rerolls and for their lines."""
    notes: str = ""


def veiled(rooms: Iterable[Numbered], veils: Veils) -> tuple[Numbered, ...]:
    return tuple(r.model_copy(update={"read_aloud": veils.drawn_over(r.read_aloud)}) for r in rooms)


def repeats(document: Document, place: Place, what: str, entries: Iterable[Any]) -> list[str]:
    """Commands name things, so a name must mean just one."""
    firsts: dict[str, int] = {}
    return [
        document.problem((*place, at), "name_twice", what=what, name=entry.name)
        for at, entry in enumerate(entries)
        if firsts.setdefault(entry.name.casefold(), at) != at
    ]


def comments_read_aloud(document: Document) -> list[str]:
    """In a block of text, YAML takes a comment for more text, and the players would be given it."""
    problem = "comment_read_aloud"
    blocks = (
        (span, _lines_of(document, span))
        for place, span in document.spans.items()
        if place[-1:] in (("read_aloud",), ("opening",))
    )
    return [
        problem_at(document.path, span.line + 1 + text.count("\n", 0, found.end()), problem)
        for span, (first, *lines) in blocks
        if first[:1] in (">", "|")
        for text in ["\n".join(["", *lines]).rstrip()]
        for found in _COMMENT_IN_TEXT.finditer(text)
    ]


def _comments_in(document: Document, span: Span) -> list[str]:
    """Whatever follows a # that is in no piece of text."""
    lines = _lines_of(document, span)
    source = " " * span.column + "\n".join(lines) + "\n"
    outside, done = [], 0
    for token in yaml.scan(source, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in (">", "|"):  # a comment may follow the sign, on its line
                start = source.index("\n", start)
            outside.append(source[done:start])
            done = end
    return [each for part in (*outside, source[done:]) for each in _COMMENT.findall(part)]


def _lines_of(document: Document, span: Span) -> list[str]:
    lines = document.lines[span.line : span.end_line + 1]
    lines[-1] = lines[-1][: span.end_column]
    return [lines[0][span.column :], *lines[1:]]


class _Block(dict[str, Any]):
    """Written a key to a line, however small."""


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
        flow = not isinstance(items, _Block) and _is_small([*items, *items.values()])
        return self.represent_mapping("tag:yaml.org,2002:map", items.items(), flow)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def _is_small(values: Any) -> bool:
    """Whether they are a few single words, which read best on one line."""
    return all(isinstance(value, str | int) and " " not in str(value) for value in values)


def _dumped(data: Any, column: int = 0, flow: bool = False) -> str:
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
    parts = [WORDS(f"about_{dungeon.game}"), _dumped(_Block(fields))]
    for key, entries in lists.items():
        parts.append(
            f"{key}:\n" + "\n\n".join(f"  - {_dumped(_Block(entry), 4)}" for entry in entries)
        )
    return "\n\n".join(parts) + "\n"


def spliced(
    document: Document,
    rooms: Mapping[Any, Numbered],
    texts: Mapping[Any, str],
    paths: Mapping[str, object],
) -> str:
    """Replaces whole rooms, gives others their read-aloud text, and sets `rules` and `packs`."""
    edits: list[tuple[Span, str]] = []
    for place, room in rooms.items():
        span = document.spans[place]
        edits.append(
            (span, _kept(document, span) + _dumped(_Block(plain(room)), span.column, span.flow))
        )
    for place, text in texts.items():
        edits.append(_read_aloud(document, place, text))
    for key, value in paths.items():
        edits.append(_setting(document, key, _dumped(value, flow=True)))
    source = document.text
    starts = [0, *(found.end() for found in LINE_BREAK.finditer(source)), len(source)]
    line_end = "\r\n" if "\r\n" in source else "\n"
    pieces, done = [], 0
    for span, text in sorted(edits, key=lambda edit: (edit[0].line, edit[0].column)):
        start, end = starts[span.line] + span.column, starts[span.end_line] + span.end_column
        end = start + len(source[start:end].rstrip())
        # A comment cannot follow a folded block on its last line.
        apart = "\n" * (source[end:].lstrip(" ")[:1] == "#" and not span.flow)
        pieces += [source[done:start], (text + apart).replace("\n", line_end)]
        done = end
    return "".join(pieces) + source[done:]


def _kept(document: Document, span: Span) -> str:
    return "".join(f"{each}\n{' ' * span.column}" for each in _comments_in(document, span))


def _setting(document: Document, key: str, value: str) -> tuple[Span, str]:
    whole = document.spans[()]
    if old := document.spans.get((key,)):
        is_below = old.line > document.key_lines[key,]
        indented = " " * (old.column <= whole.column or not is_below)
        return replace(old, flow=True), f"{_kept(document, old)}{indented}{value}"
    start = Span(whole.line, whole.column + whole.flow, whole.line, whole.column + whole.flow, True)
    return start, f"{key}: {value}" + (", " if whole.flow else f"\n{' ' * whole.column}")


def _read_aloud(document: Document, place: Place, text: str) -> tuple[Span, str]:
    room, old = document.spans[place], document.spans.get((*place, "read_aloud"))
    pair = _dumped(_Block(read_aloud=text), room.column, room.flow)
    if old:
        value = pair.partition(":")[2].removesuffix("}" * room.flow)
        return Span(old.line, old.column, old.end_line, old.end_column, room.flow), value
    if room.flow:
        return Span(room.line, room.column + 1, room.line, room.column + 1, True), f"{pair[1:-1]}, "
    end = Span(room.end_line, room.end_column, room.end_line, room.end_column)
    if room.end_column == 0:  # after a folded block, which takes its line end with it
        return end, f"{' ' * room.column}{pair}\n"
    return Span(room.line, room.column, room.line, room.column), f"{pair}\n{' ' * room.column}"

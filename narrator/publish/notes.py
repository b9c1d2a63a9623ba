"""A GM's notes on rooms of their own. Whatever may be a secret is kept as one."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from narrator.content.documents import (
    LINE_BREAK,
    LONGEST_TEXT,
    PROBLEMS,
    BadFile,
    parse,
    problem_at,
    read_text,
    tidy,
)
from narrator.content.rules import MOST_ROOMS
from narrator.content.wording import listed, one_line, prompts_yaml, sentences

MOST_OBJECTS = 12

_HEADING = re.compile(r" {0,3}(#{1,6})\s*(.*?)[\s#]*")
_BULLET = re.compile(r"\s*(?:[-*+\u2022]|\d+[.)])\s+(?:\[.\] )?")
_LABEL = re.compile(r"([^\W\d][\w' ]{0,40}?)\s*:(?:\s+(.*))?")
_ASIDE = re.compile(r" ?\(| [-\u2013\u2014]+ |: ")
_HIDDEN = re.compile(r"(?s)<!--(.*?)(?:-->|\Z)|%%(.*?)(?:%%|\Z)")


@dataclass
class Note:
    name: str = ""
    scenery: list[str] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)
    monsters: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    line: int = 0

    def add(self, label: str, text: str) -> None:
        kind = prompts_yaml("publish/notes")["labels"].get(label.casefold().replace("_", " "))
        if not text:
            return
        if kind == "name":
            self.name = text
        elif kind == "scenery":
            for sentence in sentences(text):
                (self.secrets if _is_secret(sentence) else self.scenery).append(sentence)
        elif kind in ("object", "monster"):
            self._add_thing(self.objects if kind == "object" else self.monsters, text)
        elif kind in ("objects", "monsters"):
            for each in re.split(r"[,;] *(?:and )?(?![^(]*\))", text):
                self.add(kind[:-1], each.strip())
        else:
            self.secrets.append(f"{label.capitalize()}: {text}" if label else text)

    def _add_thing(self, things: list[str], text: str) -> None:
        """What follows the name, in brackets or after a dash or a colon, is for the GM."""
        name, *aside = _ASIDE.split(text.rstrip("."), maxsplit=1)
        plain = one_line(listed("publish/notes", "secret_adjectives").sub("", name))
        if aside or plain != name or _is_secret(name):
            self.secrets.append(text)
        if plain and not _is_secret(plain) and plain not in things:
            things.append(plain)


def read_notes(path: Path) -> list[Note]:
    suffix = path.suffix.casefold()
    if suffix not in (".yaml", ".yml", ".md", ".markdown", ".txt"):
        raise BadFile(PROBLEMS("not_notes", path=path))
    notes = (_from_yaml if suffix.startswith(".y") else _from_markdown)(path, read_text(path))
    if not 1 <= len(notes) <= MOST_ROOMS:
        raise BadFile(
            problem_at(path, 1, "too_many_rooms" if notes else "no_rooms", most=MOST_ROOMS)
        )
    for note in notes:
        if not (note.name or note.scenery):
            raise BadFile(problem_at(path, note.line, "missing", name="name"))
        if len(note.objects) + len(note.monsters) > MOST_OBJECTS:
            raise BadFile(problem_at(path, note.line, "too_many_objects", most=MOST_OBJECTS))
    return notes


def _is_secret(text: str) -> bool:
    return listed("publish/notes", "secret").search(text) is not None


def _from_yaml(path: Path, text: str) -> list[Note]:
    document = parse(path, text)
    rooms: Any = document.data
    under: tuple[str, ...] = ()
    if isinstance(rooms, dict) and "rooms" in rooms:
        rooms, under = rooms["rooms"], ("rooms",)
    if isinstance(rooms, dict) and rooms.keys() & prompts_yaml("publish/notes")["labels"].keys() - {
        "title"
    }:
        rooms = [rooms]
    if not isinstance(rooms, list):
        return []
    notes = []
    for at, room in enumerate(rooms):
        span = document.spans.get((*under, at))
        note = Note(line=span.line + 1 if span else 1)
        for label, value in room.items() if isinstance(room, dict) else [("name", room)]:
            _add_yaml(note, label, value)
        notes.append(note)
    return notes


def _add_yaml(note: Note, label: str, value: Any) -> None:
    kind = prompts_yaml("publish/notes")["labels"].get(label.replace("_", " "), "")
    if isinstance(value, list):
        for each in value:
            _add_yaml(note, kind[:-1] if kind in ("objects", "monsters") else label, each)
    elif isinstance(value, dict) and kind.startswith(("object", "monster")) and "name" in value:
        name = _flat(value["name"])
        note.add(kind.removesuffix("s"), name)
        note.secrets += [f"{name}, {key}: {_flat(v)}" for key, v in value.items() if key != "name"]
    elif isinstance(value, dict):
        for key, each in value.items():
            is_open = kind in ("name", "scenery")
            note.add(
                "" if is_open else kind.removesuffix("s") or label,
                f"{key.replace('_', ' ')}: {_flat(each)}",
            )
    else:
        note.add(label, one_line(value))


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_flat(each)}" for key, each in value.items())
    return "; ".join(map(_flat, value)) if isinstance(value, list) else one_line(value)


def _from_markdown(path: Path, text: str) -> list[Note]:
    lines = LINE_BREAK.split(text)
    if long := [number for number, line in enumerate(lines, 1) if len(line) > LONGEST_TEXT]:
        raise BadFile(problem_at(path, long[0], "long_text", most=LONGEST_TEXT))
    # A comment becomes secret lines of its own, and front matter is not about any room.
    text = re.sub(
        r"(?s)\A---\n.*?\n---\n", lambda found: "\n" * found[0].count("\n"), "\n".join(lines)
    )
    text = _HIDDEN.sub(
        lambda found: "\0" + (found[1] or found[2] or "").replace("\n", "\n\0") + "\0", text
    )
    text = re.sub(
        r"(?m)^(\w.*)\n(?:(=)=+|--+) *$", lambda m: f"{'#' if m[2] else '##'} {m[1]}\n", text
    )
    lines = text.split("\n")
    level = _room_level([found for line in lines if (found := _HEADING.fullmatch(line))])
    notes: list[Note] = []
    reader: _Section | None = None
    for number, line in enumerate(lines, 1):
        heading = _HEADING.fullmatch(line)
        if heading and len(heading[1]) <= level and not _is_label(heading[2]):
            reader = None
            if len(heading[1]) == level:
                name, *hidden = heading[2].split("\0")
                notes.append(Note(line=number, secrets=[*filter(None, map(one_line, hidden))]))
                notes[-1].name = _heading_name(notes[-1], _unmarked(name))
                reader = _Section(notes[-1])
        elif reader and heading:
            reader.heading = _unmarked(heading[2]).rstrip(":")
        elif reader:
            reader.read(line)
    return notes


def _heading_name(note: Note, heading: str) -> str:
    name, *aside = _ASIDE.split(heading, maxsplit=1)
    if aside and _is_secret(aside[0]):
        note.secrets.append(heading)
        return name
    return heading


def _room_level(headings: list[re.Match[str]]) -> int:
    """The deepest level of heading that names no part of a room. Any above it are titles."""
    levels = [len(found[1]) for found in headings if not _is_label(found[2])]
    return max(set(levels), key=lambda level: (levels.count(level), level), default=0)


def _is_label(heading: str) -> bool:
    words = _unmarked(heading).rstrip(":").casefold()
    return (
        words in prompts_yaml("publish/notes")["labels"]
        or words in prompts_yaml("publish/notes")["secret_headings"]
    )


def _unmarked(text: str) -> str:
    return tidy(re.sub(r"\*+|(?<!\w)_+|_+(?!\w)|`", "", text))


class _Section:
    """Reads the lines under one room's heading."""

    def __init__(self, note: Note) -> None:
        self.heading = ""
        self._note = note
        self._label = ""
        """Of the last line, which the next may be a part of."""
        self._is_open = False

    def read(self, line: str) -> None:
        shown, *hidden = line.split("\0")
        self._note.secrets += filter(None, map(one_line, hidden))
        if callout := re.match(r"\s*>\s*\[!(\w+)\]\S*(.*)", shown):
            self._label, self._is_open = (
                "read aloud" if callout[1].lower() == "quote" else "secret",
                True,
            )
            shown = "" if self._label != "secret" else callout[2]
        bullet = _BULLET.match(shown := re.sub(r"^\s*>[> ]?", "", shown))
        text = _unmarked(shown[bullet.end() :] if bullet else shown)
        if not re.search(r"\w", text):
            self._label = self._label if self._is_open else ""
            return
        labelled = _LABEL.fullmatch(text)
        if bullet and shown[:1].isspace() and not self._is_open:
            self._note.add("", text)  # a remark under an object
        elif self._label == "secret" or self.heading:
            self._add_under(
                self._label if self._label == "secret" else self.heading, text, bool(bullet)
            )
        elif labelled and (not bullet or _is_label(labelled[1]) or _is_secret(labelled[1])):
            self._label, self._is_open = labelled[1], not labelled[2]
            self._note.add(labelled[1], labelled[2] or "")
        elif self._label and (self._is_open or not bullet):
            self._add_under(self._label, text, bool(bullet))
        else:
            self._label, self._is_open = "remark" if bullet else "", False
            self._note.add("object" if bullet else "scenery", text)

    def _add_under(self, label: str, text: str, is_one: bool) -> None:
        is_a_list = label.casefold() in ("objects", "items", "monsters", "creatures")
        self._note.add(label[:-1] if is_a_list and is_one else label, text)

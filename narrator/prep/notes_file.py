"""Reading a GM's file of rooms, in YAML or Markdown."""

import re
from itertools import islice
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
from narrator.content.wording import config_yaml, listed, one_line
from narrator.prep.room_note import LONGEST_SCENERY, MOST_OBJECTS, Note, is_secret, kind_of

MOST_LINES = 100_000
SUFFIXES = (".md", ".txt")

_HEADING = re.compile(r" {0,3}(#{1,6})\s*(.*?)[\s#]*")
_BULLET = re.compile(r"\s*(?:[-*+\u2022]|\d+[.)])\s+(\[.\] )?")
_LABEL = re.compile(r"([^\W\d][\w' ]{0,40}?)\s*:(?:\s+(.*))?")
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\([^()]*\)|\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
# Comments, spoilers and code blocks. One that is never closed hides all that follows.
_HIDDEN = re.compile(
    r"(?sim)<!--(.*?)(?:-->|\Z)|%%(.*?)(?:%%|\Z)|<details[^>\n]*>(.*?)(?:</details>|\Z)"
    r"|\|\|([^|\n]+)\|\||>!([^\n]*?)(?:!<|$)|(?<!\S)//([^\n]*)|^(?:```|~~~)(.*?)(?:^```|^~~~|\Z)"
)


def read_notes(path: Path) -> list[Note]:
    suffix = path.suffix.casefold()
    if suffix not in (".yaml", ".yml", ".md", ".markdown", ".txt"):
        raise BadFile(PROBLEMS("not_notes", path=path))
    text = read_text(path)
    if next(islice(LINE_BREAK.finditer(text), MOST_LINES, None), None):
        raise BadFile(problem_at(path, MOST_LINES + 1, "too_many_lines", most=MOST_LINES))
    notes = _from_yaml(path, text) if suffix in (".yaml", ".yml") else _from_markdown(path, text)
    if not 1 <= len(notes) <= MOST_ROOMS:
        raise BadFile(
            problem_at(path, 1, "too_many_rooms" if notes else "no_rooms", most=MOST_ROOMS)
        )
    for note in notes:
        if note.scenery_length > LONGEST_SCENERY:
            raise BadFile(problem_at(path, note.line, "long_scenery", most=LONGEST_SCENERY))
        if not (note.name or note.scenery):
            raise BadFile(problem_at(path, note.line, "missing", name="name"))
        if len(note.objects) + len(note.monsters) > MOST_OBJECTS:
            raise BadFile(problem_at(path, note.line, "too_many_objects", most=MOST_OBJECTS))
    return notes


def _from_yaml(path: Path, text: str) -> list[Note]:
    document = parse(path, text, MOST_LINES)
    rooms: Any = document.data
    under: tuple[str, ...] = ()
    if isinstance(rooms, dict) and "rooms" in rooms:
        rooms, under = rooms["rooms"], ("rooms",)
    if isinstance(rooms, dict) and any(map(kind_of, rooms.keys() - {"title"})):
        rooms = [rooms]
    if not isinstance(rooms, list):
        return []
    notes = []
    for at, room in enumerate(rooms[: MOST_ROOMS + 1]):
        span = document.spans.get((*under, at))
        note = Note(line=span.line + 1 if span else 1)
        for label, value in room.items() if isinstance(room, dict) else [("name", room)]:
            _add_yaml(note, label, value)
        notes.append(note)
    return notes


def _add_yaml(note: Note, label: str, value: Any) -> None:
    kind = kind_of(label)
    if isinstance(value, list):
        for each in value:
            _add_yaml(note, kind[:-1] if kind in ("objects", "monsters") else label, each)
    elif isinstance(value, dict) and kind.startswith(("object", "monster")) and "name" in value:
        name = _flat(value["name"])
        counts = (value[key] for key in config_yaml("words/notes")["counts"] if key in value)
        count = _flat(next(counts, ""))
        remarks = [f"{name}, {key}: {_flat(each)}" for key, each in value.items() if key != "name"]
        if not any(map(listed("words/notes", "unseen").search, remarks)):
            is_counted = re.fullmatch(r"[1-9]\d{0,2}", count)
            note.add(kind.removesuffix("s"), f"{count}x {name}" if is_counted else name)
        note.hide(*remarks)
    elif isinstance(value, dict):
        for key, each in value.items():
            is_open = kind in ("name", "scenery", "aloud", "sense")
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
    text = _LINK.sub(lambda found: found[1] or found[2] or "", _HIDDEN.sub(_fenced_off, text))
    text = re.sub(
        r"(?m)^(\w.*)\n(?:(=)=+|--+) *$", lambda m: f"{'#' if m[2] else '##'} {m[1]}\n", text
    )
    lines = text.split("\n")
    level = _room_level([found for line in lines if (found := _HEADING.fullmatch(line))])
    notes: list[Note] = []
    reader: _Section | None = None
    for number, line in enumerate(lines, 1):
        if len(notes) > MOST_ROOMS:
            break
        heading = _HEADING.fullmatch(line)
        if heading and len(heading[1]) <= level and not _is_label(heading[2]):
            reader = None
            if len(heading[1]) == level:
                name, *hidden = heading[2].split("\0")
                notes.append(Note(_unmarked(name), line=number))
                notes[-1].hide(*hidden)
                reader = _Section(notes[-1])
        elif reader and heading:
            reader.heading = _unmarked(heading[2]).rstrip(":")
        elif reader:
            reader.read(line)
    return notes


def _fenced_off(found: re.Match[str]) -> str:
    """Marks hidden text by putting a NUL before it on each line. Line numbers stay the same."""
    inside = re.sub("</?summary>", " ", "".join(filter(None, found.groups())))
    return "\0" + inside.replace("\n", "\n\0") + "\0"


def _room_level(headings: list[re.Match[str]]) -> int:
    """The commonest level of heading that names no part of a room. Any above it are titles."""
    levels = [len(found[1]) for found in headings if not _is_label(found[2])]
    return max(set(levels), key=lambda level: (levels.count(level), level), default=0)


def _is_label(heading: str) -> bool:
    words = _unmarked(heading).rstrip(":").casefold()
    return bool(kind_of(words)) or words in config_yaml("words/notes")["secret_headings"]


def _unmarked(text: str) -> str:
    return tidy(re.sub(r"\*+|(?<!\w)_+|_+(?!\w)|`", "", text))


class _Section:
    """Reads the lines under one room's heading."""

    def __init__(self, note: Note) -> None:
        self.heading = ""
        self._note = note
        self._label = ""
        """The previous line's label, which the next line may continue."""
        self._is_open = False
        self._columns: list[str] = []

    def read(self, line: str) -> None:
        shown, *hidden = line.split("\0")
        self._note.hide(*hidden)
        if shown.lstrip().startswith("|"):
            return self._read_row([_unmarked(cell) for cell in shown.strip(" |").split("|")])
        self._columns = []
        if callout := re.match(r"\s*>\s*\[!(\w+)\]\S*(.*)", shown):
            is_quote = callout[1].lower() == "quote"
            self._label = "read aloud" if is_quote else "secret"
            self._is_open = True
            shown = "" if is_quote else callout[2]
        is_boxed = shown.lstrip().startswith(">")
        bullet = _BULLET.match(shown := re.sub(r"^\s*>[> ]?", "", shown))
        text = _unmarked(shown[bullet.end() :] if bullet else shown)
        if not re.search(r"\w", text):
            self._label = self._label if self._is_open else ""
            return None
        labelled = _LABEL.fullmatch(text)
        if bullet and (bullet[1] or (shown[:1].isspace() and not self._is_open)):
            self._note.hide(text)  # a thing to do, or a remark under an object
        elif self._label == "secret":
            self._add_under("secret", text, bool(bullet))
        elif self.heading:
            self._add_under(self.heading, text, bool(bullet))
        elif labelled and (not bullet or _is_label(labelled[1]) or is_secret(labelled[1])):
            self._label, self._is_open = labelled[1], not labelled[2]
            self._note.add(labelled[1], labelled[2] or "")
        elif self._label and (self._is_open or not bullet):
            self._add_under(self._label, text, bool(bullet))
        else:
            self._label, self._is_open = "remark" if bullet else "", False
            self._note.add("object" if bullet else "read aloud" if is_boxed else "scenery", text)
        return None

    def _read_row(self, cells: list[str]) -> None:
        """Reads a table's row. All is secret but a first column of things, or a labelled cell."""
        if not self._columns:
            self._columns = cells
        elif not re.search(r"\w", "".join(cells)):
            return
        elif kind_of(cells[0]):
            self._note.add(cells[0], ", ".join(cells[1:]))
        elif kind_of(self._columns[0]).startswith(("object", "monster")):
            remarks = ", ".join(filter(None, cells[1:]))
            thing = f"{cells[0]} ({remarks})" if remarks else cells[0]
            self._note.add(kind_of(self._columns[0]).removesuffix("s"), thing)
        else:
            self._note.hide(", ".join(cells))

    def _add_under(self, label: str, text: str, is_one: bool) -> None:
        kind = kind_of(label)
        self._note.add(kind[:-1] if is_one and kind in ("objects", "monsters") else label, text)

"""Rooms from the JSON that Watabou's One Page Dungeon and donjon's generator export."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from narrator.content.compass import STEPS
from narrator.content.wording import cap, one_line
from narrator.prep.notes import phrases, visible
from narrator.prep.notes.cues import words
from narrator.prep.notes.note import Exit, Note, Notes
from narrator.publishing.files import WORDS

_DIRECTIONS = {step: way for way, step in STEPS.items()}
_WAY_IN, _SECRET_DOOR, _STAIRS = 3, 6, 8
_LONGEST_SIDE = 100  # squares

Square = tuple[int, int]


class _Point(BaseModel):
    x: float
    y: float


class _Rect(BaseModel):
    x: int
    y: int
    w: int = Field(ge=1, le=_LONGEST_SIDE)
    h: int = Field(ge=1, le=_LONGEST_SIDE)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h


class _Door(BaseModel):
    x: int
    y: int
    dir: _Point
    type: int = 0


class _Remark(BaseModel):
    text: str
    ref: str | int
    pos: _Point


class Watabou(BaseModel):
    title: str = ""
    story: str = ""
    rects: list[_Rect] = Field(max_length=3000)
    doors: list[_Door] = Field(default=[], max_length=3000)
    notes: list[_Remark] = Field(default=[], max_length=3000)


def from_watabou(export: Watabou) -> Notes:
    """A rectangle is a room if it has a note, or is wider than a corridor."""
    notes, rects = Notes(title=one_line(export.title)), export.rects
    notes.keep(WORDS("story"), one_line(export.story))

    def rect_at(x: float, y: float) -> int | None:
        return next((at for at, rect in enumerate(rects) if rect.holds(x, y)), None)

    place: dict[int | None, int] = {}
    for remark in sorted(export.notes, key=lambda each: str(each.ref).zfill(4)):
        at = rect_at(remark.pos.x, remark.pos.y)
        if at is None or at not in place:
            place[at] = len(notes.rooms)
            notes.rooms.append(Note(str(remark.ref)))
        _sort_remark(notes.rooms[place[at]], one_line(remark.text))
    for at, rect in enumerate(rects):
        if at not in place and min(rect.w, rect.h) > 1:
            place[at] = len(notes.rooms)
            notes.rooms.append(Note(is_keyed=False))
    doors = {(door.x, door.y): door for door in export.doors}
    corridors = {
        (x, y)
        for at, rect in enumerate(rects)
        if at not in place
        for x in range(rect.x, rect.x + rect.w)
        for y in range(rect.y, rect.y + rect.h)
    }
    walls = {
        (x, y): place[at]
        for at, rect in enumerate(rects)
        if at in place
        for x in range(rect.x, rect.x + rect.w)
        for y in (
            (rect.y, rect.y + rect.h - 1)
            if rect.x < x < rect.x + rect.w - 1
            else range(rect.y, rect.y + rect.h)
        )
    }
    for squares in _joined(corridors | doors.keys() - walls.keys()):
        ends = {
            walls[x + dx, y + dy]: _DIRECTIONS[-dx, -dy]
            for x, y in sorted(squares)
            for dx, dy in _DIRECTIONS
            if (x + dx, y + dy) in walls
        }
        kinds = {doors[square].type for square in squares if square in doors}
        for room in [*ends][:1]:
            notes.rooms[room].exits += (
                Exit(to, ends[room], _SECRET_DOOR in kinds) for to in ends if to != room
            )
            notes.rooms[room].stairs |= _STAIRS in kinds and len(ends) == 1
            notes.entrance = room if _WAY_IN in kinds and not notes.entrance else notes.entrance
    return notes


def _sort_remark(note: Note, text: str) -> None:
    """A note names one thing, and then what it does or holds. At most the thing is in sight."""
    if (
        visible.is_seen(text)
        and not re.search(r",|\. | with | in ", text)
        and not words("prizes").search(text)
    ):
        note.show(text)
        return
    holder = re.search(r"(?i) (?:in|inside|on|under) (an? [\w' -]+?)\.?$", text)
    first = re.split(r",|\. | with | that | which |: ", text)[0].rstrip(".")
    thing = phrases.container_in(text) or (holder[1] if holder else first)
    is_in_sight = not words("unseen").search(text) and not words("prizes").search(thing)
    if is_in_sight and phrases.is_a_name(thing) and re.match(r"(?i)an? ", thing):
        note.objects.append(thing[0].lower() + thing[1:])
    note.hide(text)


def _joined(squares: set[Square]) -> Iterator[set[Square]]:
    """Each group of squares that touch one another."""
    left = set(squares)
    for start in sorted(squares):
        group = [start] if start in left else []
        left.discard(start)
        for x, y in group:
            onward = {(x + dx, y + dy) for dx, dy in _DIRECTIONS} & left
            left -= onward
            group += sorted(onward)
        if group:
            yield {*group}


class _Contents(BaseModel):
    summary: str = ""
    detail: dict[str, Any] = {}


class _DonjonRoom(BaseModel):
    id: str | int
    contents: _Contents | None = None
    doors: dict[str, list[dict[str, Any]]] = {}


class Donjon(BaseModel):
    settings: dict[str, Any] = {}
    details: dict[str, Any] = {}
    wandering_monsters: dict[str, Any] = {}
    rooms: list[_DonjonRoom | None]


def from_donjon(export: Donjon) -> Notes:
    rooms = [room for room in export.rooms if room]
    notes = Notes(title=one_line(str(export.settings.get("name", ""))))
    notes.keep(
        WORDS("story"),
        *(f"{cap(key)}: {one_line(str(text))}" for key, text in export.details.items() if text),
    )
    notes.keep(
        WORDS("wanderers"), *(one_line(str(each)) for each in export.wandering_monsters.values())
    )
    place = {str(room.id): at for at, room in enumerate(rooms)}
    for room in rooms:
        note, contents = Note(str(room.id)), room.contents or _Contents()
        for key, value in contents.detail.items():
            lines = [
                one_line(str(line)) for line in (value if isinstance(value, list) else [value])
            ]
            for entry in (
                re.split(r" ?-- ?", " ".join(lines))
                if key == "monster"
                else ["; ".join(line for line in lines if line != "--")]
            ):
                if key == "room_features":
                    note.box(entry.rstrip(".") + ".")
                else:
                    kind = "treasure" if "treasure" in key or entry.startswith("Treasure") else key
                    note.marked.append((kind, entry))
                    note.hide(f"{cap(key.replace('_', ' '))}: {entry}")
        note.hide(contents.summary)
        for direction, doors in room.doors.items():
            for door in doors:
                facts = (str(door[key]) for key in ("desc", "secret", "trap") if door.get(key))
                note.hide(f"{cap(direction)}: {'; '.join(facts) or door.get('type', '')}")
                if (to := place.get(str(door.get("out_id")))) is not None:
                    note.exits.append(Exit(to, direction, door.get("type") == "secret"))
        notes.rooms.append(note)
    return notes

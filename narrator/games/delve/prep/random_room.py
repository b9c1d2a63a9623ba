"""A random room of the delve, as a GM's note of it."""

from narrator.content.pack import core_pack
from narrator.content.rules import preset
from narrator.dice import Draws
from narrator.games.delve.rules.level import build_level
from narrator.prep.notes.note import Note
from narrator.publishing.files import WORDS


def random_note(seed: str) -> Note:
    level = build_level(1, core_pack("delve"), preset("book").delve, seed, {})
    room = Draws(seed).pick(level.rooms, "describe")
    note = Note(room.place.name, [thing.look.name for thing in room.objects])
    note.show(room.place.text)
    note.hide(*(WORDS("hides", thing=thing) for thing in room.objects))
    if room.monster:
        note.monsters.append(room.monster.entry.name)
        note.hide(WORDS("dweller", monster=room.monster))
    return note

"""Finding which rooms lead to which, from what the notes say."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence

from narrator.language.words import sentences
from narrator.prep.notes.cues import is_secret, words
from narrator.prep.notes.keys import split_key
from narrator.prep.notes.note import Exit, Note

_KEY = r"[A-Z]{0,2}-?\d{1,4}[a-z]?"
_REFERENCE = re.compile(
    rf"(?:(?i:\b(?:room|area|location)s? #?|#|\u2192 ?|-> ?|\(|\b(?:to|into) ))"
    rf"({_KEY})\b(?! ?(?:['\u2019%]|ft|feet|d\d))"
)
_DIRECTION = re.compile(r"(?i:\b(north|east|south|west)(?:ern|wards?)?\b)|\b([NESW])\b")
_WAYS = {way[0]: way for way in ("north", "east", "south", "west")}
_LONGEST_NAME = 5  # words


def add_exits(rooms: Sequence[Note]) -> None:
    anywhere: dict[str, int] = {}
    levels: list[dict[str, int]] = []  # for each room, its own level, since numbers may start again
    for at, room in enumerate(rooms):
        key, name = split_key(room.name)
        levels.append(levels[-1] if levels and key.casefold() not in levels[-1] else {})
        for each in filter(None, (key, " ".join(_plain(name)).removeprefix("the "))):
            anywhere.setdefault(each.casefold(), at)
            levels[-1].setdefault(each.casefold(), at)
    for at, room in enumerate(rooms):
        places = ChainMap(levels[at], anywhere)
        listed = [text for kind, text in room.marked if kind == "exit"]
        told = (s for text in room.all_text for s in sentences(text) if words("passages").search(s))
        found = [each for text in listed for each in _exits_in(text, places, is_a_list=True)]
        found += [each for text in told for each in _exits_in(text, places, is_a_list=False)]
        firsts = {each.to: each for each in reversed(found) if each.to != at}
        room.exits += reversed(firsts.values())


def _plain(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.partition("(")[0].casefold())


def _exits_in(text: str, places: Mapping[str, int], *, is_a_list: bool) -> Iterator[Exit]:
    direction = ""
    for part in re.split(r"[,;] |\. | and ", text):
        if way := _DIRECTION.search(part):
            direction = _WAYS[(way[1] or way[2])[0].lower()]
        keys = re.findall(rf"\b{_KEY}\b", part) if is_a_list else _REFERENCE.findall(part)
        said = re.findall(r"[^\W_]+", part.casefold())
        starts = (
            range(len(said))
            if is_a_list
            else (
                n + 1 + (said[n + 1 : n + 2] == ["the"])
                for n, word in enumerate(said)
                if word in ("to", "into")
            )
        )
        names = (" ".join(said[at : at + n]) for at in starts for n in range(_LONGEST_NAME, 0, -1))
        wanted = (*(key.casefold() for key in keys), *(name for name in names if len(name) > 3))
        if (to := next((places[each] for each in wanted if each in places), None)) is not None:
            yield Exit(to, direction, is_secret(part))
            direction = ""

"""The map of the explored rooms, as data and in plain characters."""

from narrator.content.compass import STEPS, Position, beyond
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens.lore import still_of_use
from narrator.games.delve.screens.pages import SCREEN, info
from narrator.session.displays import Map, MapMark, MapRoom, MapRumour
from narrator.session.reply import Block, table

_SIGNS = {"boss": "!", "weakness": "!", "stairs": ">", "quest": "*"}
_SOUGHT = ("fetch", "beat", "deliver", "befriend")  # the quests whose rooms are marked
_COLUMNS = 9  # from one room's middle to the next


def chart(known: Known) -> list[Block]:
    explored = explored_map(known)
    key = [[str(room.number), room.name, SCREEN("map_notes", room=room)] for room in explored.rooms]
    key += [["?", mark.name, SCREEN("mark_notes", mark=mark)] for mark in explored.rumoured]
    drawing = Block(kind="drawing", text=_drawn(explored), data=explored)
    return [drawing, table(key), info("map_key")]


def explored_map(known: Known) -> Map:
    rooms = (
        MapRoom(
            number=room.number,
            name=room.name,
            at=at,
            exits=room.exits,
            heroes=tuple(hero.name for hero in known.heroes if hero.at == at),
            monster=room.standing_foe.name if room.standing_foe else None,
            is_hostile=room.hostile,
            objects=len(room.looks),
            feature=None if room.place.feature == "lair" else room.place.feature,
            stairs=room.stairs,
            rumours=_heard_of(at, known),
        )
        for at, room in known.rooms.items()
    )
    beyond_doors = {beyond(at, way) for at, room in known.rooms.items() for way in room.exits}
    unseen = {r.at: r.room for r in known.rumours if r.at not in known.rooms}
    rumoured = (
        MapMark(name=name, at=at, rumours=_heard_of(at, known)) for at, name in unseen.items()
    )
    unopened = tuple(sorted(beyond_doors - known.rooms.keys()))
    return Map(rooms=tuple(rooms), unopened=unopened, rumoured=tuple(rumoured))


def _heard_of(at: Position, known: Known) -> tuple[MapRumour, ...]:
    heard = [MapRumour(about=r.about, object=r.object) for r in still_of_use(known) if r.at == at]
    quest = known.quest
    is_sought = quest and quest.entry.kind in _SOUGHT and at in quest.places
    if is_sought and not any(rumour.about == "quest" for rumour in heard):
        heard.append(MapRumour(about="quest"))
    return tuple(heard)


def _drawn(explored: Map) -> str:
    cells: dict[tuple[int, int], str] = {}

    def write(row: int, middle: int, text: str) -> None:
        cells.update({(row, middle - len(text) // 2 + n): c for n, c in enumerate(text)})

    for room in explored.rooms:
        x, y = room.at
        for far_x, far_y in (beyond(room.at, way) for way in STEPS if way in room.exits):
            write(y + far_y, (x + far_x) * _COLUMNS // 2, "|" if far_x == x else "-" * _COLUMNS)
    for x, y in explored.unopened:
        write(2 * y, x * _COLUMNS, " ? ")
    for mark in explored.rumoured:
        signs = "".join(dict.fromkeys(_SIGNS.get(each.about, "") for each in mark.rumours))
        write(2 * mark.at[1], mark.at[0] * _COLUMNS, f"(?{signs})")
    for room in explored.rooms:
        marks = {
            "@": room.heroes,
            "!": room.is_hostile,
            ">": room.stairs,
            "*": any(r.about == "quest" for r in room.rumours),
        }
        label = f"[{room.number}{''.join(filter(marks.get, marks))}]"
        write(2 * room.at[1], room.at[0] * _COLUMNS, label)
    lines: dict[int, list[str]] = {row: [] for row in range(min(cells)[0], max(cells)[0] + 1)}
    left = min(column for _, column in cells)
    for (row, column), character in sorted(cells.items()):
        lines[row] += [*" " * (column - left - len(lines[row])), character]
    return "\n".join("".join(line).rstrip() for line in lines.values())

"""The map of the explored rooms, as data and in plain characters."""

from narrator.games.delve.rules.compass import STEPS, beyond
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens.pages import SCREEN, info
from narrator.session.displays import Map, MapRoom
from narrator.session.reply import Block, table

_COLUMNS = 9  # from one room's middle to the next


def chart(known: Known) -> list[Block]:
    explored = _explored(known)
    key = [[str(room.number), room.name, SCREEN("map_notes", room=room)] for room in explored.rooms]
    drawing = Block(kind="drawing", text=_drawn(explored), data=explored)
    return [drawing, table(key), info("map_key")]


def _explored(known: Known) -> Map:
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
        )
        for at, room in known.rooms.items()
    )
    beyond_doors = {beyond(at, way) for at, room in known.rooms.items() for way in room.exits}
    return Map(rooms=tuple(rooms), unopened=tuple(sorted(beyond_doors - known.rooms.keys())))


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
    for room in explored.rooms:
        marks = {"@": room.heroes, "!": room.is_hostile, ">": room.stairs}
        label = f"[{room.number}{''.join(filter(marks.get, marks))}]"
        write(2 * room.at[1], room.at[0] * _COLUMNS, label)
    lines: dict[int, list[str]] = {row: [] for row, _ in sorted(cells)}
    left = min(column for _, column in cells)
    for (row, column), character in sorted(cells.items()):
        lines[row] += [*" " * (column - left - len(lines[row])), character]
    return "\n".join("".join(line).rstrip() for line in lines.values())

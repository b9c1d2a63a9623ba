"""The map of the explored rooms, in plain characters."""

from narrator.games.delve.rules.compass import beyond
from narrator.games.delve.rules.heroes import Position
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens.pages import SCREEN, info
from narrator.session.reply import Block, table

_COLUMNS = 9  # from one room's middle to the next


def chart(known: Known) -> list[Block]:
    cells: dict[tuple[int, int], str] = {}

    def write(row: int, middle: int, text: str) -> None:
        cells.update({(row, middle - len(text) // 2 + n): c for n, c in enumerate(text)})

    for (x, y), room in known.rooms.items():
        for direction in room.exits:
            far_x, far_y = beyond((x, y), direction)
            write(y + far_y, (x + far_x) * _COLUMNS // 2, "|" if far_x == x else "-" * _COLUMNS)
    unopened = {beyond(at, way) for at, room in known.rooms.items() for way in room.exits}
    for x, y in unopened - known.rooms.keys():
        write(2 * y, x * _COLUMNS, " ? ")
    for (x, y), room in known.rooms.items():
        write(2 * y, x * _COLUMNS, f"[{room.number}{_marks((x, y), known)}]")

    lines: dict[int, list[str]] = {row: [] for row, _ in sorted(cells)}
    left = min(column for _, column in cells)
    for (row, column), character in sorted(cells.items()):
        lines[row] += [*" " * (column - left - len(lines[row])), character]
    drawing = "\n".join("".join(line).rstrip() for line in lines.values())
    key = [
        [str(room.number), room.name, SCREEN("map_notes", room=room, heroes=_present(at, known))]
        for at, room in known.rooms.items()
    ]
    return [Block(kind="drawing", text=drawing), table(key), info("map_key")]


def _present(at: Position, known: Known) -> list[str]:
    return [hero.name for hero in known.heroes if hero.at == at]


def _marks(at: Position, known: Known) -> str:
    room = known.rooms[at]
    return "@" * bool(_present(at, known)) + "!" * room.hostile + ">" * room.stairs

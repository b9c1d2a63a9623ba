"""The rich screen: colour and wrapping, a line at a time."""

from contextlib import AbstractContextManager
from functools import cached_property
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from narrator.content.wording import printable
from narrator.session.reply import MESSAGES, Block
from narrator.session.session import Session
from narrator.terminal.plain import PlainScreen

if TYPE_CHECKING:
    from narrator.terminal.keyboard import Keyboard

_WIDEST = 110
# A block of each kind gets a blank line after one of these.
_APART = {
    "prose": ("prose", "table", "speech"),
    "speech": ("prose", "words", "speech"),
    "words": ("table",),
}
_STYLES = {
    "turn": "bold",
    "speech": "italic",
    "words": "bold",
    "fact": "cyan",
    "info": "dim",
    "proposal": "yellow",
    "tip": "green",
    "notice": "yellow",
    "error": "red",
}


class RichScreen(PlainScreen):
    def __init__(self) -> None:
        super().__init__()
        # Player, pack and model text is only ever printed as Text, so none of it is markup.
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._last_kind = ""

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from narrator.terminal.keyboard import Keyboard  # slow, so the first room is shown first

        return Keyboard()

    def attach(self, game: Session) -> None:
        self._keyboard.complete_from(game)

    def show(self, block: Block) -> None:
        if self._last_kind in _APART.get(block.kind, ()) or block.kind in ("heading", "turn"):
            self._console.print()
        self._console.print(_rendered(block), width=min(self._console.width, _WIDEST))
        self._last_kind = block.kind

    def read(self, prompt: str) -> str:
        self._make_room()
        return self._keyboard.read(prompt)

    def read_in_time(self, prompt: str, seconds: float) -> str | None:
        self._make_room()
        return self._keyboard.read_in_time(prompt, seconds)

    def _make_room(self) -> None:
        self._console.print()
        self._last_kind = ""

    def waiting(self) -> AbstractContextManager[object]:
        return self._console.status(Text(MESSAGES("waiting"), "dim"))


def _rendered(block: Block) -> RenderableType:
    text = Text(printable(block.text), _STYLES.get(block.kind, ""))
    match block.kind:
        case "heading":
            heading = Table.grid(expand=True)
            heading.add_column()
            heading.add_column(justify="right")
            heading.add_row(Text(text.plain.upper(), "bold"), Text(block.aside, "dim"))
            return heading
        case "table":
            grid = Table.grid(padding=(0, 2))
            for row in block.rows:
                *cells, last = map(printable, row)
                grid.add_row(*map(Text, cells), Text(last, "dim" if len(row) > 3 else ""))
            return Padding.indent(grid, 2)
        case "drawing":
            return Padding.indent(Text(text.plain, no_wrap=True, overflow="ellipsis"), 2)
        case "fact" | "words":
            return Padding.indent(text, 2)
    return text

"""The rich screen: colour, wrapping, history and completion, a line at a time."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from math import ceil
from time import monotonic

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from narrator.content.wording import printable
from narrator.table.game import Game
from narrator.table.reply import MESSAGES, Block
from narrator.terminal.plain import PlainScreen

_WIDEST = 110
_TICK = 0.1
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


class NameCompleter(Completer):
    def __init__(self, game: Game) -> None:
        self._game = game

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        """Completes a whole name from its start, or from the start of any of its words."""
        typed = document.text_before_cursor.casefold()
        openers, names = self._game.vocabulary
        starts = [0, *(space.end() for space in re.finditer(" ", typed))]
        for start in starts:
            part, options = typed[start:], names if start else openers
            if found := [name for name in options if f" {part}" in f" {name.casefold()}"]:
                yield from (Completion(name, -len(part)) for name in found)
                return


class RichScreen(PlainScreen):
    def __init__(self) -> None:
        super().__init__()
        # Player, pack and model text is only ever printed as Text, so none of it is markup.
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._session: PromptSession[str] = PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
        )
        self._last_kind = ""

    def attach(self, game: Game) -> None:
        self._session.completer = NameCompleter(game)

    def show(self, block: Block) -> None:
        if self._last_kind in _APART.get(block.kind, ()) or block.kind in ("heading", "turn"):
            self._console.print()
        self._console.print(_rendered(block), width=min(self._console.width, _WIDEST))
        self._last_kind = block.kind

    def read(self, prompt: str) -> str:
        self._console.print()
        self._last_kind = ""
        return self._session.prompt([("bold", printable(prompt))])

    def read_in_time(self, prompt: str, seconds: float) -> str | None:
        """The time is for thought, so the first key stops the clock."""
        session, deadline = self._session, monotonic() + seconds

        async def count_down() -> None:
            while not session.default_buffer.text and (left := deadline - monotonic()) > 0:
                session.placeholder = [("ansiyellow", MESSAGES("clock", seconds=ceil(left)))]
                session.app.invalidate()
                await asyncio.sleep(_TICK)
            session.placeholder = None
            if not (session.default_buffer.text or session.app.is_done):
                session.app.exit(exception=TimeoutError())

        def start() -> None:
            session.app.create_background_task(count_down())

        session.app.pre_run_callables.append(start)
        try:
            return self.read(prompt)
        except TimeoutError:
            return None
        finally:
            session.placeholder = None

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

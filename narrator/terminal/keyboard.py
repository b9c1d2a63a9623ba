"""Reading a line at a terminal, with history, completion and a clock."""

import asyncio
import re
from collections.abc import Iterator
from math import ceil
from time import monotonic

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle

from narrator.content.wording import printable
from narrator.session.reply import MESSAGES
from narrator.session.session import Session

_TICK = 0.1


class NameCompleter(Completer):
    def __init__(self, game: Session) -> None:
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


class Keyboard:
    def __init__(self) -> None:
        self._session: PromptSession[str] = PromptSession(
            complete_style=CompleteStyle.READLINE_LIKE, complete_while_typing=False
        )

    def complete_from(self, game: Session) -> None:
        self._session.completer = NameCompleter(game)

    def read(self, prompt: str) -> str:
        return self._session.prompt([("bold", printable(prompt))])

    def read_in_time(self, prompt: str, seconds: float) -> str | None:
        """Reads a line, or returns None if time runs out. The first key stops the clock."""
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

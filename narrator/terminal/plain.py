"""The plain screen: `print` and `input`, with no escape codes."""

import sys
from contextlib import suppress
from threading import Timer

from narrator.content.wording import printable
from narrator.session.reply import MESSAGES, Audience, Block
from narrator.session.session import LONGEST_LINE, Session


class PlainScreen(Audience):
    may_see_secrets = True

    def __init__(self) -> None:
        self.at_keyboard = sys.stdin.isatty()

    def show(self, block: Block) -> None:
        text = printable(block.text)
        if block.kind == "heading":
            text = f"\n{text.upper()} ({block.aside})" if block.aside else f"\n{text.upper()}"
        elif block.kind == "turn":
            text = f"\n{text}"
        elif block.kind in ("words", "fact", "table", "drawing"):
            text = "\n".join(f"  {line}" for line in text.splitlines())
        print(text, flush=True)

    def read(self, prompt: str) -> str:
        """Raises EOFError or KeyboardInterrupt when the player leaves."""
        if self.at_keyboard:
            with suppress(ImportError):  # Windows has none, and edits lines by itself
                import readline  # noqa: F401 (importing it gives `input` the arrow keys)
        print()
        line = input(printable(prompt))
        if not self.at_keyboard:
            print(printable(line[:LONGEST_LINE]))  # so that a piped game reads as a transcript
        return line

    def read_in_time(self, prompt: str, seconds: float) -> str | None:
        """None if the time ran out. `input` cannot see typing begin, so Enter stops the clock."""
        if not self.at_keyboard:
            return self.read(prompt)
        self.show(Block(kind="notice", text=MESSAGES("clock_plain", seconds=seconds)))
        alarm = Timer(seconds, print, [f"\n{MESSAGES('time_is_up')}"])
        alarm.start()
        try:
            line = self.read(prompt)
            too_late = alarm.finished.is_set()
        finally:
            alarm.cancel()
        return None if too_late else line or self.read(prompt)

    def attach(self, game: Session) -> None:
        """Called once, before the first line is read."""

"""Playing a game on the plain or the rich screen."""

import os
import sys

from narrator.session.reply import Reply
from narrator.session.session import Session
from narrator.terminal.plain import PlainScreen


def screen_for(*, plain: bool) -> PlainScreen:
    if (
        plain
        or os.environ.get("TERM") == "dumb"
        or not (sys.stdin.isatty() and sys.stdout.isatty())
    ):
        return PlainScreen()
    from narrator.terminal.rich import RichScreen  # slow to import, and of no use to a pipe

    return RichScreen()


def play(game: Session, screen: PlainScreen) -> bool:
    """Returns whether the game is over. Every step is saved, so leaving needs no tidying up."""
    screen.attach(game)
    reply = game.opening
    try:
        while not (reply.over or reply.quit):
            reply = game.send(_line(reply, screen)) if game.has_humans else game.advance()
    except (EOFError, KeyboardInterrupt):
        print()
    return reply.over


def _line(reply: Reply, screen: PlainScreen) -> str:
    if reply.clock is None:
        return screen.read(reply.prompt)
    line = screen.read_in_time(reply.prompt, reply.clock)
    return "time" if line is None else line

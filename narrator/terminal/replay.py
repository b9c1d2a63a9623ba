"""Showing a recorded game at reading pace, or one step for each key press."""

import sys
from collections.abc import Iterable, Sequence
from time import sleep

import typer

from narrator.session.reply import Block
from narrator.terminal.plain import PlainScreen

_WORDS_A_SECOND = 3.5
_BREATH = 0.5  # seconds


def play_back(steps: Iterable[Sequence[Block]], screen: PlainScreen, speed: float | None) -> None:
    """With no `speed`, waits for a key, and stops at q. A file or a pipe is never kept waiting."""
    for at, blocks in enumerate(steps):
        if at and speed is None and _key() in ("q", "Q", "\x1b"):
            return
        for block in blocks:
            screen.show(block)
            if speed and sys.stdout.isatty():
                sleep((_BREATH + len(block.text.split()) / _WORDS_A_SECOND) / speed)


def _key() -> str:
    return typer.getchar() if sys.stdin.isatty() else sys.stdin.readline().strip()

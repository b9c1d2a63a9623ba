"""What a game says back, and to whom."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal

from pydantic import Field, SerializeAsAny

from narrator.content.entries import Frozen
from narrator.content.wording import Wording
from narrator.journal.records import Passage, Proposal
from narrator.language.veils import Veils

MESSAGES = Wording("messages/session")

BlockKind = Literal[
    "heading", "turn", "prose", "speech", "words", "fact", "info", "table", "drawing", "proposal",
    "tip", "notice", "error",
]  # fmt: skip


class Block(Frozen):
    """A piece of the screen, as plain text. A `drawing` must not be rewrapped."""

    kind: BlockKind
    text: str
    aside: str = ""
    rows: tuple[tuple[str, ...], ...] = Field(default=(), exclude=True)
    """A table's cells, for a screen that lays them out itself."""

    def under(self, veils: Veils) -> "Block":
        if not veils.touch(self.text):
            return self
        if self.rows:
            return table([list(map(veils.blanked, row)) for row in self.rows])
        hide = veils.drawn_over if self.kind == "prose" else veils.blanked
        return self.model_copy(update={"text": hide(self.text)})


def shown(passage: Passage) -> Block:
    if passage.speaker:
        return Block(kind="speech", text=MESSAGES("speech", **dict(passage)))
    return Block(kind="prose", text=passage.text)


def table(rows: Sequence[Sequence[str]]) -> Block:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return Block(kind="table", text="\n".join(lines), rows=rows)


class Advice(Proposal):
    odds_without: int | None = None
    odds_with: int | None = None
    """Percentages, for a bonus."""


class Reply(Frozen):
    """The JSON screen prints exactly this."""

    events: tuple[SerializeAsAny[Frozen], ...]
    passages: tuple[Passage, ...]
    proposals: tuple[Advice, ...]
    precedents: tuple[str, ...]
    view: dict[str, Any]
    choices: tuple[str, ...]
    error: str | None
    over: bool
    screen: tuple[Block, ...]
    prompt: str
    clock: int | None = None
    """Seconds for thought. Send `time` if they run out."""
    quit: bool = Field(default=False, exclude=True)


class Audience:
    """Hears each block as soon as it is ready. This one is a program: it is asked nothing."""

    at_keyboard = False
    """A person is typing, so pauses that could change nothing are skipped."""
    may_see_secrets = False

    def show(self, block: Block) -> None:
        pass

    def waiting(self) -> AbstractContextManager[object]:
        """Surrounds each wait for a model."""
        return nullcontext()

    def confirm(self, question: str) -> bool:
        return True

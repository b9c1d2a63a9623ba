"""What a game says back, and to whom."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal, TypeVar

from pydantic import Field, SerializeAsAny

from narrator.content.entries import Frozen
from narrator.content.wording import Wording
from narrator.journal.records import BaseEvent, Passage, Proposal
from narrator.language.veils import Veils
from narrator.session.displays import Display

MESSAGES = Wording("messages/session")

F = TypeVar("F", bound=Frozen)

_FOR_PROGRAMS = (
    "type",
    "kind",
    "line",
    "out",
    "against",
    "exits",
    "feature",
    "tone",
    "takes",
    "about",
)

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

    data: Display | None = None
    """The same thing as typed values, if it is a menu, a sheet, odds or the map."""

    def under(self, veils: Veils) -> "Block":
        if not veils:
            return self
        data = self.data and veiled(self.data, veils)
        if self.rows:
            return table([list(map(veils.blanked, row)) for row in self.rows], data)
        hide = veils.drawn_over if self.kind == "prose" else veils.blanked
        return self.model_copy(update={"text": hide(self.text), "data": data})


def veiled(data: F, veils: Veils) -> F:
    return type(data)(**_blanked(data.model_dump(), veils)) if veils else data


def _blanked(value: Any, veils: Veils) -> Any:
    """The fields that a program acts on keep their real words."""
    if isinstance(value, dict):
        return {k: v if k in _FOR_PROGRAMS else _blanked(v, veils) for k, v in value.items()}
    if isinstance(value, tuple):
        return tuple(_blanked(each, veils) for each in value)
    return veils.blanked(value) if isinstance(value, str) else value


def shown(passage: Passage) -> Block:
    if passage.speaker:
        return Block(kind="speech", text=MESSAGES("speech", **dict(passage)))
    return Block(kind="prose", text=passage.text)


def table(rows: Sequence[Sequence[str]], data: Display | None = None) -> Block:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return Block(kind="table", text="\n".join(lines), rows=rows, data=data)


class Advice(Proposal):
    odds_without: int | None = None
    odds_with: int | None = None
    """Percentages, for a bonus."""


class Reply(Frozen):
    """What a line led to, and where things now stand. The JSON screen prints exactly this."""

    events: tuple[SerializeAsAny[BaseEvent], ...]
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
    waiting_for: tuple[str, ...] = ()
    """The seats that have a move to make."""
    quit: bool = Field(default=False, exclude=True)


class Audience:
    """Is shown each of the keyboard's blocks as soon as it is ready. This one shows nothing."""

    at_keyboard = False
    """A person is typing, so needless pauses are skipped, and a rash command gets a question."""
    may_see_secrets = False

    def show(self, block: Block) -> None:
        pass

    def waiting(self) -> AbstractContextManager[object]:
        """Surrounds each wait for a model."""
        return nullcontext()

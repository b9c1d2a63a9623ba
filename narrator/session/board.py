"""What a game shows on a page of the shared table. It is all data, and all public."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from narrator.content.entries import Frozen
from narrator.session.definition import Context, K, S
from narrator.session.displays import Map, Option, Sheet
from narrator.session.reply import Block


class Button(Frozen):
    label: str
    line: str
    detail: str = ""
    odds: int | None = None
    odds_with_help: int | None = None
    tone: Literal["plain", "main", "quiet", "beside"] = "plain"
    """One that is `beside` the button before it is read out with its detail, but shows none."""
    takes: Literal["nothing", "how", "words"] = "nothing"
    """What it makes of the words in the box: they may say `how`, or are needed as `words`."""


class Group(Frozen):
    title: str
    buttons: tuple[Button, ...]
    is_folded: bool = False


class Member(Frozen):
    name: str
    text: str
    stand_in: bool
    roles: tuple[str, ...] = ()
    hp: int | None = None
    most_hp: int | None = None


class Ballot(Frozen):
    text: str
    kind: Literal["agreed", "open", "cleared", "failed"]


class Proposition(Frozen):
    """A plan that is being voted on."""

    title: str
    words: str
    votes: tuple[Ballot, ...]
    strength: int
    odds: int


class Board(Frozen):
    """What everyone sees."""

    title: str
    subtitle: str
    headline: str
    party: tuple[Member, ...]
    gauges: dict[str, str]
    goal: str = ""
    notes: tuple[str, ...] = ()
    map: Map | None = None
    cards: tuple[Option, ...] = ()
    plan: Proposition | None = None


class Hand(Frozen):
    """What one seat has."""

    groups: tuple[Group, ...]
    hint: str
    """What to type in the box."""
    sheet: Sheet | None = None
    offer: tuple[Sheet, ...] = ()
    overrides: tuple[Group, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TableAdapter(Generic[S, K]):
    """What the shared table needs from a game."""

    board: Callable[[K, Sequence[Block]], Board]
    """It is also given the situation's blocks."""
    hand: Callable[[Context[K], Sequence[Block]], Hand]
    whole_map: Callable[[S], Map | None] = lambda state: None
    """For a seat that may see secrets."""
    presets: Sequence[str] = ()
    """The rules that a host can pick from, if there is a choice."""


def notes_in(situation: Sequence[Block]) -> tuple[str, ...]:
    """Without the menus, which become buttons."""
    told = (block for block in situation if block.kind in ("info", "proposal"))
    return tuple(block.text for block in told if not (block.data and block.data.type == "menu"))


def grouped(
    buttons: Sequence[tuple[str, Button]], titles: dict[str, str], folded: Sequence[str] = ()
) -> tuple[Group, ...]:
    """Gathers buttons by their keys, in the order of `titles`."""
    by_key = {key: tuple(button for k, button in buttons if k == key) for key in titles}
    return tuple(
        Group(title=titles[key], buttons=found, is_folded=key in folded)
        for key, found in by_key.items()
        if found
    )

"""The shape of a card game's view, for type checkers and the protocol's schema."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from narrator.games.cards.rules.known import Deed, Phase


class SeatView(TypedDict):
    name: str
    stand_in: bool
    temperament: str | None
    character: dict[str, Any] | None
    deeds: dict[Deed, int]


class PropView(TypedDict):
    name: str
    text: str
    starred: bool
    filled: str | None
    spoiled: bool


class LockView(TypedDict):
    text: str
    key: str


class CardView(TypedDict):
    name: str
    text: str
    obstacle: str
    lock: LockView | None
    items: list[PropView]


class VoteView(TypedDict):
    voter: str
    condition: str | None
    subject: str | None
    revision: str | None
    cleared: bool | None


class DrawView(TypedDict):
    number: int
    outcome: str


class PlanView(TypedDict):
    words: str
    uses: list[str]
    votes: list[VoteView]
    strength: int
    odds: int
    drawn: DrawView | None


class CardsView(TypedDict):
    game: Literal["cards"]
    seed: NotRequired[str]
    peeks: NotRequired[int]
    seat: NotRequired[str]
    phase: Phase
    turn: str
    gm: str
    planner: str
    rooms: int
    rooms_cleared: int
    options: list[str]
    players: list[SeatView]
    offer: list[dict[str, Any]]
    room: CardView | None
    plan: PlanView | None
    deaths: int

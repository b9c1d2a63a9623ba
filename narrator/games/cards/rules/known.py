"""All that is on the table. The card game's only secret is the order of the decks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from narrator.content.cards import Card, Character, Dare, Knack, Prop, Temperament
from narrator.content.copying import replace
from narrator.content.rules import CardsRules, Column

if TYPE_CHECKING:
    from narrator.games.cards.rules.actions.plans import Loan
    from narrator.games.cards.rules.actions.result import Narrated, PlanResolved
    from narrator.games.cards.rules.actions.room import Prepared

Option = Literal["clock", "always_plan"]
Phase = Literal[
    "choose", "introduce", "fill", "plan", "consent", "review", "vote", "revise", "judge", "draw",
    "narrate", "over",
]  # fmt: skip
Deed = Literal["succeeded", "failed", "agreed", "challenged", "cleared"]


@dataclass(frozen=True)
class Seat:
    name: str
    temperament: Temperament | None = None
    """Only a stand-in has one."""
    character: Character | None = None
    introduced: bool = False
    deeds: Mapping[Deed, int] = field(default_factory=dict)

    @property
    def stand_in(self) -> bool:
        return self.temperament is not None

    @property
    def playing(self) -> Character:
        assert self.character
        return self.character


@dataclass(frozen=True)
class Item:
    card: str
    prop: Prop
    filled: str = ""
    spoiled: bool = False
    """It let a plan down, and is out of action until the room is reset."""

    @property
    def name(self) -> str:
        return self.prop.name

    @property
    def blank(self) -> bool:
        return bool(self.prop.suggestions) and not self.filled

    @property
    def label(self) -> str:
        if self.filled:
            return f"{self.filled} ({self.name})"
        return f"{self.name}*" if self.blank else self.name


@dataclass(frozen=True)
class Room:
    card: Card
    items: tuple[Item, ...]
    failed_plans: tuple[str, ...] = ()
    question: str = ""
    """The question that has just been asked, if any."""

    @property
    def blank(self) -> Item | None:
        return next((item for item in self.items if item.blank), None)


@dataclass(frozen=True)
class Vote:
    voter: str
    condition: str = ""
    """Empty for an agreement."""
    subject: str = ""
    doubting: bool = False
    dare: Dare | None = None
    revision: str = ""
    denies: bool = field(default=False, repr=False)  # saves know a ruling by its vote's repr
    uses: tuple[str, ...] = ()
    cleared: bool | None = None
    overruled: bool = False

    @property
    def open(self) -> bool:
        return bool(self.condition) and self.cleared is None


@dataclass(frozen=True)
class Attempt:
    words: str
    uses: tuple[str, ...]
    under_review: bool
    knack: Knack | None = None
    votes: tuple[Vote, ...] = ()
    result: PlanResolved | None = None
    told: Narrated | None = None

    @property
    def agreed(self) -> int:
        return sum(not vote.condition for vote in self.votes)

    @property
    def cleared(self) -> tuple[Vote, ...]:
        return tuple(vote for vote in self.votes if vote.cleared)


@dataclass(frozen=True)
class Death:
    player: str
    room: Room
    character: Character
    result: PlanResolved
    told: Narrated


class Triumph(NamedTuple):
    room: str
    planner: str
    plan: str


@dataclass(frozen=True)
class Pile:
    """What has left a deck since it was last shuffled, or gone back under it."""

    shuffles: int = 0
    discards: frozenset[str] = frozenset()
    under: tuple[str, ...] = ()

    def discarding(self, *names: str) -> Pile:
        return replace(self, discards=self.discards.union(names))


@dataclass(frozen=True)
class Known:
    rules: CardsRules
    seats: tuple[Seat, ...] = ()
    rooms: int = 0
    numbers: Mapping[str, int] = field(default_factory=dict)
    options: frozenset[Option] = frozenset()
    gm: str = ""
    planner: str = ""
    cards: Pile = Pile()
    characters: Pile = Pile()
    offer: tuple[Character, ...] = ()
    room: Room | None = None
    rooms_cleared: int = 0
    attempt: Attempt | None = None
    borrowing: tuple[Loan, ...] = ()
    consents: Mapping[str, bool] = field(default_factory=dict)
    """Whether each minion's owner agreed to lend it, during this planner's turn."""
    deaths: tuple[Death, ...] = ()
    triumphs: tuple[Triumph, ...] = ()
    """The first and the latest plans that worked, for the epilogue."""
    cribbed: Mapping[str, int] = field(default_factory=dict)
    """How often the stand-ins have said each authored line."""
    prepared: Prepared | None = None
    over: bool = False

    @cached_property
    def phase(self) -> Phase:
        attempt = self.attempt
        if self.over:
            return "over"
        if any(seat.character is None for seat in self.seats):
            return "choose"
        if self.room is None or not all(seat.introduced for seat in self.seats):
            return "introduce"
        if attempt is None:
            return "fill" if self.room.blank else "plan"
        if self.borrowing:
            return "consent"
        if attempt.under_review:
            return "review"
        if attempt.votes and self.challenge.open:
            return "judge" if self.challenge.revision else "revise"
        if attempt.result:
            return "narrate"
        return "vote" if self.yet_to_vote else "draw"

    @property
    def speaker(self) -> Seat:
        match self.phase:
            case "choose":
                return next(seat for seat in self.seats if seat.character is None)
            case "introduce":
                return next(seat for seat in self.seats if not seat.introduced)
            case "plan" | "revise":
                return self.seat(self.planner)
            case "consent":
                return self.seat(self.borrowing[0].owner)
            case "vote":
                return self.yet_to_vote[0]
            case "judge":
                return self.seat(self.challenge.voter)
            case "draw":  # a human, if there is one, since a verdict may yet be overruled
                first = (self.seat(self.gm), self.seat(self.planner), *self.humans)
                return next((seat for seat in first if not seat.stand_in), first[0])
        return self.seat(self.gm)

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.stand_in)

    @property
    def human_names(self) -> tuple[str, ...]:
        """The humans' names, with the current speaker's first."""
        speaker = self.speaker
        return tuple(seat.name for seat in sorted(self.humans, key=lambda s: s is not speaker))

    @property
    def gm_is_human(self) -> bool:
        return not self.seat(self.gm).stand_in

    @property
    def planner_is_human(self) -> bool:
        return not self.seat(self.planner).stand_in

    @property
    def acting_gms(self) -> tuple[str, ...]:
        """While the GM is a stand-in, any human may do what only a GM can."""
        return (self.gm,) if self.gm_is_human or not self.humans else self.human_names

    @property
    def here(self) -> Room:
        assert self.room
        return self.room

    @property
    def plan(self) -> Attempt:
        assert self.attempt
        return self.attempt

    @property
    def challenge(self) -> Vote:
        return self.plan.votes[-1]

    @property
    def yet_to_vote(self) -> tuple[Seat, ...]:
        return self.left_of(self.planner)[len(self.plan.votes) :]

    @property
    def plans_tried(self) -> int:
        return self.rooms_cleared + len(self.deaths)

    @property
    def chart(self) -> Column:
        return self.rules.chart[len(self.seats)]

    @property
    def strength(self) -> int:
        chart, plan = self.chart, self.plan
        return chart.base + chart.agreement * plan.agreed + chart.cleared * len(plan.cleared)

    def odds(self, strength: int) -> int:
        """The percentage of all cards that succeed. Counting only those left could leak one."""
        successes = sum(number <= strength for number in self.numbers.values())
        return round(100 * successes / len(self.numbers))

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.seats if seat.name == name)

    def left_of(self, name: str) -> tuple[Seat, ...]:
        """Everyone else, going left."""
        at = [seat.name for seat in self.seats].index(name)
        return self.seats[at + 1 :] + self.seats[:at]

    def with_seat(self, name: str, **changes: Any) -> Known:
        seats = (replace(seat, **changes) if seat.name == name else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def credited(self, name: str, deed: Deed, more: int = 1) -> Known:
        deeds = self.seat(name).deeds
        return self.with_seat(name, deeds={**deeds, deed: deeds.get(deed, 0) + more})

    def with_items(self, names: tuple[str, ...], **changes: Any) -> Known:
        items = (replace(i, **changes) if i.name in names else i for i in self.here.items)
        return replace(self, room=replace(self.here, items=tuple(items)))

    def with_plan(self, **changes: Any) -> Known:
        return replace(self, attempt=replace(self.plan, **changes))

    def with_vote(self, voter: str, **changes: Any) -> Known:
        votes = (replace(v, **changes) if v.voter == voter else v for v in self.plan.votes)
        return self.with_plan(votes=tuple(votes))

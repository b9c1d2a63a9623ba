"""What can happen. Saves carry these, so their fields are a stored format."""

from typing import Literal

from narrator.content.cards import Card, Character, Prop, Temperament
from narrator.content.entries import Frozen
from narrator.games.cards.rules.commands import Crib, Option

Outcome = Literal["succeeded", "failed"]


class Loan(Frozen):
    owner: str
    minion: str


class Seated(Frozen):
    type: Literal["seated"] = "seated"
    players: tuple[str, ...]
    stand_ins: tuple[str, ...]
    rooms: int


class OptionSet(Frozen):
    type: Literal["option_set"] = "option_set"
    option: Option
    on: bool


class RolesPassed(Frozen):
    type: Literal["roles_passed"] = "roles_passed"
    gm: str
    planner: str


class CharactersOffered(Frozen):
    type: Literal["characters_offered"] = "characters_offered"
    player: str
    characters: tuple[str, ...]


class CharacterChosen(Frozen):
    type: Literal["character_chosen"] = "character_chosen"
    player: str
    character: str


class Introduced(Frozen):
    type: Literal["introduced"] = "introduced"
    player: str
    character: str
    words: str


class Reshuffled(Frozen):
    type: Literal["reshuffled"] = "reshuffled"
    deck: Literal["cards", "characters"]


class RoomRevealed(Frozen):
    type: Literal["room_revealed"] = "room_revealed"
    name: str
    objects: tuple[str, ...]
    monster: None = None
    obstacle: str
    locked: bool


class ItemFilled(Frozen):
    type: Literal["item_filled"] = "item_filled"
    item: str
    words: str


class Asked(Frozen):
    type: Literal["asked"] = "asked"
    question: str


class Answered(Frozen):
    type: Literal["answered"] = "answered"
    question: str
    words: str


class RoomReset(Frozen):
    type: Literal["room_reset"] = "room_reset"
    restored: tuple[str, ...]


class PlanGiven(Frozen):
    type: Literal["plan_given"] = "plan_given"
    planner: str
    words: str
    uses: tuple[str, ...]
    borrows: tuple[Loan, ...]
    needs_review: bool


class ConsentGiven(Frozen):
    type: Literal["consent_given"] = "consent_given"
    owner: str
    minion: str
    given: bool


class PlanAllowed(Frozen):
    type: Literal["plan_allowed"] = "plan_allowed"
    warned: bool
    """A stand-in GM saw that the plan does not get the key."""


class PlanSentBack(Frozen):
    type: Literal["plan_sent_back"] = "plan_sent_back"


class Agreed(Frozen):
    type: Literal["agreed"] = "agreed"
    voter: str


class Challenged(Frozen):
    type: Literal["challenged"] = "challenged"
    voter: str
    condition: str
    subject: str
    doubting: bool


class Revised(Frozen):
    type: Literal["revised"] = "revised"
    planner: str
    words: str
    uses: tuple[str, ...]
    borrows: tuple[Loan, ...]


class Declined(Frozen):
    type: Literal["declined"] = "declined"
    planner: str
    out_of_time: bool


class Judged(Frozen):
    type: Literal["judged"] = "judged"
    challenger: str
    cleared: bool


class Overruled(Frozen):
    type: Literal["overruled"] = "overruled"
    challenger: str
    cleared: bool


class PlanResolved(Frozen):
    type: Literal["plan_resolved"] = "plan_resolved"
    gm: str
    planner: str
    agreed: int
    cleared: int
    strength: int
    card: str
    number: int
    outcome: Outcome


class Narrated(Frozen):
    type: Literal["narrated"] = "narrated"
    words: str = ""
    """The GM's own, if any."""
    blamed: str = ""
    """The thing that a failure turns on."""
    step: str = ""
    """The sentence of the plan that the telling turns on."""


class RoomCleared(Frozen):
    type: Literal["room_cleared"] = "room_cleared"
    name: str


class CharacterDied(Frozen):
    type: Literal["character_died"] = "character_died"
    player: str
    character: str
    minions: tuple[str, ...]


class GameEnded(Frozen):
    type: Literal["game_ended"] = "game_ended"
    won: bool


PublicEvent = (
    Seated | OptionSet | RolesPassed | CharactersOffered | CharacterChosen | Introduced | Reshuffled
    | RoomRevealed | ItemFilled | Asked | Answered | RoomReset | PlanGiven | ConsentGiven
    | PlanAllowed | PlanSentBack | Agreed | Challenged | Revised | Declined | Judged | Overruled
    | PlanResolved | Narrated | RoomCleared | CharacterDied | GameEnded
)  # fmt: skip


# These carry whole entries, with lines not yet told, so that a save needs no pack.


class BoxOpened(Frozen):
    type: Literal["box_opened"] = "box_opened"
    temperaments: dict[str, Temperament]
    numbers: dict[str, int]
    """Every card's, for the odds and the draws."""


class CharacterDrawn(Frozen):
    type: Literal["character_drawn"] = "character_drawn"
    character: Character


class CardsDealt(Frozen):
    type: Literal["cards_dealt"] = "cards_dealt"
    card: Card
    items: dict[str, Prop]
    """By the name of the card that each is on."""


class Prepared(Frozen):
    """A dungeon's own rooms, in order, and its characters."""

    type: Literal["prepared"] = "prepared"
    rooms: tuple[CardsDealt, ...]
    characters: tuple[Character, ...]


class Cribbed(Frozen):
    """Follows a stand-in's plan, challenge or revision."""

    type: Literal["cribbed"] = "cribbed"
    crib: Crib


Event = PublicEvent | BoxOpened | CharacterDrawn | CardsDealt | Prepared | Cribbed


def witness(event: Event) -> PublicEvent | None:
    return event if isinstance(event, PublicEvent) else None

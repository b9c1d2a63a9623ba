"""What a seat or the GM may ask of the delve. Heroes and items are named in full."""

from typing import Annotated, Literal

from pydantic import Field

from narrator.content.entries import Boon, Frozen, Slot
from narrator.content.rules import Bonus
from narrator.games.delve.rules.compass import Direction
from narrator.games.delve.rules.heroes import Trait

Reaction = Literal["chats", "gives", "bribes", "threatens", "flees", "fights"]
Bargain = Literal["trades", "refuses"]
Effect = Literal[
    "story", "contest", "heal", "learn", "recharge", "gain", "lose", "leaves", "calms", "hostile",
    "disallowed",
]  # fmt: skip
Ruling = Reaction | Bargain | Effect


class Go(Frozen):
    type: Literal["go"] = "go"
    direction: Direction
    followers: tuple[str, ...] | None = None
    """None brings everyone who can come and was not told to stay."""


class Descend(Frozen):
    type: Literal["descend"] = "descend"


class Take(Frozen):
    type: Literal["take"] = "take"
    number: int


class Attack(Frozen):
    type: Literal["attack"] = "attack"
    trick: bool = False


class Talk(Frozen):
    type: Literal["talk"] = "talk"
    words: str = ""


class Trade(Frozen):
    type: Literal["trade"] = "trade"
    item: str


class Try(Frozen):
    type: Literal["try"] = "try"
    words: str


class Rest(Frozen):
    type: Literal["rest"] = "rest"


class UseRoom(Frozen):
    type: Literal["use_room"] = "use_room"
    feature: Boon


class Study(Frozen):
    type: Literal["study"] = "study"


class Eat(Frozen):
    type: Literal["eat"] = "eat"


class Recharge(Frozen):
    type: Literal["recharge"] = "recharge"
    gear: str
    spell: str


class Give(Frozen):
    type: Literal["give"] = "give"
    item: str
    to: str


class Wait(Frozen):
    type: Literal["wait"] = "wait"


class Drop(Frozen):
    type: Literal["drop"] = "drop"
    item: str


class Leave(Frozen):
    type: Literal["leave"] = "leave"


class Use(Frozen):
    type: Literal["use"] = "use"
    power: str | None
    how: str = ""


class Help(Frozen):
    type: Literal["help"] = "help"
    hero: str
    power: str
    how: str = ""


class CloseHelp(Frozen):
    type: Literal["close_help"] = "close_help"


class Grant(Frozen):
    type: Literal["grant"] = "grant"
    bonus: Bonus


class Roll(Frozen):
    type: Literal["roll"] = "roll"
    die: int | None = None


class Rule(Frozen):
    type: Literal["rule"] = "rule"
    ruling: Ruling
    item: str | None = None


class Stay(Frozen):
    """Stands until the stand-in is called, or a human comes back for it."""

    type: Literal["stay"] = "stay"


class Follow(Frozen):
    type: Literal["follow"] = "follow"


Errand = Go | Take | Attack | Talk | Rest | Study | UseRoom | Eat | Give
Order = Errand | Stay | Follow


class Tell(Frozen):
    type: Literal["tell"] = "tell"
    hero: str
    order: Annotated[Order, Field(discriminator="type")]


class Swap(Frozen):
    type: Literal["swap"] = "swap"
    hero: str
    first: str
    second: str


class SetTrait(Frozen):
    type: Literal["set_trait"] = "set_trait"
    hero: str
    trait: Trait | Literal["pronouns"]
    value: str


class SetHp(Frozen):
    type: Literal["set_hp"] = "set_hp"
    hero: str
    hp: int


class Bestow(Frozen):
    """With no name the item is drawn from the pack. `amount` is its EP or its value."""

    type: Literal["bestow"] = "bestow"
    hero: str
    kind: Literal["spell", "treasure", "gear"] | Slot
    name: str | None = None
    amount: int | None = None


class Confiscate(Frozen):
    type: Literal["confiscate"] = "confiscate"
    hero: str
    item: str


class Summon(Frozen):
    type: Literal["summon"] = "summon"
    hero: str
    to: str


class RemoveMonster(Frozen):
    type: Literal["remove_monster"] = "remove_monster"


class CalmMonster(Frozen):
    type: Literal["calm_monster"] = "calm_monster"


class Retire(Frozen):
    type: Literal["retire"] = "retire"


Action = Errand | Descend | Trade | Try | Recharge | Wait
Override = SetHp | Bestow | Confiscate | Summon | RemoveMonster | CalmMonster
Command = (
    Action | Drop | Leave | Use | Help | CloseHelp | Grant | Roll | Rule | Tell | Swap | SetTrait
    | Override | Retire
)  # fmt: skip

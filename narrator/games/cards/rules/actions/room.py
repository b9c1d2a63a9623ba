"""Dealing a room, and what can be done with it before there is a plan (C5-C7, C18)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.cards import Card, Character, Prop
from narrator.content.copying import replace
from narrator.games.cards.rules.base import IN_A_ROOM, Command, Event, GmCommand, PublicEvent
from narrator.games.cards.rules.known import Item, Known, Pile, Room
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision

LONGEST_FILL = 60


class CardsDealt(Event):
    type: Literal["cards_dealt"] = "cards_dealt"
    card: Card
    items: dict[str, Prop]
    """By the name of the card that each is on."""

    def apply(self, known: Known) -> Known:
        items = tuple(Item(card, prop) for card, prop in self.items.items())
        return replace(known, room=Room(self.card, items))


class Prepared(Event):
    """A dungeon's own rooms, in order, and its characters."""

    type: Literal["prepared"] = "prepared"
    rooms: tuple[CardsDealt, ...]
    characters: tuple[Character, ...]

    def apply(self, known: Known) -> Known:
        return replace(known, prepared=self)


class Reshuffled(PublicEvent):
    type: Literal["reshuffled"] = "reshuffled"
    deck: Literal["cards", "characters"]

    def apply(self, known: Known) -> Known:
        if self.deck == "cards":
            return replace(known, cards=Pile(known.cards.shuffles + 1))
        return replace(known, characters=Pile(known.characters.shuffles + 1))


class RoomRevealed(PublicEvent):
    type: Literal["room_revealed"] = "room_revealed"
    name: str
    objects: tuple[str, ...]
    monster: None = None
    obstacle: str
    locked: bool
    reveals = True


class Fill(Command):
    type: Literal["fill"] = "fill"
    words: str
    phases = ("fill",)

    def decide(self, decision: Decision) -> None:
        item = decision.known.here.blank
        assert item
        if not 1 <= len(self.words) <= LONGEST_FILL:
            raise Refused("fill_length", most=LONGEST_FILL)
        decision.emit(ItemFilled(item=item.name, words=self.words))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        assert known.here.blank
        return [cls(words=words) for words in known.here.blank.prop.suggestions]


class ItemFilled(PublicEvent):
    type: Literal["item_filled"] = "item_filled"
    item: str
    words: str

    def apply(self, known: Known) -> Known:
        return known.with_items((self.item,), filled=self.words)


class Ask(Command):
    type: Literal["ask"] = "ask"
    question: str
    phases = IN_A_ROOM

    def decide(self, decision: Decision) -> None:
        decision.emit(Asked(question=self.question))

    def seats(self, known: Known) -> tuple[str, ...]:
        return known.human_names


class Asked(PublicEvent):
    type: Literal["asked"] = "asked"
    question: str

    def apply(self, known: Known) -> Known:
        return replace(known, room=replace(known.here, question=self.question))


class Answer(GmCommand):
    type: Literal["answer"] = "answer"
    words: str
    phases = IN_A_ROOM

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if not known.gm_is_human:
            raise Refused("not_the_gm")
        if not (known.here.question and self.words):
            raise Refused("nothing_to_answer")
        decision.emit(Answered(question=known.here.question, words=self.words))


class Answered(PublicEvent):
    type: Literal["answered"] = "answered"
    question: str
    words: str


class Reset(Command):
    type: Literal["reset"] = "reset"
    phases = ("plan", "revise")

    def decide(self, decision: Decision) -> None:
        decision.emit(
            RoomReset(restored=tuple(i.name for i in decision.known.here.items if i.spoiled))
        )

    def seats(self, known: Known) -> tuple[str, ...]:
        return known.planner, *known.acting_gms


class RoomReset(PublicEvent):
    type: Literal["room_reset"] = "room_reset"
    restored: tuple[str, ...]

    def apply(self, known: Known) -> Known:
        return known.with_items(self.restored, spoiled=False)

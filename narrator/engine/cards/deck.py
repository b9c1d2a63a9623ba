"""The two decks (C2, C5, C16). A deck is the pack less what is out, in an order set by the seed."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeVar

from narrator.content.cards import Card, Character
from narrator.content.entries import Entry
from narrator.engine.cards import events as ev
from narrator.engine.cards.known import Pile
from narrator.engine.cards.step import Step
from narrator.engine.dice import luck_of
from narrator.engine.refusal import Refused

E = TypeVar("E", bound=Entry)


def check_size(step: Step, players: int) -> None:
    """The last player must still be offered a choice, and a room must leave a card to show."""
    rules, pack = step.known.rules, step.pack
    characters, cards = players + rules.characters_offered - 1, rules.cards_to_a_room + 1
    if len(_cast(step)) < characters or len(pack.cards) < cards:
        raise Refused("too_little_content", characters=characters, cards=cards)


def offer_characters(step: Step, player: str) -> None:
    for _ in range(step.known.rules.characters_offered):
        held = (*step.known.offer, *(seat.character for seat in step.known.seats))
        out = [character.name for character in held if character]
        step.emit(ev.CharacterDrawn(character=_top(step, "characters", _cast(step), out)))
    names = tuple(character.name for character in step.known.offer)
    step.emit(ev.CharactersOffered(player=player, characters=names))


def deal_room(step: Step) -> None:
    prepared = step.known.prepared
    step.emit(prepared.rooms[step.known.rooms_cleared] if prepared else _five_cards(step))
    top = step.known.here.card
    items = tuple(item.label for item in step.known.here.items)
    locked = top.lock is not None
    step.emit(
        ev.RoomRevealed(name=top.name, objects=items, obstacle=top.obstacle.name, locked=locked)
    )


def _five_cards(step: Step) -> ev.CardsDealt:
    cards: list[Card] = []
    for _ in range(step.known.rules.cards_to_a_room):
        cards.append(_top(step, "cards", step.pack.cards, [card.name for card in cards]))
    items = {card.item.name: card for card in reversed(cards)}  # two cards may bear the same item
    return ev.CardsDealt(
        card=cards[0], items={c.name: c.item for c in cards if c in items.values()}
    )


def _cast(step: Step) -> Sequence[Character]:
    prepared = step.known.prepared
    return prepared.characters if prepared and prepared.characters else step.pack.characters


def show_card(step: Step) -> Card:
    return _top(step, "cards", step.pack.cards, [item.card for item in step.known.here.items])


def _top(
    step: Step, deck: Literal["cards", "characters"], entries: Sequence[E], out: Collection[str]
) -> E:
    pile: Pile = getattr(step.known, deck)
    left = [e for e in entries if e.name not in out and e.name not in pile.discards]
    if not left:
        if not pile.discards:  # the pack has shrunk since the game was saved
            raise Refused("deck_is_gone")
        step.emit(ev.Reshuffled(deck=deck))
        return _top(step, deck, entries, out)
    depth = {name: at for at, name in enumerate(pile.under, 1)}
    order = step.draws.about(deck, pile.shuffles)
    # Cards are not favoured, or the odds on screen would be wrong.
    luck = luck_of if deck == "characters" else lambda entry, order: order.fraction(entry.name)
    return min(left, key=lambda entry: (depth.get(entry.name, 0), luck(entry, order)))

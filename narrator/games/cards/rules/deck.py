"""The two decks (C2, C5, C16). A deck is the pack less what is out, in an order set by the seed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from narrator.content.cards import Character
from narrator.content.entries import Entry
from narrator.content.themes import in_set
from narrator.dice import head_start
from narrator.games.cards.rules.actions.room import CardsDealt, Reshuffled, RoomRevealed
from narrator.games.cards.rules.actions.seats import CharacterDrawn, CharactersOffered
from narrator.games.cards.rules.known import Pile
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision


def check_size(decision: Decision, players: int) -> None:
    """The last player must still be offered a choice, and a room must leave a card to show."""
    rules, pack = decision.known.rules, decision.pack
    characters, cards = players + rules.characters_offered - 1, rules.cards_to_a_room + 1
    if len(_cast(decision)) < characters or len(pack.cards) < cards:
        raise Refused("too_little_content", characters=characters, cards=cards)


def offer_characters(decision: Decision, player: str) -> None:
    decision.deal(lambda: _draw_characters(decision))
    names = tuple(character.name for character in decision.known.offer)
    decision.emit(CharactersOffered(player=player, characters=names))


def deal_room(decision: Decision) -> None:
    if prepared := decision.known.prepared:
        decision.emit(prepared.rooms[decision.known.rooms_cleared])
    else:
        decision.deal(lambda: _draw_room(decision))
    top, items = decision.known.here.card, tuple(item.label for item in decision.known.here.items)
    locked = top.lock is not None
    decision.emit(
        RoomRevealed(name=top.name, objects=items, obstacle=top.obstacle.name, locked=locked)
    )


def _draw_characters(decision: Decision) -> None:
    cast = {character.name: character for character in _cast(decision)}
    first = in_set(cast.values(), decision.known.rules.theme)
    for _ in range(decision.known.rules.characters_offered):
        held = (*decision.known.offer, *(seat.character for seat in decision.known.seats))
        out = [one.name for one in held if one]
        name = top(decision, "characters", _head_starts(cast.values()), out, first)
        decision.emit(CharacterDrawn(character=cast[name]))


def _draw_room(decision: Decision) -> None:
    cards = {card.name: card for card in decision.pack.cards}
    first = in_set(cards.values(), decision.known.rules.theme)
    names = [top(decision, "cards", _head_starts(cards.values()), [], first)]
    while len(names) < decision.known.rules.cards_to_a_room:
        names.append(top(decision, "cards", dict.fromkeys(cards, 1), names, first))
    # Two cards may bear the same item.
    bearers = {cards[name].item.name: name for name in reversed(names)}
    items = {name: cards[name].item for name in names if name in bearers.values()}
    decision.emit(CardsDealt(card=cards[names[0]], items=items))


def _cast(decision: Decision) -> Sequence[Character]:
    prepared = decision.known.prepared
    return prepared.characters if prepared and prepared.characters else decision.pack.characters


def _head_starts(entries: Iterable[Entry]) -> dict[str, float]:
    return {entry.name: head_start(entry) for entry in entries}


def top(
    decision: Decision,
    deck: Literal["cards", "characters"],
    head_starts: Mapping[str, float],
    out: Collection[str],
    first: Collection[str] = (),
) -> str:
    """The next card. Those in `first` lie above the rest, until they are put under the deck."""
    pile: Pile = getattr(decision.known, deck)
    left = [name for name in head_starts if name not in out and name not in pile.discards]
    if not left:
        if not pile.discards:  # the pack has shrunk since the game was saved
            raise Refused("deck_is_gone")
        decision.emit(Reshuffled(deck=deck))
        return top(decision, deck, head_starts, out, first)
    depth = {name: at for at, name in enumerate(pile.under, 1)}
    order = decision.draws.about(deck, pile.shuffles)
    return min(
        left,
        key=lambda name: (
            depth.get(name, 0),
            name not in first,
            order.fraction(name) * head_starts[name],
        ),
    )

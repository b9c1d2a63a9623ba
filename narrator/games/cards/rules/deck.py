"""The two decks (C2, C5, C16). A deck is the pack less what is out, in an order set by the seed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from narrator.content.cards import Character
from narrator.content.entries import Entry
from narrator.dice import head_start
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Step
from narrator.games.cards.rules.known import Pile
from narrator.language.refusal import Refused


def check_size(step: Step, players: int) -> None:
    """The last player must still be offered a choice, and a room must leave a card to show."""
    rules, pack = step.known.rules, step.pack
    characters, cards = players + rules.characters_offered - 1, rules.cards_to_a_room + 1
    if len(_cast(step)) < characters or len(pack.cards) < cards:
        raise Refused("too_little_content", characters=characters, cards=cards)


def offer_characters(step: Step, player: str) -> None:
    step.deal(lambda: _draw_characters(step))
    names = tuple(character.name for character in step.known.offer)
    step.emit(ev.CharactersOffered(player=player, characters=names))


def deal_room(step: Step) -> None:
    if prepared := step.known.prepared:
        step.emit(prepared.rooms[step.known.rooms_cleared])
    else:
        step.deal(lambda: _draw_room(step))
    top, items = step.known.here.card, tuple(item.label for item in step.known.here.items)
    locked = top.lock is not None
    step.emit(
        ev.RoomRevealed(name=top.name, objects=items, obstacle=top.obstacle.name, locked=locked)
    )


def show_card(step: Step) -> str:
    """From the cards that the game began with, so that its odds hold if the pack changes."""
    out = [item.card for item in step.known.here.items]
    return _top(step, "cards", dict.fromkeys(step.known.numbers, 1), out)


def _draw_characters(step: Step) -> None:
    cast = {character.name: character for character in _cast(step)}
    for _ in range(step.known.rules.characters_offered):
        held = (*step.known.offer, *(seat.character for seat in step.known.seats))
        out = [one.name for one in held if one]
        name = _top(step, "characters", _head_starts(cast.values()), out)
        step.emit(ev.CharacterDrawn(character=cast[name]))


def _draw_room(step: Step) -> None:
    cards = {card.name: card for card in step.pack.cards}
    names = [_top(step, "cards", _head_starts(cards.values()), [])]
    while len(names) < step.known.rules.cards_to_a_room:
        names.append(_top(step, "cards", dict.fromkeys(cards, 1), names))
    # Two cards may bear the same item.
    bearers = {cards[name].item.name: name for name in reversed(names)}
    items = {name: cards[name].item for name in names if name in bearers.values()}
    step.emit(ev.CardsDealt(card=cards[names[0]], items=items))


def _cast(step: Step) -> Sequence[Character]:
    prepared = step.known.prepared
    return prepared.characters if prepared and prepared.characters else step.pack.characters


def _head_starts(entries: Iterable[Entry]) -> dict[str, float]:
    return {entry.name: head_start(entry) for entry in entries}


def _top(
    step: Step,
    deck: Literal["cards", "characters"],
    head_starts: Mapping[str, float],
    out: Collection[str],
) -> str:
    pile: Pile = getattr(step.known, deck)
    left = [name for name in head_starts if name not in out and name not in pile.discards]
    if not left:
        if not pile.discards:  # the pack has shrunk since the game was saved
            raise Refused("deck_is_gone")
        step.emit(ev.Reshuffled(deck=deck))
        return _top(step, deck, head_starts, out)
    depth = {name: at for at, name in enumerate(pile.under, 1)}
    order = step.draws.about(deck, pile.shuffles)
    return min(
        left, key=lambda name: (depth.get(name, 0), order.fraction(name) * head_starts[name])
    )

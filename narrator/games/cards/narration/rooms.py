"""Beats for arriving: in the dungeon, in a room, in a dead character's place."""

from collections.abc import Sequence
from itertools import islice

from narrator.content.cards import Card, Character, Prop
from narrator.content.nouns import Series, noun, person
from narrator.games.cards.rules.known import Known
from narrator.narration.beats import Beat, Brief, Cue

_DETAILS = 3


def opening() -> Beat:
    return Beat("opening", (Cue("opening"),))


def entrance(character: Character) -> Beat:
    hero = person(character.name, character.pronouns)
    return Beat("entrance", (Cue("enters", {"hero": hero}, character.lines),))


def room(known: Known) -> Beat:
    card = known.here.card
    if card.read_aloud:
        return Beat("room", (card.read_aloud,))
    return described(card, [item.prop for item in known.here.items])


def described(card: Card, props: Sequence[Prop]) -> Beat:
    items = [noun(prop) for prop in props]
    lock = (card.lock.text, card.lock.key) if card.lock else ()
    script = (card.text, *lock, Cue("items", {"items": Series(item.a for item in items)}))
    facts = {
        **scene(card),
        "details": dict(islice(card.details.items(), _DETAILS)),
        "items": [item.a for item in items],
    }
    must_name = [thing.name for thing in (noun(card.obstacle), *items)] + (["key"] if lock else [])
    return Beat("room", script, Brief(facts, tuple(must_name)))


def reset() -> Beat:
    return Beat("reset", (Cue("reset"),))


def scene(card: Card) -> dict[str, object]:
    return {
        "room": card.name,
        "scenery": card.read_aloud or card.text,
        "obstacle": f"{card.obstacle.name}: {card.obstacle.text}",
        "lock": card.lock and f"{card.lock.text} {card.lock.key}",
    }

"""Beats for arriving: in the dungeon, in a room, in a dead character's place."""

from narrator.content.cards import Character
from narrator.content.nouns import Series, noun, person
from narrator.engine.cards.known import Known
from narrator.prose.beats import Beat, Brief, Cue


def opening() -> Beat:
    return Beat("opening", (Cue("opening"),))


def entrance(character: Character) -> Beat:
    hero = person(character.name, character.pronouns)
    return Beat("entrance", (Cue("enters", {"hero": hero}, character.lines),))


def room(known: Known) -> Beat:
    card, items = known.here.card, [noun(item.prop) for item in known.here.items]
    lock = (card.lock.text, card.lock.key) if card.lock else ()
    script = (card.text, *lock, Cue("items", {"items": Series(item.a for item in items)}))
    facts = {**scene(known), "items": [item.a for item in items]}
    must_name = [thing.name for thing in (noun(card.obstacle), *items)] + ["key"] * bool(lock)
    return Beat("room", script, Brief(facts, tuple(must_name)))


def reset() -> Beat:
    return Beat("reset", (Cue("reset"),))


def scene(known: Known) -> dict[str, object]:
    card = known.here.card
    return {
        "room": card.name,
        "scenery": card.text,
        "obstacle": f"{card.obstacle.name}: {card.obstacle.text}",
        "lock": card.lock and f"{card.lock.text} {card.lock.key}",
    }

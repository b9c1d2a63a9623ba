"""The table for a program: the view, the lines that it could send, and words for completion."""

from typing import Any

from narrator.content.nouns import noun
from narrator.content.wording import Wording
from narrator.engine.cards import mentions
from narrator.engine.cards.decide import legal
from narrator.engine.cards.known import Attempt, Known, Room, Seat
from narrator.table import verbs

_LINES = Wording("cards/choices")


def view(known: Known) -> dict[str, Any]:
    return {
        "game": "cards",
        "phase": known.phase,
        "turn": known.speaker.name,
        "gm": known.gm,
        "planner": known.planner,
        "rooms": known.rooms,
        "rooms_cleared": known.rooms_cleared,
        "options": sorted(known.options),
        "players": [_seat(seat) for seat in known.seats],
        "offer": [character.face for character in known.offer],
        "room": known.room and _room(known.room),
        "plan": known.attempt and _plan(known.attempt, known),
        "deaths": len(known.deaths),
    }


def choices(known: Known) -> list[str]:
    samples: dict[str, object] = {}
    if known.room:
        # A GM may have filled an item in with a minion's name, and a sample must not borrow it.
        items = sorted(known.here.items, key=lambda item: bool(item.filled))
        item = mentions.item_piece(items[0]).noun
        subject = known.challenge.subject if known.phase == "revise" else ""
        samples = {
            "item": item,
            "about": mentions.piece(known, subject).noun if subject else item,
            "obstacle": noun(known.here.card.obstacle),
            "locked": bool(known.here.card.lock),
        }
    return [_LINES(command.type, **samples, **dict(command)) for command in legal(known)]


def vocabulary(known: Known) -> tuple[list[str], list[str]]:
    names = [character.name for character in known.offer] + [seat.name for seat in known.seats]
    if known.room:
        names += [piece.noun.name for piece in mentions.pieces(known)]
    return verbs.first_words("cards"), list(dict.fromkeys(names))


def _seat(seat: Seat) -> dict[str, Any]:
    return {
        "name": seat.name,
        "stand_in": seat.stand_in,
        "temperament": seat.temperament and seat.temperament.text,
        "character": seat.character and seat.character.face,
        "deeds": dict(seat.deeds),
    }


def _room(room: Room) -> dict[str, Any]:
    card = room.card
    return {
        "name": card.name,
        "text": card.text,
        "obstacle": card.obstacle.name,
        "lock": card.lock and {"text": card.lock.text, "key": card.lock.key},
        "items": [
            {
                "name": item.name,
                "text": item.prop.text,
                "starred": bool(item.prop.suggestions),
                "filled": item.filled or None,
                "spoiled": item.spoiled,
            }
            for item in room.items
        ],
    }


def _plan(plan: Attempt, known: Known) -> dict[str, Any]:
    votes = [
        {
            "voter": vote.voter,
            "condition": vote.condition or None,
            "subject": vote.subject or None,
            "revision": vote.revision or None,
            "cleared": vote.cleared,
        }
        for vote in plan.votes
    ]
    odds = {"strength": known.strength, "odds": known.odds(known.strength)}
    drawn = plan.result and {"number": plan.result.number, "outcome": plan.result.outcome}
    return {"words": plan.words, "uses": list(plan.uses), "votes": votes, **odds, "drawn": drawn}

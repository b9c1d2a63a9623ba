"""The JSON view of a card game."""

from narrator.games.cards.rules.known import Attempt, Known, Room, Seat
from narrator.games.cards.screens.view_types import (
    CardsView,
    CardView,
    PlanView,
    SeatView,
    VoteView,
)


def view(known: Known) -> CardsView:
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
        "room": _room(known.room) if known.room else None,
        "plan": _plan(known.attempt, known) if known.attempt else None,
        "deaths": len(known.deaths),
    }


def _seat(seat: Seat) -> SeatView:
    return {
        "name": seat.name,
        "stand_in": seat.stand_in,
        "temperament": seat.temperament.text if seat.temperament else None,
        "character": seat.character.face if seat.character else None,
        "deeds": dict(seat.deeds),
    }


def _room(room: Room) -> CardView:
    card = room.card
    return {
        "name": card.name,
        "text": card.text,
        "obstacle": card.obstacle.name,
        "lock": {"text": card.lock.text, "key": card.lock.key} if card.lock else None,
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


def _plan(plan: Attempt, known: Known) -> PlanView:
    result = plan.result
    votes: list[VoteView] = [
        {
            "voter": vote.voter,
            "condition": vote.condition or None,
            "subject": vote.subject or None,
            "revision": vote.revision or None,
            "cleared": vote.cleared,
        }
        for vote in plan.votes
    ]
    return {
        "words": plan.words,
        "uses": list(plan.uses),
        "votes": votes,
        "strength": known.strength,
        "odds": known.odds(known.strength),
        "drawn": {"number": result.number, "outcome": result.outcome} if result else None,
    }

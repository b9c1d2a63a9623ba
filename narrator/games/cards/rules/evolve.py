"""How each event changes the table. There are no rules here, and no chance."""

from dataclasses import replace
from typing import Any

from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.commands import Crib
from narrator.games.cards.rules.known import (
    Attempt,
    Death,
    Deed,
    Item,
    Known,
    Pile,
    Room,
    Seat,
    Vote,
)


def evolve(known: Known, event: ev.Event) -> Known:
    if known.room and known.room.question and not isinstance(event, ev.Answered):
        known = replace(known, room=replace(known.room, question=""))
    match event:
        case ev.Seated():
            return replace(known, seats=tuple(map(Seat, event.players)), rooms=event.rooms)
        case ev.BoxOpened():
            for name, temperament in event.temperaments.items():
                known = _seat(known, name, temperament=temperament)
            return replace(known, numbers=event.numbers)
        case ev.Prepared():
            return replace(known, prepared=event)
        case ev.OptionSet():
            options = known.options - {event.option}
            return replace(known, options=options | {event.option} if event.on else options)
        case ev.RolesPassed():
            return replace(known, gm=event.gm, planner=event.planner)
        case ev.Reshuffled(deck="cards"):
            return replace(known, cards=Pile(known.cards.shuffles + 1))
        case ev.Reshuffled():
            return replace(known, characters=Pile(known.characters.shuffles + 1))
        case ev.CharacterDrawn():
            return replace(known, offer=(*known.offer, event.character))
        case ev.CharacterChosen():
            return _chosen(known, event)
        case ev.Introduced():
            return _seat(known, event.player, introduced=True)
        case ev.CardsDealt():
            items = tuple(Item(card, prop) for card, prop in event.items.items())
            return replace(known, room=Room(event.card, items))
        case ev.ItemFilled():
            return _items(known, (event.item,), filled=event.words)
        case ev.Asked():
            return replace(known, room=replace(known.here, question=event.question))
        case ev.RoomReset():
            return _items(known, event.restored, spoiled=False)
        case ev.PlanResolved():
            known = replace(known, cards=_discard(known.cards, event.card))
            return _attempt(_deed(known, event.planner, event.outcome), result=event)
        case ev.Narrated():
            return _attempt(_items(known, (event.blamed,), spoiled=True), told=event)
        case ev.RoomCleared():
            cards = _discard(known.cards, *(item.card for item in known.here.items))
            known = replace(known, room=None, attempt=None, consents={})
            return replace(known, cards=cards, rooms_cleared=known.rooms_cleared + 1)
        case ev.CharacterDied():
            return _died(known, event)
        case ev.GameEnded():
            return replace(known, over=True)
    return _debated(known, event)


def _debated(known: Known, event: ev.Event) -> Known:
    match event:
        case ev.PlanGiven():
            attempt = Attempt(event.words, event.uses, event.needs_review)
            return replace(known, attempt=attempt, borrowing=event.borrows)
        case ev.ConsentGiven():
            known = replace(known, consents={**known.consents, event.minion: event.given})
            if event.given:
                return replace(known, borrowing=known.borrowing[1:])
            if known.plan.votes:
                return _vote(replace(known, borrowing=()), known.challenge.voter, revision="")
            return replace(known, attempt=None, borrowing=())
        case ev.PlanAllowed():
            return _attempt(known, under_review=False)
        case ev.PlanSentBack():
            return replace(known, attempt=None)
        case ev.Agreed():
            votes = (*known.plan.votes, Vote(event.voter))
            return _attempt(_deed(known, event.voter, "agreed"), votes=votes)
        case ev.Challenged():
            vote = Vote(event.voter, event.condition, event.subject, event.doubting)
            votes = (*known.plan.votes, vote)
            return _attempt(_deed(known, event.voter, "challenged"), votes=votes)
        case ev.Revised():
            known = replace(known, borrowing=event.borrows)
            return _vote(known, known.challenge.voter, revision=event.words, uses=event.uses)
        case ev.Declined():
            return _vote(known, known.challenge.voter, cleared=False)
        case ev.Judged():
            known = _deed(known, known.planner, "cleared", int(event.cleared))
            return _vote(known, event.challenger, cleared=event.cleared)
        case ev.Overruled():
            known = _deed(known, known.planner, "cleared", 1 if event.cleared else -1)
            return _vote(known, event.challenger, cleared=event.cleared, overruled=True)
        case ev.Cribbed():
            return _cribbed(known, event.crib)
    return known


def _chosen(known: Known, event: ev.CharacterChosen) -> Known:
    offered = {character.name: character for character in known.offer}
    kept = offered.pop(event.character)
    under = (*(name for name in known.characters.under if name not in offered), *offered)
    known = replace(known, offer=(), characters=replace(known.characters, under=under))
    return _seat(known, event.player, character=kept, introduced=False)


def _died(known: Known, event: ev.CharacterDied) -> Known:
    plan, room = known.plan, known.here
    assert plan.result and plan.told
    death = Death(event.player, room, known.seat(event.player).playing, plan.result, plan.told)
    return replace(
        _seat(known, event.player, character=None),
        room=replace(room, failed_plans=(*room.failed_plans, plan.words)),
        attempt=None,
        consents={},
        deaths=(*known.deaths, death),
        characters=_discard(known.characters, event.character),
    )


def _cribbed(known: Known, crib: Crib) -> Known:
    said = {line: known.cribbed.get(line, 0) + 1 for line in crib.lines}
    known = replace(known, cribbed={**known.cribbed, **said})
    if crib.dare:
        return _vote(known, known.challenge.voter, dare=crib.dare)
    return _attempt(known, knack=crib.knack) if crib.knack else known


def _discard(pile: Pile, *names: str) -> Pile:
    return replace(pile, discards=pile.discards.union(names))


def _seat(known: Known, name: str, **changes: Any) -> Known:
    seats = (replace(seat, **changes) if seat.name == name else seat for seat in known.seats)
    return replace(known, seats=tuple(seats))


def _deed(known: Known, name: str, deed: Deed, more: int = 1) -> Known:
    deeds = known.seat(name).deeds
    return _seat(known, name, deeds={**deeds, deed: deeds.get(deed, 0) + more})


def _items(known: Known, names: tuple[str, ...], **changes: Any) -> Known:
    items = (replace(item, **changes) if item.name in names else item for item in known.here.items)
    return replace(known, room=replace(known.here, items=tuple(items)))


def _attempt(known: Known, **changes: Any) -> Known:
    return replace(known, attempt=replace(known.plan, **changes))


def _vote(known: Known, voter: str, **changes: Any) -> Known:
    votes = (replace(vote, **changes) if vote.voter == voter else vote for vote in known.plan.votes)
    return _attempt(known, votes=tuple(votes))

"""Beats for the stand-ins' table talk, which is shown beside the engine's own lines."""

from dataclasses import replace

from narrator.games.cards.narration.rooms import scene
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import ConsentGiven, PlanAllowed, PlanGiven
from narrator.games.cards.rules.actions.result import CharacterDied
from narrator.games.cards.rules.actions.seats import Introduced
from narrator.games.cards.rules.actions.voting import (
    Agreed,
    Challenged,
    Declined,
    Judged,
    Overruled,
    Revised,
)
from narrator.games.cards.rules.base import Event
from narrator.games.cards.rules.known import Known, Seat
from narrator.narration.beats import Beat, Brief, Cue, Speaker


def remark(event: Event, before: Known, known: Known) -> Beat | None:
    match event:
        case Introduced():
            return _says(known.seat(event.player), "introduces")
        case PlanGiven():
            seat = known.seat(event.planner)
            return _reworded(_says(seat, "plans"), seat, known, plan=event.words)
        case Agreed():
            used = (mentions.piece(known, name) for name in known.plan.uses)
            items = [piece.noun for piece in used if piece.kind == "item"]
            seat = known.seat(event.voter)
            beat = _says(seat, "agrees", **{"item": items[0]} if items else {})
            if known.planner_is_human:
                return _in_character(beat, seat, known, plan=known.plan.words)
            return beat
        case Challenged():
            seat, moment = known.seat(event.voter), "doubts" if event.doubting else "challenges"
            said = {"plan": known.plan.words, "condition": event.condition}
            return _reworded(_says(seat, moment), seat, known, **said)
        case Revised():
            seat = known.seat(event.planner)
            said = {"condition": known.challenge.condition, "revision": event.words}
            beat = _reworded(_says(seat, "revises"), seat, known, **said)
            is_to_a_human = not known.seat(known.challenge.voter).stand_in
            return _thought_up(beat, known) if beat and is_to_a_human else beat
        case Declined():
            return _says(known.seat(event.planner), "declines")
        case Judged() if known.challenge.subject:
            return _verdict(event, known)
        case Overruled():
            return _says(known.seat(event.challenger), "overruled")
        case ConsentGiven():
            minion = mentions.piece(known, event.minion).noun
            moment = "lends" if event.given else "withholds"
            return _says(known.seat(event.owner), moment, minion=minion)
        case PlanAllowed(warned=True):
            return _says(known.seat(known.gm), "warns")
        case CharacterDied():
            return _mourning(event, before)
    return None


def _says(seat: Seat, moment: str, **nouns: object) -> Beat | None:
    if seat.temperament is None:
        return None
    lines = (*seat.playing.lines.get(moment, ()), *seat.temperament.lines.get(moment, ()))
    cue = Cue(moment, nouns, {moment: lines}, frozenset(nouns), optional=True)
    return Beat(moment, (cue,), speaker=Speaker(seat.name, str(mentions.who(seat.playing))))


def _in_character(beat: Beat | None, seat: Seat, known: Known, **said: str) -> Beat | None:
    """Lets a model speak as the stand-in."""
    if beat is None or seat.temperament is None:
        return None
    one, card = seat.playing, known.here.card
    facts = {
        "character": f"{one.name}, {one.role}. {one.text} {one.flaw}",
        "played_by_someone_who": seat.temperament.text,
        "obstacle": scene(card)["obstacle"],
        **said,
    }
    return replace(beat, brief=Brief(facts, spoken=True, is_reply=known.planner_is_human))


def _reworded(beat: Beat | None, seat: Seat, known: Known, **said: str) -> Beat | None:
    """The last of `said` is put in the stand-in's own voice, with the things that it names."""
    *_, words = said.values()
    beat = _in_character(beat, seat, known, **said)
    if beat is None or beat.brief is None:
        return None
    named = [piece for piece in mentions.named_in(words, known) if piece.kind != "obstacle"]
    must_name = tuple(
        str(piece.noun)
        for piece in named
        if mentions.spells_out(words, piece) and piece.entry != seat.playing
    )
    return replace(beat, brief=replace(beat.brief, must_name=must_name))


def _thought_up(beat: Beat, known: Known) -> Beat:
    """The rules' own revision only names a thing. A model works out how it meets the condition."""
    assert beat.brief
    facts = {
        **beat.brief.facts,
        "plan": known.plan.words,
        "things_to_hand": [item.label for item in known.here.items],
    }
    brief = replace(beat.brief, facts=facts, is_reply=True)
    return replace(beat, kind="answers", brief=brief, question=known.challenge.condition)


def _verdict(event: Judged, known: Known) -> Beat | None:
    subject = mentions.piece(known, known.challenge.subject)
    moment = "rejects" if mentions.revision_names_its_subject(known) else "ignored"
    seat = known.seat(event.challenger)
    return _says(seat, "clears" if event.cleared else moment, subject=subject.noun)


def _mourning(event: CharacterDied, known: Known) -> Beat | None:
    bereaved = known.seat(event.player)
    if bereaved.stand_in:
        return _says(bereaved, "dies")
    mourners = [seat for seat in known.seats if seat.stand_in] or [bereaved]
    mourner = mourners[len(known.deaths) % len(mourners)]
    return _says(mourner, "mourns", hero=mentions.who(bereaved.playing))

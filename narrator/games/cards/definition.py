"""The card game's parts, put together."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.content.pack import Pack
from narrator.content.rules import MOST_ROOMS, Rules
from narrator.dice import Draws
from narrator.games.cards.advice import rulings, stand_ins
from narrator.games.cards.narration.beats import beat_for
from narrator.games.cards.parser import choices, parse
from narrator.games.cards.rules.actions.result import Draw
from narrator.games.cards.rules.actions.seats import Introduce, Substitute
from narrator.games.cards.rules.base import Command, Event
from narrator.games.cards.rules.engine import ENGINE, State
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages, situation
from narrator.games.cards.screens.report import report
from narrator.games.cards.screens.view import view
from narrator.journal.records import Actor, Proposal
from narrator.session.definition import (
    Adviser,
    GameDefinition,
    Parser,
    Prediction,
    Presenter,
    Turns,
)
from narrator.session.interview import Interviewer
from narrator.session.seating import Seating, called


def _automatic(state: State, pack: Pack, brisk: bool) -> tuple[Command, Actor] | None:
    if state.known.over or not state.known.speaker.stand_in:
        return None
    return stand_ins.move(state.known, Draws(state.seed), pack), "stand-in"


def _predict(state: State, proposals: Sequence[Proposal]) -> list[Prediction[State, Command]]:
    phase = state.known.phase
    command = {"draw": Draw(), "introduce": Introduce()}.get(phase)
    rolls = phase == "draw"
    return [Prediction(state, (command,), rolls, stand_ins_follow=True)] if command else []


def _substitute(known: Known, name: str, away: bool) -> Command | None:
    player = called(name, (seat.name for seat in known.seats))
    return Substitute(player=player, away=away) if player else None


def _interview(ask: Interviewer, seating: Seating, rules: Rules) -> tuple[Seating, Rules]:
    chart, humans = rules.cards.chart, len(seating.players or "1")
    if humans < min(chart) and not seating.stand_ins:
        allowed = range(min(chart) - humans, max(chart) - humans + 1)
        seating = replace(seating, stand_ins=ask.number("stand_ins", allowed, allowed[0]))
    if humans == 1 and not seating.always_plan:
        seating = replace(seating, always_plan=ask.choice("always_plan", ["yes", "no"]) == "yes")
    column = chart.get(max(humans + seating.stand_ins, min(chart)))
    if column and rules.cards.rooms is None:
        rules = rules.with_rooms(ask.number("rooms", range(1, MOST_ROOMS + 1), column.rooms))
    return seating, rules


DEFINITION: GameDefinition[State, Known, Command, Event] = GameDefinition(
    name="cards",
    engine=ENGINE,
    turns=Turns(
        humans=lambda known: known.human_names,
        speaker=lambda known: known.speaker.name,
        seats_for=lambda known, command: command.seats(known),
        automatic=_automatic,
        predict=_predict,
        substitute=_substitute,
    ),
    parser=Parser(
        parse=parse.parse,
        choices=choices.choices,
        vocabulary=choices.vocabulary,
        explain=pages.ACTIONS.explain,
        readings=choices.readings,
    ),
    presenter=Presenter(
        beat_for=lambda moment, step: beat_for(moment),
        report=report,
        situation=situation.situation,
        prompt=situation.prompt,
        tips=situation.tips,
        recap=pages.recap,
        summary=lambda known: pages.SCREEN("summary", known=known),
        view=view,
        interview=_interview,
        clock=situation.clock,
    ),
    adviser=Adviser(
        pending_ruling=rulings.pending_ruling,
        by_rules=lambda context, pack: rulings.by_words(context.known),
        by_model=rulings.by_model,
        audition=rulings.audition,
        advice=rulings.advice,
    ),
)

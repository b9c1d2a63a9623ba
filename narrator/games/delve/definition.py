"""The delve's parts, put together. Only the rules and this module see the level's secrets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.dice import Draws
from narrator.games.delve.advice import automatic, model, precedents, proposals
from narrator.games.delve.narration.beats import beat_for
from narrator.games.delve.parser import choices, conversation, parse
from narrator.games.delve.rules.actions.moving import Descend, Go
from narrator.games.delve.rules.actions.rolling import Roll
from narrator.games.delve.rules.actions.turns import Substitute, Wait
from narrator.games.delve.rules.base import Command, Event
from narrator.games.delve.rules.engine import ENGINE
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.state import State
from narrator.games.delve.screens import pages, situation
from narrator.games.delve.screens.report import report
from narrator.games.delve.screens.secrets import secrets
from narrator.games.delve.screens.view import view
from narrator.journal.records import Actor, Proposal
from narrator.language.refusal import Refused
from narrator.session.definition import (
    Adviser,
    Context,
    GameDefinition,
    Parser,
    Prediction,
    Presenter,
    Turns,
)
from narrator.session.interview import Interviewer
from narrator.session.seating import Seating, called


def _automatic(state: State, pack: Pack, brisk: bool) -> tuple[Command, Actor] | None:
    def why_not(command: Command) -> str:
        try:
            ENGINE.decide(state, command, pack)
        except Refused as refusal:
            return pages.ACTIONS.explain(state.known, refusal)
        return ""

    by_tags = partial(proposals.by_tags, Context(state.known, Draws(state.seed)), pack)
    return automatic.next_move(state.known, by_tags, why_not, brisk=brisk)


def _predict(state: State, proposed: Sequence[Proposal]) -> list[Prediction[State, Command]]:
    known = state.known
    if known.phase == "roll" and not known.real_dice:
        grants = automatic.proposed_grants(known, proposed)
        verdicts = [grants, []] if grants else [[]]
        return [Prediction(state, (*granted, Roll()), rolls=True) for granted in verdicts]
    if known.phase in ("roll", "over"):
        return []
    moves: list[Command] = [Go(direction=way) for way, room in known.onward.items() if not room]
    if known.room.stairs and not moves:
        moves.append(Descend())
    return [
        Prediction(replace(state, known=known.at_leisure(known.hero)), (move,)) for move in moves
    ]


def _substitute(known: Known, name: str, away: bool) -> Command | None:
    hero = called(name, (each.name for each in known.heroes))
    return Substitute(hero=hero, away=away) if hero else None


def _interview(ask: Interviewer, seating: Seating, rules: Rules) -> tuple[Seating, Rules]:
    if len(seating.players or ()) <= 1 and not seating.stand_ins:
        allowed = range(rules.delve.most_heroes)
        seating = replace(seating, stand_ins=ask.number("stand_ins", allowed, 0))
    return seating, rules


DEFINITION: GameDefinition[State, Known, Command, Event] = GameDefinition(
    name="delve",
    engine=ENGINE,
    turns=Turns(
        humans=lambda known: sorted(known.humans, key=lambda name: name != known.hero.name),
        speaker=lambda known: known.hero.name,
        seats_for=lambda known, command: command.seats(known),
        automatic=_automatic,
        predict=_predict,
        substitute=_substitute,
        is_simultaneous=lambda known: known.phase == "help",
        is_free=lambda known: known.phase == "action",
        pass_turn=lambda known: Wait() if known.solo else None,
    ),
    parser=Parser(
        parse=parse.parse,
        choices=choices.choices,
        vocabulary=choices.vocabulary,
        explain=pages.ACTIONS.explain,
        readings=choices.readings,
        hears_say=conversation.hears_say,
    ),
    presenter=Presenter(
        beat_for=beat_for,
        report=report,
        situation=situation.situation,
        prompt=situation.prompt,
        tips=situation.tips,
        recap=pages.recap,
        summary=lambda known: pages.SCREEN("summary", known=known),
        view=view,
        interview=_interview,
    ),
    adviser=Adviser(
        pending_ruling=proposals.pending_ruling,
        by_rules=proposals.by_tags,
        by_model=model.proposals,
        audition=model.audition,
        advice=proposals.with_odds,
        at_issue=precedents.at_issue,
        precedent=precedents.set_by,
    ),
    secrets=secrets,
)

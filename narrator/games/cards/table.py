"""A card game at the shared table: the board that all see, and each seat's buttons."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.catalogue import legal
from narrator.games.cards.rules.engine import State
from narrator.games.cards.rules.known import Known, Seat, Vote
from narrator.games.cards.screens import pages
from narrator.session.board import (
    Ballot,
    Board,
    Button,
    Group,
    Hand,
    Member,
    Proposition,
    TableAdapter,
)
from narrator.session.definition import Context
from narrator.session.displays import Menu
from narrator.session.reply import Block

_WORDS = Wording("messages/cards/table")
_LABELS = Wording("labels", lambda part: _WORDS.templates[part])
_IN_WORDS = ("plan", "challenge", "revise", "narrate")
_MAIN = ("plan", "revise", "agree", "allow", "introduce")


def _board(known: Known, situation: Sequence[Block]) -> Board:
    room, subject = known.room, mentions.awaited(known)
    items = pages.items(known).data if room else None
    proposals = (block.text for block in situation if block.kind == "proposal" and not block.data)
    return Board(
        title=room.card.name if room else _WORDS("name"),
        subtitle=pages.SCREEN("room", known=known) if room and not known.over else "",
        headline=_WORDS(f"headline_{known.phase}", known=known, subject=subject and subject.noun),
        party=tuple(_member(seat, known) for seat in known.seats),
        gauges={_WORDS("deaths"): str(len(known.deaths))},
        goal=_WORDS("goal", card=room.card) if room and not known.over else "",
        notes=tuple(proposals),
        cards=items.options if isinstance(items, Menu) and not known.over else (),
        plan=_plan(known) if known.attempt else None,
    )


def _member(seat: Seat, known: Known) -> Member:
    holders = {"gm": known.gm, "planner": known.planner}
    roles = tuple(_WORDS(role) for role, name in holders.items() if name == seat.name)
    text = _WORDS("member", character=seat.character)
    return Member(name=seat.name, text=text, stand_in=seat.stand_in, roles=roles)


def _plan(known: Known) -> Proposition:
    return Proposition(
        title=_WORDS("plan", known=known),
        words=known.plan.words,
        votes=tuple(map(_ballot, known.plan.votes)),
        strength=known.strength,
        odds=known.odds(known.strength),
    )


def _ballot(vote: Vote) -> Ballot:
    verdicts = {None: "open", True: "cleared", False: "failed"}
    kind = verdicts[vote.cleared] if vote.condition else "agreed"
    return Ballot(text=pages.SCREEN("vote", vote=vote), kind=kind)


def _hand(context: Context[Known], situation: Sequence[Block]) -> Hand:
    known, seat = context.known, context.known.seat(context.seat or "")
    is_speaking = known.speaker is seat and not known.over
    buttons = tuple(_buttons(known, seat, situation if is_speaking else ()))
    may_draft = known.attempt and seat in known.yet_to_vote
    offer = known.offer if is_speaking and known.phase == "choose" else ()
    return Hand(
        groups=(Group(title="", buttons=buttons),) if buttons else (),
        hint=_WORDS("hint", phase=known.phase if is_speaking else "draft" if may_draft else None),
        sheet=pages.sheet_of(seat.character) if seat.character else None,
        offer=tuple(pages.sheet_of(each, is_on_offer=True) for each in offer),
    )


def _buttons(known: Known, seat: Seat, situation: Sequence[Block]) -> Iterator[Button]:
    if known.phase == "fill":
        menus = (block.data for block in situation if isinstance(block.data, Menu))
        fills = (option for menu in menus for option in menu.options)
        yield from (Button(label=each.name, line=each.line or "") for each in fills)
    for command in pages.ACTIONS.in_order(legal(known)):
        if command.seats(known)[0] == seat.name and command.type in _LABELS:
            kind, values = command.type, dict(command)
            yield Button(
                label=_LABELS(kind, **values),
                line=kind if kind in _IN_WORDS else pages.ACTIONS.lines(kind, **values),
                takes="words" if kind in _IN_WORDS else "nothing",
                tone="main" if kind in _MAIN or values.get("gm_narrates") is False else "plain",
            )
    if known.phase == "plan" and situation:
        yield Button(label=_WORDS("ideas"), line="ideas", tone="quiet")


ADAPTER: TableAdapter[State, Known] = TableAdapter(board=_board, hand=_hand)

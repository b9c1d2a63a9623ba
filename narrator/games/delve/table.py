"""A delve at the shared table: the board that all see, and each seat's buttons."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.advice.automatic import proposed_grants
from narrator.games.delve.rules.actions.contests import DeclineHelp, Help, Use
from narrator.games.delve.rules.actions.moving import Descend, Go
from narrator.games.delve.rules.actions.rolling import Roll
from narrator.games.delve.rules.actions.rulings import Rule
from narrator.games.delve.rules.actions.shopping import Purchase
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.catalogue import legal
from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.state import State
from narrator.games.delve.screens import pages
from narrator.games.delve.screens.map import explored_map
from narrator.games.delve.screens.secrets import whole_map
from narrator.session.board import (
    Board,
    Button,
    Group,
    Hand,
    Member,
    TableAdapter,
    grouped,
    notes_in,
)
from narrator.session.definition import Context
from narrator.session.displays import Menu, Option
from narrator.session.reply import Block

_WORDS = Wording("messages/delve/table")
_LABELS = Wording("labels", lambda part: _WORDS.templates[part])
_DETAILS = Wording("details", lambda part: _WORDS.templates[part])
_FOLDED = ("trade", "pedlar", "rulings", "more")
_GROUPS = {
    "take": "here", "probe": "here", "go": "exits", "descend": "exits",
    "attack": "monster", "trade": "trade", "use": "powers", "help": "powers", "give": "more",
    "decline_help": "first", "retire": "more", "buy_candle": "pedlar", "hone": "pedlar",
    "mend": "pedlar",
}  # fmt: skip
_TONES = {"probe": "beside", "wait": "quiet", "leave": "quiet", "grant": "quiet"}
_MOST_IN_A_GROUP = 24


def _board(known: Known, situation: Sequence[Block]) -> Board:
    gauges = {_WORDS("haul"): str(known.haul)}
    if known.rules.saga:
        gauges[_WORDS("candles")] = str(max(known.candles, 0))
    return Board(
        title=known.room.name,
        subtitle=pages.SCREEN("whereabouts", known=known),
        headline=_WORDS(f"headline_{known.phase}", known=known),
        party=tuple(_member(hero, known) for hero in known.heroes),
        gauges=gauges,
        goal=known.quest.entry.goal if known.quest else "",
        notes=notes_in(situation),
        map=explored_map(known),
    )


def _member(hero: Hero, known: Known) -> Member:
    return Member(
        name=hero.name,
        text=_WORDS("member", hero=hero, room=known.rooms[hero.at].name, known=known),
        stand_in=hero.stand_in,
        roles=(_WORDS("gm"),) if hero.name == known.gm and len(known.humans) > 1 else (),
        hp=hero.hp,
        most_hp=known.rules.hit_points,
    )


def _hand(context: Context[Known], situation: Sequence[Block]) -> Hand:
    known, seat = context.known, context.seat
    hero = known.named(seat or "")
    menus = (block.data for block in situation if isinstance(block.data, Menu))
    options = {option.line: option for menu in menus for option in menu.options}
    own = [each for each in legal(known) if _is_offered(each, known, seat)]
    if own and known.solo and known.phase == "action" and not known.room.hostile:
        # A lone player's second new room ends this turn, and is opened on the next.
        onward = (
            each for each in legal(known.seen_by(known.hero)) if isinstance(each, Go | Descend)
        )
        own = [*dict.fromkeys((*own, *onward))]
    buttons = [*_shortcuts(context, own)]
    for command in sorted(pages.ACTIONS.in_order(own), key=lambda each: getattr(each, "number", 0)):
        if command.type in _LABELS:
            button = _button(command, known, options.get(pages.line_for(command)))
            buttons.append((_group_of(command), button))
    if known.phase == "power":
        buttons.sort(key=lambda each: (-(each[1].odds_with_help or 0), -(each[1].odds or 0)))
    groups = grouped(buttons, _WORDS.templates["groups"], _FOLDED)
    sheet = pages.sheet_of(hero, known) if hero else None
    return Hand(
        groups=tuple(
            g.model_copy(update={"buttons": g.buttons[:_MOST_IN_A_GROUP]}) for g in groups
        ),
        hint=_WORDS("hint", phase=known.phase if own else None),
        sheet=sheet,
        overrides=tuple(_overrides(known)) if seat == known.gm and not known.over else (),
    )


def _is_offered(command: Command, known: Known, seat: str | None) -> bool:
    if command.seats(known)[0] != seat:
        return False
    if isinstance(command, Help | DeclineHelp) and command.hero != seat:
        offer = stand_ins.offer(known)
        is_its_refusal = isinstance(command, DeclineHelp) and offer and offer.hero == command.hero
        return command == offer or bool(is_its_refusal)
    return True


def _group_of(command: Command) -> str:
    if isinstance(command, Rule):
        return "rulings"
    return _GROUPS.get(command.type, "do")


def _button(command: Command, known: Known, option: Option | None) -> Button:
    saga = known.rules.saga
    price = command.price(known, saga) if saga and isinstance(command, Purchase) else None
    power = known.hero.power(command.power) if isinstance(command, Use) else None
    edge = known.effort("", power, known.bout).edge if power else 0
    values = {**dict(command), "known": known, "option": option, "price": price, "edge": edge}
    return Button(
        label=_LABELS(command.type, **values),
        line=pages.line_for(command).strip(),
        detail=_DETAILS(command.type, **values) if command.type in _DETAILS else "",
        odds=option.odds if option else None,
        odds_with_help=option.odds_with_help if option else None,
        tone="main" if command == Roll() else _TONES.get(command.type, "plain"),
        takes="how" if isinstance(command, Use | Help) else "nothing",
    )


def _shortcuts(context: Context[Known], own: Sequence[Command]) -> Iterator[tuple[str, Button]]:
    """One tap for what is proposed, and for the questions that a monster can answer."""
    known, kinds = context.known, {command.type for command in own}
    if "grant" in kinds and proposed_grants(known, context.proposals):
        yield "do", Button(label=_WORDS("grant_it", known=known), line="y", tone="main")
    if "rule" in kinds and context.proposals:
        kind = context.proposals[0].kind
        yield "do", Button(label=_WORDS("agree", kind=kind), line="y", tone="main")
        yield "do", Button(label=_WORDS("refuse"), line="n")
    if "wait" in kinds and known.rules.saga and known.at_entrance:
        yield "pedlar", Button(label=_WORDS("prices"), line="shop", tone="quiet")
    if "talk" in kinds:
        yield "monster", Button(label=_WORDS("talk"), line="talk", takes="how")
    if "talk" in kinds and known.foe_knows_more:
        for label, question in _WORDS.templates["questions"].items():
            yield "monster", Button(label=label, line=f"talk {question}")


def _overrides(known: Known) -> Iterator[Group]:
    def group(title: str, kind: str, **values: object) -> Group:
        lines = Wording(kind, lambda part: _WORDS.templates[part])
        buttons = (Button(label=label, line=lines(label, **values)) for label in lines.templates)
        return Group(title=title, buttons=tuple(button for button in buttons if button.line))

    if foe := known.room.standing_foe:
        yield group(foe.name, "monster_overrides", foe=foe)
    for hero in known.heroes:
        yield group(hero.name, "hero_overrides", hero=hero, known=known)


ADAPTER: TableAdapter[State, Known] = TableAdapter(
    board=_board, hand=_hand, whole_map=whole_map, presets=("book", "perilous", "saga")
)

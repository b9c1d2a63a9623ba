"""From flags, or a couple of questions, to a table and its rules."""

import re
from typing import Any, get_args

from typer import BadParameter

from narrator.content.entries import Pronouns
from narrator.content.rules import FEWEST_ROOMS, MOST_ROOMS, Rules, preset, presets
from narrator.content.wording import one_line
from narrator.engine.delve.party import Player, Seating
from narrator.table.game import MESSAGES
from narrator.table.reply import Block
from narrator.terminal.plain import PlainScreen

_WITH_PRONOUNS = re.compile(rf"(?i)(.+?) ?\(({'|'.join(get_args(Pronouns))})(?:/\w+)*\)")


def rules_named(name: str, rooms: int | None) -> Rules:
    if name not in presets():
        raise BadParameter(f"choose from: {', '.join(presets())}.", param_hint="--rules")
    rules = preset(name)
    if rooms is None:
        return rules
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise BadParameter(f"a level has {FEWEST_ROOMS} to {MOST_ROOMS}.", param_hint="--rooms")
    return rules.model_copy(update={"delve": rules.delve.model_copy(update={"rooms": rooms})})


def ask(screen: PlainScreen, stand_ins: int | None, rules: Rules) -> tuple[str | None, int | None]:
    screen.show(Block(kind="prose", text=MESSAGES("ask_players")))
    players = screen.read(MESSAGES("ask_players_prompt") + " ").strip() or None
    most = rules.delve.most_heroes - 1
    while stand_ins is None and "," not in (players or ""):
        answer = screen.read(MESSAGES("ask_stand_ins_prompt", most=most) + " ").strip() or "0"
        if answer in map(str, range(most + 1)):
            stand_ins = int(answer)
    return players, stand_ins


def seating(
    players: str | None,
    stand_ins: int | None,
    gm: str | None,
    first_gm: str | None,
    auto: bool,
    real_dice: bool,
) -> Seating:
    seats = None
    if players is not None:
        seats = tuple(_player(name) for name in map(one_line, players.split(",")) if name)
        if not seats:
            raise BadParameter("name at least one.", param_hint="--players")
    elif auto and stand_ins is not None:
        seats = ()
    return Seating(seats, stand_ins or 0, gm and one_line(gm), first_gm, real_dice, auto)


def _player(text: str) -> Player:
    if found := _WITH_PRONOUNS.fullmatch(text):
        pronouns: Any = found[2].lower()
        return Player(found[1], pronouns)
    return Player(text)

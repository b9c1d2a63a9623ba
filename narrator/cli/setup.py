"""From flags, or a couple of questions, to a table and its rules."""

import re
from dataclasses import replace
from typing import Any, get_args

from typer import BadParameter

from narrator.content.entries import Pronouns
from narrator.content.rules import Rules, preset, presets
from narrator.content.wording import Wording, one_line
from narrator.engine.seating import Player, Seating
from narrator.table.interview import Interviewer
from narrator.table.reply import Block
from narrator.table.saves import PLAYBOOKS
from narrator.terminal.plain import PlainScreen

_WITH_PRONOUNS = re.compile(rf"(?i)(.+?) ?\(({'|'.join(get_args(Pronouns))})(?:/\w+)*\)")


def rules_named(name: str, rooms: int | None) -> Rules:
    if name not in presets():
        raise BadParameter(f"choose from: {', '.join(presets())}.", param_hint="--rules")
    return preset(name) if rooms is None else preset(name).with_rooms(rooms)


def seated(seating: Seating, players: str | None, stand_ins: int | None) -> Seating:
    seats = None
    if players is not None:
        seats = tuple(_player(name) for name in map(one_line, players.split(",")) if name)
        if not seats:
            raise BadParameter("name at least one.", param_hint="--players")
    elif seating.auto and stand_ins is not None:
        seats = ()
    return replace(seating, players=seats, stand_ins=stand_ins or 0)


def interview(
    screen: PlainScreen, game: str, seating: Seating, rules: Rules
) -> tuple[Seating, Rules]:
    ask = Interviewer(Wording(f"{game}/setup"), screen.read, screen.show)
    screen.show(Block(kind="prose", text=ask.questions("welcome")))
    seating = seated(seating, ask.text("players") or None, seating.stand_ins)
    return PLAYBOOKS[game].interview(ask, seating, rules)


def _player(text: str) -> Player:
    if found := _WITH_PRONOUNS.fullmatch(text):
        pronouns: Any = found[2].lower()
        return Player(found[1], pronouns)
    return Player(text)

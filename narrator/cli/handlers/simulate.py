"""The work of `simulate`."""

import json
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import typer

from narrator.cli.progress import progress_bar
from narrator.cli.setup import GameSetup, usage_errors
from narrator.content.wording import Wording, config_yaml, printable
from narrator.diagnostics.simulate import Trial, simulate
from narrator.games import balance
from narrator.session.reply import table

_WORDS = Wording("messages/simulate")
_BAR = 30
_BLOCK = "\u2588"


def run(
    setup: GameSetup,
    seats: Sequence[int],
    players: Sequence[str],
    games: int,
    seed: str,
    as_json: bool,
) -> None:
    seats, results = seats or balance(setup.game).usual_seats, []
    if setup.game == "cards" and min(seats) < min(setup.rules.cards.chart):
        raise typer.BadParameter("the card game has at least three.", param_hint="--stand-ins")
    known = balance(setup.game).players
    if unknown := [name for name in players if name not in known]:
        raise typer.BadParameter(
            _WORDS("no_player", name=unknown[0], known=list(known)), param_hint="--player"
        )
    usual: Sequence[str | None] = [*known] if setup.rules.delve.saga and known else [None]
    tables = list(product(seats, players or usual))
    with progress_bar(_WORDS("playing")) as progress, usage_errors(setup):

        def report(earlier: int, done: int) -> None:
            progress(earlier + done, games * len(tables))

        for at, (size, player) in enumerate(tables):
            trial = Trial(setup.game, size, setup.rules, setup.pack, seed, player)
            results.append(simulate(trial, games, partial(report, at * games)))
    rules = setup.rules_name or "book"
    if as_json:
        return print(json.dumps({"game": setup.game, "rules": rules, "tables": results}))
    heading = _WORDS(
        "heading", games=games, game=setup.game, rooms=setup.rules.delve.rooms, rules=rules
    )
    charts = [
        _chart(key, title, results)
        for key, title in config_yaml("messages/simulate")["charts"].items()
        if key in results[0]
    ]
    return print(printable("\n\n".join((heading, _figures(results), *charts))))


def _figures(results: list[dict[str, Any]]) -> str:
    rows = config_yaml("messages/simulate")["figures"].items()
    return table(
        [
            [title, *(form.format(each[key]) for each in results)]
            for key, (title, form) in rows
            if key in results[0]
        ]
    ).text


def _chart(key: str, title: str, results: list[dict[str, Any]]) -> str:
    """Small bars, one column of them for each size of table."""
    labels = list(dict.fromkeys(label for each in results for label in each[key]))
    labels = sorted(labels, key=int) if labels and labels[0].isdecimal() else labels
    highest = max((share for each in results for share in each[key].values()), default=1)
    width = max(_BAR // len(results), 5)

    def bar(share: float) -> str:
        return f"{share:4.0%} {_BLOCK * round(width * share / highest)}"

    rows = [[label, *(bar(each[key].get(label, 0)) for each in results)] for label in labels]
    heads = [_WORDS("seats", seats=each["seats"], player=each.get("player")) for each in results]
    return f"{title}\n" + table([["", *heads], *rows]).text

"""`doctor`, `eval`, `verify` and `simulate`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrator.cli import options as o


class Scored(StrEnum):
    PROSE = "prose"
    BONUS = "bonus"
    SENTENCES = "sentences"


def doctor(model: o.ModelName = None, base_url: o.BaseUrl = None, voice: o.Voice = None) -> None:
    """Show the settings in force, and try the model."""
    from narrator.cli.handlers import diagnostics as handler

    handler.doctor(model=model, base_url=base_url, voice=voice)


def evaluate(
    what: Annotated[Scored, Argument(help="The prose checks, the bonus adviser or the parser.")],
    cases: Annotated[
        Path, Argument(help="Labelled cases, one JSON object a line. For sentences, their folder.")
    ],
    json: Annotated[bool, Option("--json", help="Print each verdict, and need no labels.")] = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
) -> None:
    """Score the checks, the adviser or the parser on labelled cases."""
    from narrator.cli.handlers import diagnostics as handler

    handler.evaluate(what, cases, json, model=model, base_url=base_url)


def verify(save: o.Save) -> None:
    """Derive every die and result in a save again."""
    from narrator.cli.handlers import diagnostics as handler

    handler.verify(save)


def simulate(
    game: o.WhichGame = None,
    games: Annotated[
        int, Option(min=1, max=10**6, metavar="N", help="For each size of table.")
    ] = 500,
    seats: Annotated[
        list[int] | None,
        Option("--stand-ins", min=1, max=8, metavar="N", help="A size of table. May be repeated."),
    ] = None,
    players: Annotated[
        list[str] | None,
        Option("--player", metavar="NAME", help="careless or thoughtful. A saga has both."),
    ] = None,
    rules: o.RulesName = None,
    rooms: o.Rooms = None,
    packs: o.Packs = None,
    seed: Annotated[str, Option(metavar="TEXT", help="Any text, for another set of games.")] = "",
    json: Annotated[bool, Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Play many games of stand-ins, and report on their balance."""
    from narrator.cli import setup
    from narrator.cli.errors import errors_reported
    from narrator.cli.handlers import simulate as handler

    with errors_reported():
        handler.run(
            setup.load_setup(game, rules, rooms, packs or [], None),
            seats or [],
            players or [],
            games,
            seed,
            json,
        )

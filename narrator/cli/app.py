"""The commands and their flags. The work is imported late, so that --help is quick."""

import sys
from enum import StrEnum
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer(
    help="A narrator for the Infinity Dungeon tabletop games.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


class GameName(StrEnum):
    DELVE = "delve"
    CARDS = "cards"


class Scored(StrEnum):
    PROSE = "prose"
    BONUS = "bonus"


class Dice(StrEnum):
    SEEDED = "seeded"
    REAL = "real"


Plain = Annotated[bool, Option("--plain", help="No colour or line editing. Automatic in a pipe.")]
Json = Annotated[bool, Option("--json", help="One JSON object for each input line.")]
ModelName = Annotated[
    str | None, Option("--model", metavar="NAME", help="A language model to narrate and advise.")
]
BaseUrl = Annotated[
    str | None, Option("--base-url", metavar="URL", help="Its OpenAI-compatible server.")
]
Voice = Annotated[
    str | None,
    Option(
        "--voice",
        metavar="NAME",
        help="The model's voice: wry, grim, noir, nature, bedtime, or a file that describes one.",
    ),
]


@app.command()
def play(
    game: Annotated[GameName, Argument(help="Which game.")] = GameName.DELVE,
    seed: Annotated[str | None, Option(metavar="TEXT", help="Any text. Random by default.")] = None,
    players: Annotated[
        str | None,
        Option(metavar="Ann,Bo", help="Human seats, in order; 'Ann (she)' sets pronouns."),
    ] = None,
    stand_ins: Annotated[
        int | None, Option(min=0, metavar="N", help="Computer seats, after the human ones.")
    ] = None,
    gm: Annotated[
        str | None, Option(metavar="NAME", help="Delve: a fixed GM with no hero.")
    ] = None,
    first_gm: Annotated[
        str | None,
        Option(metavar="NAME", help="Delve: who is GM first. The last player by default."),
    ] = None,
    auto: Annotated[bool, Option("--auto", help="Stand-ins play one level or card game.")] = False,
    rooms: Annotated[
        int | None, Option(metavar="N", help="Rooms in a level or a card game.")
    ] = None,
    rules: Annotated[str, Option(metavar="NAME", help="The rule preset.")] = "book",
    dice: Annotated[Dice, Option(help="Delve: 'real' asks you to type in each die.")] = Dice.SEEDED,
    always_plan: Annotated[
        bool, Option("--always-plan", help="Cards: playing alone, plan every room.")
    ] = False,
    clock: Annotated[
        bool, Option("--clock", help="Cards: half a minute to think about a challenge.")
    ] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file for the game.")] = None,
    plain: Plain = False,
    json: Json = False,
    model: ModelName = None,
    base_url: BaseUrl = None,
    voice: Voice = None,
) -> None:
    """Start a game."""
    from narrator.cli import sessions, setup
    from narrator.content.wording import one_line
    from narrator.engine.seating import Seating

    if auto and dice == Dice.REAL:
        raise typer.BadParameter("--auto reads no input, so it cannot take --dice real.")
    if gm is not None and first_gm is not None:
        raise typer.BadParameter("A fixed --gm never changes, so there is no --first-gm.")
    chosen = setup.rules_named(rules, rooms)
    options = Seating(
        fixed_gm=gm and one_line(gm),
        first_gm=first_gm,
        real_dice=dice == Dice.REAL,
        auto=auto,
        always_plan=always_plan,
        clock=clock,
    )
    seating = setup.seated(options, players, stand_ins)
    with sessions.sitting(plain, json, model=model, base_url=base_url, voice=voice) as sitting:
        if players is None and not auto and sitting.screen and sitting.screen.at_keyboard:
            seating, chosen = setup.interview(sitting.screen, game, seating, chosen)
        sitting.start(game, seating, seed, chosen, save)


@app.command()
def resume(
    save: Annotated[
        str | None, Argument(help="A file, or a name from `narrator saves`. The latest by default.")
    ] = None,
    plain: Plain = False,
    json: Json = False,
    model: ModelName = None,
    base_url: BaseUrl = None,
    voice: Voice = None,
) -> None:
    """Go on with a saved game."""
    from narrator.cli import sessions

    with sessions.sitting(plain, json, model=model, base_url=base_url, voice=voice) as sitting:
        sitting.resume(save)


@app.command()
def saves() -> None:
    """List the saved games, the latest first."""
    from narrator.cli import sessions

    sessions.list_saves()


@app.command()
def doctor(model: ModelName = None, base_url: BaseUrl = None, voice: Voice = None) -> None:
    """Show the settings in force, and try the model."""
    from narrator.cli import gauges

    gauges.doctor(model=model, base_url=base_url, voice=voice)


@app.command("eval")
def evaluate(
    what: Annotated[Scored, Argument(help="The prose checks, or the bonus adviser.")],
    cases: Annotated[Path, Argument(help="Labelled cases, one JSON object a line.")],
    json: Annotated[bool, Option("--json", help="Print each verdict, and need no labels.")] = False,
    model: ModelName = None,
    base_url: BaseUrl = None,
) -> None:
    """Score the checks or the adviser on labelled cases."""
    from narrator.cli import gauges

    gauges.evaluate(what, cases, json, model=model, base_url=base_url)


def main() -> None:
    sys.stdin = sys.stdin or StringIO()  # None if it was closed
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    app()

"""`play`, `resume` and `saves`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from narrator.cli import options as o


class Dice(StrEnum):
    SEEDED = "seeded"
    REAL = "real"


Json = Annotated[bool, Option("--json", help="One JSON object for each input line.")]


def play(
    game: o.WhichGame = None,
    seed: o.Seed = None,
    players: o.Players = None,
    stand_ins: o.StandIns = None,
    auto: Annotated[bool, Option("--auto", help="Stand-ins play one level or card game.")] = False,
    rooms: o.Rooms = None,
    rules: o.RulesName = None,
    packs: o.Packs = None,
    theme: o.Theme = None,
    dungeon: Annotated[
        Path | None, Option(metavar="FILE", help="A dungeon.yaml from `narrator prep`.")
    ] = None,
    gm: Annotated[
        str | None, Option(metavar="NAME", help="Delve: a fixed GM with no hero.")
    ] = None,
    first_gm: Annotated[
        str | None,
        Option(metavar="NAME", help="Delve: who is GM first. The last player by default."),
    ] = None,
    dice: Annotated[Dice, Option(help="Delve: 'real' asks you to type in each die.")] = Dice.SEEDED,
    always_plan: Annotated[
        bool, Option("--always-plan", help="Cards: playing alone, plan every room.")
    ] = False,
    clock: Annotated[
        bool, Option("--clock", help="Cards: half a minute to think about a challenge.")
    ] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file for the game.")] = None,
    plain: o.Plain = False,
    json: Json = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Start a game."""
    from narrator.cli import setup
    from narrator.cli.handlers import play as handler
    from narrator.content.wording import one_line
    from narrator.session.seating import Seating

    if auto and dice == Dice.REAL:
        raise BadParameter("--auto reads no input, so it cannot take --dice real.")
    if gm is not None and first_gm is not None:
        raise BadParameter("A fixed --gm never changes, so there is no --first-gm.")
    if dungeon and rooms is not None:
        raise BadParameter("A --dungeon has its own rooms, so there is no --rooms.")
    if theme is not None:
        from narrator.cli import themes

        if dungeon:
            themes.refuse_beside("--dungeon")
    options = Seating(
        fixed_gm=gm and one_line(gm),
        first_gm=first_gm,
        real_dice=dice == Dice.REAL,
        auto=auto,
        always_plan=always_plan,
        clock=clock,
    )
    seating = setup.seated(options, players, stand_ins)
    with handler.terminal_session(
        plain, json, model=model, base_url=base_url, voice=voice
    ) as session:
        chosen = setup.load_setup(game, rules, rooms, packs or [], dungeon)
        if theme is not None:
            chosen = themes.for_play(chosen, theme, session.model, session.style)
        if players is None and not auto and session.screen and session.screen.at_keyboard:
            seating, chosen = setup.interview(session.screen, seating, chosen)
        session.start(chosen, setup.with_its_players(seating, chosen), seed, save)


def resume(
    save: Annotated[
        str | None, Argument(help="A file, or a name from `narrator saves`. The latest by default.")
    ] = None,
    plain: o.Plain = False,
    json: Json = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Go on with a saved game."""
    from narrator.cli.handlers import play as handler

    with handler.terminal_session(
        plain, json, model=model, base_url=base_url, voice=voice
    ) as session:
        session.resume(save)


def saves(
    sagas: Annotated[bool, Option("--sagas", help="Only sagas: the record of past runs.")] = False,
) -> None:
    """List the saved games, the latest first."""
    from narrator.cli.handlers import play as handler

    handler.list_saves(only_sagas=sagas)

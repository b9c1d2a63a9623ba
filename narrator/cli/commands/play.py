"""`play`, `serve`, `resume` and `saves`."""

from typing import Annotated

from typer import Argument, Context, Option

from narrator.cli import options as o

Json = Annotated[bool, Option("--json", help="One JSON object for each input line.")]


def play(
    context: Context,
    game: o.WhichGame = None,
    seed: o.Seed = None,
    players: o.Players = None,
    stand_ins: o.StandIns = None,
    auto: o.Auto = False,
    rooms: o.Rooms = None,
    rules: o.RulesName = None,
    packs: o.Packs = None,
    theme: o.Theme = None,
    dungeon: o.Dungeon = None,
    gm: o.FixedGm = None,
    first_gm: o.FirstGm = None,
    dice: o.WhichDice = o.Dice.SEEDED,
    always_plan: o.AlwaysPlan = False,
    clock: o.Clock = False,
    save: o.NewSave = None,
    plain: o.Plain = False,
    json: Json = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Start a game."""
    from narrator.cli.handlers import play as handler
    from narrator.cli.setup import NewGame

    wanted = NewGame.from_flags(context.params)
    with handler.terminal_session(
        plain, json, model=model, base_url=base_url, voice=voice
    ) as session:
        session.start(wanted)


def serve(
    context: Context,
    game: o.WhichGame = None,
    seed: o.Seed = None,
    players: o.Players = None,
    stand_ins: o.StandIns = None,
    auto: o.Auto = False,
    rooms: o.Rooms = None,
    rules: o.RulesName = None,
    packs: o.Packs = None,
    theme: o.Theme = None,
    dungeon: o.Dungeon = None,
    gm: o.FixedGm = None,
    first_gm: o.FirstGm = None,
    dice: o.WhichDice = o.Dice.SEEDED,
    always_plan: o.AlwaysPlan = False,
    clock: o.Clock = False,
    save: o.NewSave = None,
    resume: Annotated[
        str | None, Option(metavar="SAVE", help="Go on with a saved game, at the same links.")
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="8642 by default; 0 picks one.")
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let in other devices on your network.")] = False,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The address of your tunnel or proxy.")
    ] = None,
    plain: Annotated[bool, Option("--plain", help="No QR code.")] = False,
    json: Annotated[bool, Option("--json", help="Print the links as one JSON object.")] = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Host a game for several people's phones and browsers."""
    from narrator.cli.handlers import serve as handler
    from narrator.cli.setup import NewGame

    place = handler.Place(port, lan, url)
    flags = {"model": model, "base_url": base_url, "voice": voice}
    handler.serve(NewGame.from_flags(context.params), resume, place, flags, plain=plain, json=json)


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

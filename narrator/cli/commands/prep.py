"""`prep` and `describe`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from narrator.cli import options as o


def prep(
    game: o.WhichGame = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write. With --from, that file's folder.")
    ] = None,
    source: Annotated[
        Path | None,
        Option("--from", metavar="FILE", help="A dungeon.yaml, or your own notes to make one of."),
    ] = None,
    reroll: Annotated[
        list[int] | None, Option(metavar="N", help="With --from, swap a room. May be repeated.")
    ] = None,
    seed: o.Seed = None,
    players: o.Players = None,
    party: Annotated[
        int | None,
        Option(min=1, metavar="N", help="How many will play, if not named. 4 by default."),
    ] = None,
    rooms: o.Rooms = None,
    rules: o.RulesName = None,
    packs: o.Packs = None,
    theme: o.Theme = None,
    force: o.Force = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Write a whole dungeon, for the GM and for the players."""
    from narrator.cli import setup, themes
    from narrator.cli.errors import errors_reported, every_fault_listed
    from narrator.cli.handlers import prep as handler
    from narrator.cli.progress import may_replace, writer_from
    from narrator.session.seating import Seating

    if source and theme is not None:
        themes.refuse_beside("--from")
    with errors_reported():
        notes = source if source and handler.is_notes(source) else None
    if notes and (reroll or rooms or game == "cards"):
        raise BadParameter("Notes make a delve of their own rooms, with none to reroll yet.")
    source = None if notes else source
    if source and any(flag is not None for flag in (seed, players, party, rooms, rules)):
        raise BadParameter("With --from, the seed, players, rooms and rules are the file's.")
    if not source and (reroll or out is None):
        raise BadParameter(
            "--reroll needs --from." if reroll else "Say where to write, with --out."
        )
    if players is not None and party is not None:
        raise BadParameter("Give --players or --party, not both.")
    seating = setup.seated(Seating(), players, party)
    with writer_from({"model": model, "base_url": base_url, "voice": voice}) as writer:
        with every_fault_listed():
            chosen = setup.load_setup(game, rules, rooms, packs or [], source)
            if theme is not None:
                chosen = themes.for_prep(chosen, theme, writer, out)
        handler.prep(chosen, out, seed, seating, reroll or [], writer, may_replace(force), notes)


def describe(
    text: Annotated[str | None, Argument(help="The room. A random one by default.")] = None,
    objects: Annotated[
        list[str] | None,
        Option("--object", metavar="NAME", help="Something in sight. May be repeated."),
    ] = None,
    monsters: Annotated[
        list[str] | None,
        Option("--monster", metavar="NAME", help="A creature in sight. May be repeated."),
    ] = None,
    traps: Annotated[
        list[str] | None,
        Option(
            "--trap", "--secret", metavar="TEXT", help="Printed for you, and never sent to a model."
        ),
    ] = None,
    file: Annotated[
        Path | None, Option(metavar="NOTES", help="A file or folder of your own notes.")
    ] = None,
    variants: Annotated[int, Option(min=1, max=10, metavar="N", help="Versions of each room.")] = 1,
    words: Annotated[
        int | None, Option(min=15, max=300, metavar="N", help="About how long.")
    ] = None,
    seed: o.Seed = None,
    json: Annotated[bool, Option("--json", help="One JSON object for each room.")] = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Write read-aloud text for your own rooms."""
    from narrator.cli.handlers import prep as handler
    from narrator.cli.progress import writer_from

    if file and (text or objects or monsters or traps):
        raise BadParameter("--file holds the rooms, so give no room beside it.")
    note = handler.typed(text, objects or [], monsters or [], traps or [])
    with writer_from({"model": model, "base_url": base_url, "voice": voice}) as writer:
        handler.describe(file or note, writer, seed, variants, words, json)

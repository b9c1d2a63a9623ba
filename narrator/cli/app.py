"""The narrator command."""

import atexit
import gc
import sys
from io import StringIO, TextIOWrapper
from typing import Annotated

import typer

from narrator.cli.commands import diagnostics, pack, play, prep, script

# Start-up makes many objects and no garbage. At the usual threshold, a tenth of it is collection.
_BETWEEN_COLLECTIONS = 100_000

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)

for command in (
    *(play.play, play.serve, play.resume, play.saves),
    *(prep.prep, prep.describe),
    *(script.script, script.episode, script.retell, script.replay),
    *(diagnostics.verify, diagnostics.simulate, diagnostics.doctor),
):
    app.command(command.__name__)(command)
app.command("eval")(diagnostics.evaluate)
app.add_typer(pack.app, name="pack")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"narrator {version('narrator')}")
        raise typer.Exit


@app.callback()
def _narrator(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """A narrator for the Infinity Dungeon tabletop games."""


def run() -> None:
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python would search all of them again as it exits
    sys.stdin = sys.stdin or StringIO()  # None if it was closed
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Typer reads the flags of every command that it has, and only one is going to run.
    named = [each for each in app.registered_commands if [each.name] == sys.argv[1:2]]
    app.registered_commands = named or app.registered_commands
    try:
        app(prog_name="narrator")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        from narrator.content.wording import Wording, one_line

        sys.exit(Wording("messages/session")("our_fault", error=one_line(repr(error))))

"""`pack new` and `pack check`."""

from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder.")]

app = typer.Typer(help="Start or check a content pack.", no_args_is_help=True)


@app.command()
def new(folder: Folder) -> None:
    """Start a small working pack."""
    from narrator.cli.handlers import pack as handler

    handler.new(folder)


@app.command()
def check(folder: Folder) -> None:
    """List every fault in a pack, by file and line."""
    from narrator.cli.handlers import pack as handler

    handler.check(folder)

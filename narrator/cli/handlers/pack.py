"""The work of `pack new` and `pack check`."""

import json
from importlib.resources import files
from pathlib import Path

import typer

from narrator.cli.errors import errors_reported, failure
from narrator.content.documents import PROBLEMS, BadFile
from narrator.content.entries import Entry
from narrator.content.schema import pack_schema
from narrator.content.user_packs import KINDS, NEEDED, lacking, load_packs
from narrator.content.wording import printable
from narrator.publishing.files import write_all


def new(folder: Path) -> None:
    with errors_reported():
        starter = (files("narrator.config") / "starter").iterdir()
        texts = {folder / file.name: file.read_text("utf-8") for file in starter}
        texts[folder / "pack.schema.json"] = json.dumps(pack_schema(), indent=1) + "\n"
        if theirs := [path for path in texts if path.exists()]:
            raise failure(PROBLEMS("pack_exists", path=theirs[0]))
        write_all(texts, dict.fromkeys(texts))
    print(printable(PROBLEMS("pack_started", path=folder)))


def check(folder: Path) -> None:
    with errors_reported():
        try:
            pack = load_packs([folder])
        except BadFile as bad:
            print(printable(str(bad)), flush=True)
            raise failure(PROBLEMS("pack_faults", path=folder, count=len(bad.problems))) from None
        counts = {
            kind: sum(isinstance(e, Entry) and bool(e.pack) for e in getattr(pack, kind))
            for kind in KINDS
        }
        short = {game: needs for game in NEEDED if (needs := lacking(pack, game))}
        for game, needs in short.items():
            print(PROBLEMS("cannot_play", game=game, lacking=PROBLEMS("lacking", kinds=needs)))
        if len(short) == len(NEEDED):
            raise failure(PROBLEMS("pack_faults", path=folder, count=len(short)))
        typer.echo(printable(PROBLEMS("pack_is_fine", path=folder, counts=counts)))

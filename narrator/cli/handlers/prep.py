"""The work of `prep` and `describe`."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from narrator import games
from narrator.cli.setup import GameSetup, usage_errors
from narrator.content.documents import read_text
from narrator.content.pack import core_pack
from narrator.content.rules import presets
from narrator.content.wording import digest, one_line, printable
from narrator.dice import lucky_seed
from narrator.journal.folder import saves_folder
from narrator.prep import describe as describing
from narrator.prep.job import Prep, path_from
from narrator.prep.notes_file import read_notes
from narrator.prep.room_note import Note
from narrator.publishing.files import WORDS
from narrator.publishing.writer import Ledger, Writer
from narrator.session.seating import Seating


def prep(
    setup: GameSetup,
    out: Path | None,
    seed: str | None,
    seating: Seating,
    rerolled: Sequence[int],
    writer: Writer,
    may_replace: Callable[[Sequence[Path]], bool],
) -> None:
    if setup.dungeon:
        out = out or setup.dungeon.document.path.parent
    assert out
    rules, beside = setup.rules_name or "book", {}
    if rules.casefold() not in presets():
        home = setup.dungeon.document.path.parent if setup.dungeon else Path()
        file = home / rules
        # The rules are copied so that the folder can be moved, unless a GM named a path by hand.
        if not (setup.dungeon and Path(rules).parent.parts):
            rules, beside = file.name, {file.name: read_text(file)}
        elif home.resolve() != out.resolve() and not Path(rules).is_absolute():
            rules = path_from(out, file)
    job = Prep(out, setup.pack, games.prep_adapter, writer, may_replace, rules, beside)
    with usage_errors(setup):
        if setup.dungeon:
            summary = job.again(setup.dungeon, rerolled, setup.rules)
        else:
            summary = job.afresh(
                setup.game, seed and one_line(seed), lucky_seed(), setup.rules, seating
            )
    print(printable("\n".join([summary, *setup.notices])))


def typed(text: str | None, *lists: Sequence[str]) -> Note | None:
    try:
        return describing.typed_note(text or "", *lists) if text or any(lists) else None
    except describing.BadRoom as error:
        raise typer.BadParameter(str(error)) from None


def describe(
    source: Path | Note | None,
    writer: Writer,
    seed: str | None,
    variants: int,
    words: int | None,
    as_json: bool,
) -> None:
    shown_seed, seed = (
        seed is None and source is None,
        lucky_seed() if seed is None else one_line(seed),
    )
    if isinstance(source, Path):
        notes = read_notes(source)
        writer.ledger = Ledger(
            saves_folder().parent / "unfinished" / digest(ascii(source.resolve()))
        )
    else:
        notes = [source or games.random_room(seed)]
    rooms = describing.describe(notes, writer, seed, core_pack("delve"), variants, words)
    for room in rooms:
        if as_json:
            print(
                json.dumps(
                    {
                        **room.model_dump(),
                        **room.passages[0].model_dump(include={"text", "source"}),
                        "seed": seed,
                    }
                )
            )
        else:
            print(
                printable(WORDS("described", room=room)), end="\n" if room is rooms[-1] else "\n\n"
            )
    if shown_seed and not as_json:
        typer.echo(f"Seed {seed}.", err=True)
    if writer.fell_back:
        names = dict.fromkeys(
            notes[at // variants].name or str(at // variants + 1) for at in writer.fell_back
        )
        typer.echo(
            printable(WORDS("described_fell_back", names=names, trouble=writer.trouble)), err=True
        )
    elif writer.ledger and writer.model:
        writer.ledger.discard()

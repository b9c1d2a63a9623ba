"""The work of `prep` and `describe`."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from narrator import games
from narrator.cli.errors import warn
from narrator.cli.setup import GameSetup, usage_errors
from narrator.content.documents import BadFile, read_document, read_text
from narrator.content.pack import core_pack
from narrator.content.rules import presets
from narrator.content.wording import digest, one_line, printable
from narrator.dice import lucky_seed
from narrator.journal.folder import data_folder
from narrator.prep import describe as describing
from narrator.prep.job import DUNGEON, Prep, path_from
from narrator.prep.notes.note import SUFFIXES, Note, Notes
from narrator.publishing.files import WORDS
from narrator.publishing.writer import Ledger, Writer
from narrator.session.seating import Seating


def is_notes(path: Path) -> bool:
    """Whether a file or folder holds a GM's notes, and not a dungeon file."""
    if path.is_dir():
        return not (path / DUNGEON).exists()
    if path.suffix.casefold() not in (".yaml", ".yml", ".json"):
        return path.suffix.casefold() in SUFFIXES
    try:
        data = read_document(path).data
    except BadFile:
        if path.suffix.casefold() != ".json":
            raise
        return True
    if not isinstance(data, dict) or {"rects", "cells", "settings"} & data.keys():
        return bool(data)
    rooms = data.get("rooms")
    is_numbered = isinstance(rooms, list) and any(
        isinstance(r, dict) and "number" in r for r in rooms
    )
    return not (is_numbered or path.name == DUNGEON or {"format", "game"} & data.keys())


def prep(
    setup: GameSetup,
    out: Path | None,
    seed: str | None,
    seating: Seating,
    rerolled: Sequence[int],
    writer: Writer,
    may_replace: Callable[[Sequence[Path]], bool],
    notes: Path | None = None,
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
        elif notes:
            seed = seed and one_line(seed)
            summary = job.from_notes(_read(notes), games.delve_of_notes, seed, setup.rules, seating)
        else:
            summary = job.afresh(setup.game, seed and one_line(seed), setup.rules, seating)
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
    is_random = seed is None and source is None
    seed = lucky_seed() if seed is None else one_line(seed)
    whole = Notes()
    if isinstance(source, Path):
        whole = _read(source)
        notes = [note for note in whole.rooms if note.is_keyed]
        writer.ledger = Ledger(data_folder() / "unfinished" / digest(ascii(source.resolve())))
    else:
        notes = [source or games.random_room(seed)]
    rooms = describing.describe(notes, writer, seed, core_pack("delve"), variants, words)
    for room in rooms:
        if as_json:
            first = room.passages[0].model_dump(include={"text", "source"})
            print(json.dumps({**room.model_dump(), **first, "seed": seed}))
        else:
            end = "\n" if room is rooms[-1] else "\n\n"
            print(printable(WORDS("described", room=room)), end=end)
    if whole.sections and not as_json:
        print(printable(WORDS("other_sections", sections=whole.sections)))
    if whole.rooms:
        warn(WORDS("notes_read", rooms=notes, sections=whole.sections))
    if is_random and not as_json:
        warn(f"Seed {seed}.")
    if writer.fell_back:
        names = dict.fromkeys(
            notes[at // variants].name or str(at // variants + 1) for at in writer.fell_back
        )
        warn(WORDS("described_fell_back", names=names, trouble=writer.trouble))
    elif writer.ledger and writer.model:
        writer.ledger.discard()


def _read(path: Path) -> Notes:
    from narrator.prep.notes.reading import read_notes  # its parsers are slow to import

    return read_notes(path)

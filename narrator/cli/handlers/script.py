"""The work of `script`, `retell` and `replay`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import typer

from narrator import games
from narrator.api import open_save
from narrator.cli.errors import errors_reported, failure, verifying_on_failure
from narrator.cli.handlers.play import find_save
from narrator.cli.progress import may_replace, writer_from
from narrator.cli.settings import load_settings
from narrator.content.wording import digest, printable
from narrator.episodes.cutting import Cut, build
from narrator.episodes.formats import FORMATS, written
from narrator.episodes.retell import retold
from narrator.episodes.script import Script, ScriptLine
from narrator.journal.file import SaveFile
from narrator.journal.folder import remember
from narrator.journal.records import Passage
from narrator.narration.voices import Style
from narrator.publishing.files import WORDS, Snapshot, check_writable, snapshot, write_all
from narrator.publishing.writer import Ledger
from narrator.session.reply import Block, shown, table
from narrator.session.timeline import read_timeline
from narrator.terminal.loop import screen_for
from narrator.terminal.replay import play_back


def script(name: str, out: Path | None, cut: Cut, force: bool) -> None:
    suffix = out.suffix.casefold() if out else ".md"
    if suffix not in FORMATS:
        raise typer.BadParameter("end it in .md, .fountain or .html.", param_hint="--out")
    with errors_reported():
        save = find_save(name)
        episode = script_of(save, replace(cut, notes=FORMATS[suffix] != "md"))
        if out is None:
            return print(written(episode, suffix), end="")
        agreed = _ask_to_replace(out, save, force)
        write_all({out: written(episode, suffix)}, agreed)
        return print(printable(WORDS("scripted", script=episode, path=out)))


def retell(name: str, out: Path, force: bool, **flags: str | None) -> None:
    with writer_from(flags) as writer:
        save = find_save(name)
        timeline = read_timeline(open_save(save), writer.style.veils)
        if flags["voice"] and not writer.model:
            raise typer.BadParameter(
                "a voice is for a model: give --model too.", param_hint="--voice"
            )
        ledger = Ledger(out.with_name(f".{out.name[:100]}.unfinished"))
        # What an unfinished run wrote may be replaced, unless it has been played on since.
        is_ours = out.is_file() and ledger.entries.get("wrote") == digest(
            out.read_text("utf-8", "replace")
        )
        agreed = _ask_to_replace(out, save, force or is_ours)
        _refuse_if_in_play(out)
        writer.ledger = ledger
        writer.style = Style(writer.style.voice_for(timeline.setup.voice), timeline.veils.topics)
        with verifying_on_failure(save):
            text, count = retold(timeline, writer)
        if writer.fell_back and not count:
            raise failure(WORDS("not_retold", trouble=writer.trouble))
        _refuse_if_in_play(out)
        write_all({out: text}, agreed)
        # Just before the original, so that a bare `resume` still goes on with that.
        os.utime(out, (save.stat().st_atime, save.stat().st_mtime - 1))
        if writer.fell_back:
            ledger.add("wrote", digest(text))
        else:
            ledger.discard()
        remember(out)
    print(printable(WORDS("retold", path=out, count=count, writer=writer)))


def replay(name: str, cut: Cut, speed: float | None, plain: bool) -> None:
    with errors_reported(), suppress(KeyboardInterrupt, EOFError):
        play_back(_steps(script_of(find_save(name), cut)), screen_for(plain=plain), speed)


def script_of(save: Path, cut: Cut) -> Script:
    with verifying_on_failure(save):
        timeline = read_timeline(open_save(save), load_settings().veiled())
        return build(timeline, games.script_adapter(timeline.header.game), cut)


def _ask_to_replace(out: Path, save: Path, force: bool) -> Snapshot:
    if out.exists() and out.samefile(save):
        raise failure(WORDS("same_file", path=out))
    check_writable([out])
    if out.exists() and not may_replace(force)([out]):
        raise failure(WORDS("exists", path=out))
    return snapshot([out])


def _refuse_if_in_play(save: Path) -> None:
    if save.is_file():
        SaveFile.open(save).close()


def _steps(episode: Script) -> Iterator[list[Block]]:
    cast = [[name, about] for name, about in episode.cast.items()]
    yield [Block(kind="heading", text=episode.title), table(cast)]
    for scene in episode.scenes:
        titles = (scene.chapter, "" if scene.is_continued else scene.title)
        heading = [Block(kind="heading", text=title) for title in titles if title]
        for _, cues in groupby(scene.cues, key=lambda cue: cue.step):
            if blocks := [block for cue in cues for block in _blocks(cue)]:
                yield heading + blocks
                heading = []
    yield [Block(kind="heading", text=WORDS("tally")), table(episode.tally)]


def _blocks(cue: ScriptLine) -> list[Block]:
    match cue.kind:
        case "narration" | "line":
            return [shown(Passage(text=cue.text, source="gm", speaker=cue.speaker, role=cue.role))]
        case "roll":
            return [Block(kind="fact", text=cue.text)]
        case "place":
            return [Block(kind="turn", text=WORDS("back_in", place=cue.text))]
    return []

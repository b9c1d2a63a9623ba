"""The work of --theme: a known theme, a pack written earlier, or one that a model writes now."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from narrator.cli.errors import failure, warn
from narrator.cli.setup import GameSetup
from narrator.content.themes import set_of, theme_names, with_set_on_top
from narrator.content.trouble import Trouble
from narrator.content.user_packs import load_packs
from narrator.content.wording import one_line, printable
from narrator.language.words import words_of
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.prep.themes.choosing import WORDS, misspelt, named_by, sharing_a_word
from narrator.prep.themes.shelf import Shelved, folder_name

if TYPE_CHECKING:
    from narrator.publishing.writer import Progress, Writer

_LONGEST_PREMISE = 300
_BETWEEN_REPORTS = 20  # answers


def refuse_beside(flag: str) -> NoReturn:
    _refuse(WORDS("has_its_own", flag=flag))


def for_play(setup: GameSetup, text: str, model: Model | None, style: Style) -> GameSetup:
    return _themed(setup, one_line(text), model, style, None)[0]


def for_prep(setup: GameSetup, text: str, writer: "Writer", out: Path | None) -> GameSetup:
    setup, writer.model = _themed(setup, one_line(text), writer.model, writer.style, out)
    if setup.game != "cards":
        return setup
    return replace(setup, pack=with_set_on_top(setup.pack, setup.rules.cards.theme))


def _themed(
    setup: GameSetup, text: str, model: Model | None, style: Style, out: Path | None
) -> tuple[GameSetup, Model | None]:
    """The setup with its theme, and the model with what is left of the run's limits."""
    names = theme_names(setup.pack, setup.game)
    if not words_of(text) or len(text) > _LONGEST_PREMISE:
        _refuse(WORDS("not_a_theme", most=_LONGEST_PREMISE, names=names))
    if found := named_by(text, names):
        return _with_the_one(setup, text, found), model
    name = folder_name(text, setup.game)
    if given := [folder for folder in map(Path, setup.pack.folders) if folder.name == name]:
        return _with_pack(setup, given[0]), model
    place, usual = Shelved.under(out, name), Shelved.under(None, name)
    notice = WORDS("reused", path=place.folder)
    if not place.exists and usual.is_finished:
        usual.copy_to(place)
        notice = WORDS("copied", path=place.folder, source=usual.folder)
    if not place.exists:
        if near := misspelt(text, names):
            _refuse(WORDS("misspelt", text=text, near=near, has_model=bool(model)))
        if not model and (found := sharing_a_word(text, names)):
            return _with_the_one(setup, text, found, WORDS("nearest", name=found[0])), model
        if not model:
            _refuse(WORDS("unknown", text=text, names=names))
    if model and not place.is_finished:
        from narrator.prep.themes.job import needs_writing, write_pack  # most themes need none

        if needs_writing(place):
            with _progress(text, model) as progress:
                written = write_pack(text, setup.game, setup.pack, place, model, style, progress)
            notice, model = written.summary, written.model
            if place.is_finished and not usual.exists:
                with suppress(Trouble):  # the copy only saves asking again for another dungeon
                    place.copy_to(usual)
    return _with_pack(setup, place.folder, notice), model


def _with_the_one(setup: GameSetup, text: str, found: list[str], *notices: str) -> GameSetup:
    if len(found) > 1:
        _refuse(WORDS("several", text=text, names=found))
    rules = setup.rules.with_theme(found[0])
    return replace(setup, rules=rules, notices=(*setup.notices, *notices))


def _with_pack(setup: GameSetup, folder: Path, *notices: str) -> GameSetup:
    pack = load_packs([*setup.pack.folders, folder.resolve()], setup.game)
    own = folder.resolve().name
    if setup.game == "cards":
        names = [set_of(card) for card in pack.cards if card.pack == own]
    else:
        names = [theme.name for theme in pack.themes if theme.pack == own]
    if not names:
        raise failure(WORDS("no_theme_left", path=folder, game=setup.game))
    return _with_the_one(replace(setup, pack=pack), own, names[:1], *notices)


@contextmanager
def _progress(premise: str, model: Model) -> Iterator["Progress"]:
    """A bar on a terminal, and elsewhere a line now and then."""
    from narrator.cli.progress import progress_bar, report_loading

    def in_lines(done: int, total: int) -> None:
        if 0 < done < total and done % _BETWEEN_REPORTS == 0:
            warn(WORDS("so_far", done=done, total=total))

    warn(WORDS("starting", premise=premise))
    on_loading, model.on_loading = model.on_loading, report_loading(sys.stderr)
    try:
        with progress_bar(WORDS("writing")) as bar:
            yield bar if sys.stderr.isatty() else in_lines
    except KeyboardInterrupt:
        raise failure(WORDS("interrupted")) from None
    finally:
        model.on_loading = on_loading


def _refuse(message: str) -> NoReturn:
    raise typer.BadParameter(printable(message), param_hint="--theme")

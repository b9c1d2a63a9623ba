"""One sitting at the terminal: the screen, the model, the save, and how it all ends."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import typer

from narrator.cli.failing import failure, model_from, suspecting
from narrator.cli.settings import saves_folder
from narrator.cli.setup import Box
from narrator.content.wording import printable
from narrator.engine.seating import Seating
from narrator.journal.file import SaveExists
from narrator.llm.model import Model
from narrator.prose.voices import Style
from narrator.table import saves
from narrator.table.game import Game, SetupError
from narrator.table.reply import MESSAGES, Block, table
from narrator.terminal.loop import play, screen_for
from narrator.terminal.plain import PlainScreen
from narrator.terminal.protocol import play_json

_RIVALS = 100


@dataclass(frozen=True)
class Sitting:
    screen: PlainScreen | None
    """None for the JSON screen."""
    model: Model | None
    style: Style

    def start(self, box: Box, seating: Seating, seed: str | None, save: Path | None) -> None:
        is_taught = bool(self.screen) and not seating.auto
        opened = box.dungeon
        start = partial(
            Game.start,
            seating,
            game=box.game,
            seed=seed,
            rules=box.rules,
            pack=box.pack,
            dungeon=opened and opened.prepper.playable(opened.dungeon, box.rules),
            model=self.model,
            style=self.style,
            audience=self.screen,
            teach=is_taught and not saves.has_played(saves_folder(), box.game),
        )
        self._play(start(save=save) if save else _under_a_fresh_name(start, box.game))

    def resume(self, name: str | None) -> None:
        save = find_save(name)
        with suspecting(save):
            self._play(Game.resume(save, model=self.model, style=self.style, audience=self.screen))

    def _play(self, game: Game) -> None:
        assert game.path
        saves.remember(game.path, saves_folder())
        with game:
            if self.screen is None:
                play_json(game)
            elif play(game, self.screen):
                self.screen.show(Block(kind="info", text=MESSAGES("finished", path=game.path)))
            else:
                save = shlex.quote(_label(game.path))
                self.screen.show(Block(kind="info", text=MESSAGES("farewell", save=save)))


@contextmanager
def sitting(plain: bool, json: bool, **flags: str | None) -> Iterator[Sitting]:
    if plain and json:
        raise typer.BadParameter("Choose --plain or --json, not both.")
    with model_from(flags) as (settings, model), suppress(EOFError, KeyboardInterrupt):
        screen, style = None if json else screen_for(plain=plain), settings.style()
        if flags.get("voice") and screen and not model:
            screen.show(Block(kind="notice", text=MESSAGES("voice_needs_a_model")))
        try:
            yield Sitting(screen, model, style)
        except SetupError as error:
            raise typer.BadParameter(str(error)) from None


def _under_a_fresh_name(start: Callable[..., Game], game: str) -> Game:
    """Games that start at the same moment may reach for the same name."""
    for _ in range(_RIVALS):
        with suppress(SaveExists):
            return start(save=saves.fresh_path(saves_folder(), game))
    return start(save=saves.fresh_path(saves_folder(), game))


def list_saves() -> None:
    rows = [
        [_label(game.path), f"{game.played:%Y-%m-%d %H:%M}", game.summary]
        for game in saves.saved_games(saves_folder())
    ]
    print(printable(table(rows).text if rows else MESSAGES("no_saves", folder=saves_folder())))


def find_save(name: str | None) -> Path:
    folder = saves_folder()
    if name is None:
        if latest := saves.save_paths(folder):
            return latest[0]
        raise failure(MESSAGES("no_saves", folder=folder))
    listed = (path for path in saves.save_paths(folder) if name == _label(path))
    return next(listed, Path(name))


def _label(path: Path) -> str:
    return path.stem if path.parent == saves_folder() else str(path)

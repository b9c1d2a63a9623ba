"""One sitting at the terminal: the screen, the model, the save, and how it all ends."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import typer

from narrator.cli.settings import SettingsError, load_settings, saves_folder
from narrator.content.rules import Rules
from narrator.content.wording import printable
from narrator.engine.delve.party import Seating
from narrator.journal.file import SaveError
from narrator.llm.model import Model
from narrator.table import saves
from narrator.table.game import MESSAGES, Game, SetupError
from narrator.table.reply import Block, table
from narrator.terminal.loop import play, screen_for
from narrator.terminal.plain import PlainScreen
from narrator.terminal.protocol import play_json


@dataclass(frozen=True)
class Sitting:
    screen: PlainScreen | None
    """None for the JSON screen."""
    model: Model | None

    def start(
        self, name: str, seating: Seating, seed: str | None, rules: Rules, save: Path | None
    ) -> None:
        teach = self.screen is not None and not saves.has_played(saves_folder())
        game = Game.start(
            seating,
            game=name,
            seed=seed,
            rules=rules,
            save=save or saves.fresh_path(saves_folder(), name),
            model=self.model,
            audience=self.screen,
            teach=teach,
        )
        self._play(game)

    def resume(self, name: str | None) -> None:
        self._play(Game.resume(_find(name), model=self.model, audience=self.screen))

    def _play(self, game: Game) -> None:
        assert game.path
        with game:
            if self.screen is None:
                play_json(game)
            elif play(game, self.screen):
                self.screen.show(Block(kind="info", text=MESSAGES("finished", path=game.path)))
            else:
                listed = game.path.parent == saves_folder()
                save = shlex.quote(game.path.stem if listed else str(game.path))
                self.screen.show(Block(kind="info", text=MESSAGES("farewell", save=save)))


@contextmanager
def sitting(plain: bool, json: bool, name: str | None, base_url: str | None) -> Iterator[Sitting]:
    if plain and json:
        raise typer.BadParameter("Choose --plain or --json, not both.")
    model = None
    try:
        if settings := load_settings(model=name, base_url=base_url).for_model():
            model = Model(settings)
        yield Sitting(None if json else screen_for(plain=plain), model)
    except SetupError as error:
        raise typer.BadParameter(str(error)) from None
    except (SaveError, SettingsError) as error:
        raise _failure(str(error)) from None
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        if model:
            model.close()


def list_saves() -> None:
    rows = [
        [game.path.stem, f"{game.played:%Y-%m-%d %H:%M}", game.summary]
        for game in saves.saved_games(saves_folder())
    ]
    print(printable(table(rows).text if rows else MESSAGES("no_saves", folder=saves_folder())))


def _find(name: str | None) -> Path:
    folder = saves_folder()
    if name is None:
        if latest := saves.save_paths(folder):
            return latest[0]
        raise _failure(MESSAGES("no_saves", folder=folder))
    listed = (path for path in saves.save_paths(folder) if name in (path.stem, path.name))
    return next(listed, Path(name))


def _failure(message: str) -> typer.Exit:
    typer.echo(printable(message), err=True)
    return typer.Exit(1)

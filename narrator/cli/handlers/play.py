"""One sitting at the terminal: the screen, the model, the save, and how it all ends."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import typer

from narrator import games
from narrator.api import Game
from narrator.cli.errors import errors_reported, failure, model_from, verifying_on_failure, warn
from narrator.cli.settings import load_settings
from narrator.cli.setup import (
    NewGame,
    interview,
    setup_errors_as_usage,
    start_game,
    with_its_players,
)
from narrator.content.wording import printable
from narrator.journal.folder import remember, save_paths, saves_folder
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.session import saves
from narrator.session.reply import MESSAGES, Block, table
from narrator.terminal.loop import play, screen_for
from narrator.terminal.plain import PlainScreen
from narrator.terminal.protocol import play_json

_RUNS_SHOWN = 5


@dataclass(frozen=True)
class TerminalSession:
    screen: PlainScreen | None
    """None for the JSON screen."""
    model: Model | None
    style: Style
    flags: Mapping[str, str | None]

    def start(self, wanted: NewGame) -> None:
        screen, seating, setup = self.screen, wanted.seating, wanted.setup(self.model, self.style)
        if wanted.players is None and not wanted.auto and screen and screen.at_keyboard:
            seating, setup = interview(screen, seating, setup)
        warn(*setup.notices)
        game = start_game(
            setup,
            with_its_players(seating, setup),
            wanted.save,
            seed=wanted.seed,
            model=self.model,
            style=self.style,
            audience=screen,
            teach=bool(screen) and not seating.auto and not saves.has_played(setup.game),
        )
        self._play(game)

    def resume(self, name: str | None) -> None:
        save = find_save(name)
        with verifying_on_failure(save):
            self._play(Game.resume(save, model=self.model, style=self.style, audience=self.screen))

    def _play(self, game: Game) -> None:
        assert game.path
        remember(game.path)
        with game:
            is_over = play(game, self.screen) if self.screen else play_json(game)
            last_reported = game.path
        if self.screen:
            arguments = to_resume(game.path, self.model, self.flags)
            key = "finished" if is_over else "farewell"
            text = MESSAGES(key, path=game.path, arguments=arguments)
            self.screen.show(Block(kind="info", text=text))
            if is_over and saves.is_a_saga(game.path):
                self._show_past_runs(self.screen)
        elif game.path != last_reported:  # it moved on closing, after the last reply
            warn(MESSAGES("finished", path=game.path))

    def _show_past_runs(self, screen: PlainScreen) -> None:
        runs = islice(saves.saved_games(games.find, self.style.veils, only_sagas=True), _RUNS_SHOWN)
        screen.show(Block(kind="info", text=MESSAGES("past_runs")))
        screen.show(table([[f"{run.played:%Y-%m-%d}", printable(run.summary)] for run in runs]))


@contextmanager
def terminal_session(plain: bool, json: bool, **flags: str | None) -> Iterator[TerminalSession]:
    if plain and json:
        raise typer.BadParameter("Choose --plain or --json, not both.")
    with model_from(flags) as (settings, model), suppress(EOFError, KeyboardInterrupt):
        screen, style = None if json else screen_for(plain=plain), settings.style()
        if flags.get("voice") and screen and not model:
            screen.show(Block(kind="notice", text=MESSAGES("voice_needs_a_model")))
        with setup_errors_as_usage():
            yield TerminalSession(screen, model, style, flags)


def to_resume(save: Path, model: Model | None, flags: Mapping[str, str | None]) -> str:
    """The arguments that would go on with a game."""
    named = ["--model", name] if (name := flags["model"]) else []
    served = ["--base-url", model.settings.address] if model and flags["base_url"] else []
    return shlex.join([_label(save), *named, *served])


def list_saves(*, only_sagas: bool) -> None:
    with errors_reported():
        veils = load_settings().veiled()
    rows = [
        [_label(game.path), f"{game.played:%Y-%m-%d %H:%M}", game.summary]
        for game in saves.saved_games(games.find, veils, only_sagas=only_sagas)
    ]
    print(printable(table(rows).text if rows else MESSAGES("no_saves", folder=saves_folder())))


def find_save(name: str | None) -> Path:
    if name is None:
        if latest := save_paths():
            return latest[0]
        raise failure(MESSAGES("no_saves", folder=saves_folder()))
    listed = (path for path in save_paths() if name == _label(path))
    return next(listed, Path(name))


def _label(path: Path) -> str:
    return path.stem if path.parent == saves_folder() else str(path)

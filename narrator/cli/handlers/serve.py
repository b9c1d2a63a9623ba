"""The work of `serve`."""

import json as jsonlib
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from secrets import token_hex
from urllib.parse import urlsplit

import segno
import typer

from narrator import games
from narrator.api import Game
from narrator.cli.errors import model_from, verifying_on_failure, warn
from narrator.cli.handlers.play import find_save, to_resume
from narrator.cli.settings import config_file
from narrator.cli.setup import (
    NewGame,
    setup_errors_as_usage,
    start_game,
    with_its_players,
    with_preset,
)
from narrator.content.wording import printable
from narrator.journal.folder import remember
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.session.seating import Seating
from narrator.web import server
from narrator.web.guards import WORDS
from narrator.web.lobby import Lobby
from narrator.web.table import Table

_SEED_BYTES = 16


@dataclass(frozen=True)
class Place:
    port: int | None
    lan: bool
    url: str | None

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url or "http://localhost")
            is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_whole = False
        if not is_whole or parts.query or parts.fragment or parts.username:
            raise typer.BadParameter(WORDS("bad_url"), param_hint="--url")

    @property
    def flags(self) -> list[str]:
        lan = ["--lan"] if self.lan else []
        return [*lan, "--url", self.url] if self.url else lan


def serve(
    wanted: NewGame,
    resume: str | None,
    place: Place,
    flags: Mapping[str, str | None],
    *,
    plain: bool,
    json: bool,
) -> None:
    if resume and wanted != NewGame():
        raise typer.BadParameter(WORDS("resume_alone"))
    with model_from(flags) as (settings, model):
        host = server.lan_address() if place.lan and not place.url else server.LOOPBACK
        # A port that was asked for is taken first, so that a refusal leaves no new save behind.
        listening = server.listen(place.port, 0, lan=place.lan) if place.port else None
        opening = _opening(wanted, resume, model, settings.style())
        table = Table(opening, config_file().parent / "tables")
        earlier = table.links.port
        listening = listening or server.listen(place.port, earlier, lan=place.lan)
        table.links.port = port = listening.getsockname()[1]
        table.address = (place.url or f"http://{host}:{port}").rstrip("/")

        def announce() -> None:
            if json:
                return print(jsonlib.dumps(_links(table)), flush=True)
            if not plain:
                segno.make_qr(table.url(table.links.join)).terminal(compact=True)
            notes = {"is_local": not place.flags, "has_moved": earlier not in (0, port)}
            return print(printable(WORDS("listening", **_links(table), **notes)), flush=True)

        server.run(table, listening, announce)
        if table.sitting and (save := table.sitting.game.path) and not json:
            arguments = f"--resume {to_resume(save, model, flags)} {shlex.join(place.flags)}"
            print(printable(WORDS("stopped", arguments=arguments)))


def _opening(
    wanted: NewGame, resume: str | None, model: Model | None, style: Style
) -> Lobby | Game:
    if resume:
        with verifying_on_failure(save := find_save(resume)):
            return _with_notices_printed(Game.resume(save, model=model, style=style))
    setup = wanted.setup(model, style)
    warn(*setup.notices)
    # Players see the first room, and so could try every short seed until one deals it.
    seed = token_hex(_SEED_BYTES) if wanted.seed is None else wanted.seed

    def start(seating: Seating, preset: str | None) -> Game:
        chosen = replace(setup, rules=with_preset(setup.rules, preset)) if preset else setup
        game = start_game(chosen, seating, wanted.save, seed=seed, model=model, style=style)
        assert game.path
        remember(game.path)
        return _with_notices_printed(game)

    seating = with_its_players(wanted.seating, setup)
    if seating.players is None and not seating.auto:
        presets = () if setup.rules_name else games.table_adapter(setup.game).presets
        return Lobby(setup.game, seating, presets, start)
    with setup_errors_as_usage():
        return start(seating, None)


def _with_notices_printed(game: Game) -> Game:
    """An opening's notices are about the host's files and model, so they go to the terminal."""
    warn(*(block.text for block in game.opening.screen if block.kind == "notice"))
    return game


def _links(table: Table) -> dict[str, object]:
    links = table.links
    shared = {role: table.url(getattr(links, role)) for role in ("join", "stage", "host")}
    return {**shared, "seats": {name: table.url(token) for name, token in links.seats.items()}}

import gc
import os
import random
from dataclasses import replace

import pytest

from narrator.api import Game
from narrator.content.rules import preset
from narrator.games.delve.rules import decision, party
from narrator.session.seating import Player, Seating
from tests import small_deck, small_level
from tests.tables import CardTable, Table


def pytest_collection_finish():
    """As the command does. The collector would otherwise search the tests and content often."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="Other seeds for the games that tests give none.")


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """A game with no seed gets the same one on every run, so no test passes by chance."""
    seeds = random.Random(f"{request.config.getoption('luck')} {request.node.name}")
    monkeypatch.setattr("narrator.dice.randbelow", seeds.randrange)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's keys, settings or saves."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "NARRATOR_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NARRATOR_AUDITION", "false")
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def delve(monkeypatch):
    """Seats a table on the small level, with known powers and, by default, typed-in dice."""
    form_party, games = party.form_party, []

    def seat(players="Ann", *, monster=None, objects=None, kit=None, seed="1", **options):
        changes = {key: options.pop(key) for key in ("quest", "invites") if key in options}

        def built(number, *_, **__):
            return small_level.level(number, monster, objects, **changes)

        def equipped(*args):
            formed = form_party(*args)
            heroes = tuple(replace(hero, **(kit or small_level.KIT)) for hero in formed.heroes)
            return formed.model_copy(update={"heroes": heroes})

        monkeypatch.setattr(party, "form_party", equipped)
        monkeypatch.setattr(decision, "build_level", built)
        monkeypatch.setattr(decision, "with_a_quest", lambda level, *_: level)
        seating = {key: options.pop(key) for key in Seating.__annotations__ if key in options}
        seats = tuple(Player(name) for name in players.split(","))
        game = Game.start(Seating(seats, **{"real_dice": True, **seating}), seed=seed, **options)
        games.append(game)
        return Table(game)

    yield seat
    for game in games:
        game.close()


@pytest.fixture
def cards():
    """Seats a table on the small deck, and by default plays on to the first room."""
    games = []

    def seat(players="Ann,Bo,Cy", *, deck=None, seed="1", rooms=None, dealt=True, **options):
        pack = small_deck.pack(**deck or {})
        seating = {key: options.pop(key) for key in Seating.__annotations__ if key in options}
        seats = tuple(Player(name) for name in players.split(","))
        rules = preset("book").with_rooms(rooms) if rooms else None
        game = Game.start(
            Seating(seats, **seating), game="cards", seed=seed, rules=rules, pack=pack, **options
        )
        games.append(game)
        return CardTable(game).until("fill", "plan", "vote") if dealt else CardTable(game)

    yield seat
    for game in games:
        game.close()

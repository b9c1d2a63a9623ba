"""Odd requests get an orderly answer, and leave a game that still verifies."""

import json
import random

import pytest

from narrator.api import Game
from narrator.session.seating import Player, Seating
from narrator.web.lobby import Lobby
from tests.cli.test_commands import run
from tests.cli.test_fuzz import ROUNDS, mangled_json

REQUESTS = [
    {"do": "join", "name": "Dee", "pronouns": "she"},
    {"do": "claim", "name": "Bo"},
    {"do": "start", "rules": "book", "stand_ins": 2, "gm": "", "clock": False},
    {"do": "play", "line": "take 1", "at": 1},
    {"do": "play", "line": "veil spiders", "at": 1},
    {"do": "stop_clock"},
    {"do": "away", "name": "Bo"},
    {"do": "back", "name": "Bo"},
    {"do": "relink", "which": "seat", "name": "Bo"},
]


def pester(table, seed):
    luck, statuses = random.Random(seed), set()
    for _ in range(ROUNDS * 8):
        request = luck.choice(REQUESTS)
        if "at" in request and table.table.sitting:
            request = request | {"at": table.table.sitting.version}
        who = luck.choice(["host", "join", "stage", *table.table.links.seats])
        response = table.client.post(
            f"{table.link(who)}/act",
            content=mangled_json(json.dumps(request).encode(), luck),
            headers={"content-type": "application/json"},
        )
        statuses.add(response.status_code)
        assert "\x1b" not in response.text
    assert 200 in statuses and max(statuses) < 500
    assert all(map(table.page, ["host", "join", "stage", *table.table.links.seats]))


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_during_a_game(serve, tmp_path, game):
    save, seating = tmp_path / "game.jsonl", Seating((Player("Ann"), Player("Bo")), 1)
    pester(serve(Game.start(seating, game=game, seed="1", save=save)), game)
    assert run("verify", str(save)).exit_code == 0


def test_before_a_game(serve, tmp_path):
    def start(seating, _):
        return Game.start(seating, save=tmp_path / "game.jsonl")

    pester(serve(Lobby("delve", Seating(), ("book",), start)), "lobby")

import shutil
from pathlib import Path

import pytest

from narrator.table.game import Game
from tests.tables import Table

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "saves" / "format-1"


@pytest.fixture
def resume(tmp_path):
    return lambda name: Game.resume(shutil.copy(FORMAT_1 / name, tmp_path / name))


def test_a_finished_delve_opens(resume):
    with resume("delve-finished.jsonl") as game:
        assert (game.opening.over, game.opening.view["haul"]) == (True, 882)


def test_an_unfinished_delve_plays_on(resume):
    with resume("delve-unfinished.jsonl") as game:
        table = Table(game)
        assert (table.hero()["room"], table.phase, table.view["peeks"]) == (
            "Root Cloister",
            "power",
            1,
        )
        assert table.play("1", "roll").last("contest").outcome == "won"

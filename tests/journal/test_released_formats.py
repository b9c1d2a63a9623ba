"""What users stored with a release opens for ever. Never regenerate these fixtures."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from narrator.api import Game
from tests.cli.test_commands import replies, run
from tests.tables import Table

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVES = sorted(FIXTURES.glob("saves/*/*.jsonl"))
DUNGEONS = sorted(FIXTURES.glob("dungeons/*/*.yaml"))


def named(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.fixture
def resume(tmp_path):
    return lambda name: Game.resume(
        shutil.copy(FIXTURES / "saves" / "format-1" / name, tmp_path / name)
    )


def test_a_finished_delve_opens(resume):
    with resume("delve-finished.jsonl") as game:
        assert (game.opening.over, game.opening.view["haul"]) == (True, 882)


def test_an_unfinished_delve_plays_on(resume):
    with resume("delve-unfinished.jsonl") as game:
        table = Table(game)
        where = (table.hero()["room"], table.phase, table.view["peeks"])
        assert where == ("Root Cloister", "power", 1)
        assert table.play("1", "roll").last("contest").outcome == "won"


def test_a_finished_card_game_opens(resume):
    with resume("cards-finished.jsonl") as game:
        assert (game.opening.over, game.opening.view["rooms_cleared"]) == (True, 2)


def test_an_unfinished_card_game_plays_to_its_end(resume):
    with resume("cards-unfinished.jsonl") as game:
        table = Table(game)
        assert table.view["rooms_cleared"] < 4
        while not table.reply.over:
            table.play(table.choices[0])
        assert table.view["rooms_cleared"] == 4


@pytest.mark.parametrize("save", SAVES, ids=named)
def test_every_save_resumes_verifies_and_exports(save, tmp_path):
    copy = shutil.copy(save, tmp_path)
    assert replies("resume", copy)[0]["error"] is None
    assert run("verify", copy).exit_code == 0
    records = map(json.loads, save.read_bytes().splitlines())
    first_words = next(each["text"] for each in records if each["record"] == "told").split()[0]
    for suffix in (".md", ".fountain", ".html"):
        out = tmp_path / f"script{suffix}"
        assert run("script", copy, "--secrets", "-o", str(out)).exit_code == 0
        assert first_words in out.read_text("utf-8")
    assert Path(copy).read_bytes() == save.read_bytes()


@pytest.mark.parametrize("dungeon", DUNGEONS, ids=named)
def test_every_dungeon_file_plays_and_preps(dungeon, tmp_path):
    rooms = yaml.safe_load(dungeon.read_bytes())["rooms"]
    assert run("prep", "--from", str(dungeon), "--out", str(tmp_path)).exit_code == 0
    assert all(room["name"] in (tmp_path / "gm.md").read_text("utf-8") for room in rooms)
    events = [e for r in replies("play", "--auto", "--dungeon", str(dungeon)) for e in r["events"]]
    seen = {event["name"] for event in events if event["type"] == "room_revealed"}
    assert seen == {room["name"] for room in rooms}


def test_a_format_1_pack_loads_whole():
    result = run("pack", "check", str(FIXTURES / "packs" / "format-1"))
    assert result.exit_code == 0 and all(n in result.stdout for n in ("Rooms: 2", "spells: 5"))


def test_a_pack_with_quests_and_invitations_plays():
    pack = str(FIXTURES / "packs" / "0.3.0")
    assert run("pack", "check", pack).exit_code == 0
    game = run("play", "--pack", pack, "--theme", "The Bottomless Laundry", "--seed", "1")
    assert "Find the duke's other sock." in game.stdout

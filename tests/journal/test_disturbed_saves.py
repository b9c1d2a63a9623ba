"""Editors, git and sync clients change a save while its game is open."""

import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from narrator import Game, Trouble
from tests.cli.test_commands import NARRATOR, run


@pytest.fixture
def save(tmp_path):
    return tmp_path / "games" / "game.jsonl"


def replace_with(save, data):
    save.with_suffix(".new").write_bytes(data)
    save.with_suffix(".new").replace(save)


def told(reply):
    return " ".join(block.text for block in reply.screen if block.kind == "notice")


def assert_whole(game):
    steps, view = game.steps, game.send("look").view
    game.close()
    with Game.resume(game.path) as resumed:
        assert (resumed.steps, resumed.opening.view) == (steps, view)
    assert run("verify", str(game.path)).exit_code == 0


SAME_GAME = {
    "saved by an editor": lambda save: replace_with(save, save.read_bytes()),
    "without its last line end": lambda save: replace_with(save, save.read_bytes().rstrip()),
    "CRLF in place": lambda save: save.write_bytes(save.read_bytes().replace(b"\n", b"\r\n")),
    "with a BOM": lambda save: save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes()),
    "backed up and saved": lambda save: shutil.copy(save.rename(f"{save}~"), save),
}


@pytest.mark.parametrize("disturb", SAME_GAME.values(), ids=SAME_GAME)
def test_a_file_that_still_holds_the_game_is_gone_on_with(delve, save, disturb):
    table = delve(save=save).play("take owl")
    disturb(save)
    assert not told(table.play("wait", "say Still here.").reply) and table.game.path == save
    with pytest.raises(Trouble, match="open in another game"):
        Game.resume(save)
    assert_whole(table.game)


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize("other", ["older", "edited", "empty"])
def test_anything_different_is_left_alone_and_the_game_goes_beside_it(delve, save, other, in_place):
    table = delve(save=save)
    older = save.read_bytes()
    table.play("take owl")
    theirs = {"older": older, "edited": save.read_bytes().replace(b"Ann", b"Zed"), "empty": b""}
    save.with_name("game-2.jsonl").write_text("mine")
    save.write_bytes(theirs[other]) if in_place else replace_with(save, theirs[other])
    assert "game-3.jsonl" in told(table.play("wait").reply)
    assert (save.read_bytes(), save.with_name("game-2.jsonl").read_text()) == (
        theirs[other],
        "mine",
    )
    assert_whole(table.game)


def to_the_bin(save):
    (save.parent.parent / "Trash").mkdir()
    save.rename(save.parent.parent / "Trash" / save.name)


@pytest.mark.parametrize(
    "remove", [lambda save: save.unlink(), lambda save: shutil.rmtree(save.parent), to_the_bin]
)
def test_a_save_that_is_gone_is_written_again(delve, save, remove):
    table = delve(save=save).play("take owl")
    remove(save)
    assert "saved again" in told(table.play("wait").reply) and table.game.path == save
    assert_whole(table.game)


def test_with_nowhere_beside_it_the_game_goes_to_the_saves_folder(delve, save, home):
    table = delve(save=save).play("take owl")
    shutil.rmtree(save.parent)
    save.parent.write_text("a file, where the folder was")
    assert str(home / "saves") in told(table.play("wait").reply)
    assert_whole(table.game)


def test_two_games_never_share_a_replaced_file(delve, save):
    table = delve(save=save)
    replace_with(save, save.read_bytes())
    with Game.resume(save) as rival:
        table.play("take owl")
        rival.send("wait")
        assert table.game.path != rival.path == save
        assert_whole(rival)
    assert_whole(table.game)


@pytest.mark.parametrize("ending", ["wait\nquit\n", ""])
def test_after_a_move_the_farewell_and_a_bare_resume_know_the_new_name(save, ending):
    command = [*NARRATOR, "play", "--seed", "1", "--save", save]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        next(line for line in game.stdout if line.startswith("Exits"))
        moved = save.rename(save.with_name("friday.jsonl"))
        farewell = game.communicate(ending)[0].splitlines()[-1]
    assert farewell.endswith(f"narrator resume {moved}") and not save.exists()
    assert "resumed" in run("resume").stdout


def test_on_windows_the_lock_leaves_the_save_free_to_read(save, monkeypatch):
    from narrator.journal import file

    monkeypatch.setattr(file, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.delattr(file, "lock_descriptor")
    with Game.start(save=save), pytest.raises(Trouble, match="open in another game"):
        Game.resume(save)
    Game.resume(save).close()


def test_on_macos_a_save_is_flushed_past_the_drives_cache(save, monkeypatch):
    from narrator.content import disk

    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, order: asked.append(order))
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    Game.start(save=save).close()
    assert asked == [51]

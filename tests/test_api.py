import pytest

from narrator import Game, Player, Trouble, describe_room, load_packs


def test_a_path_can_be_text_and_a_closed_game_says_so(tmp_path):
    with Game.start(seed="1", save=str(tmp_path / "game.jsonl")) as game:
        view = game.send("wait").view
    with pytest.raises(Trouble, match="has been closed"):
        game.send("wait")
    with Game.resume(str(tmp_path / "game.jsonl")) as game:
        assert game.opening.view == view


def test_bad_arguments_are_trouble():
    with pytest.raises(Trouble, match="he, she, they or it"):
        Player("Ann", "xe")
    with pytest.raises(Trouble, match="nowhere"):
        load_packs(["nowhere"])


def test_one_object_needs_no_list():
    assert describe_room("crypt", "bell").objects == ["bell"]

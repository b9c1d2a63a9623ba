import json

import pytest

from narrator.api import Game
from narrator.journal.reading import SaveError
from tests.chat_server import approving
from tests.tables import Table, fake_model


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def played(delve, save):
    table = delve(save=save, real_dice=False).play("take owl", "north", "undo", "take jug", "wall")
    table.game.close()
    return table


def records(save):
    return [json.loads(line) for line in save.read_bytes().splitlines()]


def test_resume_shows_where_things_stand_and_plays_on_alike(delve, played, save):
    with Game.resume(save) as game:
        table = Table(game)
        assert (table.view, table.reply.proposals) == (played.view, played.reply.proposals)
        assert all(words in table.screen for words in ("Porch", "WASP FOUNTAIN", "Smoke calms"))
        unbroken = delve(real_dice=False).play("take owl", "north", "undo", "take jug", "wall", "y")
        assert table.play("y").reply == unbroken.reply
        assert table.play("undo", "undo", "undo", "undo").view["haul"] == 0


def test_what_was_shown_is_saved_word_for_word(delve, save):
    table = delve(
        save=save, model=fake_model(approving(lambda _: "A pewter jug, red boots and an owl."))[0]
    )
    told = [(r["text"], r["source"]) for r in records(save) if r["record"] == "told"]
    assert told == [(passage.text, passage.source) for passage in table.reply.passages]
    assert told[0][1] == "model"


def test_a_step_is_on_disk_before_the_model_is_asked_and_is_told_on_resume(delve, save):
    def dies_on_the_find(request):
        return SystemExit() if "gold tooth" in request.user else "It is all rather damp."

    table = delve(save=save, model=fake_model(dies_on_the_find)[0])
    with pytest.raises(SystemExit):
        table.play("take owl")
    table.game.close()
    with Game.resume(save) as game:
        (passage,) = game.opening.passages
        assert "gold tooth" in passage.text and game.opening.view["haul"] == 25
    with Game.resume(save) as game:
        assert game.opening.passages == ()


def test_a_cut_last_line_is_set_aside(played, save):
    whole = save.read_bytes()
    save.write_bytes(whole + b'{"record":"st')
    with Game.resume(save) as game:
        assert game.opening.view == played.view
    assert save.read_bytes() == whole
    assert save.with_name("game.jsonl.cut").read_bytes() == b'{"record":"st\n'


@pytest.mark.parametrize(
    "resave",
    [
        lambda d: d.replace(b"\n", b"\r\n"),
        lambda d: b"\xef\xbb\xbf" + d,
        bytes.rstrip,
        lambda d: d.replace(b"\n", b"\n\n"),
    ],
    ids=["crlf", "byte-order mark", "no last line end", "blank lines"],
)
def test_a_save_that_went_through_an_editor_plays_on(played, save, resave):
    save.write_bytes(resave(save.read_bytes()))
    with Game.resume(save) as game:
        assert game.opening.view == played.view
        view = game.send("roll").view
    with Game.resume(save) as game:
        assert game.opening.view == view


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"record":"told"', b'"record":"toad"', "damaged at line 4"),
        (b'"Ann","type":"treasure', b'"Zed","type":"treasure', "damaged at line 6"),
        (b'"format":2', b'"format":3', "needs a newer narrator"),
        (b'"record":"header"', b'"record":"footer"', "not a narrator save"),
    ],
)
def test_a_damaged_save_is_refused_and_left_as_it_is(played, save, old, new, message):
    damaged = save.read_bytes().replace(old, new, 1)
    save.write_bytes(damaged)
    with pytest.raises(SaveError, match=message):
        Game.resume(save)
    assert save.read_bytes() == damaged


def test_a_new_game_never_overwrites_a_file(played, save):
    with pytest.raises(SaveError, match="already exists"):
        Game.start(save=save)


def test_a_second_game_cannot_open_the_same_save(delve, save):
    delve(save=save)
    with pytest.raises(SaveError, match="open in another game"):
        Game.resume(save)


@pytest.mark.parametrize("kind", ["step", "undo"])
def test_a_missing_line_is_damage(played, save, kind):
    lines = save.read_bytes().splitlines(keepends=True)
    del lines[
        next(at for at, record in enumerate(records(save)) if at > 1 and record["record"] == kind)
    ]
    save.write_bytes(b"".join(lines))
    with pytest.raises(SaveError, match="damaged at line"):
        Game.resume(save)

"""Prep and retell never lose what a GM wrote, even while a model keeps them waiting."""

import shutil

import pytest

from tests.chat_server import chat_server
from tests.cli.test_commands import replies, run
from tests.prep.test_prep import again, files, load, prep


@pytest.fixture
def file(tmp_path):
    return prep(tmp_path / "out")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def meanwhile(change, *arguments):
    """Runs a command, and makes the change while its model writes."""
    changes = [change]

    def quirk(*_):
        while changes:
            changes.pop()()

    with chat_server(quirk=quirk) as (url, bodies):
        return run(*map(str, arguments), "--model", "m", "--base-url", url), bodies


def test_an_edit_to_the_dungeon_during_a_reroll_is_kept_with_it(file):
    old = load(file)["rooms"][2]["name"]
    result, bodies = meanwhile(
        lambda: edit(file, "number: 5\n", "number: 5\n    notes: Bo hides here.\n"),
        *("prep", "--from", file, "--reroll", 3),
    )
    rooms = load(file)["rooms"]
    assert (result.exit_code, len(bodies), rooms[4]["notes"]) == (0, 2, "Bo hides here.")
    assert rooms[2]["name"] != old and "Bo hides here" in (file.parent / "gm.md").read_text("utf-8")


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("gm.md", "# ", "# My "),
        ("dungeon.yaml", "number: 3\n", "number: 3\n    stairs: true\n"),
        ("dungeon.yaml", "rooms:", "rules: perilous\nrooms:"),
        ("dungeon.yaml", "rooms:", "rooms: [half typed"),
    ],
)
def test_an_edit_that_cannot_be_joined_stops_the_run_and_stays(file, name, old, new, force):
    edited = {}

    def change():
        edit(file.parent / name, old, new)
        edited[name] = (file.parent / name).read_bytes()

    result, _ = meanwhile(change, "prep", "--from", file, "--reroll", 3, *force)
    assert result.exit_code == 1 and (file.parent / name).read_bytes() == edited[name]


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    save, new = tmp_path / "game.jsonl", tmp_path / "new.jsonl"
    run("play", "--save", str(save))
    for path, command in (
        (new, ("retell", save, "-o", new)),
        (tmp_path / "dungeon.yaml", ("prep", "--out", tmp_path, "--rooms", 2)),
    ):
        result, _ = meanwhile(lambda path=path: path.write_text("mine"), *command)
        assert (result.exit_code, path.read_text()) == (1, "mine")


@pytest.mark.parametrize("name", ["dungeon.yaml", "players.md"])
def test_a_read_only_file_is_not_replaced_and_no_model_is_paid(file, name):
    (file.parent / name).chmod(0o444)
    before = files(file.parent)
    result, bodies = meanwhile(list, "prep", "--from", file, "--reroll", 3)
    assert "read-only" in result.stderr and (files(file.parent), bodies) == (before, [])


def test_every_comment_outlives_a_reroll_and_no_text_becomes_one(file):
    comments = ["#3 has the key", "# ask Bo", "#4 too"]
    edit(file, "number: 3\n", f"number: 3\n    {comments[0]}\n    notes: 'door #9' {comments[1]}\n")
    edit(file, "  - number: 4\n", f"    {comments[2]}\n  - number: 4\n")
    assert again(file, "--reroll", "3").exit_code == 0
    text = file.read_text("utf-8")
    assert [text.count(each) for each in (*comments, "#9")] == [1] * 4


def test_a_comment_in_a_room_in_braces_outlives_a_reroll(tmp_path):
    file = tmp_path / "dungeon.yaml"
    rooms = "- {number: 1, name: A, exits: {east: 2}}\n- {number: 2, #1 is next\n   name: B}\n"
    file.write_text(f"title: T\nrooms:\n{rooms}")
    assert again(file, "--reroll", "2").exit_code == 0 and "#1 is next" in file.read_text("utf-8")


def test_a_numbered_comment_under_read_aloud_text_is_not_read_aloud(tmp_path):
    def room(*lines):
        text = "".join(f"      {line}\n" for line in lines)
        file.write_text(f"title: T\nrooms:\n  - number: 1\n    name: A\n    read_aloud: >\n{text}")
        return again(file)

    file = tmp_path / "dungeon.yaml"
    for comment in ("#3 has the key", "#3 has the key."):
        assert "line 7" in room("Three doors.", comment).stderr
    assert "line 6" in room("Three doors. #3 has the key").stderr
    assert room("You see door", "#3 ajar. Then more. #1 is red.").exit_code == 0


@pytest.mark.parametrize("listed", ["[../railway]", "\n- ../railway  # mine", "\n  - ../railway"])
def test_a_copy_elsewhere_still_finds_its_pack_and_rules(tmp_path, monkeypatch, listed):
    monkeypatch.chdir(tmp_path)
    run("pack", "new", "railway")
    (tmp_path / "house.toml").write_text("[delve]\nhit_points = 4\n")
    file = prep(tmp_path / "out", "--pack", "railway")
    edit(file, "packs: [../railway]", f"rules: ../house.toml\npacks: {listed}")
    assert [again(file, "--out", "far/away").exit_code for _ in range(2)] == [0, 0]
    copy = tmp_path / "far" / "away" / "dungeon.yaml"
    assert load(copy)["packs"] == ["../../railway"] and ("#" in listed) == (
        "# mine" in copy.read_text()
    )
    assert replies("play", "--dungeon", str(copy))[0]["view"]["heroes"][0]["hp"] == 4
    shutil.rmtree("railway")
    for command in (("play", "--dungeon"), ("prep", "--from")):
        assert "railway is not there" in run(*command, str(copy)).output


def test_a_pack_that_a_reroll_draws_on_is_noted_in_the_file(file, tmp_path):
    run("pack", "new", str(tmp_path / "railway"))
    again(file, "--reroll", "2", "--pack", str(tmp_path / "railway"))
    assert load(file)["packs"] == ["../railway"]


@pytest.mark.parametrize(
    ("flags", "humans", "count"),
    [((), "Ann Bo Cy", 3), (("--stand-ins", "1"), "Ann Bo", 3), (("--players", "Cy"), "Cy", 1)],
)
def test_a_dungeon_seats_the_players_that_it_was_made_for(tmp_path, flags, humans, count):
    file = prep(tmp_path, "--players", "Ann (she),Bo,Cy")
    heroes = replies("play", "--dungeon", str(file), *flags)[0]["view"]["heroes"]
    assert [h["name"] for h in heroes if not h["stand_in"]] == humans.split()
    assert len(heroes) == count and heroes[0]["pronouns"] == ("she" if count > 1 else "they")


def test_so_does_a_card_game_and_ready_made_heroes_wait_to_be_asked_for(tmp_path, file):
    cards = prep(tmp_path / "cards", "--players", "Ann,Bo,Cy,Dee", game="cards")
    seats = replies("play", "--dungeon", str(cards))[0]["view"]["players"]
    assert [seat["name"] for seat in seats] == ["Ann", "Bo", "Cy", "Dee"]
    assert len(replies("play", "--dungeon", str(file))[0]["view"]["heroes"]) == 1

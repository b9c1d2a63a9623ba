"""A veil as people type it, and everywhere that it must reach."""

import json
import re

import pytest

from narrator import Game, Player, Seating, Style
from tests.chat_server import obliges
from tests.cli.test_commands import run
from tests.prep.test_prep import PLAYERS, change, load, prep
from tests.small_level import HERMIT, OGRE
from tests.tables import Table, fake_model


@pytest.mark.parametrize(
    "typed",
    [
        "wasps & snakes", "snakes/wasps", "snakes wasps", "giant wasps", "wasps (Ann's phobia)",
        "WASPS!!!", "snakes + wasps, please", "anything with a wasp in it, they scare Ann",
        "bugs (especially hornets)", "insetcs", "\U0001f41d and wasps", "Ann hates wasps",
        "snakes cos Bo hates them & wasps", "snakes because of Bo and wasps", "wasp's nests",
    ],
)  # fmt: skip
def test_a_veil_hides_its_topic_however_it_is_typed_and_says_so(delve, typed):
    table = delve()
    assert "wasp" in table.shows(f"veil {typed}").partition("No sentence")[2]
    sprung = table.shows("take jug").lower()
    assert "wasp" not in sprung and "ann" in sprung


def test_a_line_with_no_topic_is_not_confirmed(delve):
    assert "Nothing was veiled" in delve().refuses("veil that, please")


def test_unveil_lifts_only_what_it_names(delve):
    table = delve().play("veil jugs wasps", "unveil jug")
    assert "jug" in table.shows("look") and "wasp" not in table.shows("take jug").lower()


def test_a_topic_that_a_release_stored_whole_hides_each_of_its_words(delve, tmp_path):
    save = tmp_path / "game.jsonl"
    delve(save=save).game.close()
    with save.open("a") as file:
        file.write(json.dumps({"record": "veiled", "topic": "snakes & wasps"}) + "\n")
    with Game.resume(save) as game:
        assert "wasp" not in Table(game).shows("take jug").lower()


@pytest.mark.parametrize("by", ["settings", "a late veil"])
def test_a_veil_reaches_every_export(delve, tmp_path, monkeypatch, by):
    save = tmp_path / "game.jsonl"
    table = delve(save=save).play("say I hear wasps.", "mark chapter Wasps", "take jug")
    table.play("wall: I smoke the wasps", "roll 6", "edit A wasp stings. It is hairy. Ann yelps.")
    table.play("north", "south", "west", "east")
    if by == "settings":
        monkeypatch.setenv("NARRATOR_VEILS", "giant wasps")
    else:
        table.play("veil wasps")
    table.game.close()
    shown = [run("replay", str(save)).stdout]
    for suffix in (".md", ".html", ".fountain"):
        run("script", str(save), "--secrets", "-o", str(save.with_suffix(suffix)))
        shown.append(save.with_suffix(suffix).read_text("utf-8"))
    assert all("Ann yelps" in text and not re.search("(?i)wasp|hairy", text) for text in shown)


def test_a_models_passage_about_a_topic_is_not_exported_though_it_never_names_it(delve, tmp_path):
    save = tmp_path / "game.jsonl"
    table = delve(save=save, model=fake_model(obliges)[0]).play("take jug", "wall", "roll 6")
    unnamed = table.reply.passages[-1]
    table.play("north", "south", "west", "east", "veil wasps")
    assert unnamed.source == "model" and unnamed.text[:11] not in run("script", str(save)).stdout


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_the_settings_reach_all_that_prep_writes_for_the_players(tmp_path, monkeypatch, game):
    def infest(dungeon):
        dungeon["title"] = "The Spider House"
        dungeon["rooms"][0] |= {"name": "Spider Hall", "read_aloud": "Spiders drop. It is dark."}

    file = prep(tmp_path, game=game)
    monkeypatch.setenv("NARRATOR_VEILS", "spiders")
    assert change(file, infest).exit_code == 0
    players = [path.read_text("utf-8") for name in PLAYERS if (path := tmp_path / name).exists()]
    assert len(players) > 1 and not any("spider" in text.lower() for text in players)
    assert "Spiders drop" not in (tmp_path / "gm.md").read_text("utf-8")
    assert load(file)["rooms"][0]["read_aloud"] == "Spiders drop. It is dark."


def test_the_advisers_are_told_the_topics(delve, cards):
    model, client = fake_model(obliges)
    options = {"model": model, "style": Style(veils=("clowns",))}
    delve(monster=OGRE, **options).play("north", "wall")
    delve(monster=HERMIT, **options).play("north", "talk Hello")
    cards(deck={"lock": True}, **options).play("plan We take the key.")
    advice = [r for r in client.requests if r.schema and "claims" not in r.schema["properties"]]
    assert len(advice) == 3 and all('["clowns"]' in request.user for request in advice)


def test_a_veil_reaches_the_prompt_completion_and_the_list_of_saves(delve, tmp_path):
    table = delve(save=tmp_path / "home" / "saves" / "game.jsonl").play("veil porch, jugs")
    assert (
        "pewter jug" not in table.game.vocabulary[1] and "stuffed owl" in table.game.vocabulary[1]
    )
    assert "in the [veiled]" in run("saves").stdout
    seating = Seating((Player("Ann"),), always_plan=True)
    game = Table(Game.start(seating, game="cards", seed="1"))
    while game.phase != "revise":
        game.play(game.choices[0])
    subject = game.view["plan"]["votes"][-1]["subject"]
    assert "[veiled]" in game.play(f"veil {subject}").reply.prompt

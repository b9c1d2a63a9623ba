import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from narrator.api import Game, open_save
from narrator.content.entries import Line, Look
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun, person
from narrator.dice import Draws
from narrator.language.veils import Veils
from narrator.narration.beats import Beat, Cue
from narrator.narration.builtin import phrasebook, tell
from narrator.session.seating import Seating
from tests.bench.lines import lines_told, repeats, shared
from tests.small_level import OGRE
from tests.tables import play_out


def tell_often(cue, general, times):
    uses, texts = {}, []
    for at in range(times):
        told = tell(Beat("test", (cue,)), general, uses, Draws("1").about(at), Veils())
        texts.append(told.text)
        for line in told.lines:
            uses.setdefault(line, []).append(at)
    return texts


def test_own_lines_come_first_and_the_most_specific_of_them():
    own = {
        "won": (
            Line(text="Own."),
            Line(text="Fire.", when=("fire",)),
            Line(text="Cold.", when=("cold",)),
        )
    }
    cue = Cue("won", own=own, facts=frozenset({"fire"}))
    assert tell_often(cue, {"won": (Line(text="General."),)}, 3) == ["Fire.", "Own.", "General."]


def test_lines_never_run_out_nor_repeat_closely_and_a_joke_is_told_once():
    general = {"hurt": (Line(text="Joke.", joke=True), *(Line(text=f"{n}.") for n in "ABCDEF"))}
    texts = tell_often(Cue("hurt"), general, 60)
    assert texts.count("Joke.") == 1 and all(texts)
    assert all(len(set(texts[at : at + 4])) == 4 for at in range(57))


@pytest.mark.parametrize("plural", [False, True])
def test_every_line_of_the_phrasebook_renders(plural):
    thing = replace(noun(Look(name="red boot", text="", plural=plural)), rests="lies", spot="there")
    things = dict.fromkeys(
        ["one", "two", "object", "foe", "power", "spell", "treasure", "item", "room", "thing"],
        thing,
    )
    heroes = dict.fromkeys(["hero", "other"], person("Ann", "she"))
    words = {
        "party": "Ann and Bo",
        "helpers": "Ann, Bo and Cy",
        "loot": "a ruby",
        "doing": "kicking",
        "words": "I wave it.",
        "things": "a jug and a bell",
    }
    for lines in phrasebook("delve").values():
        for line in lines:
            told = fill_sentence(line.text, **things, **heroes, **words)
            assert re.fullmatch(r""""?[A-Z][^{}\n]*[.!?]"?""", told), told
            assert not re.search(r"\b(the|a|an) (the|a|an)\b|\. [a-z]", told), told


@pytest.mark.parametrize("party", [1, 3])
@pytest.mark.parametrize("seed", range(6))
def test_a_level_is_told_without_repeating_a_line(seed, party, tmp_path):
    save = tmp_path / "game.jsonl"
    with Game.start(Seating((), party, auto=True), seed=str(seed), save=save) as game:
        play_out(game)
    passages = open_save(save).history().passages
    uses = Counter(line for told in passages for line in told.lines)
    assert len(uses) == uses.total() > 100
    assert {told.beat for told in passages if not told.text} <= {"again"}


def test_a_room_names_every_object_and_its_monster(delve):
    table = delve(monster=OGRE)
    assert all(
        name in table.reply.passages[-1].text for name in ("pewter jug", "red boots", "stuffed owl")
    )
    assert "Cellar Ogre" in table.play("north").reply.passages[0].text


def test_the_engines_line_stands_beside_the_passage(delve):
    fact, prose, *_ = delve().play("take jug", "wall", "y", "roll 6").reply.screen
    assert fact.text == (
        "Wall of Smoke 2 + effectiveness 1 = 3 against trap 4 (d6: 6, -2). "
        "Ann takes 1. Wall of Smoke is spent."
    )
    assert prose.kind == "prose"


@pytest.mark.parametrize(("game", "seats"), [("delve", 1), ("cards", 3), ("cards", 8)])
def test_a_game_repeats_under_5_percent_of_its_lines_and_two_share_under_30(game, seats):
    runs = [lines_told(game, seats, seed) for seed in range(8)]
    assert max(map(repeats, runs)) < 0.05
    assert mean(shared(*pair) for pair in combinations(runs, 2)) < 0.3

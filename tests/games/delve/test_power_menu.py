"""The menu of powers: its odds are those that will apply, and its numbers stay put."""

import re

import pytest

from narrator import Game, load_rules
from tests.small_level import OGRE
from tests.tables import Table

PERILOUS = load_rules("perilous")


def menu(table):
    rows = [block.rows for block in table.reply.screen if block.kind == "table"][-1]
    return {int(row[0]): row[1:] for row in rows}


@pytest.mark.parametrize("stand_ins", [1, 2, 3])
def test_each_powers_odds_are_those_at_the_roll(delve, stand_ins):
    table = delve(monster=OGRE, stand_ins=stand_ins, rules=PERILOUS).play("north")
    assert all(hero["name"] in table.screen for hero in table.view["heroes"][1:])
    rows, page = menu(table), table.shows("odds")
    for number, (_, ep, chance, _) in rows.items():
        odds = table.play(str(number)).view["contest"]["odds"]
        assert chance == f"win {odds}%" and re.search(rf"{ep} +win {odds}%", page)
        table.play("undo")
    assert rows[1][2] != "win 0%"


def test_odds_outside_a_fight_count_the_stand_ins_too(delve):
    table = delve(stand_ins=1, rules=PERILOUS)
    page = table.shows("odds")
    assert re.search("EP 5 +safe 100% +win 83%", page) and table.view["heroes"][1]["name"] in page


def test_help_that_may_not_come_is_shown_apart(delve):
    table = delve("Ann,Bo", monster=OGRE, rules=PERILOUS).play("north")
    assert menu(table)[1][2] == "win 0%, 83% with help" and "Bo can add help" in table.screen


def test_numbers_outlast_spending_winding_dropping_and_resuming(delve, tmp_path):
    save = tmp_path / "game.jsonl"
    table = delve(monster=OGRE, rules=PERILOUS, save=save).play("take jug")
    before = {number: row[0] for number, row in menu(table).items()}
    table.play("1", "roll 1", "drop clogs", "north", "4", "roll 6").game.close()
    with Game.resume(save) as game:
        table = Table(game)
        assert {number: row[0] for number, row in menu(table).items()} == before
        out = {n: row[2] for n, row in menu(table).items() if "%" not in row[2]}
        assert out == {1: "spent", 4: "winded for 1 contest", 7: "gone"}
        assert "Borrowed Winter, which is spent" in table.refuses("1")
        assert "winded" in table.refuses("4") and "gone" in table.refuses("7")
        assert table.play("8").last("power_chosen").power == before[8]


def test_a_new_spell_takes_a_spent_ones_number_and_moves_no_other(delve):
    def numbers():
        return {spell["name"]: spell["number"] for spell in table.hero()["spells"]}

    table = delve().play("take jug", "2", "roll 1")
    before = numbers()
    learned = table.play("rest", "roll 6").last("spell_learned").spell
    assert numbers() == {**before, learned: 2}

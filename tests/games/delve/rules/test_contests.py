from dataclasses import astuple

import pytest

from narrator.content.rules import preset
from narrator.games.delve.rules.odds import odds
from tests.small_level import HERMIT, OGRE

ODDS = {
    0: ((1, 1, 4), (0, 1, 5), (0, 0, 6)),
    1: ((2, 1, 3), (1, 1, 4), (0, 0, 6)),
    2: ((3, 1, 2), (2, 1, 3), (0, 1, 5)),
    3: ((4, 1, 1), (3, 1, 2), (1, 1, 4)),
    4: ((5, 1, 0), (4, 1, 1), (2, 1, 3)),
    5: ((6, 0, 0), (5, 1, 0), (3, 1, 2)),
    8: ((6, 0, 0), (6, 0, 0), (6, 0, 0)),
}


@pytest.mark.parametrize("total", ODDS)
def test_the_odds_table(total):
    rules = preset("book").delve
    assert tuple(astuple(odds(total, a, rules)) for a in ("trap", "monster", "boss")) == ODDS[total]


def test_d12_the_hero_picks_one_power_and_says_how_before_the_die(delve):
    table = delve().play("take jug")
    table.refuses("roll 3")
    table.play("use 4 I pull it round me")
    assert (table.last("power_chosen").power, table.last("power_chosen").how) == (
        "Wall of Smoke",
        "I pull it round me",
    )
    assert table.all("contest") == []


def test_d12_a_hero_with_no_power_acts_bare_handed(delve):
    table = delve(kit={"spells": (), "gear": ()}).play("take jug")
    assert table.choices == ("use bare hands",)
    result = table.play("use bare hands", "roll 3").last("contest")
    assert (result.powers, result.total, result.damage) == ((), 0, 1)


def test_d13_each_other_hero_may_add_one_power_and_only_the_lead_is_hurt(delve):
    table = delve("Ann,Bo,Cy").play("take jug", "signal", "Bo signal: I wave it; Cy 5")
    assert "already put a power in" in table.refuses("Bo 1")
    result = table.play("roll 6").last("contest")
    assert ([used.hero for used in result.powers], result.total) == (["Ann", "Bo", "Cy"], 3)
    assert [hero["hp"] for hero in table.view["heroes"]] == [4, 5, 5]
    assert table.turn == "Bo"


def test_d14_the_gm_may_grant_effectiveness_unasked(delve):
    table = delve(real_dice=False).play("take jug", "butter")
    assert (table.reply.proposals, table.choices) == ((), ("roll", "grant effectiveness"))
    result = table.play("grant effectiveness", "roll").last("contest")
    assert (result.total, result.bonuses) == (4, ("effectiveness",))


def test_d15_synergy_needs_a_helper(delve):
    assert "two heroes" in delve("Ann,Bo").play("take jug", "butter", "").refuses("grant synergy")


def test_d15_the_bonuses_stack_count_once_and_are_fixed_before_the_roll(delve):
    table = delve("Ann,Bo").play("take jug", "signal", "Bo signal", "grant synergy")
    assert "counts once" in table.refuses("grant synergy")
    assert table.play("grant effectiveness", "roll 6").last("contest").total == 4
    table.refuses("grant effectiveness")


@pytest.mark.parametrize(
    ("die", "outcome", "damage"),
    [(3, "evaded", 0), (4, "evaded", 0), (5, "hurt", 1), (6, "hurt", 2)],
)
def test_d16_a_trap_is_read_out_and_rolls_d6_minus_2(delve, die, outcome, damage):
    table = delve().play("take jug")
    assert "WASP FOUNTAIN: Wasps pour out." in table.reply.passages[0].text
    result = table.play("wall", f"roll {die}").last("contest")
    assert (result.roll, result.outcome, table.hero()["hp"]) == (die - 2, outcome, 5 - damage)


def test_d17_a_trap_spends_every_power_used_and_springs_once_for_nothing(delve):
    table = delve("Ann,Bo").play("take jug", "winter", "Bo hat", "roll 1")
    assert "Borrowed Winter" not in table.names("spells")
    assert table.hero("Bo")["gear"][0]["spent"]
    assert "no free head slot" in table.refuses("gm give Bo head Cap ep 1")
    assert "no object 1" in table.refuses("take 1")
    assert table.view["haul"] == 0


def test_d17_a_fight_spends_nothing(delve):
    table = delve(monster=OGRE).play("north", "winter", "roll 1")
    assert "Borrowed Winter" in table.names("spells")


def test_d18_under_the_roll_the_hero_takes_the_difference_and_the_turn_ends(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "wall", "", "roll 6")
    assert (table.hero()["hp"], table.monster, table.turn) == (2, "aggressive", "Bo")


def test_d18_a_tie_earns_an_action_other_than_fighting(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "butter", "", "roll 4")
    assert (table.last("contest").outcome, table.monster) == ("held_off", "aggressive")
    assert "cannot be fought again" in table.refuses("attack")
    assert "go south" in table.choices and table.view["haul"] == 0
    assert "rule contest" not in table.play("try tripping it").choices


def test_d18_a_win_is_for_good_and_the_hoard_costs_nothing(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "butter", "", "roll 3")
    assert (table.monster, table.names("treasure"), table.turn) == (
        "beaten",
        ["black pearl"],
        "Ann",
    )


@pytest.mark.parametrize("die", [3, 4])
def test_d18_against_a_passive_monster_a_win_or_a_tie_ends_the_turn(delve, die):
    table = delve("Ann,Bo", monster=HERMIT).play("north", "attack with butter", "", f"roll {die}")
    assert table.turn == "Bo"


def test_d18_a_boss_rolls_d6_plus_1(delve):
    result = delve().play("east", "east", "winter", "roll 6").last("contest")
    assert (result.against, result.roll, result.damage) == ("boss", 7, 2)

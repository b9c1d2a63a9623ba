import pytest

from tests.small_level import HERMIT, OGRE


@pytest.mark.parametrize(
    ("ruling", "temper", "treasure"),
    [
        ("chats", "passive", []),
        ("threatens", "passive", []),
        ("bribes", "passive", ["bent penny"]),
        ("flees", "gone", []),
        ("fights", "aggressive", []),
    ],
)
def test_d19_the_gm_decides_how_a_passive_monster_answers(delve, ruling, temper, treasure):
    table = delve("Ann,Bo", monster=HERMIT).play("north", "talk Good evening", ruling)
    assert (table.monster, table.names("treasure"), table.turn) == (temper, treasure, "Bo")


def test_d19_a_monster_gives_only_what_it_has(delve):
    table = delve(monster=HERMIT).play("north", "talk", "gives", "talk", "gives", "roll 3", "talk")
    assert "Jet Ring of Calm" in table.names("gear") and table.names("treasure") == ["bent penny"]
    assert "rule gives" not in table.choices


def test_d19_a_trade_is_the_gms_to_accept(delve):
    table = delve(monster=HERMIT).play("take owl", "north", "trade tooth", "refuses")
    assert table.names("treasure") == ["gold tooth"]
    table.play("give tooth to hermit", "trades", "roll 3")
    assert table.names("treasure") == [] and "Jet Ring of Calm" in table.names("gear")
    assert "nothing to trade" in table.refuses("trade hat")


def test_d19_one_that_survives_an_attack_turns_aggressive_unless_the_gm_rules_otherwise(delve):
    attack = ("north", "attack with butter")
    assert delve(monster=HERMIT).play(*attack, "roll 4").monster == "aggressive"
    assert delve(monster=HERMIT).play(*attack, "gm calm", "roll 4").monster == "passive"


def test_d26_a_library_teaches_but_does_not_heal(delve):
    table = delve().play("take jug", "signal", "roll 5", "east", "study", "roll 3")
    assert (len(table.hero()["spells"]), table.hero()["hp"]) == (5, 3)


def test_d26_a_trick_is_an_ordinary_fight_roll(delve):
    result = delve(monster=HERMIT).play("north", "trick", "butter", "roll 3").last("contest")
    assert (result.against, result.total, result.roll, result.outcome) == ("monster", 3, 2, "won")


def test_d26_a_tricked_monster_is_outwitted_and_no_meal(delve):
    table = delve(monster=HERMIT).play("north", "trick", "butter", "roll 3")
    assert table.view["haul"] == 40 and "eat" not in table.choices


@pytest.mark.parametrize(("die", "phase"), [(1, "ruling"), (6, "action")])
def test_d26_a_risk_that_comes_off_earns_a_ruling_on_its_reward(delve, die, phase):
    table = delve().play("try digging", "contest", "signal", f"roll {die}")
    assert table.phase == phase and "rule contest" not in table.choices


def test_d26_a_slain_monster_is_one_meal_that_heals_d6_minus_1(delve):
    table = delve("Ann,Bo", monster=OGRE).play("gm hp Ann 1", "north", "winter", "", "roll 1")
    table.play("try eating the ogre", "roll 3")
    assert (table.hero()["hp"], table.turn) == (3, "Bo")
    assert "one meal" in table.refuses("eat")


def test_d26_a_workbench_recharges_gear_for_a_spell_at_least_as_strong(delve):
    table = delve().play("take jug", "clogs", "roll 1")
    assert "no workbench" in table.refuses("recharge clogs with butter")
    assert "EP 3 or more" in table.play("west").refuses("recharge clogs with wall")
    table.play("recharge clogs with butter")
    assert not table.hero()["gear"][1]["spent"] and "Butter Slide" not in table.names("spells")


@pytest.mark.parametrize(
    ("lines", "event"),
    [
        (["heal", "roll 3"], "healed"),
        (["learn", "roll 3"], "spell_learned"),
        (["recharge"], "recharged"),
        (["gain"], "treasure_gained"),
        (["lose club"], "item_lost"),
        (["contest", "winter", "roll 1"], "contest"),
    ],
)
def test_d26_a_free_idea_has_the_effect_that_the_gm_picks(delve, lines, event):
    table = delve().play(
        "gm take Ann signal", "take jug", "clogs", "roll 1", "try something bold", *lines
    )
    assert event in [happened.type for happened in table.reply.events]


def test_d26_an_idea_takes_the_action_unless_it_is_disallowed(delve):
    table = delve("Ann,Bo").play("try to detect traps", "disallowed")
    assert table.turn == "Ann"
    assert table.play("try juggling", "story").turn == "Bo"


@pytest.mark.parametrize(("ruling", "temper"), [("calms", "passive"), ("leaves", "gone")])
def test_d26_an_idea_may_calm_or_drive_off_a_monster(delve, ruling, temper):
    table = delve(monster=OGRE).play("north", "butter", "roll 4", "try singing", ruling)
    assert (table.monster, table.view["haul"]) == (temper, 0)


def test_d27_the_gm_sets_hit_points_and_gives_and_takes_items(delve):
    table = delve("Ann,Bo").play("gm hp Bo 2", "gm give Bo ruby worth 50", "gm take hat from Ann")
    table.play("gm take Ann winter", "gm give Ann spell", "gm give head Cap ep 5 to Ann")
    assert (table.hero("Bo")["hp"], table.view["haul"], table.turn) == (2, 50, "Ann")
    assert len(table.hero()["spells"]) == 5 and table.names("gear")[0] == "Cap"


@pytest.mark.parametrize(("line", "temper"), [("gm remove", "gone"), ("gm calm", "passive")])
def test_d27_the_gm_may_end_a_fight(delve, line, temper):
    table = delve(monster=OGRE).play("north", line)
    assert (table.monster, table.phase) == (temper, "action")


def test_d27_a_later_gm_cannot_reverse_a_ruling(delve):
    table = delve("Ann,Bo").play("gm hp Ann 2", "gm give Ann ruby worth 50", "wait")
    assert table.view["gm"] == "Ann"
    assert "Bo's ruling" in table.refuses("gm hp Ann 5")
    assert "Bo's ruling" in table.refuses("gm take Ann ruby")
    assert "Bo's ruling" in table.play("gm hp Ann 3").refuses("gm hp Ann 5")


def test_d27_the_gm_may_bring_a_straggler_to_the_stairs(delve):
    table = delve("Ann,Bo").play("north alone", "wait", "wait", "north alone", "wait", "wait")
    assert table.play("gm move Bo", "down").view["level"] == 2


def test_d27_a_gift_cannot_share_a_name_with_something_in_play(delve):
    assert "already" in delve("Ann,Bo").refuses("gm give Bo trinket Tall Flame ep 2")


def test_d27_random_gifts_do_not_run_out_with_the_pack(delve):
    assert len(delve().play(*["gm give Ann treasure"] * 100).hero()["treasure"]) == 100


def test_d27_random_gear_is_drawn_for_a_free_slot(delve):
    assert len(delve().play(*["gm give Ann gear"] * 30).hero()["gear"]) == 33

import pytest

from narrator.content.pack import core_pack
from tests.small_level import KIT


def test_d20_treasure_is_pocketed_and_the_haul_is_on_show(delve):
    table = delve().play("take owl")
    assert (table.names("treasure"), table.view["haul"]) == (["gold tooth"], 25)
    assert "haul 25" in table.reply.prompt


def test_d20_with_no_free_slot_the_choice_comes_after_the_take(delve):
    table = delve().play("take boots")
    assert table.last("object_taken").was == "gear"
    assert table.choices == ("leave", "drop Old Clogs of Haste")
    table.refuses("drop hat")
    assert table.play("leave").view["room"]["dropped"][0]["ep"] is None


def test_d21_gear_rolls_d6_minus_1_after_the_pick_up_and_again_on_a_zero(delve):
    table = delve().play("take boots", "drop clogs")
    assert "Roll again" in table.refuses("roll 1")
    assert table.play("roll 6").last("gear_equipped").ep == 5


def test_d21_the_seeded_die_gives_every_ep_from_1_to_5(delve):
    tables = (delve(seed=str(n), real_dice=False).play("take boots", "1") for n in range(60))
    assert {table.last("gear_equipped").ep for table in tables} == {1, 2, 3, 4, 5}


def test_d21_dropped_gear_keeps_its_ep_and_spent_gear_stays_spent(delve):
    table = delve().play("take jug", "hat", "roll 1", "drop hat", "take hat")
    assert [(p["ep"], p["spent"]) for p in table.hero()["gear"] if p["slot"] == "head"] == [
        (4, True)
    ]


def test_gear_that_is_dealt_twice_gets_a_name_of_its_own(delve):
    table = delve().play(
        "gm give Ann trinket Red Boots of Leaping ep 1", "take boots", "1", "roll 6"
    )
    assert {"Red Boots of Leaping", "Red Boots of Leaping No. 2"} <= set(table.names("gear"))


def test_d22_swapped_gear_cannot_be_taken_back_before_the_next_turn(delve):
    table = delve("Ann,Bo").play(
        "east", "wait", "east", "winter", "", "roll 1", "drop hat", "roll 2"
    )
    assert "before the next turn" in table.refuses("take hat")
    table.play("wait", "wait", "take hat", "drop crown")
    assert "Tin Hat of Static" in table.names("gear", "Bo")


def test_d24_resting_at_the_entrance_heals_and_teaches_one_spell(delve):
    table = delve().play("take jug", "signal", "roll 6", "rest", "roll 4")
    assert (table.hero()["hp"], len(table.hero()["spells"])) == (5, 5)
    assert any(
        table.last("spell_learned").spell.startswith(spell.name) for spell in core_pack().spells
    )
    assert "only at the entrance" in table.play("north").refuses("rest")


def test_d24_a_hero_knows_at_most_five_spells_and_cannot_forget_one(delve):
    table = delve().play("rest")
    assert table.all("spell_learned") == []
    assert "cannot be dropped" in table.refuses("drop winter")


@pytest.mark.parametrize("die", [1, 2])
def test_d25_a_new_spell_rolls_d6_minus_2_and_again_under_1(delve, die):
    table = delve(kit={**KIT, "spells": ()}).play("rest")
    assert "Roll again" in table.refuses(f"roll {die}")
    assert table.play("roll 6").last("spell_learned").ep == 4


def test_d25_the_seeded_die_gives_every_ep_from_1_to_4(delve):
    tables = (
        delve(seed=str(n), real_dice=False, kit={"spells": ()}).play("rest") for n in range(40)
    )
    assert {table.last("spell_learned").ep for table in tables} == {1, 2, 3, 4}

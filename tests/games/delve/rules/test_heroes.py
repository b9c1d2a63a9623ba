from collections import Counter

import pytest

from narrator.api import Game, SetupError
from narrator.session.seating import Player, Seating


def heroes(count, seed="1"):
    seats = tuple(Player(f"Hero {n}") for n in range(count))
    return Game.start(Seating(seats), seed=seed).opening.view["heroes"]


def test_d1_a_sheet_has_flavour_hit_points_spells_and_gear():
    (hero,) = heroes(1)
    assert all(hero[field] for field in ("name", "owner", "race", "class", "build", "age", "gear"))
    assert "gender" in hero


def test_d1_flavour_is_the_players_to_set(delve):
    table = delve("Ann,Bo").play(
        "set gender woman", "set Bo class lapsed paladin", "set pronouns she/her"
    )
    assert (table.hero()["gender"], table.hero()["pronouns"]) == ("woman", "she")
    assert table.hero("Bo")["class"] == "lapsed paladin"
    assert table.turn == "Ann"


@pytest.mark.parametrize("count", [0, 9])
def test_d1_one_to_eight_heroes(count):
    assert len(heroes(8)) == 8
    with pytest.raises(SetupError, match="1 to 8"):
        heroes(count)


def test_d1_two_seats_cannot_share_a_name():
    with pytest.raises(SetupError, match="Two seats"):
        Game.start(Seating((Player("Ann"), Player("ANN"))))


def test_d2_five_hit_points_is_the_start_and_the_most(delve):
    table = delve()
    assert table.hero()["hp"] == 5
    assert table.play("rest").hero()["hp"] == 5
    assert "0 to 5" in table.refuses("gm hp Ann 6")


def test_d3_five_spells_and_three_pieces_of_gear_none_shared():
    party = heroes(8)
    for hero in party:
        assert [spell["ep"] for spell in hero["spells"]] == [5, 4, 3, 2, 1]
        assert [piece["ep"] for piece in hero["gear"]] == [4, 3, 2]
    assert len({power["name"] for hero in party for power in hero["spells"] + hero["gear"]}) == 64


def test_d3_numbers_can_be_rearranged_until_the_hero_acts(delve):
    table = delve().play("swap winter and wall of smoke")
    eps = {spell["name"]: spell["ep"] for spell in table.hero()["spells"]}
    assert (eps["Wall of Smoke"], eps["Borrowed Winter"]) == (5, 2)
    assert "two different spells" in table.refuses("swap winter and hat")
    assert "has acted" in table.play("take owl").refuses("swap 1 and 2")


def test_d4_starting_gear_obeys_the_slots():
    most = {"weapon": 2, "body": 1, "legs": 1, "head": 1, "arms": 1, "trinket": 3}
    for seed in range(40):
        for hero in heroes(8, str(seed)):
            worn = Counter(piece["slot"] for piece in hero["gear"])
            assert all(count <= most[slot] for slot, count in worn.items())


def test_d4_two_weapons_one_hat_and_any_number_of_trinkets(delve):
    table = delve().play("gm give Ann weapon Fork ep 1")
    assert "no free weapon slot" in table.refuses("gm give Ann weapon Spoon ep 1")
    assert "no free head slot" in table.refuses("gm give Ann head Cap ep 1")
    table.play(*(f"gm give Ann trinket Bead{n} ep 1" for n in range(9)))
    assert len(table.hero()["gear"]) == 13

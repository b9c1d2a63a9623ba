from itertools import pairwise

import pytest

from narrator.api import Game
from narrator.session.seating import Seating
from tests.small_level import KIT, OGRE
from tests.tables import play_out


def stand_in(table):
    return table.view["heroes"][1]


def test_d30_beside_a_human_stand_ins_follow_and_take_nothing(delve):
    table = delve(stand_ins=1).play("wait", "go north", "wait", "wait")
    assert stand_in(table)["room"] == "Salt Chapel"
    assert (table.all("object_taken"), len(table.view["explored"])) == ([], 2)


def test_d30_they_take_and_explore_when_told(delve):
    table = delve(stand_ins=1)
    name = stand_in(table)["name"]
    assert table.play(f"{name}, take the owl").last("object_taken").hero == name
    assert table.play(f"tell {name} to go north").last("moved").hero == name
    assert "no way west" in table.refuses(f"{name}, go west")


def test_d30_one_left_behind_stays_until_it_is_called_or_fetched(delve):
    table = delve(stand_ins=1).play("north alone", "wait", "wait")
    assert stand_in(table)["room"] == "Porch"
    assert stand_in(table.play(f"{stand_in(table)['name']}, come"))["room"] == "Salt Chapel"
    assert (
        stand_in(table.play(f"{stand_in(table)['name']}, stay", "south"))["room"] == "Salt Chapel"
    )
    assert stand_in(table.play("north", "north"))["room"] == "Vault"


def test_d30_one_sent_ahead_stays_there(delve):
    table = delve(stand_ins=1)
    table.play(f"{stand_in(table)['name']}, go west without me", "wait")
    assert (stand_in(table)["room"], table.hero()["room"]) == ("Workshop", "Porch")


def test_d30_one_that_was_knocked_out_finds_its_way_back(delve):
    table = delve(stand_ins=1).play("north")
    table.play(f"gm hp {stand_in(table)['name']} 0", "wait", "wait", "wait")
    assert (stand_in(table)["room"], stand_in(table)["hp"]) == ("Salt Chapel", 5)


def test_d30_an_errand_lapses_when_the_party_moves_on(delve):
    table = delve("Ann,Bo", stand_ins=1).play("wait", "wait")
    table.play(f"{table.view['heroes'][2]['name']}, take 1", "north", "wait", "wait", "wait")
    assert table.all("ordered") and table.all("object_taken") == []


def test_d30_they_help_in_a_fight_with_no_more_than_is_needed(delve):
    table = delve(stand_ins=2, monster=OGRE).play("north", "butter")
    assert (table.phase, table.view["contest"]["odds"]) == ("roll", 100)
    assert len(table.all("help_given")) == 1


def test_d30_they_defend_themselves(delve):
    table = delve(stand_ins=1, monster=OGRE, kit={"spells": KIT["spells"][-1:], "gear": ()})
    table.play("roll 3", "north", "1", "roll 6")  # the first die is for its rest
    assert (table.last("power_chosen").hero, table.phase) == (stand_in(table)["name"], "help")


@pytest.mark.parametrize(("answer", "helps"), [("y", 1), ("", 0)])
def test_d30_they_ask_before_spending_a_power_on_anothers_trap(delve, answer, helps):
    table = delve(stand_ins=1).play("take jug", "signal")
    assert table.all("help_given") == [] and "offers to spend" in table.screen
    assert len(table.play(answer).all("help_given")) == helps


def test_d30_they_rest_when_the_party_does(delve):
    table = delve(stand_ins=1)
    table.play(f"gm hp {stand_in(table)['name']} 2", "rest")
    assert stand_in(table)["hp"] == 5


@pytest.mark.parametrize("party", [1, 2, 3, 8])
@pytest.mark.parametrize("seed", range(8))
def test_d30_with_no_human_they_clear_the_level_and_retire(seed, party):
    replies = play_out(Game.start(Seating((), party, auto=True), seed=str(seed)))
    events = [event for reply in replies for event in reply.events]
    rooms = [event for event in events if event.type == "room_revealed"]
    boss_fights = [e.outcome for e in events if e.type == "contest" and e.against == "boss"]
    assert len(rooms) == 12
    assert "won" in boss_fights or boss_fights.count("knocked_out") == 3
    if "won" in boss_fights:
        taken = [event.object for event in events if event.type == "object_taken"]
        assert sorted(taken) == sorted(name for room in rooms for name in room.objects)


def test_d30_with_no_human_they_pick_the_best_odds_and_go_to_rest_at_two_hit_points(delve):
    table = delve(auto=True, real_dice=False, monster=OGRE)
    replies = play_out(table.game)
    first = next(e for reply in replies for e in reply.events if e.type == "contest")
    assert first.total >= 4
    for seed in range(20):
        game = delve(
            auto=True,
            real_dice=False,
            seed=str(seed),
            kit={"gear": (), "spells": KIT["spells"][3:]},
        ).game
        replies = play_out(game)
        for before, after in pairwise(replies):
            if before.view["heroes"][0]["hp"] <= 2:
                assert not {"object_taken", "room_revealed"} & {e.type for e in after.events}


def test_a_stand_in_says_why_it_cannot_follow_an_order(delve):
    table = delve("Ann,Bo", stand_ins=1)
    helper = table.view["heroes"][-1]["name"]
    table.play(f"{helper}, take owl", "take owl")
    while not table.all("balked"):
        table.play("wait")
    assert f"{helper} cannot follow the order." in table.screen

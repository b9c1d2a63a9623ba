import json
from dataclasses import replace

import pytest

from narrator.api import Game
from narrator.content.entries import Treasure
from narrator.content.rules import preset
from narrator.session.seating import Seating
from tests.cli.test_commands import run
from tests.small_level import HERMIT, KIT, OGRE
from tests.tables import play_out

SAGA = preset("saga")
RICH = {**KIT, "treasure": (Treasure(name="ruby", text="Red.", value=700),)}


def saga(**changes):
    rules = SAGA.delve.model_copy(update={"saga": SAGA.delve.saga.model_copy(update=changes)})
    return SAGA.model_copy(update={"delve": rules})


def candles(table):
    return table.view["saga"]["candles"]


@pytest.mark.parametrize(("power", "total"), [("flame", 9), ("winter", 0), ("butter", 3)])
def test_a_power_gains_or_loses_by_how_it_suits(delve, power, total):
    contest = delve(monster=OGRE, rules=SAGA).play("north", power, "roll 2").last("contest")
    assert (contest.total, contest.roll) == (total, 3)


def test_a_bosss_weakness_counts_at_once_and_shows_once_it_is_known(delve):
    def odds(table):
        [menu] = [block.data for block in table.reply.screen if block.kind == "table"]
        return next(each.odds for each in menu.options if each.name == "Butter Slide")

    table = delve(rules=SAGA).play("east", "wait", "east")
    assert odds(table) == 0 and table.play("butter", "roll 1").last("contest").total == 8
    assert table.last("rumour_told").weak_to == ("grease",)
    table = delve(monster=HERMIT, rules=SAGA).play("north", "What is the boss's weakness?", "tells")
    assert odds(table.play("south", "east", "wait", "east")) == 83


def test_a_boss_takes_two_wins(delve):
    table = delve(rules=SAGA).play("east", "wait", "east", "winter", "roll 1")
    assert "must win once more" in table.screen
    assert (table.monster, table.view["haul"]) == ("aggressive", 0)
    assert table.play("attack", "flame", "roll 1").monster == "beaten"


def test_the_next_level_is_more_dangerous(delve):
    table = delve(rules=SAGA).play("north", "wait", "north", "wait", "down")
    assert table.play("take jug", "winter", "roll 3").last("contest").roll == 4


def test_a_rest_and_a_fall_burn_candles_and_too_few_lose(delve):
    table = delve(monster=OGRE, rules=saga(candles=4))
    assert "would burn a candle" in table.refuses("rest")
    table.play("north", "signal", "roll 6")
    assert candles(table) == 2 and candles(table.play("rest")) == 2
    assert candles(table.play("take jug", "clogs", "roll 6", "north", "flame", "roll 1")) == 2
    assert candles(table.play("south", "rest")) == 1
    table.play("east", "wait", "east", "club", "roll 6")
    assert table.reply.over and table.last("retired").won is False


def test_beating_the_last_boss_wins_and_its_stairs_lead_nowhere(delve):
    table = delve(rules=saga(levels=1, last_boss_wins=1)).play("north", "wait", "north", "wait")
    assert "past its boss" in table.refuses("down")
    table.play("south", "south", "east", "wait", "east", "winter", "roll 1")
    assert table.reply.over and table.last("retired").won is True


def test_the_haul_buys_candles_and_strength_only_at_the_entrance(delve):
    spent = replace(KIT["gear"][0], spent=True)
    table = delve(rules=SAGA, kit={**RICH, "gear": (spent,)})
    assert "selling the ruby" in table.shows("buy candle")
    table.play("hone signal", "mend hat")
    assert (candles(table), table.view["haul"]) == (5, 700 - 300 - 120 - 120)
    assert table.last("honed").ep == 2 and table.all("mended")
    assert "costs 300" in table.refuses("buy candle")
    assert "at the entrance" in table.play("north").refuses("hone 1")
    assert "--rules saga" in delve(kit=RICH).refuses("buy candle")


def test_a_whole_saga_verifies_and_goes_on_the_record(home):
    assert run("play", "--auto", "--rules", "saga", "--seed", "1").exit_code == 0
    assert run("play", "--auto", "--rooms", "2").exit_code == 0
    [line] = run("saves", "--sagas").stdout.splitlines()
    assert "saga" in line.lower()
    for save in home.rglob("*.jsonl"):
        assert "All follow from the seed" in run("verify", str(save)).stdout


@pytest.mark.parametrize("party", [1, 3])
def test_stand_ins_win_or_lose_a_saga(party):
    with Game.start(Seating((), party, auto=True), seed="2", rules=SAGA) as game:
        assert play_out(game)[-1].events[-1].won is not None


def test_thought_pays():
    flags = ("--rules", "saga", "--stand-ins", "2", "--games", "12", "--json")
    careless, thoughtful = json.loads(run("simulate", *flags).stdout)["tables"]
    assert thoughtful["sagas_won"] > max(2 * careless["sagas_won"], 0.3)
    assert careless["stuck"] == thoughtful["stuck"] == 0


def test_a_player_can_buy_for_a_stand_in(delve):
    table = delve(rules=SAGA, kit=RICH, stand_ins=1)
    helper = table.view["heroes"][1]["name"]
    assert f"{helper}, hone 1" in table.shows("shop")
    honed = table.play(f"{helper}, hone 1").last("honed")
    assert (honed.hero, honed.ep) == (helper, 6)

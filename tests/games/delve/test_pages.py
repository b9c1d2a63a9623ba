import re

from tests.small_level import OGRE
from tests.tables import Keyboard


def test_the_map_draws_explored_rooms_only(delve):
    table = delve().play("north", "north", "go porch", "west", "map")
    assert table.reply.screen[0].text.splitlines() == [
        "         [3>]",
        "           |",
        "          [2]",
        "           |",
        "[4@]------[1]------ ?",
    ]
    assert "Workshop" in table.screen and "Library" not in table.screen


def test_examine_finds_objects_scenery_powers_and_monsters(delve):
    table = delve(monster=OGRE)
    assert [table.shows(line) for line in ("x jug", "look at the altar")] == ["Dented.", "Granite."]
    assert "spell, EP 5. Freezes things." in table.shows("examine winter")
    assert "Large. (Aggressive; rolls d6-1.)" in table.play("north").shows("x ogre")


def test_the_menu_and_odds_give_each_powers_chances(delve):
    table = delve().play("take jug")
    assert re.search(r"4 +Wall of Smoke +EP 2 +safe 67%", table.screen)
    assert "Wall of Smoke 2: safe 67%" in table.play("wall").shows("odds")


def test_secrets_are_for_a_fixed_gm_at_a_terminal(delve):
    assert "pewter jug: TRAP, Wasp Fountain" in delve(fixed_gm="Dee", audience=Keyboard()).shows(
        "secrets"
    )
    assert "Only a fixed GM" in delve(audience=Keyboard()).refuses("secrets")
    assert "only what players may see" in delve(fixed_gm="Dee").refuses("secrets")


def test_the_first_game_gives_each_tip_once(delve):
    table, tips = delve(teach=True), []
    for line in ("look", "take jug", "odds", "wall", "undo", "wall"):
        tips += [block.text for block in table.reply.screen if block.kind == "tip"]
        table.play(line)
    assert len(tips) == len(set(tips)) == 3
    assert not any(block.kind == "tip" for block in delve().reply.screen)


def test_a_long_walk_back_is_one_line(delve):
    table = delve().play("north", "wait", "north", "go entrance")
    [line] = [block.text for block in table.reply.screen if block.kind == "fact"]
    assert line == "Ann goes by way of the Salt Chapel to the Porch."

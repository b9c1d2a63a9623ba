from dataclasses import replace

import pytest

from narrator.content.documents import BadFile
from narrator.content.rules import load_rules, preset
from tests import small_level
from tests.cli.test_commands import replies, run
from tests.small_level import OGRE

PERILOUS = preset("perilous")


def test_a_power_used_in_a_fight_sits_out_its_owners_next_contest(delve):
    table = delve(monster=OGRE, rules=PERILOUS).play("north", "winter", "roll 6", "wait")
    assert "is winded" in table.refuses("winter") and "use Borrowed Winter" not in table.choices
    assert "use Borrowed Winter" in table.play("flame", "roll 6").choices
    assert (
        "use Borrowed Winter"
        in delve(monster=OGRE).play("north", "winter", "roll 6", "wait").choices
    )


def test_a_monster_grows_with_each_companion_and_the_odds_say_so(delve):
    table = delve("Ann,Bo", monster=OGRE, rules=PERILOUS)
    other = "Bo" if table.turn == "Ann" else "Ann"
    table.play("north", "winter", f"{other} 2")
    assert table.view["contest"]["odds"] == 67
    contest = table.play("roll 5").last("contest")
    assert (contest.total, contest.roll, contest.outcome) == (9, 9, "held_off")
    trap = delve("Ann,Bo", rules=PERILOUS).play("take jug", "wall", "no help", "roll 6")
    assert trap.last("contest").roll == 4


@pytest.fixture
def in_a(delve, monkeypatch):
    def seat(feature):
        level = small_level.level

        def with_feature(*arguments, **options):
            first, *others = (plain := level(*arguments, **options)).rooms
            place = first.place.model_copy(update={"feature": feature})
            return replace(plain, rooms=(replace(first, place=place), *others))

        monkeypatch.setattr(small_level, "level", with_feature)
        return delve()

    return seat


def test_a_spring_gives_one_healing_roll(in_a):
    table = in_a("spring")
    assert "unhurt" in table.refuses("drink")
    assert table.play("gm hp Ann 1", "drink", "roll 3").hero()["hp"] == 3
    assert "all that it will" in table.refuses("drink") and "no shrine" in table.refuses("pray")


def test_a_shrine_heals_wholly_for_a_treasure(in_a):
    table = in_a("shrine").play("gm hp Ann 1")
    assert "wants a treasure" in table.refuses("pray")
    table.play("gm give Ann ruby worth 50", "take owl", "pray")
    assert (table.hero()["hp"], table.names("treasure")) == (5, ["ruby"])


def test_an_armoury_turns_up_one_piece_of_gear(in_a):
    table = in_a("armoury").play("rummage")
    assert table.all("gear_found") and "rummage" not in table.choices


def test_a_users_preset_is_a_few_lines_over_another(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_bytes(
        b'\xef\xbb\xbfBase = "Perilous"\r\n[Delve]\r\nhit_points = 7\r\ndice.trap = 0\r\n'
    )
    rules = load_rules(str(file)).delve
    assert (rules.hit_points, rules.winded_for, rules.dice["trap"], rules.dice["boss"]) == (
        7,
        1,
        0,
        1,
    )
    assert replies("play", "--rules", str(file))[0]["view"]["heroes"][0]["hp"] == 7
    assert run("play", "--rules", "perilus").exit_code == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[delve]\nhitpoints = 7", "Did you mean `delve.hit_points`"),
        ("[delve]\ndice.gear = -6", "greater than or equal to -5"),
        ("[delve]\nmost_spells = 2", "starting_spells is more than most_spells"),
        ("base = 'easy'", "book, perilous"),
        ("[delve", "not TOML"),
    ],
)
def test_a_bad_preset_names_the_rule(tmp_path, text, cause):
    (tmp_path / "ours.toml").write_text(text)
    with pytest.raises(BadFile, match=cause):
        load_rules(str(tmp_path / "ours.toml"))


def test_a_monster_grows_for_an_improvised_fight_too_and_every_page_says_so(delve):
    table = delve("Ann,Bo", monster=small_level.HERMIT, rules=PERILOUS).play("north")
    assert "d6+4" in table.shows("odds") and "d6+4" in table.shows("x hermit")
    table.play("try to shove it", "rule contest", "winter", "no help", "roll 6")
    assert table.last("contest").roll == 10


def test_a_hero_whose_only_power_is_winded_recovers_by_watching(delve):
    kit = {"spells": small_level.KIT["spells"][:1], "gear": ()}
    table = delve("Ann,Bo", monster=OGRE, rules=PERILOUS, kit=kit)
    table.play("north", "winter", "no help", "roll 2")
    first, second = table.last("contest").hero, table.turn
    assert table.hero(first)["spells"][0]["winded"] and first != second
    assert "winded" not in table.play("winter", "roll 2").hero(first)["spells"][0]

import pytest

from tests.small_level import HERMIT, OGRE


@pytest.mark.parametrize(
    "line",
    ["take 1", "take jug", "TAKE THE PEWTER JUG", "get pew", "I pick up the jug.", "  t   1 "],
)
def test_an_object_by_number_name_or_part_of_one(delve, line):
    assert delve().play(line).last("object_taken").object == "pewter jug"


def test_object_numbers_do_not_shift(delve):
    assert delve().play("take 2", "leave", "take 3").last("object_taken").object == "stuffed owl"


@pytest.mark.parametrize(
    ("line", "power", "how"),
    [
        ("2", "Tall Flame", ""),
        ("use 3 I trip him", "Butter Slide", "I trip him"),
        ("3: first this. Then that", "Butter Slide", "first this. Then that"),
        ("WALL OF SMOKE", "Wall of Smoke", ""),
        ("cast wint", "Borrowed Winter", ""),
        ("flame: I think of winter", "Tall Flame", "I think of winter"),
        ("I throw butter at it", "Butter Slide", "I throw butter at it"),
        ("I take off my hat and wave it", "Tin Hat of Static", "I take off my hat and wave it"),
        ("drop the club on them hard", "Oak Club of Dusk", "drop the club on them hard"),
        ("attack with club", "Oak Club of Dusk", ""),
        ("cold", "Borrowed Winter", ""),
    ],
)
def test_a_power_by_number_name_part_or_sentence(delve, line, power, how):
    chosen = delve().play("take jug", line).last("power_chosen")
    assert (chosen.power, chosen.how) == (power, how)


def test_a_command_typed_at_the_wrong_moment_does_not_spend_a_power(delve):
    table = delve().play("take jug")
    assert "face the trap first" in table.refuses("drop hat")
    assert "Worn." in table.shows("x hat") and table.phase == "power"


def test_an_ambiguous_name_gets_a_question_and_the_answer_keeps_the_players_words(delve):
    table = delve().play("take jug")
    assert (
        table.refuses("I throw smoke at it") == "Which do you mean, Wall of Smoke or Smoke Signal?"
    )
    chosen = table.play("the wall").last("power_chosen")
    assert (chosen.power, chosen.how) == ("Wall of Smoke", "I throw smoke at it")


@pytest.mark.parametrize("line", ["owl", "maybe take the owl"])
def test_a_near_miss_gets_a_suggestion_that_y_accepts(delve, line):
    table = delve()
    assert "Did you mean `take stuffed owl`?" in table.refuses(line)
    assert table.play("y").names("treasure") == ["gold tooth"]


def test_go_room_walks_by_known_rooms_and_is_undone_whole(delve):
    table = delve().play("north", "north", "go to the porch")
    assert table.hero()["room"] == "Porch"
    assert "No room that you know" in table.refuses("go library")
    assert table.play("undo").hero()["room"] == "Vault"
    assert table.play("go entrance", "go stairs", "back").hero()["room"] == "Salt Chapel"


def test_a_walk_stops_at_a_monster(delve):
    table = delve(monster=OGRE).play("north", "gm calm", "north", "south", "talk", "fights")
    table.play("butter", "roll 4", "north", "go porch")
    assert (table.hero()["room"], table.phase) == ("Salt Chapel", "power")


def test_a_whole_party_walks_all_the_way_but_one_hero_a_room_a_turn(delve):
    to_the_vault = ("north", "wait", "north")
    assert delve("Ann,Bo").play(*to_the_vault, "go porch").hero()["room"] == "Porch"
    table = delve("Ann,Bo").play(*to_the_vault, "go porch alone")
    assert (table.hero("Bo")["room"], table.turn) == ("Salt Chapel", "Ann")
    assert table.play("wait", "again").hero("Bo")["room"] == "Porch"


@pytest.mark.parametrize(
    "line", ["N", "we go north", "Let's all go north.", "Ann goes north", "n alone"]
)
def test_ways_to_say_go(delve, line):
    assert delve().play(line).hero()["room"] == "Salt Chapel"


def test_no_to_a_suggestion_is_not_north(delve):
    table = delve()
    table.refuses("owl")
    assert table.play("n").reply.events == ()


def test_yes_to_a_suggestion_is_not_the_gms_yes(delve):
    table = delve().play("try humming")
    table.refuses("hael")
    assert table.play("y").last("ruled").ruling == "heal"


def test_eat_does_not_eat_the_monster_when_something_else_is_named(delve):
    table = delve(monster=OGRE).play("north", "winter", "roll 1", "eat the pearl")
    assert table.last("ruling_sought").words == "eat the pearl" and not table.all("ate")


def test_a_hero_may_be_called_grant(delve):
    table = delve("Ann,Grant").play(
        "take jug", "signal", "Grant 5", "grant effectiveness", "+1 synergy"
    )
    assert table.play("I rolled a 4").last("contest").total == 4


def test_a_lone_hero_may_fight_on_after_a_tie(delve):
    table = delve(monster=OGRE).play("north", "butter", "roll 4", "attack with winter")
    assert (table.phase, table.last("power_chosen").power) == ("roll", "Borrowed Winter")


@pytest.mark.parametrize(
    ("line", "helps"),
    [
        ("bo 2, cy hat", [("Bo", "Tall Flame", ""), ("Cy", "Tin Hat of Static", "")]),
        ("Bo 2: I duck, and Cy laughs", [("Bo", "Tall Flame", "I duck, and Cy laughs")]),
        (
            "Cy club: this; then that; Bo 1",
            [("Cy", "Oak Club of Dusk", "this; then that"), ("Bo", "Borrowed Winter", "")],
        ),
        ("all", [("Bo", "Borrowed Winter", ""), ("Cy", "Borrowed Winter", "")]),
        ("no help", []),
    ],
)
def test_one_line_gathers_the_whole_tables_help(delve, line, helps):
    table = delve("Ann,Bo,Cy").play("take jug", "signal", line)
    assert [(given.hero, given.power, given.how) for given in table.all("help_given")] == helps
    assert table.phase == "roll"


def test_one_bad_helper_refuses_the_whole_line(delve):
    assert "Cy's powers" in delve("Ann,Bo,Cy").play("take jug", "signal").refuses("Bo 1; Cy 12")


def test_a_players_words_stay_text(delve):
    words = "{{ 7*7 }} [/bold] :skull: \x1b[31m"
    table = delve(monster=HERMIT).play(f"try {words}", "story")
    assert '"{{ 7*7 }} [/bold] :skull: [31m."' in table.reply.passages[0].text


def test_a_very_long_line_is_refused(delve):
    assert "1000 characters" in delve().refuses("try " + "x" * 1000)

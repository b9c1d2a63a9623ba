from tests.small_level import HERMIT, OGRE


def test_d8_the_seat_left_of_the_gm_starts_and_play_passes_left(delve):
    table = delve("Ann,Bo,Cy")
    assert (table.view["gm"], table.turn) == ("Cy", "Ann")
    assert [table.play("wait").turn for _ in range(3)] == ["Bo", "Cy", "Ann"]


def test_d8_the_table_may_pick_the_first_gm(delve):
    table = delve("Ann,Bo,Cy", first_gm="ann")
    assert (table.view["gm"], table.turn) == ("Ann", "Bo")


def test_d8_looking_odds_and_dropping_are_free(delve):
    table = delve("Ann,Bo").play("look", "odds", "x jug", "sheet", "map", "drop hat")
    assert table.turn == "Ann"
    assert table.play("give club to Bo").turn == "Bo"
    assert table.names("gear", "Bo").count("Oak Club of Dusk") == 2


def test_d8_with_one_human_a_command_for_next_turn_ends_this_one_and_runs(delve):
    table = delve().play("north", "north")
    assert table.hero()["room"] == "Vault"
    assert [event.type for event in table.reply.events][:3] == ["waited", "turn_began", "moved"]


def test_d9_heroes_in_the_room_may_come_along(delve):
    table = delve("Ann,Bo,Cy").play("go north without Cy")
    assert [hero["room"] for hero in table.view["heroes"]] == [
        "Salt Chapel",
        "Salt Chapel",
        "Porch",
    ]
    assert "another room" in table.refuses("go south with Cy")
    assert table.play("south").hero("Bo")["room"] == "Porch"


def test_d9_all_may_leave_a_monster_when_the_mover_has_earned_it(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "butter", "", "roll 4", "south")
    assert table.hero("Bo")["room"] == "Porch"


def test_d10_the_monster_attacks_the_hero_who_opened_the_room(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north")
    assert (table.phase, table.last("fight_began").hero) == ("power", "Ann")


def test_d10_an_unhurt_opener_gets_one_more_action_but_not_another_room(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "winter", "", "roll 1")
    assert "already opened a room" in table.refuses("north")
    assert table.play("take rake").turn == "Bo"


def test_d10_so_too_when_there_is_no_monster(delve):
    table = delve("Ann,Bo").play("north")
    assert table.turn == "Ann" and "go north" not in table.choices
    assert table.play("south").turn == "Bo"


def test_d10_a_standing_monster_attacks_whoever_leads_back_in(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "butter", "", "roll 4", "south", "north")
    assert (table.phase, table.last("fight_began").hero) == ("power", "Bo")


def test_d11_an_aggressive_monster_attacks_each_hero_before_any_action(delve):
    table = delve("Ann,Bo", monster=OGRE).play("north", "butter", "", "roll 5")
    assert (table.turn, table.phase) == ("Bo", "power")
    assert "face the monster first" in table.refuses("take rake")


def test_d11_a_passive_monster_attacks_nobody(delve):
    table = delve("Ann,Bo", monster=HERMIT).play("north", "wait", "wait")
    assert table.all("fight_began") == []


def test_d23_a_knocked_out_hero_wakes_at_the_entrance_a_turn_later_with_nothing_lost(delve):
    table = delve("Ann,Bo", monster=OGRE).play("gm take Ann flame", "gm hp Ann 2", "north")
    table.play("signal", "", "roll 6")
    assert table.last("contest").outcome == "knocked_out"
    assert (table.hero()["hp"], table.hero()["room"]) == (0, "Porch")
    table.play("winter", "roll 1", "wait")
    assert (table.last("turn_lost").hero, table.turn, table.hero()["hp"]) == ("Ann", "Bo", 1)
    assert (len(table.hero()["spells"]), len(table.hero()["gear"])) == (4, 3)


def test_d23_until_then_the_hero_cannot_help_follow_or_be_handed_things(delve):
    table = delve("Ann,Bo,Cy").play("gm hp Cy 0")
    assert "knocked out" in table.refuses("give club to Cy")
    assert "knocked out" in table.refuses("go north with Cy")
    assert "knocked out" in table.play("take jug", "winter").refuses("Cy 1")


def test_d23_a_lone_heros_lost_turn_passes_by_itself(delve):
    table = delve().play("gm hp Ann 0")
    assert (table.phase, table.hero()["hp"]) == ("action", 1)


def test_d28_the_gm_hands_the_role_to_the_right_on_reaching_their_own_turn(delve):
    table = delve("Ann,Bo,Cy")
    seen = [(table.play("wait").turn, table.view["gm"]) for _ in range(6)]
    assert seen == [
        ("Bo", "Cy"),
        ("Cy", "Bo"),
        ("Ann", "Bo"),
        ("Bo", "Ann"),
        ("Cy", "Ann"),
        ("Ann", "Cy"),
    ]


def test_d28_the_role_skips_stand_ins(delve):
    assert delve("Ann", stand_ins=2).play("wait", "wait").all("gm_changed") == []
    table = delve("Ann,Bo", stand_ins=1).play("wait", "wait", "wait")
    assert [event.gm for event in table.all("gm_changed")] == ["Ann", "Bo", "Ann"]


def test_d28_a_fixed_gm_has_no_hero_and_keeps_the_role(delve):
    table = delve("Ann,Bo", fixed_gm="Dee").play("wait", "wait", "wait")
    assert (table.view["gm"], len(table.view["heroes"])) == ("Dee", 2)


def test_d29_retiring_gives_a_tally_and_an_epilogue(delve):
    table = delve(monster=OGRE).play("take owl", "north", "winter", "roll 1", "retire")
    (tally,) = table.last("retired").tally
    assert (tally.haul, tally.deeds) == (65, {"rooms": 1, "monsters": 1})
    assert "black pearl" in table.reply.passages[-1].text
    assert (table.reply.over, table.choices) == (True, ())
    assert "is over" in table.refuses("south")

import pytest

from narrator.api import SetupError

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida"]


def table_of(count):
    return ",".join(NAMES[:count])


def test_c1_stand_ins_fill_the_table_up_to_three(cards):
    for players, stand_ins, seats in [(1, 0, 3), (2, 0, 3), (3, 0, 3), (1, 1, 3), (2, 4, 6)]:
        seated = cards(table_of(players), stand_ins=stand_ins).last("seated")
        assert (len(seated.players), len(seated.stand_ins)) == (seats, seats - players)


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (table_of(9), {}, "up to 8 players"),
        (table_of(2), {"stand_ins": 7}, "not 9"),
        ("Ann,Bo,ann", {}, "Two seats are called ann"),
        ("Ann,Bo", {"always_plan": True}, "lone human"),
        ("Ann", {"fixed_gm": "Dee"}, "--gm belongs to the other game"),
        ("Ann", {"rooms": 501}, "1 to 500"),
    ],
)
def test_c1_a_table_that_cannot_be_seated_is_told_why(cards, tmp_path, players, options, reason):
    with pytest.raises(SetupError, match=reason):
        cards(players, save=tmp_path / "game.jsonl", **options)
    assert not (tmp_path / "game.jsonl").exists()


def test_a_stand_in_never_takes_a_players_name(cards):
    players = cards("bot0,bot1,bot2,bot3", stand_ins=4).last("seated").players
    assert len({name.lower() for name in players}) == 8


def test_c2_each_keeps_one_of_two_and_the_other_goes_under_the_deck(cards):
    table = cards(deck={"characters": 5}, dealt=False)
    kept, under = table.last("characters_offered").characters
    table.play("1", "2")
    assert table.character("Ann")["name"] == kept
    first, second, third = table.all("characters_offered")
    assert [offer.player for offer in (first, second, third)] == ["Ann", "Bo", "Cy"]
    assert under not in second.characters and third.characters[1] == under


def test_c2_introductions_go_left_from_the_card_or_in_own_words(cards):
    table = cards(dealt=False).play("1", "1", "1", "", "I am a terror at sea.", "introduce")
    said = [(event.player, event.words) for event in table.all("introduced")]
    assert said == [("Ann", ""), ("Bo", "I am a terror at sea."), ("Cy", "")]
    assert table.phase == "plan"


def test_c3_the_first_gm_is_random_with_the_planner_on_the_right(cards):
    assert {cards(seed=str(seed)).roles for seed in range(20)} == {(0, 2), (1, 0), (2, 1)}


def test_c4_the_number_of_rooms_goes_by_the_table_unless_picked(cards):
    rooms = [cards(table_of(count), dealt=False).view["rooms"] for count in range(3, 9)]
    assert rooms == [6, 8, 10, 6, 7, 8]
    assert cards(rooms=2).view["rooms"] == 2


@pytest.mark.parametrize(
    "order",
    [
        [(0, 2), (2, 0), (1, 2), (0, 1), (2, 0), (1, 2)],
        [(0, 4), (4, 0), (3, 1), (2, 3), (1, 4), (0, 1)],
    ],
)
def test_c13_the_gm_passes_right_and_the_planner_left_skipping_the_gm(cards, order):
    count = order[0][1] + 1
    table = cards(table_of(count), deck={"number": 1})
    first, seen = table.roles[0], []
    for _ in order:
        seen.append(tuple((seat - first) % count for seat in table.roles))
        table.resolve()
    assert seen == order


def test_c14_after_a_failure_the_gm_and_room_stay_and_the_planner_skips_the_gm(cards):
    table = cards(deck={"number": 20})
    (gm, _), room = table.roles, table.view["room"]["name"]
    planners = [table.resolve().roles for _ in range(3)]
    assert planners == [(gm, (gm + step) % 3) for step in (1, 2, 1)]
    assert (table.until("plan").view["room"]["name"], table.view["plan"]) == (room, None)


def test_c15_the_dead_character_is_discarded_and_a_new_one_walks_in(cards):
    table = cards(deck={"number": 20})
    planner = table.view["planner"]
    dead = table.character(planner)["name"]
    table.resolve()
    assert (table.last("character_died").character, table.turn) == (dead, planner)
    offer = table.last("characters_offered").characters
    assert len(offer) == 2 and dead not in offer
    assert offer[1] in table.play("2").told
    assert table.play("").phase == "plan"


def test_c16_empty_decks_are_reshuffled_from_their_discards(cards):
    table = cards(deck={"number": 1, "cards": 8})
    shown = table.resolve().last("plan_resolved").card
    assert [event.deck for event in table.all("reshuffled")] == ["cards"]
    assert shown != table.all("room_revealed")[0].name and len(set(table.items)) == 5

    table = cards(deck={"number": 20, "characters": 4})
    for _ in range(3):
        table.resolve().until("plan")
        assert len({table.character(name)["name"] for name in NAMES[:3]}) == 3
    assert "characters" in {event.deck for event in table.all("reshuffled")}


@pytest.mark.parametrize("deck", [{"cards": 5}, {"characters": 3}])
def test_c16_content_too_small_for_the_table_is_refused_at_the_start(cards, deck):
    with pytest.raises(SetupError, match=r"need at least: \d"):
        cards(deck=deck)


def test_c20_clearing_the_last_room_wins_for_the_whole_table(cards):
    table = cards(rooms=2, deck={"number": 1}).resolve()
    assert not table.reply.over
    assert table.resolve().reply.over and table.last("game_ended").won
    assert "whoever enjoyed it most" in table.screen and table.choices == ()


def test_c21_a_lone_human_may_plan_every_room(cards):
    table = cards("Ann", stand_ins=3, always_plan=True, deck={"number": 1})
    roles = [table.resolve().roles for _ in range(6)]
    assert {planner for _, planner in roles} == {0}
    assert [gm for gm, _ in roles[1:]] == [(gm - 2) % 3 + 1 for gm, _ in roles[:-1]]


def test_c21_planning_every_room_can_be_chosen_while_gm(cards):
    tables = (cards("Ann", seed=str(seed), deck={"number": 20}) for seed in range(30))
    table = next(table for table in tables if table.view["gm"] == "Ann")
    gm, planner = table.play("always plan on").resolve().roles
    assert planner == 0 and gm != 0

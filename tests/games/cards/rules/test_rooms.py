import pytest

from tests.small_deck import ITEMS


def test_c5_a_room_is_the_top_cards_room_and_five_cards_items(cards):
    room = cards().last("room_revealed")
    assert room.objects[0] == ITEMS[int(room.name.split()[1])]
    assert len(set(room.objects)) == 5


def test_c6_the_gm_confirms_a_suggestion_picks_one_or_types_another(cards):
    table = cards(deck={"starred": True})
    assert all(name.endswith("*") for name in table.last("room_revealed").objects)
    assert table.turn == table.view["gm"] and "must say what" in table.refuses("draw")
    suggested = table.reply.proposals[0].reason
    assert "1 to 60" in table.refuses("x" * 61)
    table.play("", "2", "a look of surprise", "fill draw", "y")
    fills = [event.words for event in table.all("item_filled")]
    assert fills[0] == suggested != fills[1] and fills[2:4] == ["a look of surprise", "draw"]
    assert table.items[2] in table.play("We hide behind the surprise.").last("plan_given").uses


def test_c7_a_question_about_what_can_be_seen_is_answered_from_the_card(cards):
    table = cards(deck={"lock": True})
    assert table.play("ask what is the ground made of").told == "Planks."
    assert table.play("How high is the roof?").told == "Low."
    assert table.play("ask about the geese").told == "They march."
    assert "on the sergeant" in table.play("ask can I see a key anywhere?").told
    assert table.phase == "plan"


@pytest.mark.parametrize(
    "question",
    ["what happens if I pull it", "would the floor hold us?", "can we jump it", "will they bite?"],
)
def test_c7_a_question_about_what_would_happen_is_turned_away(cards, question):
    assert "only one way to find out" in cards().refuses(f"ask {question}")


def test_c7_the_gms_answer_stays_true_for_the_rest_of_the_room(cards):
    table = cards(deck={"number": 1})
    assert "answer ..." in table.shows("ask is there a chandelier?")
    assert table.play("answer Two, both lit.").reply.passages[0].source == "gm"
    assert table.play("ask Is there a CHANDELIER").told == "Two, both lit."
    assert "both lit" not in table.resolve().play("ask is there a chandelier?").told


def test_c17_the_gm_sends_back_a_picked_lock_before_the_vote_at_no_cost(cards):
    table = cards(deck={"lock": True})
    before = table.view
    table.play("We ignore the key and pick the lock.")
    assert (table.turn, table.reply.proposals[0].kind) == (before["gm"], "send_back")
    assert "gets the key" in table.refuses("draw")
    assert table.play("send back").view == before
    assert table.play("We bribe the sergeant for the key.").reply.proposals[0].kind == "allow"
    assert "only before the vote" in table.play("", "agree").refuses("send back")


def test_c21_a_stand_in_gm_fills_starred_items_and_only_warns_about_locks(cards):
    table = cards("Ann", always_plan=True, deck={"lock": True, "starred": True})
    assert {event.words for event in table.all("item_filled")} <= {"Gaston", "a furry mint"}
    assert table.play("We pick the lock.").last("plan_allowed").warned
    assert table.phase in ("revise", "draw")
    assert not table.play("undo", "We fetch the key.").last("plan_allowed").warned


def test_c18_a_reset_is_free_and_revives_nobody(cards):
    table = cards(deck={"number": 20})
    item = table.items[0]
    table.play(f"We ride the {item}.").resolve().until("plan")
    before = table.view
    assert before["room"]["items"][0]["spoiled"]
    assert table.play("reset").last("room_reset").restored == (item,)
    assert not table.view["room"]["items"][0]["spoiled"]
    assert {**table.view, "room": None} == {**before, "room": None}


def test_c18_a_plan_that_needs_a_spoiled_item_resets_the_room_first(cards):
    table = cards(deck={"number": 20})
    plan = f"We ride the {table.items[0]}."
    table.play(plan).resolve().until("plan").play(plan)
    assert [event.type for event in table.reply.events] == ["room_reset", "plan_given"]

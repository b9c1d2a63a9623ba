import pytest

from narrator.content.rules import preset
from narrator.games.cards.rules.actions.result import outcome
from tests.games.cards.rules.test_seats import NAMES, table_of


def voters(table, count=3):
    planner = NAMES.index(table.view["planner"])
    return [NAMES[(planner + step) % count] for step in range(1, count)]


def minion(table, player):
    return table.character(player)["minions"][0]["name"]


def test_c8_the_planner_gives_a_plan_in_free_words(cards):
    table = cards()
    item, gift = table.items[1], table.character(table.turn)["gifts"][0]["name"]
    assert table.turn == table.view["planner"]
    for empty in ("", "plan", "plan ...", "   "):
        assert "needs some words" in table.refuses(empty)
    words = f"Look sharp! We hide in the {item.upper()}, then I try {gift}."
    given = table.play(words).last("plan_given")
    assert (given.words, given.uses) == (words, (item, gift))


def test_c9_everyone_else_votes_once_going_left_from_the_planner(cards):
    table = cards(table_of(5))
    assert "Nobody can vote" in table.refuses("agree")
    order, planner = voters(table, 5), table.turn
    table.play("We run.")
    assert "must wait" in table.refuses(f"{order[1]} agrees")
    assert "has no vote" in table.refuses(f"{planner}: challenge Sing.")
    assert "needs a condition" in table.refuses("challenge")
    assert "voted already" in table.play(f"{order[0]} agrees").refuses(f"{order[0]}: agree")
    table.play("all agree")
    assert [event.voter for event in table.all("agreed")] == order
    assert table.view["gm"] in order and table.phase == "draw"


def test_c10_the_challenger_judges_and_earlier_votes_stand(cards):
    table = cards(table_of(5))
    order, planner = voters(table, 5), table.turn
    table.play("We run.", "agree", "challenge It must rhyme.")
    assert (table.turn, table.phase) == (planner, "revise")
    assert table.play("We run, for fun.").turn == order[1]
    strengths = [table.play("cleared").view["plan"]["strength"]]
    strengths.append(table.play("but backwards", "No.  We hop.", "n").view["plan"]["strength"])
    strengths.append(table.play("challenge Blindfold.", "decline").view["plan"]["strength"])
    assert strengths == [10, 10, 10]
    assert "Only a stand-in's verdict" in table.refuses("overrule")


def test_c10_the_clock_is_optional_and_running_out_declines(cards):
    lines = ("We run.", "challenge It must rhyme.")
    assert cards().play(*lines).reply.clock is None
    table = cards(clock=True).play(*lines)
    assert table.reply.clock == 30
    assert table.play("time").last("declined").out_of_time and table.reply.clock is None
    assert table.play("clock off", "challenge Sing.").reply.clock is None


def test_c10_a_human_may_overrule_a_stand_ins_verdict_once(cards):
    table = cards("Ann", always_plan=True, deck={"challenges": 1})
    table.play("We run.").until("revise").play("revise Consider it done.")
    challenger = table.last("judged").challenger
    assert not table.last("judged").cleared
    table.until("draw")
    strength = table.view["plan"]["strength"]
    assert table.play(f"overrule {challenger}").view["plan"]["strength"] == strength + 6
    table.refuses(f"overrule {challenger}")


@pytest.mark.parametrize(
    ("count", "base", "agreement", "cleared"),
    [(3, 6, 3, 6), (4, 6, 2, 4), (5, 6, 1, 3), (6, 7, 1, 2), (7, 6, 1, 2), (8, 4, 1, 2)],
)
def test_c11_strength_is_the_base_with_agreements_and_cleared_challenges(
    cards, count, base, agreement, cleared
):
    table = cards(table_of(count)).play("We run.", "challenge Sing.", "We sing.", "y").resolve()
    result = table.last("plan_resolved")
    assert (result.agreed, result.cleared) == (count - 2, 1)
    assert result.strength == base + (count - 2) * agreement + cleared


@pytest.mark.parametrize(
    ("number", "result"), [(11, "succeeded"), (12, "succeeded"), (13, "failed")]
)
def test_c12_a_plan_works_on_a_number_at_or_under_its_strength(cards, number, result):
    table = cards(deck={"number": number}).resolve()
    drawn = table.last("plan_resolved")
    assert (drawn.strength, drawn.number, drawn.outcome) == (12, number, result)


def test_c12_all_agreeing_gives_50_to_60_percent_and_all_cleared_85_to_90():
    def odds(strength):
        return 5 * sum(outcome(number, strength) == "succeeded" for number in range(1, 21))

    for players, column in preset("book").cards.chart.items():
        assert 50 <= odds(column.base + (players - 1) * column.agreement) <= 60
        assert 85 <= odds(column.base + (players - 1) * column.cleared) <= 90


def test_undoing_the_draw_is_a_peek_and_shows_the_same_card(cards):
    table = cards(deck={"cards": 8}).resolve()
    first = table.last("plan_resolved")
    assert table.play("undo", "draw").last("plan_resolved") == first and table.view["peeks"] == 1


def test_c13_c14_the_gm_may_narrate_in_their_own_words(cards):
    table = cards(deck={"number": 20}).until("draw").play("narrate")
    assert "The plan fails" in table.screen and not table.reply.passages
    assert (table.phase, table.turn) == ("narrate", table.view["gm"])
    [passage] = table.play("A {{ piano }} lands.").reply.passages
    assert (passage.text, passage.source) == ("A {{ piano }} lands.", "gm")
    assert table.all("character_died") and "A {{ piano }} lands." in table.play("retire").told


def test_c19_another_players_minion_needs_consent(cards):
    table = cards(deck={"minions": True})
    owner, planner = voters(table)[1], table.turn
    assert table.play(f"My {minion(table, planner)} goes first.").phase == "vote"
    plan = f"The {minion(table, owner)} goes first."
    assert (table.play("undo", plan).phase, table.turn) == ("consent", owner)
    assert (table.play("n").phase, table.turn, table.view["plan"]) == ("plan", planner, None)
    assert table.play(plan, "y").phase == "vote"
    assert table.play("challenge Sing.", f"The {minion(table, owner)} sings.").phase == "judge"


def test_c19_a_refused_minion_takes_back_the_revision_and_not_the_plan(cards):
    table = cards(deck={"minions": True})
    borrowed = minion(table, voters(table)[1])
    table.play("We run.", "challenge Sing.", f"The {borrowed} sings.", "refuse")
    assert (table.phase, table.view["plan"]["words"]) == ("revise", "We run.")


def test_c19_minding_a_minion_for_a_challenge_needs_no_consent(cards):
    table = cards(deck={"minions": True})
    minded = minion(table, voters(table)[1])
    table.play("We run.", f"challenge Keep the {minded} dry.", f"I wrap up the {minded}.")
    assert table.phase == "judge"


def test_c19_minions_are_brought_along_and_leave_with_a_dead_owner(cards):
    table = cards(deck={"minions": True, "number": 20})
    lost = minion(table, table.turn)
    assert "Minions to bring along" in table.screen and lost in table.screen
    assert table.resolve().last("character_died").minions == (lost,)
    assert lost not in table.until("plan").screen


def test_c19_a_refusal_is_not_got_round_by_a_challenge(cards):
    table = cards(deck={"minions": True})
    borrowed = minion(table, voters(table)[1])
    table.play(f"We throw the {borrowed}.", "n", "We run.", f"challenge Mind the {borrowed}.")
    assert table.play(f"We throw the {borrowed}.").phase == "consent"


def test_overrule_with_no_name_never_takes_a_cleared_challenge_away(cards):
    table = cards("Ann", always_plan=True, deck={"challenges": 1})
    table.play(f"We ride the {table.items[0]}.", "We hope.").until("draw")
    assert [vote["cleared"] for vote in table.view["plan"]["votes"]] == [False, True]
    assert table.play("overrule").view["plan"]["strength"] == 18
    assert "name its judge" in table.refuses("overrule")


def test_a_gm_who_is_to_narrate_can_see_the_result_again(cards):
    table = cards(deck={"number": 20}).until("draw").play("narrate")
    assert "The card showed 20, so the plan failed." in table.shows("look")

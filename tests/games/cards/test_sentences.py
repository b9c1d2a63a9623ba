"""Votes, verdicts, plans and chatter in players' own words."""

import pytest


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("Sounds good to me", "agreed"),
        ("I can't see anything wrong with it", "agreed"),
        ("Terrible plan, but I love it", "agreed"),
        ("Nice idea, but the door is too small", "challenged"),
        ("that only works if nobody sneezes", "challenged"),
        ("that will not work", "challenged"),
    ],
)
def test_a_vote(cards, line, event):
    assert cards().play("We run.", line).reply.events[0].type == event


@pytest.mark.parametrize(
    ("line", "cleared"),
    [
        ("ha, I'll allow it", True),
        ("I still don't like it, but fine", True),
        ("Nice try but not good enough", False),
        ("yeah, no, that doesn't fix it", False),
    ],
)
def test_a_verdict(cards, line, cleared):
    table = cards().play("We run.", "challenge Sing.", "We sing.", line)
    assert table.last("judged").cleared is cleared


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("I've got nothing", "declined"),
        ("nah, I'm sticking with the original plan", "declined"),
        ("We pass the tuba along and surrender to the geese", "revised"),
        ("No problem, we hop", "revised"),
    ],
)
def test_giving_up_is_no_revision(cards, line, event):
    assert cards().play("We run.", "challenge Sing.", line).reply.events[0].type == event


@pytest.mark.parametrize(
    "line", ["hang on, I'm still thinking", "brb", "why is it always my turn?"]
)
def test_chatter_is_no_plan_unless_confirmed(cards, line):
    table = cards()
    assert "Is that your plan?" in table.refuses(line)
    assert table.play("y").last("plan_given").words == line


@pytest.mark.parametrize(
    "line",
    ["We don't really need the {0}, we ride the {1}", "The {0} is useless so we ride the {1}",
     "No {0} for us: we ride the {1}"],
)  # fmt: skip
def test_a_thing_that_is_ruled_out_is_not_used(cards, line):
    table = cards()
    assert table.play(line.format(*table.items)).view["plan"]["uses"] == [table.items[1]]


def test_denying_that_a_thing_exists_does_not_clear_a_challenge_about_it(cards):
    def cleared(seed, revision):
        table = cards("Ann", always_plan=True, deck={"challenges": 1}, seed=str(seed))
        subject = table.play(f"We ride the {table.items[0]}.").last("challenged").subject
        return table.play(f"revise {revision} {subject}").all("judged")[0].cleared

    assert any(cleared(seed, "We hide behind the") for seed in range(8))
    assert not any(cleared(seed, "There is no") for seed in range(8))


def test_a_question_about_the_game_gets_its_page(cards):
    table = cards()
    assert "%" in table.shows("what are our chances?") and table.reply.events == ()


def test_a_question_is_no_vote_and_chatter_draws_no_card(cards):
    table = cards().play("We run.")
    table.refuses("Could we do it without hurting the geese?")
    table.until("draw").refuses("I can't think of anything")
    assert table.play("ok, draw the card").all("plan_resolved")


def test_a_starred_item_is_not_named_for_the_whole_sentence(cards):
    def filled(line):
        return cards(deck={"starred": True}).play(line).view["room"]["items"]

    assert filled("Let's make it a giraffe, I think") == filled("a giraffe")
    assert filled("the second one") == filled("2")

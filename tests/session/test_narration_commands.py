import re

import pytest

from narrator.api import Game
from narrator.language.topics import topics_in
from narrator.language.veils import Veils
from narrator.narration.voices import Style
from narrator.session.seating import Seating
from tests.chat_server import obliges
from tests.session.test_promises import generous
from tests.small_level import OGRE
from tests.tables import Table, fake_model, play_out

STUNG = ("take jug", "wall: like a veil", "roll 6")


def test_retake_tells_the_same_result_again_with_the_note(delve):
    model, client = fake_model(obliges)
    table = delve(model=model).play(*STUNG)
    first, view = table.reply.passages[-1], table.view
    [second] = table.play("retake shorter, please").reply.passages
    assert second.text != first.text and second.source == "model"
    assert (table.reply.events, table.view) == ((), view)
    assert (
        '"shorter, please"' in client.requests[-2].user and "stays up" in client.requests[-2].user
    )


def test_the_built_in_narrator_retakes_with_other_lines(delve):
    table = delve().play(*STUNG)
    first = table.reply.passages[-1].text
    assert table.play("retake").reply.passages[0].text != first
    assert "cannot follow a note" in table.shows("retake in rhyme")


def test_an_edit_replaces_any_passage_and_is_what_resume_and_the_model_see(delve, tmp_path):
    model, client = fake_model(obliges)
    table = delve(save=tmp_path / "game.jsonl", model=model).play("take owl")
    table.play("edit A {{ tooth }} [gleams].", "edit 1: Down we go.")
    assert [(p.text, p.source) for p in table.reply.passages] == [("Down we go.", "gm")]
    assert "colon" in table.refuses("edit 2 owls hoot") and "1 to 3" in table.refuses("edit 4: No.")
    table.play("rest", "undo").game.close()
    assert "[gleams]" in client.requests[-2].user
    with Game.resume(tmp_path / "game.jsonl") as game:
        resumed = Table(game)
        assert "A {{ tooth }} [gleams]." in resumed.screen and "Down we go." in resumed.shows(
            "edit"
        )
        assert resumed.play("retake").reply.passages[0].source == "built-in"


def test_why_shows_each_prompt_its_reply_and_the_checks(delve):
    replies = iter(["Sure! Ann is unharmed."])
    model, client = fake_model(
        lambda request: ("stays up" in request.user and next(replies, None)) or obliges(request)
    )
    table = delve(model=model).play(*STUNG)
    passage, why = table.reply.passages[-1].text, table.shows("why")
    for part in ("like a veil", "Sure! Ann is", "turned down", passage, '"hurt"', "Checks: passed"):
        assert part in why
    assert client.requests[0].system.splitlines()[0] in why
    assert "never given to a model" in table.play("undo", "undo").shows("why")
    assert "No model is named" in delve().shows("why")


def test_a_veil_retakes_the_last_passage_and_survives_undo_and_resume(delve, tmp_path):
    table = delve(save=tmp_path / "game.jsonl").play("take jug")
    assert "wasp" in table.screen.lower()
    assert "wasp" not in table.play("veil Wasps").reply.passages[0].text.lower()
    table.play("undo").game.close()
    with Game.resume(tmp_path / "game.jsonl") as game:
        resumed = Table(game)
        assert not any("wasp" in resumed.shows(line).lower() for line in STUNG)
        assert (
            "wasp" in resumed.play("unveil wasps", "undo", "undo", "undo").shows("take jug").lower()
        )


def test_a_veil_binds_the_model(delve):
    def answer(request):
        return obliges(request) if request.schema else obliges(request) + " Cobwebs hang about."

    model, client = fake_model(answer)
    table = delve(monster=OGRE, model=model).play("veil spiders and ogres")
    assert table.reply.passages[0].source == "built-in"
    assert '["spiders", "ogres"]' in client.requests[-1].user
    assert "obweb" not in table.shows("why")
    asked = len(client.requests)
    assert "ogre" not in table.shows("north").lower() and len(client.requests) == asked


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_topics_from_the_settings_stay_out_of_a_whole_game(game):
    def told(*veils):
        played = Game.start(Seating(auto=True), game=game, seed="3", style=Style(veils=veils))
        replies = play_out(played)
        words = " ".join(block.text for reply in replies for block in reply.screen).lower()
        return [reply.events for reply in replies], words

    (events, plain), (same_events, veiled) = told(), told("wall", "floor", "head")
    assert events == same_events
    for word in (" wall ", " floor ", " head "):
        assert word in plain and word not in veiled


def test_earlier_rulings_on_the_same_power_and_threat_show_as_precedent(delve):
    table = delve(monster=OGRE).play("north", "wall")
    assert table.reply.precedents == ()
    table.play("grant effectiveness", "roll 6", "wall")
    assert table.reply.precedents == (
        "Precedent: for Wall of Smoke against Cellar Ogre, Ann granted effectiveness.",
    )
    assert "Precedent" in table.screen
    assert table.play("undo", "winter").reply.precedents == ()
    assert table.play("undo", "undo", "undo", "undo", "wall").reply.precedents == ()


def test_a_refused_proposal_and_a_ruling_on_an_idea_are_precedents_too(delve):
    table = delve().play("try whistling", "rule disallowed", "try whistling")
    assert "ruled `disallowed`" in table.screen
    table = delve(monster=OGRE, model=fake_model(generous)[0]).play(
        "north", "wall", "roll 6", "wall"
    )
    assert "Ann refused effectiveness." in table.screen


def test_usage_counts_what_was_spent_even_if_it_was_undone(delve):
    model, client = fake_model(obliges, prices=(1000, 2000))
    table = delve(model=model).play(*STUNG)
    before = table.shows("usage")
    assert f"Requests: {len(client.requests)}." in before and "3 of 4 passages (75%)" in before
    spent_in, spent_out = map(int, re.search(r"(\d+) in, (\d+) out", before).groups())
    assert f"Cost: {(spent_in + 2 * spent_out) / 1000:.4f}" in before
    assert table.play("undo").shows("usage").splitlines()[0] == before.splitlines()[0]
    assert "Cost" not in delve(model=fake_model(obliges)[0]).shows("usage")


def test_the_token_cap_hands_over_for_good_and_holds_after_resume(delve, tmp_path):
    model, client = fake_model(obliges, token_cap=1500)
    table = delve(model=model, save=tmp_path / "game.jsonl")
    replies = [table.play("rest").reply for _ in range(12)]
    sources = [reply.passages[0].source for reply in replies]
    assert sources == sorted(sources, reverse=True) and {*sources} == {"model", "built-in"}
    assert sum("cap of 1,500" in block.text for r in replies for block in r.screen) == 1
    table.game.close()
    model, client = fake_model(obliges, token_cap=1500)
    with Game.resume(tmp_path / "game.jsonl", model=model) as game:
        assert game.send("rest").passages[0].source == "built-in" and not client.requests


@pytest.mark.parametrize(
    ("topic", "veiled", "spared"),
    [
        ("ghosts", "A ghostly bailiff", "A host"),
        ("knife", "The knives skim in", "The knights"),
        ("babies", "An enormous baby", "A babble"),
        ("boxes", "A box", "A boxer"),
        ("fire", "A campfire", "A fir"),
        ("no more spiders, please", "A cobweb", "No more, please"),
    ],
)
def test_a_veil_covers_a_words_forms(topic, veiled, spared):
    veils = Veils(tuple(topics_in(topic)))
    assert veils.touch(veiled) and not veils.touch(spared)


def test_a_veil_covers_refusals_proposals_and_the_passages_in_sight(delve):
    table = delve(monster=OGRE).play("veil jugs", "veil swarms")
    assert "jug" not in table.refuses("take zzz")
    assert table.play("take 1", "wall").reply.proposals[0].reason == "Smoke calms a [veiled]."
    table = delve(monster=OGRE).play("north", "veil ogres")
    assert len(table.reply.passages) == 2 and "ogre" not in table.shows("passages").lower()

import json
from dataclasses import replace

from narrator import Game
from narrator.content.entries import Line
from narrator.llm.prompts import size
from tests import small_level
from tests.chat_server import is_a_read_back, obliges
from tests.small_level import HERMIT, OGRE
from tests.tables import Table, fake_model


def last_prompt(client):
    return next(request.user for request in reversed(client.requests) if not request.schema)


def named_hildreth(request):
    return (
        '"Hildreth," says the hermit.'
        if '- words: "Your name?"' in request.user and not request.schema
        else obliges(request)
    )


def test_a_monster_recalls_its_words_and_its_trade_after_leaving_and_resuming(delve, tmp_path):
    save = tmp_path / "game.jsonl"
    table = delve(monster=HERMIT, model=fake_model(named_hildreth)[0], save=save)
    table.play("take owl", "north", "talk Your name?", "chats")
    offer = next(line for line in table.choices if line.startswith("trade"))
    table.play(offer, "refuses", "south", "rest").game.close()
    model, client = fake_model(obliges)
    with Game.resume(save, model=model) as game:
        Table(game).play("north", "talk Who were you again?", "chats")
    read_back = next(filter(is_a_read_back, reversed(client.requests)))
    for prompt in (last_prompt(client), read_back.user):
        assert "Hildreth" in prompt and "turned down Ann's" in prompt


def test_a_long_conversation_keeps_its_start_and_what_is_asked_about_in_a_fixed_size(delve):
    model, client = fake_model(named_hildreth, token_cap=0)
    table, sizes = delve(monster=HERMIT, model=model).play("north", "talk Your name?", "chats"), []
    for turn in range(60):
        table.play(
            "talk I keep a heron." if turn == 20 else f"talk Lovely weather, {turn}.", "chats"
        )
        sizes.append(size(client.requests[-2]))
    table.play("talk Do you recall my heron?", "chats")
    assert "Hildreth" in last_prompt(client) and "I keep a heron" in last_prompt(client)
    assert max(sizes[30:]) <= 1.02 * sizes[15]


def test_what_was_undone_is_forgotten(delve):
    model, client = fake_model(named_hildreth)
    table = delve(monster=HERMIT, model=model).play("north", "talk Your name?", "chats")
    table.play("undo", "undo", "talk Hello.", "chats")
    assert "Hildreth" not in last_prompt(client)


def test_a_line_that_an_idea_has_made_false_is_not_told(delve, monkeypatch):
    level = small_level.level

    def with_a_window(*arguments):
        built = level(*arguments)
        lines = {"again": (Line(text="The window still gleams."),)}
        place = built.rooms[0].place.model_copy(update={"text": "A window gleams.", "lines": lines})
        return replace(built, rooms=(replace(built.rooms[0], place=place), *built.rooms[1:]))

    monkeypatch.setattr(small_level, "level", with_a_window)
    assert "still gleams" in delve().play("north").shows("south")
    table = delve().play("try I smash the window", "story", "north")
    assert "still gleams" not in table.shows("south") and "I smash the window" in table.shows(
        "look"
    )


def test_the_adviser_knows_the_hero_and_the_scene_and_the_epilogue_the_story(delve):
    model, client = fake_model(obliges)
    table = delve(monster=OGRE, model=model).play("north", "wall")
    assert 'Hero: "Ann (they)' in client.requests[-1].user and "Room: " in client.requests[-1].user
    table.play("roll 1", "try I sing to the walls", "story", "retire")
    assert all(words in last_prompt(client) for words in ("Ann beat the", "I sing to the walls"))


def test_the_way_that_a_thing_is_taken_reaches_the_telling_and_a_retake(delve):
    model, client = fake_model(obliges)
    table = delve(model=model).play("I snatch the owl with a flourish")
    assert "with a flourish" in last_prompt(client)
    client.requests.clear()
    table.play("retake")
    assert "with a flourish" in last_prompt(client)


def test_a_failed_plan_knows_its_revisions(cards):
    model, client = fake_model(obliges)
    table = cards(deck={"number": 20}, model=model)
    table.play("We run.", "challenge Sing.", "revise We yodel.", "y").resolve()
    assert any("yodel" in each.user and "plan fails" in each.user for each in client.requests)


def test_a_model_may_propose_to_overrule_and_casts_no_vote(cards):
    def played(model):
        table = cards("Ann", stand_ins=2, always_plan=True, model=model, seed="4")
        while not any(not each.cleared for each in table.all("judged")):
            table.play(
                "revise Whatever."
                if table.view["phase"] == "revise"
                else "We run."
                if table.view["phase"] == "plan"
                else table.choices[0]
            )
        return table

    table, plain = played(fake_model(obliges)[0]), played(None)
    assert [each.kind for each in table.reply.proposals] == ["overrule"]
    assert table.view == plain.view and not plain.reply.proposals
    assert '"holds": true' in table.shows("why proposal")


def test_why_says_when_advice_was_turned_down(delve):
    verdict = {"reason": "The die will be a six.", "award": True}
    foretelling = json.dumps({"effectiveness": verdict, "synergy": verdict})
    model, _ = fake_model(lambda r: foretelling if "The danger" in r.user else obliges(r))
    table = delve(monster=OGRE, model=model).play("north", "wall")
    assert "turned down" in table.shows("why proposal") and "No such" in table.shows(
        "why proposal 2"
    )
    assert "what sort of place" in table.shows("why 1")

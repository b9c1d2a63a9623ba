import json
from concurrent.futures import Future

import pytest

from narrator import Game, describe_room
from narrator.llm.auditions import Audition, Auditioner
from narrator.llm.requests import ModelFailed
from tests.chat_server import is_a_read_back, obliges
from tests.small_level import OGRE
from tests.tables import fake_model


def rubber_stamp(request):
    """Finds no fault and grants every bonus, but reads lines well."""
    reply = obliges(request)
    if is_a_read_back(request):
        return json.dumps({**json.loads(reply), "claims": []})
    return reply.replace("false", "true")


def auditioned(answer, **settings):
    return fake_model(answer, audition=True, **settings)


def settled(table):
    table.game._recorder.narrators._jobs.wait("advising delve", 60)
    return table.play("wait")


def notices(*replies):
    return [block.text for reply in replies for block in reply.screen if block.kind == "notice"]


def is_a_case(request):
    return "Odile" in request.user or "Cheese Vault" in request.user


def test_a_good_model_tells_the_opening_and_is_not_auditioned_twice(delve):
    model, client = auditioned(obliges)
    table = delve(model=model)
    assert {passage.source for passage in table.reply.passages} == {"model"}
    told = notices(table.reply, settled(table).reply, table.play("wait").reply)
    assert told == ["fake tells the story, advises the GM and reads unclear lines."]
    assert f"Requests: {len(client.requests)}." in table.shows("usage")
    again, client = auditioned(obliges)
    assert delve(model=again).reply.passages[0].source == "model"
    assert not any(map(is_a_case, client.requests))


def test_a_model_that_passes_everything_gets_only_the_job_that_it_earned(delve):
    model, client = auditioned(rubber_stamp)
    table = delve(model=model, monster=OGRE)
    opening = table.reply
    (told,) = notices(opening, settled(table).reply)
    assert told.startswith("fake reads unclear lines. The rest is built in")
    asked = len(client.requests)
    table.play("north", "wall")
    assert {each.source for each in (*opening.passages, *table.reply.proposals)} <= {"built-in"}
    assert len(client.requests) == asked and "not earned" in table.shows("why 1")
    assert sum(map(is_a_read_back, client.requests)) < 9
    assert not any(request.schema is None for request in client.requests)


def test_a_batch_is_not_given_to_a_model_that_failed():
    assert (
        describe_room("a cellar", model=auditioned(rubber_stamp)[0]).passages[0].source
        == "built-in"
    )


def test_a_verdict_is_stored_before_anyone_can_act_on_it():
    verdicts, seen = {}, []
    audition = Audition("telling", lambda: [lambda ask: True], 0)
    model = auditioned(obliges)[0]
    held = Auditioner(
        model, [audition], verdicts, lambda _: 60, lambda new: seen.append(([*new], [*verdicts]))
    )
    assert held.done.wait(60)
    assert seen == [(["telling"], [])] and verdicts["telling"].passed


def test_a_slow_model_tells_only_what_answers_a_player(delve, home):
    settled(delve(model=auditioned(obliges)[0]))
    (file,) = home.rglob("auditions/*.json")
    verdicts = json.loads(file.read_text())
    verdicts["telling"]["seconds"], verdicts["advising delve"]["passed"] = 15, False
    file.write_text(json.dumps(verdicts))
    table = delve(model=auditioned(obliges)[0], monster=OGRE)
    assert {passage.source for passage in table.reply.passages} == {"built-in"}
    assert "advises" not in notices(table.reply)[0]
    table.play("north", "wall: I duck behind it", "roll 1")
    assert table.reply.passages[0].source == "model"


@pytest.mark.parametrize("cause", ["bad_key", "unreachable"])
def test_a_server_that_fails_is_told_of_once_and_gets_no_verdict(delve, home, cause):
    model, client = auditioned(lambda _: ModelFailed(cause))
    table = delve(model=model)
    assert len(notices(table.reply, table.play("rest").reply)) == len(client.requests) == 1
    assert not [*home.rglob("auditions/*")]


def test_a_stalled_audition_holds_up_neither_the_game_nor_its_end():
    model, client = auditioned(obliges, passage_seconds=0.2)
    client.submit = lambda *_: stalled
    stalled = Future()
    with Game.start(model=model) as game:
        assert {passage.source for passage in game.opening.passages} == {"built-in"}
    assert stalled.cancelled()


def test_auditions_count_against_the_cap(delve):
    model, client = auditioned(obliges, token_cap=900)
    table = delve(model=model)
    assert "cap of 900" in " ".join(notices(table.reply, table.play("rest").reply))
    assert len(client.requests) < 8


def test_an_audition_ends_as_soon_as_the_model_is_plainly_too_slow(delve, home):
    settled(delve(model=auditioned(obliges, proposal_seconds=1e-9)[0]))
    verdict = json.loads(next(home.rglob("auditions/*.json")).read_text())["advising delve"]
    assert not verdict["passed"] and verdict["right"] == verdict["asked"]

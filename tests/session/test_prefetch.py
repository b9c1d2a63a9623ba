from concurrent.futures import Future
from contextlib import contextmanager
from threading import Event
from typing import get_args

import pytest

from narrator.games.delve.rules.heroes import Trait
from narrator.llm.requests import ModelFailed
from narrator.session.reply import Audience
from tests.chat_server import obliges
from tests.small_level import KIT, OGRE
from tests.tables import catch_up, fake_model


class Watcher(Audience):
    waits = 0

    @contextmanager
    def waiting(self):
        self.waits += 1
        yield


def thinking(table, model, *lines):
    for line in lines:
        catch_up(model)
        table.play(line)
    return table


@pytest.mark.parametrize("ending", [["roll"], ["grant effectiveness", "roll"]])
def test_a_new_room_and_a_result_are_ready_before_they_are_needed(delve, ending):
    (model, _), watcher = fake_model(obliges, look_ahead=True), Watcher()
    table = delve(monster=OGRE, real_dice=False, model=model, audience=watcher)
    waits = watcher.waits
    assert thinking(table, model, "north").reply.passages[0].source == "model"
    assert watcher.waits == waits
    thinking(table, model, "flame")
    assert watcher.waits == waits + 1  # for the proposal
    assert {p.source for p in thinking(table, model, *ending).reply.passages[:1]} == {"model"}
    assert watcher.waits == waits + 1


def test_a_plans_result_and_the_next_room_are_ready_at_the_draw(cards):
    (model, _), watcher = fake_model(obliges, look_ahead=True), Watcher()
    table = cards(deck={"number": 1}, model=model, audience=watcher).until("draw")
    waits = watcher.waits
    assert [p.source for p in thinking(table, model, "draw").reply.passages] == ["model"] * 2
    assert watcher.waits == waits


def test_what_never_comes_true_is_neither_shown_nor_saved(delve, tmp_path):
    model, client = fake_model(obliges, look_ahead=True)
    table = delve(model=model, save=tmp_path / "game.jsonl")
    thinking(table, model, "look", "why", "usage")
    assert any("Workshop" in request.user for request in client.requests)
    assert (tmp_path / "game.jsonl").read_text().count('"beat":"room"') == 1


def test_nothing_before_the_roll_depends_on_the_die(delve):
    def answer(request):
        # One result fails the checks and another breaks the server, and neither may show.
        if "stays up" in request.user:
            return "Ann is unharmed."
        return ModelFailed("server_error") if "held off" in request.user else obliges(request)

    shown, faces = set(), set()
    kit = {**KIT, "traits": dict.fromkeys(get_args(Trait), "plain")}
    for seed in range(40):
        model, _ = fake_model(answer, look_ahead=True, prices=(1, 2))
        table = delve(seed=str(seed), monster=OGRE, real_dice=False, model=model, kit=kit)
        thinking(table, model, "north", "edit The ogre looms.", "wall")
        seen = [thinking(table, model, line).screen for line in ("usage", "why", "undo", "usage")]
        shown.add((seen[0], seen[1], seen[3], table.play("wall").reply.proposals))
        faces.add(table.play("roll").last("contest").die)
    assert (len(shown), len(faces)) == (1, 6)


def test_look_ahead_gives_way_to_the_request_that_a_player_is_waiting_for(delve):
    model, client = fake_model(obliges, look_ahead=True)
    stalled, began, submit = Future(), Event(), client.submit

    def one_slot(request, seconds, tally):
        if request.user.count("Describe this room") and "pewter jug" not in request.user:
            began.set()
            return stalled
        assert not began.is_set() or stalled.cancelled()
        return submit(request, seconds, tally)

    client.submit = one_slot
    table = delve(model=model)
    assert began.wait(10)
    assert table.play("take owl").reply.passages[0].source == "model"
    assert stalled.cancelled()


def test_guesses_are_counted_in_the_end_and_never_double_the_requests(delve):
    def requests(look_ahead):
        model, client = fake_model(obliges, look_ahead=look_ahead)
        table = delve(monster=OGRE, real_dice=False, model=model)
        thinking(table, model, "north", *["wall", "undo", "flame", "undo"] * 3, "winter", "roll")
        catch_up(model)
        assert f"Requests: {len(client.requests)}." in table.shows("usage")
        return len(client.requests)

    assert requests(False) < requests(True) <= 2 * requests(False)

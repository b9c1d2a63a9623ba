import time
from concurrent.futures import Future
from threading import Barrier, Lock

import pytest

from narrator.content.pack import core_pack
from narrator.content.rules import preset
from narrator.games import prep_adapter
from narrator.llm.requests import ModelFailed
from narrator.prep.job import Prep
from narrator.publishing.writer import Writer
from narrator.session.seating import Seating
from tests.chat_server import chat_server, obliges
from tests.cli.test_commands import replies, run
from tests.prep.test_prep import load
from tests.tables import fake_model


def prepare(out, model, rooms=12, seed="1", **options):
    prep = Prep(out, core_pack(), prep_adapter, Writer(model, **options), lambda _: False, "book")
    return prep.afresh("delve", seed, preset("book").with_rooms(rooms), Seating())


def test_rooms_are_written_at_the_same_time_and_from_no_secret(tmp_path):
    together = Barrier(4, timeout=10)
    model, client = fake_model(lambda request: together.wait() * "" + obliges(request))
    assert "wrote 4 of 4" in prepare(tmp_path, model, rooms=4)
    traps = [
        o["trap"]
        for r in load(tmp_path / "dungeon.yaml")["rooms"]
        for o in r["objects"]
        if "trap" in o
    ]
    assert traps and not any(trap["name"] in r.user for trap in traps for r in client.requests)


def test_a_server_that_takes_one_at_a_time_gets_one_at_a_time(tmp_path):
    slot = Lock()

    def answer(request):
        if not slot.acquire(blocking=False):
            return ModelFailed("busy")
        time.sleep(0.02)
        slot.release()
        return obliges(request)

    model, client = fake_model(answer)
    assert "wrote 12 of 12" in prepare(tmp_path, model) and len(client.requests) < 32


def test_an_interrupted_run_goes_on_without_paying_again(tmp_path):
    def stop_half_way(done, _):
        if done == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prepare(tmp_path, fake_model(obliges)[0], seed=None, progress=stop_half_way)
    assert [path.name for path in tmp_path.iterdir()] == [".unfinished"]
    model, client = fake_model(obliges)
    assert "wrote 12 of 12" in prepare(tmp_path, model, seed=None)
    assert len(client.requests) == 12 and not (tmp_path / ".unfinished").exists()


def test_the_summary_names_the_rooms_that_fell_back_and_only_those_are_asked_again(tmp_path):
    prepare(tmp_path / "plain", None)
    third = load(tmp_path / "plain" / "dungeon.yaml")["rooms"][2]
    model, _ = fake_model(lambda r: "Sure!" if f'"{third["name"]}"' in r.user else obliges(r))
    assert "stands in for room 3." in prepare(tmp_path / "told", model)
    assert (
        third["objects"][0]["name"]
        in load(tmp_path / "told" / "dungeon.yaml")["rooms"][2]["read_aloud"]
    )
    model, client = fake_model(obliges)
    assert "wrote 12 of 12" in prepare(tmp_path / "told", model) and len(client.requests) == 2


@pytest.mark.parametrize(
    ("answer", "settings", "trouble", "most_requests"),
    [
        (obliges, {"batch_token_cap": 2000}, "batch_token_cap", 11),
        (lambda _: ModelFailed("unreachable"), {}, "Cannot reach", 8),
        (lambda _: ModelFailed("bad_key"), {}, "API key", 4),
    ],
)
def test_a_batch_gives_up_in_time_and_still_writes_everything(
    tmp_path, answer, settings, trouble, most_requests
):
    model, client = fake_model(answer, **settings)
    assert trouble in prepare(tmp_path, model) and len(client.requests) <= most_requests
    assert all(room["read_aloud"] for room in load(tmp_path / "dungeon.yaml")["rooms"])


def test_a_batch_has_its_own_deadline(tmp_path):
    (model, client), stalled = fake_model(obliges, batch_seconds=0.2), []
    client.submit = lambda *_: stalled.append(Future()) or stalled[-1]
    assert "batch_seconds" in prepare(tmp_path, model)
    assert stalled and all(future.cancelled() for future in stalled)


def test_a_prepared_room_costs_no_model_call_in_play(tmp_path):
    with chat_server() as (url, bodies):
        flags = ("--model", "tiny", "--base-url", url)
        assert run("prep", "--out", str(tmp_path), "--rooms", "3", *flags).exit_code == 0
        assert run("prep", "--from", str(tmp_path), *flags).exit_code == 0
        opening = replies(
            "play", "--dungeon", str(tmp_path / "dungeon.yaml"), *flags, lines="look\n"
        )[0]
    assert len(bodies) == 6
    assert (
        opening["passages"][-1]["text"] == load(tmp_path / "dungeon.yaml")["rooms"][0]["read_aloud"]
    )

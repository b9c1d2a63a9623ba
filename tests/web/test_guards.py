import json
import stat
from dataclasses import replace
from html.parser import HTMLParser

import httpx
import pytest

from narrator.web import guards, server
from narrator.web.links import Links
from narrator.web.pages import Pages
from narrator.web.table import MOST_STREAMS
from tests.cli.test_commands import run
from tests.small_level import HERMIT, OBJECTS, OGRE, TOOTH, WASPS
from tests.web.serving import served

NASTY = """<script>alert(1)</script>"'><img src=x onerror=1>{{7*7}}"""


def test_no_byte_for_a_player_or_the_stage_depends_on_a_secret(at_a_delve):
    swapped = tuple(
        replace(each, trap=None if each.trap else WASPS, prize=TOOTH if each.trap else None)
        for each in OBJECTS
    )
    links = Links(seats={name: name * 9 for name in ("Ann", "Bo", "Dee")})

    def sent(objects, monster):
        table, seen = at_a_delve(objects=objects, monster=monster, fixed_gm="Dee"), {}
        table.table.links = links.model_copy(deep=True)
        moves = "Ann: x jug|Ann: odds|Bo: secrets|Ann: east|Ann: take rake|Bo: west|Bo: why"
        for move in moves.split("|"):
            seat, line = move.split(": ")
            seen.setdefault(seat, []).append(table.play(seat, line).text)
            for who in ("Ann", "Bo", "Dee", "stage", "join", "host"):
                link = table.link(who)
                update = Pages(table.table).view(links.visitor(link[1:]))
                answers = (table.client.get(link + way) for way in ("", "/reply", "/earlier/9"))
                seen.setdefault(who, []).extend([update, *((a.text, a.headers) for a in answers)])
        return seen

    first, second = sent(OBJECTS, OGRE), sent(swapped, HERMIT)
    assert first.pop("Dee") != second.pop("Dee") and first == second


def test_only_a_fixed_gm_sees_secrets_and_only_the_host_sees_links(at_a_delve):
    table = at_a_delve(fixed_gm="Dee", seed="unguessable")
    assert all(secret in table.page("Dee") for secret in ("Wasp Fountain", "Lair", "Damp Dragon"))
    assert "Wasp Fountain" not in at_a_delve().page("Bo")  # the GM, for now
    everyone = ("Ann", "Bo", "Dee", "stage", "join", "host")
    for who in everyone:
        page = table.page(who) + table.client.get(f"{table.link(who)}/reply").text
        shown = {each for each in everyone if table.link(each)[1:] in page}
        assert shown == ({*everyone} if who == "host" else {who}) and "unguessable" not in page


@pytest.mark.parametrize("who", ["stage", "join", "host"])
def test_only_a_seat_can_play(at_a_delve, who):
    table = at_a_delve()
    assert table.play(who, "take owl").status_code == 403
    assert table.client.post(f"{table.link(who)}/send", json={"line": "wait"}).status_code == 403
    assert table.act("stage", "relink", name="Ann").status_code == 403
    assert "waiting for Ann" in table.play("Bo", "I take the owl").text
    assert table.view["haul"] == 0


def test_a_replaced_link_stops_working(at_a_delve):
    table = at_a_delve()
    old = table.link("Ann")
    table.act("host", "relink", name="Ann")
    assert table.client.get(old).status_code == 404 and table.plays("Ann: take owl")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "192.168.1.20:8642"}, 200),
        ({"host": "[::1]:8642", "origin": "http://[::1]:8642"}, 200),
        ({"host": "rebound.example"}, 403),
        ({"host": "localhost.example"}, 403),
        ({"host": "["}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://localhost:9"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(at_a_delve, headers, status):
    table = at_a_delve()
    response = table.client.post(f"{table.link('Ann')}/send", json={"line": "l"}, headers=headers)
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"x" * 20_000, 413), (b"{", 400), (b'{"line": 1}', 400), (b"\xff", 400), (b"[" * 9000, 400)],
)
def test_a_bad_body_is_refused(at_a_delve, body, status):
    table = at_a_delve()
    for way in ("send", "act"):
        assert table.client.post(f"{table.link('Ann')}/{way}", content=body).status_code == status


def test_one_links_flood_is_refused_and_the_others_play_on(at_a_delve, monkeypatch):
    monkeypatch.setattr(guards, "monotonic", lambda: 1000)
    monkeypatch.setattr(guards, "BURST", 5)
    table = at_a_delve()
    statuses = [table.client.get(f"{table.link('Bo')}/reply").status_code for _ in range(7)]
    assert (statuses[3], statuses[-1]) == (200, 429) and table.plays("Ann: wait")


def test_what_is_typed_stays_text(at_a_delve):
    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert not [name for name, _ in attributes if name.startswith("on") or name == "style"]
            assert tag not in ("script", "img") or dict(attributes)["src"].startswith("static/")

    name = NASTY[:40]
    table = at_a_delve(f"{name},Bo")
    for line in (f"say {NASTY}", f"x {NASTY}", f"mark chapter {NASTY}", f"try {NASTY}"):
        Tags().feed(table.play(name, line).json()["html"])
    table.plays(f"Bo: edit: {NASTY}")
    for who in (name, "Bo", "stage", "join", "host"):
        Tags().feed(table.page(who))
    assert "{{7*7}}" in table.page("stage")


def test_a_killed_server_comes_back_at_the_same_links(tmp_path, home):
    save = tmp_path / "game.jsonl"
    with served("--port", 0, "--players", "Ann,Bo", "--gm", "Dee", "--save", save) as links:
        assert links["join"].startswith("http://127.0.0.1:") and len(links["seats"]) == 3
        reply = httpx.post(f"{links['seats']['Ann']}/send", json={"line": "say Hello!"}).json()
        assert reply["error"] is None and "seed" not in reply["view"]
    with served("--resume", save) as again:
        assert again == links and "Hello!" in httpx.get(links["stage"]).text
    [kept] = (home / "tables").iterdir()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert links["stage"].rpartition("/")[2] not in save.read_text("utf-8")
    assert len(json.loads(save.read_text("utf-8").splitlines()[0])["seed"]) == 32


def test_a_move_is_pushed_and_one_stream_too_many_closes_the_oldest():
    with served("--port", 0, "--players", "Ann") as links, httpx.Client(timeout=30) as client:
        seat = links["seats"]["Ann"]
        request = client.build_request("GET", f"{seat}/events")
        first = client.send(request, stream=True).iter_lines()
        assert "parts" in next(first)
        client.post(f"{seat}/send", json={"line": "say Hello!"})
        assert any("Hello!" in line for line in first)
        streams = [client.send(request, stream=True) for _ in range(MOST_STREAMS["seat"])]
        assert not any("Hello!" in line for line in first) and streams[-1].status_code == 200


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_this_machine_alone_unless_told(monkeypatch, lan, host):
    monkeypatch.setattr(server.socket, "create_server", lambda address: address)
    assert server.listen(None, 0, lan=lan) == (host, 8642)


@pytest.mark.parametrize(
    "flags",
    [
        ("--url", "table.example"),
        ("--resume", "x", "--seed", "1"),
        ("cards", "--gm", "Dee", "--players", "Ann"),
    ],
)
def test_wrong_flags_are_refused_before_it_listens(flags):
    assert run("serve", *flags).exit_code == 2

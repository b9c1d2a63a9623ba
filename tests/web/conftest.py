import html
import re
from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

from narrator.web.app import application
from narrator.web.table import Table

ADDRESS = "http://localhost"


class Visitors:
    """Everyone at one table, by seat or by `join`, `stage` and `host`."""

    def __init__(self, table, client):
        self.table, self.client = table, client

    def link(self, who):
        links = self.table.links
        return f"/{links.seats[who] if who in links.seats else getattr(links, who)}"

    def page(self, who):
        response = self.client.get(self.link(who))
        assert response.status_code == 200
        return response.text

    def lines(self, who):
        moves = self.page(who).partition('id="moves"')[2].partition('id="secrets"')[0]
        return [html.unescape(line) for line in re.findall(r'data-line="(.*?)"', moves)]

    def act(self, who, do, **fields):
        return self.client.post(f"{self.link(who)}/act", json={"do": do, **fields})

    def play(self, who, line, at=None):
        return self.act(who, "play", line=line, at=at or self.table.sitting.version)

    def plays(self, *moves):
        for move in moves:
            outcome = self.play(*move.split(": ", 1)).json()
            assert outcome.get("done"), (move, outcome)
        return self

    @property
    def view(self):
        return self.client.get(f"{self.link('stage')}/reply").json()["view"]


@pytest.fixture
def serve(tmp_path):
    """Serves a game or a lobby, with no socket."""
    with ExitStack() as stack:

        def start(opening):
            table = Table(opening, tmp_path / "tables")
            table.address = ADDRESS
            stack.callback(table.close)
            client = stack.enter_context(TestClient(application(table), ADDRESS))
            if table.sitting:
                client.portal.call(table.open)
            return Visitors(table, client)

        yield start


@pytest.fixture
def at_a_delve(delve, serve, tmp_path):
    saves = (tmp_path / f"{number}.jsonl" for number in range(9))
    return lambda players="Ann,Bo", **options: serve(
        delve(players, save=next(saves), **{"real_dice": False, **options}).game
    )

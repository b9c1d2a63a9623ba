"""Players' sentences, spliced and mistyped, and said in whatever phase the game has reached."""

import json
import random

import pytest

from narrator.api import Game
from narrator.content.rules import preset
from narrator.session.seating import Player, Seating
from tests.cli.test_commands import run
from tests.cli.test_fuzz import ROUNDS
from tests.journal.test_released_formats import FIXTURES

pytestmark = pytest.mark.slow

JOINS = [" ", ", ", " and ", ". ", " then ", "; ", ": ", " but don't ", "? ", ' "', " except "]


def garbled(lines, names, luck):
    words = luck.choice(JOINS).join(luck.choices(lines, k=luck.randrange(1, 4))).split()
    for _ in range(luck.randrange(3)):
        at = luck.randrange(len(words) + 1)
        slip = [word[::-1] for word in words[at : at + 1]]
        words[at : at + 1] = luck.choice([[], slip, [luck.choice(names)], [luck.choice(JOINS)]])
    return " ".join(words)


@pytest.mark.parametrize(
    ("game", "rules", "names"),
    [("delve", "saga", "Ann"), ("delve", "book", "Ann Bo"), ("cards", "book", "Ann Bo Cy")],
)
def test_no_sentence_breaks_a_game(tmp_path, game, rules, names):
    files = sorted(FIXTURES.glob("cases/sentences/*/sentences.jsonl"))
    lines = [json.loads(line)["line"] for file in files for line in file.read_bytes().splitlines()]
    luck, save = random.Random(f"{game} {rules}"), tmp_path / "game.jsonl"
    seating = Seating(tuple(map(Player, names.split())))
    with Game.start(seating, game=game, seed="1", rules=preset(rules), save=save) as played:
        reply = played.opening
        for _ in range(ROUNDS * 8):
            line = garbled(lines, played.vocabulary[1] or ["it"], luck)
            reply = played.send(luck.choice(reply.choices) if luck.random() < 0.2 else line)
            assert reply.screen or reply.events, line
            while reply.over:
                reply = played.send("undo")
            assert reply.choices, line
        assert played.steps > ROUNDS
    assert run("verify", str(save)).exit_code == 0

"""Seeded random play: no crash, no dead end, and a refused line changes nothing."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from narrator.api import Game
from narrator.content.rules import preset
from narrator.content.wording import config_yaml
from narrator.session.seating import Player, Seating
from tests.tables import Keyboard, Table, seeds

TABLES = {
    "alone": Seating((Player("Ann"),)),
    "companions": Seating((Player("Ann"),), stand_ins=2),
    "three": Seating((Player("Ann"), Player("Ann Marie"), Player("Bo"))),
    "mixed": Seating((Player("Ann"), Player("Bo")), stand_ins=1, real_dice=True),
    "fixed gm": Seating((Player("Ann"),), stand_ins=1, fixed_gm="Dee"),
    "odd names": Seating(
        tuple(map(Player, ["go", "1", "a; b: c", "Ωμέγα", "🐉", "{{ x }}", "I", "to"]))
    ),
}
VERBS = [word for words in config_yaml("words/delve/verbs")["verbs"].values() for word in words]
GLUE = ["with", "to", "and", ":", ";", ",", "alone", "1", "2", "6", "0", "99", "y", "all", "undo"]
SMALL = preset("book").model_copy(
    update={"delve": preset("book").delve.model_copy(update={"rooms": 6})}
)


def stray_line(table, luck):
    hero = luck.choice(table.view["heroes"])["name"]
    names = table.game.vocabulary[1]
    return luck.choice(
        [
            " ".join([luck.choice(VERBS), *luck.choices(names + GLUE, k=luck.randrange(4))]),
            " ".join(luck.choices(names + GLUE, k=luck.randrange(4))),
            f"{hero}, {luck.choice(table.choices)}",
            f"gm hp {hero} {luck.randrange(6)}",
            f"gm give {hero} {luck.choice(['spell', 'gear', 'treasure', 'head Cap ep 2'])}",
            f"gm take {hero} {luck.choice(names)}",
            luck.choice(
                [
                    f"gm move {hero}",
                    f"{hero}, stay",
                    f"{hero}, come",
                    "gm calm",
                    "gm remove",
                    "undo",
                    "y",
                    "",
                    "again",
                    "map",
                    "look",
                    "odds",
                ]
            ),
        ]
    )


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("seating", TABLES)
def test_every_choice_is_accepted_and_stray_lines_break_nothing(seating, seed, tmp_path):
    luck, save = random.Random(f"{seating}{seed}"), tmp_path / "game.jsonl"
    audience = Keyboard() if seed % 2 else None
    with Game.start(
        TABLES[seating], seed=str(seed), rules=SMALL, save=save, audience=audience
    ) as game:
        table = Table(game)
        for _ in range(250):
            moves = [choice for choice in table.choices if choice != "retire"]
            assert moves, "a dead end"
            table.play(luck.choice(moves))
            assert table.reply.events or "no help" in moves or table.phase == "die"
            if luck.random() < 0.5:
                saved, reply = save.stat().st_size, game.send(stray_line(table, luck))
                reply = game.send("y") if reply.prompt == "(y/n) > " else reply
                if reply.error:
                    assert (reply.events, reply.view, save.stat().st_size) == (
                        (),
                        table.view,
                        saved,
                    )
                table.reply = game.send("undo") if reply.over else reply
            assert all(
                0 <= hero["hp"] <= 5 and len(hero["spells"]) <= 5 for hero in table.view["heroes"]
            )
    with Game.resume(save, audience=audience) as resumed:
        assert (resumed.opening.view, resumed.opening.choices) == (table.view, table.choices)


@settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["", *VERBS]), st.text(st.characters(), max_size=40))
def test_any_text_in_any_phase_gets_a_printable_answer(delve, verb, text):
    for lead_up in (
        [],
        ["take jug"],
        ["take jug", "1"],
        ["take jug", "1", ""],
        ["take boots"],
        ["try it"],
    ):
        reply = delve("Ann,Bo").play(*lead_up).game.send(f"{verb} {text}")
        assert reply.choices or reply.over
        assert not any("\x1b" in block.text for block in reply.screen)
        reply.model_dump_json()

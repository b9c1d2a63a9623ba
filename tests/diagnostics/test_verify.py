import json
import re
import shutil

import pytest

from narrator import Game
from narrator.content.wording import config_yaml
from tests.cli.test_commands import run
from tests.small_level import OGRE
from tests.tables import CardTable


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


def alter(save, kind, change):
    """Changes the first event of that kind, and returns its step's number."""
    records = [json.loads(line) for line in save.read_text("utf-8").splitlines()]
    step, event = next((r, e) for r in records for e in r.get("events", ()) if e["type"] == kind)
    change(event)
    save.write_text("".join(json.dumps(record) + "\n" for record in records))
    return step["number"]


@pytest.mark.parametrize(
    ("game", "kind", "change"),
    [
        ("delve", "contest", lambda e: e.update(die=e["die"] % 6 + 1)),
        ("delve", "contest", lambda e: e.update(damage=e["damage"] + 1)),
        ("delve", "treasure_gained", lambda e: e.update(value=9999)),
        ("delve", "gear_equipped", lambda e: e.update(ep=9)),
        ("delve", "party_formed", lambda e: e["heroes"][0].update(hp=50)),
        ("delve", "party_formed", lambda e: e["heroes"][0]["spells"][4].update(ep=5)),
        ("cards", "plan_resolved", lambda e: e.update(number=e["number"] % 20 + 1)),
        ("cards", "plan_resolved", lambda e: e.update(strength=20)),
        ("cards", "roles_passed", lambda e: e.update(gm=e["planner"], planner=e["gm"])),
    ],
)
def test_the_first_altered_step_is_named(save, game, kind, change):
    run("play", game, "--auto", "--seed", "1", "--rooms", "5", "--save", str(save))
    assert run("verify", str(save)).exit_code == 0
    number, result = alter(save, kind, change), run("verify", str(save))
    assert result.exit_code == 1 and f"step {number} (line" in result.stderr


def test_typed_dice_overrides_and_peeks_are_listed_as_such(delve, save):
    table = delve(save=save, monster=OGRE).play(
        "take jug", "wall", "roll 6", "undo", "gm give Ann treasure"
    )
    table.play("roll 1", "say Phew.", "gm hp Ann 3").game.close()
    result = run("verify", str(save))
    assert result.exit_code == 0, result.output
    remarks = result.stdout.splitlines()[1:]
    for remark, words in zip(
        remarks, ["die, 6", "a peek", "override, bestow", "die, 1", "override, set hp"], strict=True
    ):
        assert words in remark
    save.write_text(save.read_text("utf-8").replace('"peek":true', '"peek":false'), "utf-8")
    assert "misstates" in run("verify", str(save)).stderr


def test_a_gift_must_be_worth_what_the_gm_typed(delve, save):
    delve(save=save).play("gm give Ann ruby worth 50").game.close()
    save.write_bytes(save.read_bytes().replace(b'"amount":50', b'"amount":49'))
    assert "step 2" in run("verify", str(save)).stderr


def test_a_save_verifies_whatever_the_word_lists_say(save, monkeypatch):
    with Game.start(game="cards", seed="1", save=save) as game:
        CardTable(game).until("over")
    said = set(re.findall("[a-z]+", save.read_text("utf-8")))
    for name, word_list in (("words/common", "small"), ("words/cards/phrases", "everyday")):
        monkeypatch.setitem(config_yaml(name), word_list, said)
    assert run("verify", str(save)).exit_code == 0


def enrich(save):
    text = re.sub(r'"value":\d+', '"value":99999', save.read_text("utf-8"))
    save.write_text(re.sub(r'.*"type":"retire".*\n(?s:.*)', "", text), "utf-8")


def test_content_that_the_same_packs_do_not_deal_is_an_alteration(save):
    run("play", "--auto", "--seed", "1", "--rooms", "3", "--save", str(save))
    enrich(save)
    result = run("verify", str(save))
    assert result.exit_code == 1 and "step 1 " in result.stderr


@pytest.mark.parametrize(
    "flags",
    [
        ["--auto"], ["--auto", "--players", "Ann,Bo", "--stand-ins", "1"], ["--stand-ins", "2"],
        ["--players", "Ann (she),Bo", "--first-gm", "Ann"], ["--gm", "Dee", "--dice", "real"],
        ["cards"], ["cards", "--auto", "--rooms", "1", "--players", "Ann"],
        ["cards", "--players", "Ann", "--clock", "--always-plan"],
    ],
    ids=" ".join,
)  # fmt: skip
def test_any_tables_whole_deal_follows_from_the_seed(save, flags):
    run("play", *flags, "--save", str(save))
    assert "All follow from the seed, by" in run("verify", str(save)).stdout


def test_what_cannot_be_checked_is_said_to_be_taken_on_trust(save, tmp_path):
    pack, prepared = tmp_path / "pack", tmp_path / "prepared.jsonl"
    run("pack", "new", str(pack))
    run("play", "--auto", "--seed", "1", "--rooms", "3", "--pack", str(pack), "--save", str(save))
    shutil.rmtree(pack)
    run("prep", "--out", str(tmp_path), "--rooms", "2")
    run("play", "--dungeon", str(tmp_path), "--save", str(prepared))
    for path, what in ((save, "the content dealt at step"), (prepared, "the prepared dungeon")):
        said = run("verify", str(path)).stdout
        assert f"Taken on trust: {what}" in said and "All follow" not in said

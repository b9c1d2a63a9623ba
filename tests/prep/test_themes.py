"""--theme: choosing a known theme, and having a model write a pack. Replies here are made up."""

import json
import re
import signal
import subprocess
from itertools import count
from threading import Event

import pytest
import yaml

from narrator.content.pack import core_pack
from narrator.content.themes import in_set
from narrator.content.user_packs import load_packs
from tests.chat_server import chat_server
from tests.cli.test_commands import NARRATOR, run

PREMISE = "a haunted submarine"
REQUESTS = {"delve": 90, "cards": 42}
_SERIAL = count()


def made_up(schema, field=""):
    if "properties" in schema:
        return {key: made_up(shape, key) for key, shape in schema["properties"].items()}
    if "minItems" in schema:
        return [f"{field} no{next(_SERIAL)}" for _ in range(schema["minItems"])]
    if "items" in schema:
        return [made_up(schema["items"], field)]
    if schema["type"] == "boolean":
        return False
    if "enum" in schema:
        return schema["enum"][0]
    if field == "name":
        return f"Deep no{next(_SERIAL)}"
    return " ".join(["It drips", *re.findall(r"\[\w+\]", schema["description"])[:1]]) + "."


def prompt_of(body):
    return body["messages"][-1]["content"]


def for_the_pack(bodies):
    return [body for body in bodies if prompt_of(body).startswith("The premise")]


def author(change=lambda prompt, reply: reply):
    """A server that writes a valid pack, but for what `change` makes of each reply."""

    def quirk(body, _):
        if not for_the_pack([body]):
            return None
        reply = change(prompt_of(body), made_up(body["response_format"]["json_schema"]["schema"]))
        if isinstance(reply, tuple):
            return reply
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
        usage = {"prompt_tokens": 500, "completion_tokens": 100}
        return 200, {"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}

    return chat_server(quirk=quirk)


def with_model(*arguments, theme=PREMISE, **options):
    with author(**options) as (url, bodies):
        result = run(*map(str, arguments), "--theme", theme, "--model", "m", "--base-url", url)
    return result, for_the_pack(bodies)


def said(result):
    return " ".join(re.sub("[\u2500-\u257f]", " ", result.output).split())


def dungeon(out):
    return yaml.safe_load((out / "dungeon.yaml").read_bytes())


def pack_in(parent, game="delve"):
    return parent / "packs" / f"haunted-submarine-{game}"


def events(save, kind):
    steps = map(json.loads, save.read_text("utf-8").splitlines())
    return [event for step in steps for event in step.get("events", ()) if event["type"] == kind]


def settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(text)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.mark.parametrize("word", ["KITCHENS", "kitchen", "the endless kitchens", "a kitchen sink"])
def test_a_word_of_its_name_picks_a_theme(out, word):
    result = run("prep", "--out", str(out), "--seed", "2", "--rooms", "3", "--theme", word)
    assert dungeon(out)["title"] == "The Endless Kitchens"
    assert ("nearest theme" in result.output) == ("sink" in word)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "--theme", "submarine"], "The themes: The Buried Gardens, The Drowned Abbey"),
        (["play", "cards", "--theme", "abbey"], "Far too far, Mind the step, Open plan"),
        (["play", "--theme", "the"], "could be The Buried Gardens, The Drowned Abbey"),
        (["play", "--theme", "?!"], "Give a word"),
        (["play", "--theme", "abbey", "--dungeon", "d.yaml"], "With --dungeon"),
        (["prep", "--theme", "abbey", "--from", "notes.md"], "With --from"),
    ],
)
def test_a_theme_that_cannot_be_used_is_explained(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2 and message in said(result)


def test_a_rules_file_cannot_set_a_theme(tmp_path):
    (tmp_path / "r.toml").write_text('[delve]\ntheme = "abbey"')
    assert "Choose one with --theme" in run("play", "--rules", str(tmp_path / "r.toml")).output


def test_a_themed_delve_resumes_and_verifies_and_its_header_cannot_be_changed(tmp_path):
    save = tmp_path / "s.jsonl"
    run("play", "--seed", "2", "--theme", "abbey", "--save", str(save), lines="wait\n")
    assert events(save, "level_entered")[0]["name"] == "The Drowned Abbey"
    assert run("resume", str(save), lines="wait\n").exit_code == 0
    verified = run("verify", str(save))
    assert verified.exit_code == 0 and "book" in verified.output
    save.write_text(save.read_text("utf-8").replace("The Drowned Abbey", "The Weather Works", 1))
    assert run("verify", str(save)).exit_code == 1


def test_a_save_without_a_theme_does_not_mention_one(tmp_path):
    run("play", "--save", str(tmp_path / "s.jsonl"))
    assert "theme" not in json.loads((tmp_path / "s.jsonl").open().readline())["rules"]["delve"]


def test_a_set_of_cards_is_dealt_first(tmp_path, out):
    save, pack = tmp_path / "s.jsonl", core_pack("cards")
    cards, cast = in_set(pack.cards, "Open plan"), in_set(pack.characters, "Open plan")
    run("play", "cards", "--auto", "--rooms", "3", "--theme", "OPEN", "--save", str(save))
    run("prep", "cards", "--out", str(out), "--theme", "plan")
    assert len(cards) == 40 and run("verify", str(save)).exit_code == 0
    assert {event["name"] for event in events(save, "room_revealed")[:3]} <= cards
    assert events(save, "character_drawn")[0]["character"]["name"] in cast
    assert {room["name"] for room in dungeon(out)["rooms"]} <= cards


def test_a_given_packs_theme_can_be_picked(tmp_path, out):
    (tmp_path / "p").mkdir()
    (tmp_path / "p" / "a.yaml").write_text("themes: [{name: Gravy Works, text: Brown.}]")
    flags = "prep", "--out", str(out), "--rooms", "2", "--pack", str(tmp_path / "p"), "--theme"
    assert "Gravy Works or The Weather Works" in said(run(*flags, "works"))
    assert run(*flags, "gravy").output.startswith("Gravy Works")


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_a_premise_becomes_a_pack_that_is_dealt_from_and_used_again(out, home, tmp_path, game):
    result, asked = with_model("prep", game, "--out", out)
    assert len(asked) == REQUESTS[game] and "fills in" not in result.output
    assert str(pack_in(out, game)) in result.stdout and "20 of" in result.stderr
    assert run("pack", "check", str(pack_in(out, game))).exit_code == 0
    assert dungeon(out)["packs"] == [f"packs/haunted-submarine-{game}"]
    assert all(re.search(r" no\d", room["name"]) for room in dungeon(out)["rooms"])
    again, asked = with_model("prep", game, "--out", tmp_path / "b", theme="Haunted submarine!")
    assert again.exit_code == 0 and not asked

    save = tmp_path / "s.jsonl"
    played = run("play", game, "--auto", "--rooms", "3", "--theme", PREMISE, "--save", str(save))
    assert str(pack_in(home, game)) in played.stderr and "{{" not in played.output
    assert all(re.search(r" no\d", room["name"]) for room in events(save, "room_revealed"))
    assert run("verify", str(save)).exit_code == 0


def test_play_writes_its_pack_in_the_data_folder_and_a_shared_word_is_no_match(home):
    result, asked = with_model("play", "--json", theme="a drowned pirate ship")
    assert json.loads(result.stdout)["view"] and len(asked) == REQUESTS["delve"]
    assert (home / "packs" / "drowned-pirate-ship-delve" / "pack.yaml").exists()
    looks = [
        body["messages"]
        for body in asked
        if re.search('object looks|lower case, like "pew', prompt_of(body))
    ]
    assert len(looks) == 33 and not re.search("(?i)trap|treasure", str(looks))


@pytest.mark.parametrize("theme", ["abbey", "kitchns"])
def test_a_known_theme_or_a_slip_costs_nothing(out, theme):
    result, asked = with_model("prep", "--out", out, "--rooms", 2, theme=theme)
    assert not asked and ("Did you mean The Endless" in said(result)) == (theme == "kitchns")


def test_a_fault_is_named_for_a_second_try_and_the_core_fills_what_still_fails(out):
    def change(prompt, reply):
        if "this trap" in prompt and "not a known tag" not in prompt:
            return {**reply, "weak_to": [{"key": "torpedo", "value": "Bang."}]}
        return "I would rather not." if "the ruler of this place, its" in prompt else reply

    result, asked = with_model("prep", "--out", out, change=change)
    assert len(asked) == REQUESTS["delve"] + 11 and "did not write: boss (1)." in result.output
    assert sum(bool(trap.pack) for trap in load_packs([pack_in(out)]).traps) == 10
    monsters = [room["monster"] for room in dungeon(out)["rooms"] if "monster" in room]
    [boss] = [monster["name"] for monster in monsters if monster["temper"] == "boss"]
    assert boss in [each.name for each in core_pack().bosses]


def test_names_neither_repeat_nor_replace_the_cores(out):
    def change(prompt, reply):
        names = ["notched sword", "Bell", "the bell", "{{ x }}", 7, None]
        return {"look": names} if "look" in reply else reply

    result, _ = with_model("prep", "--out", out, "--rooms", 2, change=change)
    assert [look.name for look in load_packs([pack_in(out)]).looks if look.pack] == ["Bell"]
    assert "looks (31)" in result.output


def test_a_models_text_stays_text(out):
    odd = 'a: [b] #1 *x &y !!python/object "\\ <script>alert(1)</script> %s'
    bad = ["{{ 7*7 }}", "{% for a in b %}", "x" * 5000, ["a"], {"a": {"b": 1}}, None, "[hero]"]

    def change(prompt, reply):
        if "object looks" in prompt:
            return {**reply, "text": bad[next(_SERIAL) % len(bad)]}
        if "spots" in reply:
            extra = {"theme": "x", "feature": "lair", "read_aloud": "x", "name": "x"}
            return {**reply, **extra, "text": f"{odd}\n\x1b---\nstandalone: true"}
        return reply

    result, _ = with_model("prep", "--out", out, change=change)
    pack = load_packs([pack_in(out)])
    rooms = [room for room in pack.rooms if room.pack]
    assert {room.text for room in rooms} == {f"{odd} --- standalone: true"}
    assert [room.feature for room in rooms].count("lair") == 1 and len(rooms) == 14
    assert "looks (32)" in result.output and not any(look.pack for look in pack.looks)
    played = run("play", "--theme", PREMISE)
    assert "<script>alert(1)</script> %s" in said(played)


def test_veiled_topics_are_kept_out(out, home):
    settings(home, 'veils = ["spiders"]')

    def change(prompt, reply):
        if "look" in reply:
            reply["look"][0] = "spider brooch"
        return {**reply, "sound": "A spider scuttles."} if "this trap" in prompt else reply

    result, asked = with_model("prep", "--out", out, "--rooms", 2, change=change)
    assert all("spiders" in body["messages"][0]["content"] for body in asked)
    assert "spider" not in (pack_in(out) / "pack.yaml").read_text("utf-8")
    assert "looks (1), traps (10)" in result.output
    refused, asked = with_model("play", theme="a spider farm")
    assert refused.exit_code == 1 and "veils" in refused.output and not asked


@pytest.mark.parametrize("reply", ["No.", "{}", (404, {"error": {"message": "no model m"}})])
def test_a_model_that_writes_nothing_usable_fails_and_another_is_asked_afresh(out, reply):
    result, _ = with_model("prep", "--out", out, change=lambda *_: reply)
    assert result.exit_code == 1 and "nothing usable" in result.stderr
    assert not list(out.rglob("*.yaml"))
    assert len(with_model("prep", "--out", out, "--rooms", 2)[1]) == REQUESTS["delve"]


def test_after_ctrl_c_only_the_rest_is_paid_for(out):
    answers, stalled, over = count(), Event(), Event()

    def change(prompt, reply):
        if next(answers) >= 40:
            stalled.set()
            over.wait(20)
        return reply

    with author(change) as (url, _):
        flags = "--out", str(out), "--theme", PREMISE, "--model", "m", "--base-url", url
        with subprocess.Popen(
            [*NARRATOR, "prep", *flags],
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        ) as process:
            assert stalled.wait(60) and any("40 of" in line for line in process.stderr)
            process.send_signal(signal.SIGINT)
            assert "is kept" in process.stderr.read()
        over.set()
    result, asked = with_model("prep", "--out", out, "--rooms", 2)
    assert len(asked) == REQUESTS["delve"] - 40 and "wrote 83 entries" in result.output


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_pack_cut_short_by_the_cap_is_finished_later_unless_edited(out, home, is_edited):
    settings(home, "batch_token_cap = 20000")
    result, first = with_model("prep", "--out", out)
    assert "cap of 20,000 tokens" in result.output and "fills in" in result.output
    for_rooms, for_pack = re.findall(r"and ([\d,]+) tokens", result.output)
    assert int(for_rooms.replace(",", "")) + int(for_pack.replace(",", "")) <= 20000
    file = pack_in(out) / "pack.yaml"
    text = file.read_text("utf-8") + "# Mine.\n" * is_edited
    file.write_text(text, "utf-8")
    settings(home, "")
    result, second = with_model("prep", "--out", out, "--rooms", 2, "--force")
    assert len(second) == (0 if is_edited else REQUESTS["delve"] - len(first))
    assert result.exit_code == 0 and (file.read_text("utf-8") == text) == is_edited


def test_a_pack_that_appears_while_the_model_writes_is_not_replaced(out):
    def change(prompt, reply):
        (pack_in(out) / "pack.yaml").write_text("# Mine.")
        return reply

    result, _ = with_model("prep", "--out", out, change=change)
    assert result.exit_code == 1 and (pack_in(out) / "pack.yaml").read_text() == "# Mine."

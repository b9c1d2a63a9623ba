"""Mangled files are used or refused in plain words, and are never changed by a refusal.

FUZZ_ROUNDS sets how many of each kind are tried.
"""

import json
import os
import random
import re
import shutil

import pytest

from tests.cli.test_commands import run
from tests.journal.test_released_formats import FIXTURES

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "25"))

ODD_VALUES = [
    None, True, 0, -1, 7, 10**30, 1.5, "", " ", "no", "Ann", "north", "{{ 9**(9**7) }}", "{{ hero",
    "\x1b[31m", "\ud800", "🐉", "x" * 5000, [], {}, [[]], [None], [1, 2], ["a"], {"name": "a"},
]  # fmt: skip
ODD_BYTES = [
    b"\0",
    b"\xff",
    b"\n",
    b"\t",
    b": ",
    b"- ",
    b"[",
    b"{",
    b'"',
    b"#",
    b"&a ",
    b"*a",
    b"=",
]
SETTINGS = """\
voice = "noir"
veils = ["spiders", "drowning"]
passage_seconds = 20
look_ahead = true
token_cap = 1000
price_in = 0.5
base_url = "http://127.0.0.1:9/v1"
"""
RULES = """\
base = "perilous"
[delve]
hit_points = 5
starting_spells = [5, 4, 3]
starting_gear = [2]
rooms = 3
rooms_per_loop = 2
trap_chance = 0.5
monster_share = 0.5
slots = {weapon = 1}
dice = {trap = -2, gear = -1}
[cards]
rooms = 2
cards_to_a_room = 5
characters_offered = 2
chart = {3 = {base = 9, agreement = 2}}
"""
MARKDOWN_NOTES = """\
# My dungeon
## 1. Flooded crypt
Knee-deep water.
- Object: bronze bell
- Monster: a pike
- Trap: bell: drops the ceiling
"""
YAML_NOTES = """\
title: My dungeon
rooms:
  - name: Flooded crypt
    text: Knee-deep water.
    objects: [bronze bell, oar]
    monster: a pike
    traps:
      bell: drops the ceiling
"""
CAST = """\
voices:
  narrator: bm_george 0.95
server_voices:
  narrator: onyx
  Ann: nova 1.1
say:
  Ann: ahn
"""


def mangled_bytes(data, luck):
    at, lines = luck.randrange(len(data)), data.splitlines(keepends=True)
    line = luck.randrange(len(lines))
    return luck.choice(
        [
            data[:at],
            data[:at] + luck.choice(ODD_BYTES) + data[at:],
            data[:at] + data[at + luck.randrange(1, 40) :],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join([*lines[:line], luck.choice(lines), *lines[line:]]),
        ]
    )


def mangled_text(data, luck):
    """Mostly one odd value, which gets past the parser to the code behind it."""
    if luck.random() < 0.3:
        return mangled_bytes(data, luck)
    value = luck.choice(list(re.finditer(rb"(?<=[:=] )[^\n]+|\b\d+\b", data)))
    return (
        data[: value.start()] + json.dumps(luck.choice(ODD_VALUES)).encode() + data[value.end() :]
    )


def mangled_save(data, luck):
    if luck.random() < 0.2:
        return mangled_bytes(data, luck)
    records = [json.loads(line) for line in data.splitlines()]
    spoil(luck.choice(records[:2] if luck.random() < 0.3 else records), luck)
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()


def mangled_json(data, luck):
    if luck.random() < 0.2:
        return mangled_bytes(data, luck)
    spoil(document := json.loads(data), luck)
    return json.dumps(document).encode()


def spoil(value, luck):
    """Puts one odd value somewhere inside."""
    while value and isinstance(value, dict | list):
        holder, keys = value, list(value) if isinstance(value, dict) else range(len(value))
        key = "events" if "events" in keys and luck.random() < 0.7 else luck.choice(keys)
        value = holder[key] if luck.random() < 0.9 else None
    alike = [odd for odd in ODD_VALUES if type(odd) is type(holder[key])]
    holder[key] = luck.choice(alike if alike and luck.random() < 0.8 else ODD_VALUES)


def fuzz(path, clean, mangle, *commands, lines=""):
    path.parent.mkdir(exist_ok=True)
    statuses = set()
    for at in range(ROUNDS + 1):
        data = mangle(clean, random.Random(at)) if at else clean
        for command in commands:
            path.write_bytes(data)
            result = run(*map(str, command), lines=lines)
            statuses.add(result.exit_code)
            assert "\x1b" not in result.output, at
            assert at or not result.exit_code, result.output
            if result.exit_code:
                assert result.stderr.strip() and path.read_bytes().startswith(data), at
    assert statuses <= {0, 1, 2}


@pytest.mark.parametrize("name", ["delve-perilous", "cards-unfinished"])
def test_saves(tmp_path, name):
    save, clean = tmp_path / "game.jsonl", FIXTURES / "saves" / "format-1" / f"{name}.jsonl"
    commands = [("resume", save), ("verify", save), ("script", save, "--secrets"), ("saves",)]
    lines = "look\nparty\nmap\nretake\n1\ny\n\nagree\ntake 1\nnorth\nundo\nundo\nundo\nretire\n"
    fuzz(save, clean.read_bytes(), mangled_save, *commands, lines=lines)


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_packs(tmp_path, game):
    pack = shutil.copytree(FIXTURES / "packs" / "format-1", tmp_path / "pack")
    (pack / "pack.yaml").write_text(f"standalone: {game == 'delve'}")
    file, play = pack / f"{game}.yaml", ("play", game, "--auto", "--seed", 1, "--rooms", 2)
    fuzz(file, file.read_bytes(), mangled_text, ("pack", "check", pack), (*play, "--pack", pack))


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_dungeons(tmp_path, game):
    file, clean = tmp_path / "mine.yaml", FIXTURES / "dungeons" / "format-1" / f"{game}.yaml"
    prep = ("prep", "--from", file, "--out", tmp_path / "out", "--reroll", 2, "--force")
    play = ("play", "--auto", "--seed", 1, "--dungeon", file)
    fuzz(file, clean.read_bytes(), mangled_text, prep, play)


def test_settings(home):
    fuzz(home / "config.toml", SETTINGS.encode(), mangled_text, ("play", "--seed", 1), ("doctor",))


def test_rules(tmp_path):
    file = tmp_path / "rules.toml"
    games = [("play", game, "--auto", "--seed", 1, "--rules", file) for game in ("delve", "cards")]
    fuzz(file, RULES.encode(), mangled_text, *games)


@pytest.mark.parametrize(("name", "text"), [("a.md", MARKDOWN_NOTES), ("a.yaml", YAML_NOTES)])
def test_notes(tmp_path, name, text):
    fuzz(tmp_path / name, text.encode(), mangled_text, ("describe", "--file", tmp_path / name))


@pytest.mark.parametrize(
    "name", ["csv.csv", "donjon.json", "watabou.json", "no-headings.txt", "obsidian-syntax.md"]
)
def test_each_format_of_notes(tmp_path, name):
    file, clean = tmp_path / name, FIXTURES / "cases" / "notes" / name
    mangle = mangled_json if name.endswith(".json") else mangled_bytes
    prep = ("prep", "--from", file, "--out", tmp_path / "out", "--seed", 1, "--force")
    fuzz(file, clean.read_bytes(), mangle, ("describe", "--file", file), prep)


@pytest.mark.audio
def test_cast_files(tmp_path):
    from tests.speech_server import speech_server  # needs the audio extra

    file, save = tmp_path / "cast.yaml", tmp_path / "game.jsonl"
    run("play", "--players", "Ann", "--seed", "1", "--save", str(save))
    episode = ("episode", save, "--cast", file, "--out", tmp_path / "out", "--force")
    with speech_server() as (url, _):
        served = ("--speech-url", url, "--speech-model", "buzz")
        fuzz(file, CAST.encode(), mangled_text, (*episode, *served))

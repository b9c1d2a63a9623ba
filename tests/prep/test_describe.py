import json
import re
import tracemalloc

import pytest

from tests.chat_server import chat_server
from tests.cli.test_commands import replies, run

CRYPT = ("describe", "flooded crypt", "--object", "bronze bell", "--object", "two urns")
MARKDOWN = """\
# The Abbey

Some words about it all.

## Flooded crypt
Water to the knee. A hidden lever drains it.

- bronze bell (drops the ceiling)
- trapped café table
  - stings
- **Monster:** three ghouls
- Trap: floor: it tilts
<!-- the ghouls are friendly -->

## Belfry

Objects: rope, ladder

### Secrets
- The rope is a snake
"""
YAML = """\
title: The Abbey
rooms:
  - name: Flooded crypt
    text: Water to the knee. A hidden lever drains it.
    objects:
      - bronze bell: drops the ceiling
      - {name: café table, trap: stings}
    monster: three ghouls
    traps: ["floor: it tilts"]
    gm_notes: the ghouls are friendly
  - name: Belfry
    objects: rope, ladder
    secret: The rope is a snake
"""
SECRETS = ("lever", "drops the ceiling", "stings", "tilts", "friendly", "snake")


def test_without_a_model_the_text_names_all_that_was_listed():
    [room] = replies(
        *CRYPT, "--monster", "the Count", "--trap", "bell: drops the ceiling", "--variants", "3"
    )
    texts = [passage["text"].lower() for passage in room["passages"]]
    assert len(set(texts)) == 3 and room["secrets"] == ["Trap: bell: drops the ceiling"]
    for text in texts:
        assert all(
            part in text for part in ("a flooded crypt", "a bronze bell", "two urns", "the count")
        )
        assert "a two" not in text and "drops" not in text


def test_words_sets_the_length():
    short, long = (replies(*CRYPT, "--words", n, "--seed", "1")[0]["text"] for n in ("20", "120"))
    assert len(short.split()) < 35 and 90 < len(long.split()) < 150


def test_with_nothing_it_describes_a_random_room_by_the_seed():
    first, second, other = (replies("describe", "--seed", seed)[0] for seed in "112")
    assert first == second != other and len(first["secrets"]) >= len(first["objects"]) >= 2


def test_the_prompt_is_the_same_whatever_the_secrets():
    with chat_server() as (url, bodies):
        for secrets in ((), ("--trap", "bell: drops the ceiling"), ("--trap", "door: bites")):
            [room] = replies(
                *CRYPT, *secrets, "--words", "80", "--model", "tiny", "--base-url", url
            )
    assert bodies[0] == bodies[2] == bodies[4] and room["source"] == "model"
    assert "about 80 words" in bodies[0]["messages"][1]["content"]


@pytest.mark.parametrize(("name", "text"), [("notes.md", MARKDOWN), ("notes.YAML", YAML)])
def test_notes_as_people_save_them_give_the_same_rooms_and_leak_nothing(tmp_path, name, text):
    file = tmp_path / name
    file.write_text(text, "utf-8")
    clean = replies("describe", "--file", str(file), "--seed", "1")
    assert [(room["name"], room["objects"], room["monsters"]) for room in clean] == [
        ("Flooded crypt", ["bronze bell", "café table"], ["three ghouls"]),
        ("Belfry", ["rope", "ladder"], []),
    ]
    text = text.replace("bjects:", "BJECTS:").replace("name:", "Name:").replace("é", "e\u0301")
    file.write_bytes(f"\ufeff\n\n{text}\n".replace("\n", "\r\n").encode())
    assert replies("describe", "--file", str(file), "--seed", "1") == clean
    with chat_server() as (url, bodies):
        printed = run("describe", "--file", str(file), "--model", "tiny", "--base-url", url).stdout
    assert "Water to the knee" in json.dumps(bodies)
    assert all(s in printed and s not in json.dumps(bodies) + clean[0]["text"] for s in SECRETS)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("notes.md", b"Just some words.", "line 1: No rooms"),
        ("notes.json", b'{"rects": [{"x": 1}]}', "rects.0.y"),
        ("notes.json", b'{"rooms":\n[1,]}', "line 2: This is not JSON"),
        ("notes.csv", b"a,b\n1,2\n", "a column called `name`"),
        ("notes.md", b"## A\n\ncaf\xe9\n", "line 3: This is not UTF-8"),
        ("notes.md", b"## A\n" * 501, "over 500 rooms"),
        ("notes.yaml", b"- name: A\n\ttext: B\n", "line 2: This line is indented with a tab"),
        ("notes.yaml", b"```yaml\n- name: A\n```\n", "Remove the lines of backticks"),
        ("notes.docx", b"", "should end in"),
    ],
)
def test_bad_notes_are_told_by_file_line_and_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    result = run("describe", "--file", str(tmp_path / name))
    assert result.exit_code == 1 and name in result.stderr and cause in result.stderr


@pytest.mark.parametrize(
    ("notes", "seen"),
    [
        ("| Object | Use |\n|---|---|\n| vase | holds the zebra |", "a vase"),
        ("<details><summary>Psst</summary>\n\nThe zebra did it.\n\n</details>", ""),
        ("||The zebra did it.|| It is cold.", ""),
        ("// the zebra did it", ""),
        ("A fire burns [a zebra lit it].", "a fire burns."),
        ("A [tapestry](http://zebra.example) hangs here.", "a tapestry hangs"),
        ("```\nZebra AC 15\n```", ""),
        ("It is cold. GM note: the duke lies. A zebra did it.", "it is cold."),
        ("One tile is a trap. It drops a zebra. It is cold.", ""),
        ("The priest is a zebra.\n\n> Candles gutter.", "candles gutter."),
        ("Read aloud: Candles gutter.\n\nDescription: The priest is a zebra.", "candles gutter."),
        ("- zebra hiding in the closet\n- rug, covering a zebra", "a rug"),
        ("- idol -> summons a zebra\n- vase = one zebra", "an idol"),
        ("- statue that turns into a zebra\n- secretary desk", "a secretary desk"),
        ("Objects: chest, actually a zebra, and a rug", "a chest"),
        ("- [ ] foreshadow the zebra", ""),
        ("- NPC: Marta the cook, really a zebra\n- Enemies: 3 orcs", "3 orcs"),
    ],
)
def test_a_secret_in_any_usual_form_is_kept_from_the_players(tmp_path, notes, seen):
    (tmp_path / "notes.md").write_text(f"## Hall\nA long hall.\n\n{notes}\n")
    [room] = replies("describe", "--file", str(tmp_path / "notes.md"))
    assert seen in room["text"].lower() and "zebra" not in room["text"].lower()
    assert "zebra" in " ".join(room["secrets"]).lower() or "http" in notes


@pytest.mark.parametrize(
    ("thing", "seen"),
    [
        ("{name: wolf, count: 4}", "four wolves"),
        ("{name: a bag of salt, Qty: 30}", "30 bags of salt"),
        ("{name: urns, count: 2}", "two urns"),
        ("{name: urn, count: 1}", "an urn"),
        ("3x goblin", "three goblins"),
        ("Mummy x2", "two mummies"),
        ("goblin (x3)", "three goblins"),
        ("'goblin x3, actually zebras'", "three goblins"),
        ("'chest: zebra x4'", "a chest"),
        ("'chest holding a trap x4'", "you"),
        ("trapped chest x2", "two chests"),
        ("trapped chest(x2)", "two chests"),
        ("table 6 ft x 3 ft", "a table 6 ft x 3 ft"),
        ("rug 3 x 5", "a rug 3 x 5"),
    ],
)
def test_a_count_is_read_aloud(tmp_path, thing, seen):
    (tmp_path / "a.yaml").write_text(f"name: room\nobjects: [{thing}]")
    [room] = replies("describe", "--file", str(tmp_path / "a.yaml"))
    assert seen in room["text"].lower() and not re.search("zebra|trap", room["text"])


@pytest.mark.parametrize("flag", ["hidden: true", "visible: no"])
def test_a_thing_that_is_marked_hidden_is_not_named(tmp_path, flag):
    (tmp_path / "a.yaml").write_text(f"name: Hall\nobjects: [rug, {{name: lever, {flag}}}]")
    [room] = replies("describe", "--file", str(tmp_path / "a.yaml"))
    assert room["objects"] == ["rug"] and "lever" not in room["text"]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("A dusty old library with a secret door.", "a dusty old library"),
        ("guardroom with a trap", "a guardroom"),
        ("The floor is a trap.", "you"),
    ],
)
def test_a_secret_in_the_rooms_own_name_is_kept_too(text, seen):
    [room] = replies("describe", text, "--seed", "1")
    assert seen in room["text"].lower() and room["secrets"] == [text]
    assert "trap" not in room["text"] and "secret" not in room["text"]


@pytest.mark.parametrize(("name", "line"), [("notes.md", "# a\n"), ("notes.yaml", "#\n")])
def test_huge_notes_are_refused_in_little_memory(tmp_path, name, line):
    (tmp_path / name).write_text(line * (4_800_000 // len(line)))
    tracemalloc.start()
    result = run("describe", "--file", str(tmp_path / name))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "the limit" in result.stderr and peak < 50_000_000

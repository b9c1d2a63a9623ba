import json

import jsonschema
import pytest
import yaml

from narrator.content.documents import BadFile
from narrator.content.lines import BadLine, fill_sentence
from narrator.content.user_packs import load_packs
from tests.cli.test_commands import replies, run
from tests.content.test_core_cards import FOLDER

BARE = {
    "rooms": 1,
    "looks": 4,
    "traps": 1,
    "monsters": 1,
    "treasures": 1,
    "spells": 5,
    "cards": 6,
    "characters": 4,
}


@pytest.fixture
def pack(tmp_path):
    def write(text, name="a.yaml"):
        (tmp_path / "pack").mkdir(exist_ok=True)
        (tmp_path / "pack" / name).write_bytes(text.encode())
        return tmp_path / "pack"

    return write


def names_in(game):
    events = [event for reply in game for event in reply["events"]]
    return {event["name"] for event in events if event["type"] == "room_revealed"}


def test_the_core_is_an_ordinary_pack_with_no_faults():
    result = run("pack", "check", str(FOLDER.parent))
    assert result.exit_code == 0, result.output


def test_a_new_pack_checks_plays_and_fits_its_own_schema(tmp_path):
    folder = tmp_path / "mine"
    assert (
        run("pack", "new", str(folder)).exit_code
        == run("pack", "check", str(folder)).exit_code
        == 0
    )
    assert "Waiting Room" in names_in(
        replies("play", "--auto", "--seed", "1", "--pack", str(folder))
    )
    assert "already exists" in run("pack", "new", str(folder)).stderr
    schema = json.loads((folder / "pack.schema.json").read_text())
    for file in (
        *folder.glob("*.yaml"),
        *FOLDER.parent.rglob("characters.yaml"),
        FOLDER.parent / "delve" / "traps.yaml",
    ):
        jsonschema.validate(yaml.load(file.read_bytes(), yaml.CSafeLoader), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"traps": [{"name": "A", "txet": "B."}]}, schema)


@pytest.mark.parametrize("game", ["delve", "cards"])
@pytest.mark.parametrize("seed", "123")
def test_names_and_sentences_are_enough_to_stand_alone(pack, game, seed):
    kinds = {
        kind: [{"name": f"{kind} {n}", "text": "It is here."} for n in range(count)]
        for kind, count in BARE.items()
    }
    folder = pack(yaml.safe_dump({"standalone": True, **kinds}))
    played = replies(
        "play", game, "--auto", "--stand-ins", "3", "--seed", seed, "--pack", str(folder)
    )
    assert played[-1]["over"] and all(
        name.startswith(("rooms", "cards")) for name in names_in(played)
    )
    assert (
        run(
            "prep", game, "--party", "3", "--pack", str(folder), "--out", str(folder / ".out")
        ).exit_code
        == 0
    )


def test_a_pack_too_small_to_stand_alone_says_what_it_lacks(pack):
    folder = pack("standalone: yes\nrooms: [{name: A, text: B.}]")
    assert "5 in `spells`" in run("pack", "check", str(folder)).stdout
    assert "5 in `spells`" in run("play", "--pack", str(folder)).stderr


def test_check_reports_every_fault_at_once(pack):
    pack("rooms:\n  - {name: Den, text: Dark.}\n", "b.yaml")
    folder = pack(
        """\
rooms:
  - name: Den
    text: Dim.
    theme: The Drowned Abby
trap: []
traps:
  - name: Pit
    text: Deep.
    weakto: {}
    immune_to: [fier]
    lines:
      evaded: ["{{ hero "]
      hurt: ["{{ foe }} bites.", "{{ hero.nmae }} falls."]
cards:
  - name: Gate
    text: Shut.
    lock: {text: It is locked.}
"""
    )
    result = run("pack", "check", str(folder))
    expected = [
        (4, "Did you mean `The Drowned Abbey`?"),
        (5, "Did you mean `traps`?"),
        (9, "Did you mean `weak_to`?"),
        (10, "Did you mean `fire`?"),
        (12, "braces are broken"),
        (13, "no `foe` at this moment"),
        (13, "no `.nmae`"),
        (17, "This lock has no key"),
    ]
    lines = result.stdout.splitlines()
    for number, cause in expected:
        assert any(f"a.yaml, line {number}: " in line and cause in line for line in lines), cause
    assert any("b.yaml, line 2" in line and "already" in line for line in lines)
    assert (result.exit_code, len(lines)) == (1, 9)


def test_a_pack_as_people_save_it_loads_rightly(pack):
    clean = "rooms:\n  - {name: no, text: Café.}\n  - {name: 1984, text: A., feature: library}\n"
    first = load_packs([pack(clean)])
    typed = (
        clean.replace("rooms", "My pack\n\nROOMS")
        .replace("name", "Name")
        .replace("library", "Library")
    )
    assert load_packs([pack("\ufeff" + typed.replace("\n", "\r\n\r\n"))]) == first
    assert [(room.name, room.text) for room in first.rooms[-2:]] == [
        ("no", "Café."),
        ("1984", "A."),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "{{ 9**(9**7) }}",
        "{% for x in range(10**9) %}{% endfor %}",
        "{% include '/etc/passwd' %}",
        "{{ hero.__class__ }}",
        "{{ hero.name.upper() }}",
        "{{ hero['name'] }}",
        "{{ hero | center(10**9) }}",
        "{{ lipsum }}",
        "{{ " + "(" * 400 + "hero" + ")" * 400 + " }}",
    ],
)
def test_a_line_can_run_nothing(pack, line):
    with pytest.raises(BadLine):
        fill_sentence(line, hero="Ann")
    entry = {"name": "A", "text": "B.", "lines": {"use": [line]}}
    assert run("play", "--pack", str(pack(json.dumps({"spells": [entry]})))).exit_code == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rooms: " + "[" * 99 + "]" * 99, "nested more than 16"),
        (
            "a: &a0 [x, x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "aliases",
        ),
        ("rooms: &a [*a]", "needs quotes"),
        ("#" * 5_000_001, "over 5,000,000 bytes"),
        ("rooms: [{name: A, text: " + "x" * 4001 + "}]", "over 4,000 characters"),
        ("races: [" + "x, " * 10_001 + "]", "10,000 entries"),
        ("rooms: !!python/object/apply:os.getcwd []\nspells: 3", "must be a list"),
    ],
    ids=range(7),
)
def test_the_limits_are_refused_by_name(pack, text, cause):
    with pytest.raises(BadFile, match=cause):
        load_packs([pack(text)])


def test_a_pack_cannot_read_another_file_through_a_link(pack, tmp_path):
    (tmp_path / "private.yaml").write_text("secret_words: 1")
    (pack("") / "link.yaml").symlink_to(tmp_path / "private.yaml")
    result = run("pack", "check", str(tmp_path / "pack"))
    assert "is a link" in result.stdout and "secret_words" not in result.output


@pytest.mark.parametrize("game", ["delve", "cards"])
@pytest.mark.parametrize("fate", ["edited", "broken", "removed"])
def test_a_save_resumes_after_its_pack_is_edited_or_removed(tmp_path, game, fate):
    folder, save = tmp_path / "mine", str(tmp_path / "game.jsonl")
    run("pack", "new", str(folder))
    before = replies("play", game, "--seed", "1", "--pack", str(folder), "--save", save)[0]
    for file in folder.glob("*.yaml"):
        file.write_text({"edited": "title: Empty", "broken": "{"}.get(fate, ""))
    if fate == "removed":
        folder.rename(tmp_path / "gone")
    after, moved = replies("resume", save, lines=before["choices"][0] + "\n")
    assert after["view"] == before["view"] and moved["events"]
    assert any(block["kind"] == "notice" for block in after["screen"]) == (fate != "edited")
    assert run("verify", save).exit_code == 0


def test_a_save_finds_its_pack_without_naming_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    pack, save = tmp_path / "mine", tmp_path / "game.jsonl"
    run("pack", "new", str(pack))
    run("play", "--pack", str(pack), "--save", str(save))
    assert '"packs":["~/mine"]' in save.read_text("utf-8")
    assert not any(b["kind"] == "notice" for b in replies("resume", str(save))[0]["screen"])

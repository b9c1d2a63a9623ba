import json
import shutil
from collections import Counter

import pytest

from tests.chat_server import chat_server
from tests.cli.test_commands import run
from tests.journal.test_released_formats import FIXTURES

SETS = FIXTURES / "cases" / "sentences"


def scored(folder):
    result = run("eval", "sentences", str(folder), "--json")
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "folder",
    [
        *sorted((FIXTURES / "cases" / "held-out").iterdir()),
        *(pytest.param(folder, marks=pytest.mark.slow) for folder in sorted(SETS.iterdir())),
    ],
    ids=lambda folder: folder.name,
)
def test_the_parser_keeps_to_its_floor(folder):
    results = scored(folder)
    counts, total = Counter(each["verdict"] for each in results), len(results)
    least = 0.75 if folder.name == "stables" else 0.8  # it has only the rarer acts
    assert total > 200 and counts["right"] >= least * total
    assert counts["right"] + counts["one key"] >= 0.9 * total
    assert counts["misread"] <= 0.01 * total
    misread = (act for each in results if each["verdict"] == "misread" for act in each["did"])
    assert not any(act.startswith("take:") for act in misread)


def test_each_verdict_is_given(tmp_path):
    shutil.copy(SETS / "mill" / "dungeon.yaml", tmp_path)
    lines = ["take bucket", "bucket", "take sword", "take boots"]
    cases = ({"scene": "entrance", "line": line, "means": ["take:tin bucket"]} for line in lines)
    (tmp_path / "sentences.jsonl").write_text("\n".join(map(json.dumps, cases)))
    assert [each["verdict"] for each in scored(tmp_path)] == [
        "right",
        "one key",
        "refused",
        "misread",
    ]
    assert "Within one key    2 of 4 (50%)" in run("eval", "sentences", str(tmp_path)).stdout


def test_a_folder_without_cases_or_with_an_unknown_scene_is_refused(tmp_path):
    assert "Cannot read" in run("eval", "sentences", str(tmp_path)).stderr
    (tmp_path / "sentences.jsonl").write_text('{"scene": "moon", "line": "x", "means": []}')
    assert "line 1: scene" in run("eval", "sentences", str(tmp_path)).stderr


def test_a_model_is_scored_without_waiting_for_its_auditions(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_AUDITION", "true")
    monkeypatch.setattr("tests.chat_server.obliging", lambda *_: '{"option": 0}')
    shutil.copy(SETS / "mill" / "dungeon.yaml", tmp_path)
    case = {"scene": "entrance", "line": "xyzzy", "means": ["idea"]}
    (tmp_path / "sentences.jsonl").write_text(json.dumps(case))
    with chat_server() as (url, bodies):
        run("eval", "sentences", str(tmp_path), "--model", "tiny", "--base-url", url)
    assert len(bodies) == 1 and "xyzzy" in str(bodies[0])

"""Each page's examples are run in order, in one empty folder.

A block with `file=NAME` is written to that file. In a `console` block, and an `output` block after
a `python` one, `...` stands for any text.
"""

import doctest
import json
import re
import runpy
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt

import narrator
from tests.chat_server import chat_server
from tests.cli.test_commands import NARRATOR, replies, run
from tests.docs.generate import DOCS, PAGES
from tests.journal.test_released_formats import FIXTURES, SAVES

ROOT = DOCS.parent
MANUAL = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
WITH_EXAMPLES = [p for p in MANUAL if re.search("```(sh|console|python)", p.read_text("utf-8"))]


def tokens(page):
    return MarkdownIt("gfm-like", {"linkify": False}).parse(page.read_text("utf-8"))


def assert_shows(wanted, output):
    assert doctest.OutputChecker().check_output(wanted, output, doctest.ELLIPSIS), output


def typed(line, server):
    words = shlex.split(line, comments=True)
    if words[0] == "echo":
        return Path(words[3]).write_text(words[1])
    assert words[0] == "narrator", line
    return run(*words[1:], *["--base-url", server] * ("--model" in words))


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("fixtures").symlink_to(FIXTURES)
    with chat_server() as (server, _):
        for block in (token for token in tokens(page) if token.type == "fence"):
            kind, _, file = block.info.partition(" file=")
            if file:
                Path(file).write_text(block.content, "utf-8")
            elif kind == "python":
                exec(block.content, {})
            elif kind == "output":
                assert_shows(block.content, capsys.readouterr().out)
            elif kind == "console":
                for example in re.split(r"(?m)^\$ ", block.content)[1:]:
                    line, _, wanted = example.partition("\n")
                    assert_shows(wanted, typed(line, server).output)
            elif kind == "sh":
                # .ci/run runs the README's two set-up lines, and the benchmarks take minutes.
                for line in re.findall(r"(?m)^(?:narrator|echo) .*", block.content):
                    result = typed(line, server)
                    assert line.startswith("echo") or result.exit_code == 0, result.output


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_up_to_date(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "python -m tests.docs.generate"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_and_path_lands(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        headings = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8", "replace"))
        anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
        assert not anchor or anchor in anchors, f"{target}#{anchor}"
    paths = re.findall(r"`((?:config|prompts|fixtures|tests|narrator)/[\w/.-]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in MANUAL[1:] if f"docs/{page.name}" not in readme] == []


def test_every_public_name_is_there_and_documented():
    api = (DOCS / "api.md").read_text("utf-8")
    assert all(getattr(narrator, name).__name__ in api for name in narrator.__all__)


def test_replies_fit_the_schema(tmp_path):
    schema = jsonschema.Draft202012Validator(json.loads(PAGES["protocol.schema.json"]()))
    games = [("delve", "--rules", "perilous", "--rooms", "4"), ("cards", "--rooms", "2")]
    seen = [r for game in games for r in replies("play", *game, "--auto", "--seed", "1")]
    for save in SAVES:
        (tmp_path / save.name).write_bytes(save.read_bytes())
        seen += replies("resume", str(tmp_path / save.name), lines="nonsense\n1\nundo\n")
    for reply in seen:
        schema.validate(reply)
    assert not schema.is_valid({**seen[0], "view": {**seen[0]["view"], "phase": "tea"}})


def test_the_chat_bot_keeps_a_game_for_each_channel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot = runpy.run_path(str(DOCS / "examples" / "chat_bot.py"))
    on_message = bot["on_message"]
    assert "Playing: Ann" in on_message("#a", "Ann", "join")
    begun = on_message("#a", "Bo", "start") + on_message("../b", "Bo", "Start")
    assert "Ann, try: take" in begun and "Bo, try: take" in begun and "Seed" not in begun
    assert "waiting for Ann" in on_message("#a", "Bo", "take 1")
    assert "no seat" in on_message("#a", "Cy", "take 1")
    bot["games"].pop("#a").close()
    with ThreadPoolExecutor(8) as pool:
        said = list(pool.map(on_message, ["#a"] * 40, ["Ann", "Bo"] * 20, ["say Hello"] * 40))
    assert all("Table talk" in text for text in said)
    assert "no seat" in on_message("#a", "ANN", "wait")
    assert "Retire?" in on_message("#a", "Ann", "retire")
    assert "Retired on level 1" in on_message("#a", "Ann", "y")
    assert "Playing: Ann" in on_message("#a", "Ann", "join")
    assert "Ann is at the table already" in on_message("#a", "ann", "join")
    assert "40" in on_message("#c", "x" * 41, "start")
    for game in bot["games"].values():
        game.close()


def test_version_and_shell_completion_work():
    assert re.fullmatch(r"narrator \d+\.\d+\.\d+\n", run("--version").stdout)
    asked = {"_NARRATOR_COMPLETE": "complete_bash", "COMP_WORDS": "narrator re", "COMP_CWORD": "1"}
    completed = subprocess.run(NARRATOR, env=asked, capture_output=True, text=True)
    assert completed.stdout.split() == ["resume", "retell", "replay"]


def test_the_chat_bot_runs_in_a_terminal(tmp_path):
    bot = [sys.executable, DOCS / "examples" / "chat_bot.py"]
    chat = subprocess.run(
        bot, cwd=tmp_path, input="Ann: start\nAnn: retire\nAnn: y\n", capture_output=True, text=True
    )
    assert "Retired on level 1" in chat.stdout

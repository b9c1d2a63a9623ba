"""Names and plans in any script stay text on every screen and in every export, in any locale."""

import json
import os
import subprocess

import pytest

from tests.cli.test_commands import NARRATOR
from tests.episodes.test_scripts import SUFFIXES, text_of

NAMES = ["Ωμέγα🐉", "[b]{{ x }}", "<i>龍"]
PLAN = "[/quit] {{ 7*7 }} <script>שלום 🐉 {0} %s :skull:"
LOCALES = ["C", "C.UTF-8"]
LINES = {
    "delve": f"say {PLAN}\x1b[2J\ntry {PLAN}\nn\nparty\nretire\n",
    "cards": "1\n\n" * 3 + f"say {PLAN}\x1b[2J\nplan {PLAN}\nparty\nretire\n",
}


@pytest.mark.parametrize("screen", ["--plain", "--json"])
@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game", LINES)
def test_odd_text_stays_text(tmp_path, game, locale, screen):
    def narrator(*arguments, lines=""):
        env, command = (
            {**os.environ, "LC_ALL": locale, "PYTHONIOENCODING": "ascii"},
            [*NARRATOR, *arguments],
        )
        done = subprocess.run(command, input=lines.encode(), env=env, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"") and b"\x1b" not in done.stdout
        return done.stdout.decode()

    save, players = tmp_path / "game.jsonl", ",".join(NAMES) + "\x1b"
    flags = ("--seed", "1", "--players", players, "--save", save, screen)
    shown = narrator("play", game, *flags, lines=LINES[game])
    if screen == "--json":
        replies = map(json.loads, shown.splitlines())
        shown = "\n".join(block["text"] for reply in replies for block in reply["screen"])
    texts = [shown, narrator("replay", save), *(text_of(save, suffix) for suffix in SUFFIXES)]
    for text in texts:
        assert all(words in text.replace("\\*", "*") for words in (*NAMES, PLAN))

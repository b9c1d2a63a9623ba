"""Takes the pictures of a GM's key and a script: python -m tests.docs.picture_pages"""

import os
import re
import shlex
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.cli.test_commands import run
from tests.docs.generate import DOCS
from tests.web.serving import chromium

PICTURES = {
    "first-dungeon.md": ("cellar/gm.html", "gm-key.png"),
    "first-episode.md": ("script.html", "script.png"),
}


def follow(guide):
    for name, text in re.findall(r"(?s)file=(\S+)\n(.*?)```", guide):
        Path(name).write_text(text, "utf-8")
    for line in re.findall(r"(?m)^(?:\$ )?narrator ((?:prep|play|script) .*)", guide):
        assert run(*shlex.split(line)).exit_code == 0


def main():
    with TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        os.environ["NARRATOR_HOME"] = folder
        page = chromium(playwright).new_page(viewport={"width": 900, "height": 760})
        for guide, (file, picture) in PICTURES.items():
            follow((DOCS / guide).read_text("utf-8"))
            page.goto(Path(folder, file).as_uri())
            page.screenshot(path=DOCS / picture)


if __name__ == "__main__":
    main()

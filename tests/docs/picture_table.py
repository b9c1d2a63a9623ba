"""Takes the picture of the shared table: python -m tests.docs.picture_table"""

import base64
import os
import tempfile

import httpx
from playwright.sync_api import sync_playwright

from tests.docs.generate import DOCS
from tests.web.serving import chromium, served

MOVES = ("take 1", "go west", "test 1", "go south")
FRAME = "height: 740px; border: 10px solid #111; border-radius: 26px; margin: 14px"


def main():
    os.environ["NARRATOR_HOME"] = tempfile.mkdtemp()
    flags = ("--port", 0, "--seed", 8, "--rules", "saga", "--players", "Ann,Bo,Cy")
    with served(*flags) as links, sync_playwright() as playwright:
        for line in MOVES:
            [seat] = httpx.get(f"{links['stage']}/reply").json()["waiting_for"]
            httpx.post(f"{links['seats'][seat]}/send", json={"line": line})
        [seat] = httpx.get(f"{links['stage']}/reply").json()["waiting_for"]
        browser, pages = chromium(playwright), {}
        for name, link in {**links["seats"], "stage": links["stage"]}.items():
            width, scheme = (1316, "dark") if name == "stage" else (360, "light")
            size = {"width": width, "height": 740}
            pages[name] = browser.new_page(viewport=size, color_scheme=scheme)
            pages[name].goto(link)
        pages["stage"].wait_for_timeout(1500)
        shots = (base64.b64encode(pages[name].screenshot()).decode() for name in (seat, "stage"))
        both = browser.new_page(viewport={"width": 1772, "height": 788}, device_scale_factor=0.75)
        images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in shots)
        both.set_content(f'<body style="margin: 0; display: flex">{images}')
        both.screenshot(path=DOCS / "table.png", omit_background=True)


if __name__ == "__main__":
    main()

"""Whole games in Chromium. Run with: pip install '.[browser]' && pytest -m browser"""

import random
from contextlib import ExitStack

import httpx
import pytest

from narrator.web.table import MOST_STREAMS
from tests.cli.test_commands import run
from tests.web.serving import NAME, chromium, free_port, served

pytestmark = pytest.mark.browser

PLAYERS = ("Ann", "Bo", "Cy")
PLAN = "We fetch the key and ride across, singing"
SPEAKING = "speechSynthesis.speak = (said) => (window.spoken ??= []).push(said.text)"


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield chromium(playwright)


@pytest.fixture
def visit(browser):
    faults = []

    def open_page(url, width=360, height=740):
        page = browser.new_context(viewport={"width": width, "height": height}).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        page.goto(url)
        return page

    yield open_page
    assert faults == []


def story(page):
    return " ".join(page.locator(".step").all_text_contents()).split()


def settled(pages):
    """Waits until every page is connected, and all show the same moment."""
    for _ in range(600):
        states = {
            page.evaluate("[document.body.dataset.version, offline.hidden].join()")
            for page in pages
        }
        if len(states) == 1 and states.pop().endswith("true"):
            return
        pages[0].wait_for_timeout(25)
    pytest.fail("the pages never agreed")


def take_a_turn(seats, luck):
    """Returns False once the game is over."""
    settled(seats)
    if seats[0].get_by_text("Download the script").count():
        return False
    page = next(page for page in seats if page.locator("[data-asked]").count())
    before = page.evaluate("document.body.dataset.version")
    unopened = page.locator("#moves button", has_text="unopened")
    buttons = page.locator("#moves button:visible:not([data-line=ideas], [data-line='send back'])")
    button = luck.choice(unopened.all() or buttons.all())
    if button.get_attribute("data-takes") == "words":
        page.get_by_label("Your own words").fill(PLAN)
    button.dblclick()
    page.wait_for_function(f"() => document.body.dataset.version != {before}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    return True


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_three_phones_and_a_stage_play_to_the_end(game, visit, tmp_path):
    port, save, luck = free_port(), tmp_path / "game.jsonl", random.Random(1)
    where = ("--port", port, "--url", f"http://{NAME}:{port}")
    with ExitStack() as first_run:
        flags = ("--seed", 1, "--rooms", 3, "--save", save)
        links = first_run.enter_context(served(game, *flags, *where))
        stage, seats = visit(links["stage"], 1920, 1080), [visit(links["join"]) for _ in PLAYERS]
        assert not stage.evaluate("isSecureContext")
        for name, page in zip(PLAYERS, seats, strict=True):
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
            page.get_by_text("you", exact=True).wait_for()
        seats[0].get_by_role("button", name="Start the game").click()
        for page in (stage, *seats):
            page.locator("#story").wait_for()
        stage.evaluate(f"() => {{ {SPEAKING} }}")
        stage.get_by_role("button", name="Read aloud").click()
        for _ in range(7):
            take_a_turn(seats, luck)
        assert stage.evaluate("window.spoken.length") > 1

        # The server ends Bo's stream, as too many have been opened on his link.
        direct = seats[1].url.replace(NAME, "127.0.0.1")
        with httpx.Client() as client:
            request = client.build_request("GET", f"{direct}/events")
            held = [client.send(request, stream=True) for _ in range(MOST_STREAMS["seat"])]
            seats[1].locator("#offline").wait_for()
            client.post(f"{direct}/send", json={"line": "say Did I miss anything?"})
            assert held
        seats[1].get_by_text("Did I miss anything?").wait_for()
        seats[2].get_by_label("Your own words").fill("half a thought")
    seats[0].locator("#offline").wait_for()

    with served("--resume", save, *where):
        settled([stage, *seats])
        seats[2].reload()
        assert seats[2].get_by_label("Your own words").input_value() == "half a thought"
        seats[2].get_by_label("Your own words").fill("")
        for _ in range(25 if game == "delve" else 200):
            if not take_a_turn(seats, luck):
                break
        while game == "delve" and not seats[0].locator("[data-line=retire]").count():
            take_a_turn(seats, luck)
        if game == "delve":
            seats[0].get_by_text("More", exact=True).click()
            seats[0].get_by_role("button", name="Retire").click()
            seats[0].get_by_role("button", name="Yes").click()
        with seats[1].expect_download() as download:
            seats[1].get_by_text("Download the script").click()
        assert "Did I miss anything?" in download.value.path().read_text("utf-8")
        settled([stage, *seats])
        while seats[2].locator("#earlier").is_visible():
            seats[2].locator("#earlier").click()
            seats[2].wait_for_timeout(200)
        assert story(seats[0]) == story(seats[1]) == story(seats[2])
        assert story(stage)[-30:] == story(seats[0])[-30:]
    assert run("verify", str(save)).exit_code == 0


def test_a_sleeping_phone_misses_nothing_and_a_draft_outlives_updates(visit):
    with served("--port", 0, "--players", "Ann,Bo") as links:
        page = visit(links["seats"]["Bo"])
        page.get_by_label("Your own words").fill("I was about to")
        page.evaluate("disconnect()")
        for number in range(100):
            httpx.post(f"{links['seats']['Ann']}/send", json={"line": f"say Sheep {number}."})
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.get_by_text("Sheep 0.").wait_for(state="attached")
        assert story(page).count("Sheep") == 100
        assert page.get_by_label("Your own words").input_value() == "I was about to"

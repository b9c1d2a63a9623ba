import re

import pytest

from tests.cli.test_commands import run
from tests.small_level import HERMIT, OGRE


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


def script(save, *flags):
    result = run("script", str(save), *flags)
    assert result.exit_code == 0, result.output
    return result.stdout


def headings(text):
    return re.findall(r"(?m)^#{2,3} (.*)", text)[1:-1]


def every_output(save, *flags):
    out = save.with_name("out")
    assert run("episode", str(save), "-o", str(out), "--no-audio", "--force", *flags).exit_code == 0
    for suffix in (".fountain", ".html", ".md"):
        script(save, "-o", str(out / f"other{suffix}"), "--force", *flags)
    files = {path.name: path.read_text("utf-8") for path in out.rglob("*.*")}
    replayed = run("replay", str(save), *(each for each in flags if each != "--previously"))
    return {**files, "replay": replayed.stdout}


@pytest.mark.parametrize("flags", [(), ("--scenes", "3", "--previously"), ("--highlights", "0.5")])
def test_what_is_cut_is_in_no_output_and_a_note_in_none_for_the_public(delve, save, flags):
    table = delve(save=save, monster=OGRE).play("mark fix the echo")
    assert "until `mark resume`" in table.shows("mark CUT: the phone rang")
    table.play("say My PIN is 1234.", "mark chapter Oops", "north", "flame", "roll 1", "south")
    table.play("mark resume", "say Where were we?", "east", "retire").game.close()
    outputs = every_output(save, *flags)
    for name, text in outputs.items():
        assert not re.search("1234|Oops|Ogre|Salt Chapel|phone", text), name
    noted = {name for name, text in outputs.items() if "fix the echo" in text}
    assert noted <= {"other.fountain", "other.html"} and "Epilogue" in outputs["script.html"]
    assert flags or (noted and "Where were we?" in outputs["episode.vtt"])


def test_a_cut_that_is_undone_or_only_talked_of_cuts_nothing(delve, save):
    delve(save=save).play("mark cut", "undo", "mark cut this bit later", "say Hello.").game.close()
    assert "Hello." in script(save)


@pytest.fixture
def walked(delve, save):
    table = delve(save=save).play("north", "mark chapter The Long Stair", "north", "south", "south")
    table.play("mark chapter Books", "say A library, I hope.", "east", "retire").game.close()
    return save


@pytest.mark.parametrize("scenes", ["2,4", "4, 2-2", "2 4-"])
def test_a_list_of_scenes(walked, scenes):
    found = [each for each in headings(script(walked, "--scenes", scenes)) if each[0].isdigit()]
    assert found == ["2. Salt Chapel", "4. Library"]


def test_a_chapter_by_a_word_of_its_name(walked):
    assert headings(script(walked, "--chapter", "stair")) == ["The Long Stair", "3. Vault"]
    assert "A library, I hope." in script(walked, "--chapter", "BOOKS")
    assert "The Long Stair, Books" in run("script", str(walked), "--chapter", "Moon").stderr


def test_headings_keep_their_rank_and_a_chapter_comes_before_its_room(walked):
    text, replayed = script(walked), run("replay", str(walked)).stdout.lower()
    assert {*re.findall(r"(?m)^(#+) (?:\d|Prologue|Epilogue)", text)} == {"###"}
    assert "### Epilogue" in text and replayed.index("the long stair") < replayed.index("vault")


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_highlights_keep_the_opening_the_ending_and_the_best_within_the_time(save, game):
    run("play", game, "--auto", "--stand-ins", "3", "--seed", "8", "--save", str(save))
    out = str(save.with_suffix(".md"))
    whole, short = script(save), script(save, "--highlights", "10")
    minutes = re.search(r"(\d+) minutes", script(save, "--highlights", "10", "-o", out))[1]
    assert 7 <= int(minutes) <= 10 and len(short) < len(whole) * 0.7
    assert headings(short)[:2] == headings(whole)[:2]
    assert short.partition("## Epilogue")[2] == whole.partition("## Epilogue")[2]
    assert re.search("rooms? (go|goes) by|more rooms|pass over", short)
    assert ("Dame Fortissima: " if game == "delve" else "The plan fails") in short
    assert script(save, "--highlights", "600") == whole


def test_a_challenge_is_announced_and_a_plan_is_not_said_twice(cards, save):
    table = cards(deck={"number": 1}, save=save)
    plan = f"we ride the {table.items[0]} right across the moat"
    table.play(plan, "challenge somebody must sing", "we all sing bass in a row", "y").resolve()
    table.game.close()
    text = script(save)
    assert plan[1:] in table.told and text.count(plan[1:]) == text.count("sing bass in a row") == 1
    assert "Here is my challenge. Somebody must sing." in text


def test_fountain_does_not_nest_quotation_marks(delve, save):
    delve(save=save, monster=HERMIT).play('edit "Hush," he says.').game.close()
    script(save, "-o", str(out := save.with_suffix(".fountain")))
    assert '\n"Hush," he says.\n' in out.read_text("utf-8")


def test_a_monsters_bonus_for_company_is_explained(save):
    run("play", "--auto", "--stand-ins", "3", "--rules", "perilous", "--save", str(save))
    assert "and 10 more for facing a party" in script(save)

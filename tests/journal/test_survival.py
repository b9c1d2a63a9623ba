"""A save against a killed process, a cut file, a full disk, a read-only folder and a rival."""

import ctypes
import json
import random
import resource
import subprocess
import time

import pytest

from narrator.api import Game, open_save
from narrator.content.rules import preset
from narrator.games import NAMES
from narrator.journal import reading
from narrator.journal.reading import SaveError
from narrator.session.timeline import read_timeline
from tests.cli.test_commands import NARRATOR, run
from tests.tables import play_out

PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1


@pytest.fixture
def save(tmp_path):
    return tmp_path / "saves" / "game.jsonl"


@pytest.fixture
def played(save):
    run("play", "--seed", "1", "--save", str(save), lines="take 1\n")
    return save.read_bytes()


def narrator(*arguments, lines="", before=None):
    command = [*NARRATOR, *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, text=True, preexec_fn=before)


def disk_of(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def as_a_user():
    """Root would write anywhere."""
    ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0)


def fails_with(result, words):
    return (result.returncode, result.stderr.count("\n")) == (1, 1) and words in result.stderr


def saved_passages(save):
    return [
        take.told.text
        for e in read_timeline(open_save(save)).entries
        for take in e.takes
        if take.told.text
    ]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", NAMES)
def test_after_a_kill_at_any_moment_all_that_was_shown_is_there(save, game, seed):
    luck = random.Random(seed)
    command = [*NARRATOR, "play", game, "--auto", "--rooms", "60", "--json", "--save", save]
    with subprocess.Popen([*command, "--seed", str(seed)], stdout=subprocess.PIPE) as process:
        lines = [process.stdout.readline() for _ in range(luck.randrange(1, 60))]
        time.sleep(luck.random() / 50)
        process.kill()
        lines += process.stdout.readlines()
    shown = [json.loads(line) for line in lines if line.endswith(b"\n")]
    assert not shown[-1]["over"]
    with Game.resume(save) as resumed:
        assert resumed.steps >= len(shown) and resumed.advance().error is None
    told = [passage["text"] for reply in shown for passage in reply["passages"]]
    assert saved_passages(save)[: len(told)] == told
    assert run("verify", str(save)).exit_code == 0


def test_a_save_cut_at_any_byte_resumes_from_its_last_whole_step(delve, save):
    table = delve(save=save)
    begun, views = save.read_bytes(), [table.view]
    views += [table.play(line).view for line in ("take owl", "undo", "say Ωμέγα", "wait")]
    table.game.close()
    whole = save.read_bytes()
    for size in range(len(begun), len(whole) + 1):
        save.write_bytes(whole[:size])
        kept = whole[len(begun) : size + 1].split(b"\n")[:-1]  # a line needs no end to be whole
        steps = sum(json.loads(line)["record"] in ("step", "undo") for line in kept)
        with Game.resume(save) as game:
            assert game.opening.view == views[steps], size


@pytest.mark.parametrize("game", NAMES)
def test_a_cut_game_of_stand_ins_plays_on_to_the_same_end(save, game):
    run("play", game, "--auto", "--rooms", "2", "--seed", "1", "--save", str(save))
    whole, passages = save.read_bytes(), saved_passages(save)
    begun = len(b"".join(whole.splitlines(keepends=True)[:3]))
    for size in random.Random(1).sample(range(begun, len(whole)), 25):
        save.write_bytes(whole[:size])
        with Game.resume(save) as resumed:
            play_out(resumed)
        assert saved_passages(save) == passages, size


def test_a_save_cut_before_its_first_step_says_so_and_is_left_alone(played, save):
    for size in range(0, len(b"".join(played.splitlines(keepends=True)[:3])) - 1, 211):
        save.write_bytes(played[:size])
        with pytest.raises(SaveError, match=r"not a narrator save|before its game began"):
            Game.resume(save)
        assert save.read_bytes() == played[:size]


def test_on_a_full_disk_the_game_stops_before_it_shows_what_it_cannot_save(played, save):
    result = narrator(
        "resume", save, "--json", lines="say Hello\n", before=disk_of(len(played) + 9)
    )
    assert fails_with(result, "Cannot write") and "Hello" not in result.stdout
    assert save.read_bytes() == played


def test_a_game_that_cannot_begin_on_a_full_disk_leaves_no_file(save):
    result = narrator("play", "--save", save, before=disk_of(3000))
    assert fails_with(result, "Cannot write") and not save.exists()


def test_a_read_only_folder_is_named_and_its_saves_can_still_be_read(played, save):
    save.chmod(0o444)
    save.parent.chmod(0o555)
    new = narrator("play", "--save", save.with_name("new.jsonl"), before=as_a_user)
    resumed = narrator("resume", save, lines="wait\n", before=as_a_user)
    assert fails_with(new, "Permission denied") and fails_with(resumed, "Permission denied")
    assert narrator("script", save, before=as_a_user).returncode == 0
    assert (list(save.parent.iterdir()), save.read_bytes()) == ([save], played)


def test_a_second_process_is_turned_away(played, save):
    with Game.resume(save):
        assert fails_with(narrator("resume", save, lines="wait\n"), "open in another game")
    assert save.read_bytes() == played


@pytest.mark.parametrize(
    ("size", "cause"),
    [(reading.MOST_BYTES + 1, "too big"), (2 * reading.LONGEST_RECORD, "Line 1 of .* too long")],
)
def test_a_file_past_the_limits_is_refused(tmp_path, size, cause):
    with (tmp_path / "huge.jsonl").open("wb") as huge:
        huge.truncate(size)
    with pytest.raises(SaveError, match=cause):
        Game.resume(tmp_path / "huge.jsonl")


def test_the_biggest_level_is_far_within_the_limit_on_a_line(save):
    Game.start(rules=preset("book").with_rooms(500), save=save).close()
    assert max(map(len, save.read_bytes().splitlines())) < reading.LONGEST_RECORD / 5

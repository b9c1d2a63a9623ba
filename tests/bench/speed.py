"""Start-up, turns, undo, resume and scripts, as ratios from one run: python -m tests.bench.speed"""

import compileall
import os
import pty
import random
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import narrator
from narrator import Game, Player, Seating
from narrator.api import open_save
from narrator.content.rules import preset
from narrator.episodes.cutting import Cut, build
from narrator.episodes.formats import written
from narrator.games import script_adapter
from narrator.journal.folder import save_paths, saves_folder
from narrator.session.timeline import read_timeline

BASELINE = """
import typer, jinja2, yaml, rich.console, pydantic
class One(pydantic.BaseModel):
    field: int
"""
RESUME = """
import sys, time
from functools import partial
from pathlib import Path
from narrator import Game
Game.resume(Path(sys.argv[2])).close()
began = time.perf_counter()
Game.resume(Path(sys.argv[1])).close()
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(time.perf_counter() - began, int(peak) / 1024)
"""
SAMPLE = 100


def timed(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def compare(name, small, large, unit):
    print(f"{name}: {small:.2f} and {large:.2f} {unit}, ratio {large / small:.2f}")


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, input="").stdout


def first_room_at_a_terminal():
    """Until the rich screen has printed the room's exits."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "narrator", "play", "--seed", "1", "--players", "Ann"]
    began, shown = perf_counter(), b""
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        while b"Exits" not in shown:
            shown += os.read(ours, 65536)
        taken = perf_counter() - began
        process.kill()
    os.close(ours)
    return taken


def start_up():
    compileall.compile_dir(Path(narrator.__file__).parent, quiet=1)  # as an install does
    cards = ("play", "cards", "--auto", "--rooms", "1", "--seed", "1")
    describe = ("describe", "flooded crypt", "--object", "bronze bell")
    trials = {
        "baseline": partial(timed, python, "-c", BASELINE),
        "--help": partial(timed, python, "-m", "narrator", "--help"),
        "first room, at a terminal": first_room_at_a_terminal,
        "first room, in a pipe": partial(timed, python, "-m", "narrator", "play", "--seed", "1"),
        "a whole room of cards, in a pipe": partial(timed, python, "-m", "narrator", *cards),
        "describe": partial(timed, python, "-m", "narrator", *describe),
    }
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(9)]
    seconds = {name: median(each[name] for each in rounds) for name in trials}
    for name, taken in seconds.items():
        print(f"{name}: {taken:.2f} s, {taken / seconds['baseline']:.2f} of the baseline")


def next_line(reply, luck):
    """A lone player who explores, takes things and goes down whenever it can."""
    choices = [line for line in reply.choices if line not in ("retire", "send back")]
    eager = [line for line in choices if line.startswith(("go down", "take"))]
    return luck.choice(eager if eager and luck.random() < 0.7 else choices)


def long_game(game, folder):
    """Keeps a copy of the save at 1,000 and at 10,000 steps."""
    save, luck, rules = folder / f"{game}.jsonl", random.Random(1), preset("book")
    rules = rules.with_rooms(500) if game == "cards" else rules
    seats = tuple(map(Player, ["Ann"] if game == "delve" else "ABCDEFGH"))
    with Game.start(Seating(seats), game=game, seed="1", rules=rules, save=save) as played:
        reply, medians = played.opening, {}
        for steps in (100, 1000, 10_000):
            while played.steps < steps:
                reply = played.send(next_line(reply, luck))
            shutil.copy(save, folder / f"{game}-{steps}.jsonl")
            turns, undos = [], []
            for _ in range(SAMPLE):
                line = next_line(reply, luck)
                turns.append(timed(played.send, line))
                undos.append(timed(played.send, "undo"))
                reply = played.send(line)
            medians[steps] = median(turns) * 1000, median(undos) * 1000
    for at, name in enumerate(("turn", "undo")):
        early, late = medians[100][at], medians[10_000][at]
        compare(f"{game} {name}, at step 100 and 10,000", early, late, "ms")


def resuming(game, folder):
    warm_up = folder / f"{game}-100.jsonl"
    saves = [folder / f"{game}-{steps}.jsonl" for steps in (1000, 10_000)]
    (short, _), (long, megabytes) = (
        min(tuple(map(float, python("-c", RESUME, save, warm_up).split())) for _ in range(3))
        for save in saves
    )
    compare(f"{game} resume ({megabytes:.0f} MB), 1,000 and 10,000 steps", short, long, "s")

    def export(save):
        script = build(
            timeline := read_timeline(open_save(save)), script_adapter(timeline.game.name), Cut()
        )
        return [written(script, suffix) for suffix in (".md", ".fountain", ".html")]

    export(warm_up)
    short, long = (timed(export, save) for save in saves)
    compare(f"{game} script in three formats, 1,000 and 10,000 steps", short, long, "s")


def listing():
    """The first listing of saves that were copied in has to replay them, so it is told apart."""
    python("-m", "narrator", "play", "--auto", "--stand-ins", "2", "--seed", "1")
    played, seconds = save_paths()[0], []
    for count in (10, 1000):
        for number in range(len(save_paths()), count):
            shutil.copy(played, saves_folder() / f"{number}.jsonl")
        first, *later = (timed(python, "-m", "narrator", "saves") for _ in range(6))
        seconds.append(median(later))
    compare(f"saves, 10 and 1,000 ({first:.0f} s when copied in)", *seconds, "s")


def main():
    with TemporaryDirectory() as folder:
        os.environ["NARRATOR_HOME"] = folder
        start_up()
        listing()
        for game in ("delve", "cards"):
            long_game(game, Path(folder))
            resuming(game, Path(folder))


if __name__ == "__main__":
    main()

"""Every command, and a turn through each interface, at the usual size and at ten times it:

python -m tests.bench.commands [SEED]
"""

import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from narrator import Game, Player, Seating, load_rules
from tests.bench.speed import next_line

ROOMS = {"delve": (12, 120), "cards": (4, 40)}
NOTE = "## {n}. Store {n}\nCrates line the walls. One hides a key.\n\nExits: north to {m}\n\n"
COMMANDS = [
    "play {game} --auto --rooms {rooms} --seed {seed} --save game.jsonl",
    "play {game} --auto --rooms {rooms} --seed {seed} --json",
    "resume game.jsonl",
    "verify game.jsonl",
    "script game.jsonl -o script.html",
    "replay game.jsonl",
    "episode game.jsonl --no-audio --out episode",
    "prep {game} --rooms {rooms} --seed {seed} --out prepared",
    "simulate {game} --games {games} --seed {seed}",
]
DELVE_ONLY = ["describe --file notes.md", "prep --from notes.md --out noted"]


def narrator(command, folder, lines=""):
    began = perf_counter()
    arguments = [sys.executable, "-m", "narrator", *command.split()]
    subprocess.run(arguments, cwd=folder, input=lines, text=True, check=True, capture_output=True)
    return perf_counter() - began


def turns(game, rooms, seed, folder):
    """Milliseconds a turn in Python, and for the same lines in JSON and at a plain screen."""
    table = Seating(tuple(map(Player, ["Ann", "Bo", "Cy"])))
    rules, luck, lines, times = load_rules("book").with_rooms(rooms), random.Random(seed), [], []
    with Game.start(table, game=game, seed=seed, rules=rules, save=folder / "own.jsonl") as played:
        reply = played.opening
        while not reply.over and len(lines) < 50 * rooms:
            lines.append(next_line(reply, luck))
            began = perf_counter()
            reply = played.send(lines[-1])
            times.append(perf_counter() - began)
    found = {"a turn, in Python (ms)": 1000 * median(times)}
    for flag in ("--json", "--plain"):
        command = f"play {game} --players Ann,Bo,Cy --rooms {rooms} --seed {seed} {flag}"
        taken = narrator(command, folder, "\n".join(lines)) - narrator(command, folder)
        found[f"a turn, {flag} (ms)"] = 1000 * taken / len(lines)
    return found


def measured(game, rooms, seed):
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["NARRATOR_HOME"] = str(folder / "home")
        notes = (NOTE.format(n=n, m=n + 1) for n in range(1, rooms + 1))
        (folder / "notes.md").write_text("".join(notes))
        values = {
            "game": game,
            "rooms": rooms,
            "seed": seed,
            "games": 20 * rooms // ROOMS[game][0],
        }
        commands = [*COMMANDS, *(DELVE_ONLY if game == "delve" else ())]
        found = {each: narrator(each.format(**values), folder) for each in commands}
        return found | turns(game, rooms, seed, folder)


def main():
    seed = "".join(sys.argv[1:]) or str(random.randrange(10**6))
    for game, sizes in ROOMS.items():
        print(f"{game}, seed {seed}: {sizes[0]} and {sizes[1]} rooms")
        usual, large = (measured(game, rooms, seed) for rooms in sizes)
        for name in usual:
            print(f"  {usual[name]:6.2f} {large[name]:6.2f}  {name}", flush=True)


if __name__ == "__main__":
    main()

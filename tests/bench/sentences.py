"""How long a sentence takes to read and play: python -m tests.bench.sentences"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from narrator import Game, Player, Seating
from narrator.session.session import LONGEST_LINE

SETS = Path(__file__).parents[2] / "fixtures/cases/sentences"
FIRST = """
import time
from narrator import Game
game = Game.start(seed="33")
began = time.perf_counter()
game.send("I'd like to pilfer those wooden shoes, plaese")
print(time.perf_counter() - began)
"""
# Each scene's game, and the lines that reach it with this seed.
SCENES = {"entrance": ("delve", []), "trap": ("delve", ["take the clogs"]), "plan": ("cards", [])}
LONG = [
    "take the ",
    "I take it and ",
    "zqxj ",
    "no, ",
    "look at the big red ",
    "go to the north ",
    "a",
]


def timed(scene, line):
    name, lines = SCENES[scene]
    with Game.start(
        Seating((Player("Ann"),), always_plan=name == "cards"), game=name, seed="33"
    ) as game:
        reply = game.opening
        while name == "cards" and reply.view["phase"] != "plan":
            reply = game.send(reply.choices[0])
        for each in lines:
            game.send(each)
        began = perf_counter()
        game.send(line)
        return (perf_counter() - began) * 1000


def main():
    runs = (subprocess.check_output([sys.executable, "-c", FIRST]) for _ in range(9))
    print(f"the first sentence: {median(map(float, runs)) * 1000:.0f} ms")
    text = (SETS / "mill/sentences.jsonl").read_text("utf-8")
    cases = [case for case in map(json.loads, text.splitlines()) if case["scene"] in SCENES]
    times = [timed(case["scene"], case["line"]) for case in cases]
    print(
        f"a sentence: median {median(times):.1f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms"
    )
    lines = [(words * LONGEST_LINE)[:LONGEST_LINE] for words in LONG]
    lines.append(" ".join(case["line"] for case in cases)[:LONGEST_LINE])
    lines.append("".join(filter(lambda c: c.isalpha() or c == " ", lines[-1])))
    print(
        f"the longest line: at worst {max(timed(s, line) for s in SCENES for line in lines):.0f} ms"
    )


if __name__ == "__main__":
    main()

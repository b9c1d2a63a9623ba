"""How long a player waits for a model: python -m tests.bench.waiting [--scale 0.2]

The server takes 1 s a request, and the player thinks for 5 s before each command.
`--scale` shrinks both.
"""

import argparse
import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from narrator.api import Game
from narrator.llm.model import Model
from narrator.llm.requests import ModelSettings
from narrator.session.seating import Player, Seating
from tests.chat_server import chat_server

THINKING = 5
COMMANDS = 70
ROLLS = ("roll", "draw")


def next_line(reply, luck):
    """Takes things, explores, picks any power and follows the adviser."""
    choices = [line for line in reply.choices if line not in ("retire", "wait", "go down")]
    if reply.view["phase"] == "roll":
        return f"grant {reply.proposals[0].kind}" if reply.proposals else "roll"
    if reply.view["phase"] == "action":
        takes = [line for line in choices if line.startswith("take")]
        exits = reply.view["room"]["exits"]
        onward = [f"go {way}" for way in exits if exits[way] is None]
        moves = onward or [line for line in choices if line.startswith("go")]
        return luck.choice(takes if takes and luck.random() < 0.5 else moves or choices)
    return luck.choice(choices) if reply.view["phase"] == "power" else choices[0]


def play(game_name, look_ahead, one_slot, scale):
    luck, waits = random.Random(1), {"room": [], "roll": []}
    with chat_server(scale, one_slot) as (url, bodies):
        model = Model(ModelSettings("bench", url, look_ahead=look_ahead))
        with Game.start(Seating((Player("Ann"),)), game=game_name, seed="1", model=model) as game:
            reply = game.opening
            for _ in range(COMMANDS):
                if reply.over:
                    break
                line = next_line(reply, luck)
                time.sleep(THINKING * scale * look_ahead)
                began = time.perf_counter()
                reply = game.send(line)
                wait = (time.perf_counter() - began) / scale
                if line in ROLLS:
                    waits["roll"].append(wait)
                if any(event.type == "room_revealed" for event in reply.events):
                    waits["room"].append(wait)
        model.close()
    return waits, len(bodies)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1)
    scale = parser.parse_args().scale
    runs = [
        (g, *how)
        for g in ("delve", "cards")
        for how in ((False, False), (True, False), (True, True))
    ]
    with ThreadPoolExecutor(len(runs)) as pool:
        results = list(pool.map(lambda run: play(*run, scale), runs))
    print("game   look-ahead    new room (n)   roll (n)   requests   (median waits, in requests)")
    for (game, ahead, one_slot), (waits, requests) in zip(runs, results, strict=True):
        how = "on, one slot" if one_slot else "on" if ahead else "off"
        cells = [f"{median(each):5.2f} ({len(each):2})" for each in waits.values()]
        print(f"{game:6} {how:13} {cells[0]:14} {cells[1]:10} {requests:5}")


if __name__ == "__main__":
    main()

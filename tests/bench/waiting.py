"""How long a player waits for a model, at each kind of moment: python -m tests.bench.waiting

The server takes 1 s a request, and the player thinks for 12 s before each command.
`--scale 0.2` shrinks both. Tokens are characters over four, with each passage at its full length.
"""

import argparse
import random
import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from statistics import median

from narrator.api import Game
from narrator.llm.model import Model
from narrator.llm.requests import ModelSettings
from narrator.session.seating import Player, Seating
from tests.chat_server import chat_server

THINKING = 12
COMMANDS = 100
TOKENS_A_WORD = 1.3
# A line's kind is that of the first of these events that it leads to.
MOMENTS = {
    "contest": "roll", "plan_resolved": "roll", "room_revealed": "new room",
    "object_taken": "take", "ruled": "ruling", "ruling_sought": "proposal",
    "power_chosen": "proposal", "inquired": "question", "asked": "question",
    "plan_given": "plan", "challenged": "challenge", "revised": "revision",
}  # fmt: skip


def next_line(reply, luck):
    """Takes things, talks, tries things, explores, picks any power and follows the adviser."""
    choices = [line for line in reply.choices if line not in ("retire", "wait", "go down")]
    phase = reply.view["phase"]
    if phase == "roll":
        return f"grant {reply.proposals[0].kind}" if reply.proposals else "roll"
    if phase == "action":
        takes = [line for line in choices if line.startswith("take")]
        exits = reply.view["room"]["exits"]
        onward = [f"go {way}" for way in exits if exits[way] is None]
        moves = onward or [line for line in choices if line.startswith("go")]
        if luck.random() < 0.15:
            talk = ["talk How long have you been here?"] * 4 if "talk" in choices else []
            return luck.choice(["try I knock on the wall", "what is the ceiling like?", *talk])
        return luck.choice(takes if takes and luck.random() < 0.8 else moves or choices)
    return luck.choice(choices) if phase in ("power", "vote") else choices[0]


def tokens_in(body):
    prompt = " ".join(message["content"] for message in body["messages"])
    asked = re.search(r"of (\d+) words at most", prompt)
    # The passage is counted twice: as it is written, and as it is read back.
    return len(prompt) / 4 + (2 * TOKENS_A_WORD * int(asked[1]) if asked else 30)


def play(game_name, look_ahead, one_slot, scale):
    luck, waits, rooms = random.Random(1), defaultdict(list), 1
    with chat_server(scale, one_slot) as (url, bodies):
        model = Model(ModelSettings("bench", url, look_ahead=look_ahead, audition=False))
        with Game.start(Seating((Player("Ann"),)), game=game_name, seed="1", model=model) as game:
            reply = game.opening
            for _ in range(COMMANDS):
                if reply.over:
                    break
                line = next_line(reply, luck)
                time.sleep(THINKING * scale * look_ahead)
                began = time.perf_counter()
                reply = game.send(line)
                happened = {event.type for event in reply.events}
                kind = next((MOMENTS[each] for each in MOMENTS if each in happened), "other")
                waits[kind].append((time.perf_counter() - began) / scale)
                rooms += "room_revealed" in happened
        model.close()
    return waits, len(bodies) / rooms, sum(map(tokens_in, bodies)) / rooms


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1)
    scale = parser.parse_args().scale
    import_module("narrator.llm.client")  # or the first request would seem slow
    runs = [
        (g, *how)
        for g in ("delve", "cards")
        for how in ((False, False), (True, False), (True, True))
    ]
    with ThreadPoolExecutor(len(runs)) as pool:
        results = list(pool.map(lambda run: play(*run, scale), runs))
    for (game, ahead, one_slot), (waits, requests, tokens) in zip(runs, results, strict=True):
        how = "on, one slot" if one_slot else "on" if ahead else "off"
        print(f"{game}, look-ahead {how}: {requests:.1f} requests and {tokens:.0f} tokens a room")
        for kind, each in sorted(waits.items()):
            print(
                f"  {kind:10} {len(each):2} lines, median {median(each):.2f}, most {max(each):.2f}"
            )


if __name__ == "__main__":
    main()

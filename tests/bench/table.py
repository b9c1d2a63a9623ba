"""How soon a move reaches every screen of the shared table: python -m tests.bench.table"""

import asyncio
import json
import os
import random
import statistics
import tempfile
from pathlib import Path
from time import perf_counter

import httpx

from narrator import Game, Player, Seating
from narrator.content.rules import preset
from tests.web.serving import served

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
MOVES = 200


def pick(choices, luck):
    onward = [line for line in choices if line.startswith(("go down", "take", "roll", "no help"))]
    return luck.choice(
        onward if onward and luck.random() < 0.7 else [c for c in choices if c != "retire"]
    )


def played(game, steps, save, luck):
    rules = preset("book").with_rooms(500 if game == "cards" else 12)
    seating = Seating(tuple(map(Player, NAMES)))
    with Game.start(seating, game=game, seed="bench", rules=rules, save=save) as table:
        reply = table.opening
        while table.steps < steps:
            reply = table.send(pick(reply.choices, luck))


async def watch(client, link, arrivals):
    async with client.stream("GET", f"{link}/events") as stream:
        async for line in stream.aiter_lines():
            if line.startswith("data: {"):
                arrivals.put_nowait((perf_counter(), json.loads(line[6:])["version"]))


async def timed(links, luck):
    screens = [links["stage"], *links["seats"].values()]
    queues, waits, version = [asyncio.Queue() for _ in screens], [], 0
    async with httpx.AsyncClient(timeout=60) as client:
        tasks = [
            asyncio.create_task(watch(client, *pair)) for pair in zip(screens, queues, strict=True)
        ]
        for queue in queues:
            _, version = await queue.get()
        waiting = (await client.get(f"{links['stage']}/reply")).json()["waiting_for"]
        for _ in range(MOVES):
            seat = links["seats"][waiting[0]]
            line = pick((await client.get(f"{seat}/reply")).json()["choices"], luck)
            began = perf_counter()
            waiting = (await client.post(f"{seat}/send", json={"line": line})).json()["waiting_for"]
            arrived = []
            for queue in queues:
                while (update := await queue.get())[1] <= version:
                    pass
                arrived.append(update)
            waits.append((max(arrived)[0] - began) * 1000)
            version = arrived[0][1]
            await asyncio.sleep(0.02)
        base = links["stage"].rpartition("/")[0]
        extras = [f"{base}/static/{name}" for name in ("table.css", "table.js", "icon.svg")]
        sizes = [len((await client.get(url)).content) for url in (*extras, *screens)]
        for task in tasks:
            task.cancel()
    return waits, sum(sizes[:3]) + max(sizes[3:])


def main():
    print("game   step   median  95th  largest page, with its files")
    for game in ("delve", "cards"):
        for steps in (50, 5000):
            with tempfile.TemporaryDirectory() as home:
                os.environ["NARRATOR_HOME"], luck = home, random.Random(1)
                played(game, steps, save := Path(home, "game.jsonl"), luck)
                with served("--resume", save, "--port", 0) as links:
                    waits, size = asyncio.run(timed(links, luck))
            middle, high = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
            print(f"{game}  {steps:4}  {middle:4.0f} ms  {high:3.0f} ms  {size / 1000:.0f} kB")


if __name__ == "__main__":
    main()

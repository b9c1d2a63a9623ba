"""A loopback server that parks each request in a folder until somebody answers it there.

    python -m tests.bench.relay FOLDER

It prints its base URL. Request 7 appears as 7.ask, and its reply is read from 7.reply. Give the
game deadlines to match, as in NARRATOR_PASSAGE_SECONDS=3600.
"""

import sys
import time
from itertools import count
from pathlib import Path

from tests.chat_server import chat_server


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(len([*folder.glob("*.ask")]) + 1)

    def park(body, _handler):
        ask = folder / f"{next(numbers)}.ask"
        ask.write_text("\n\n".join(f"[{m['role']}]\n{m['content']}" for m in body["messages"]))
        reply = ask.with_suffix(".reply")
        while not (reply.exists() and reply.read_text().strip()):
            time.sleep(0.1)
        message = {"content": reply.read_text()}
        return 200, {"choices": [{"message": message, "finish_reason": "stop"}]}

    with chat_server(quirk=park) as (url, _):
        print(url, flush=True)
        while True:
            time.sleep(60)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

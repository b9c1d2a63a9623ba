"""One delve for each channel of a chat, kept between restarts. Run it to chat in the terminal."""

import sys
from hashlib import sha256
from pathlib import Path

from narrator import Game, Player, Reply, Seating, Trouble

SAVES = Path("bot-saves")


def on_message(channel: str, user: str, text: str) -> str:
    """Call this from your chat library, and post what it returns with mentions turned off."""
    save = SAVES / f"{sha256(channel.encode()).hexdigest()[:16]}.jsonl"
    try:
        if not save.exists():
            with Game.start(Seating((Player(user),)), save=save) as game:
                return post(game.opening)
        with Game.resume(save) as game:
            if game.opening.view["turn"] != user:
                return f"It is {game.opening.view['turn']}'s turn."
            return post(game.send(text))
    except Trouble as trouble:
        return str(trouble)


def post(reply: Reply) -> str:
    lines = [block.text for block in reply.screen]
    return "\n".join(lines if reply.over else [*lines, f"Try: {' | '.join(reply.choices[:4])}"])


if __name__ == "__main__":
    for line in sys.stdin:
        print(on_message("terminal", "Ann", line))

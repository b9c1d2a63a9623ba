"""One delve for each channel of a chat, kept between restarts.

Players send `join`, and then one sends `start`. Run this to chat in the terminal: `Ann: join`.
"""

import sys
from collections import defaultdict
from hashlib import sha256
from pathlib import Path
from threading import Lock
from time import time_ns

from narrator import Game, Player, Reply, Seating, Trouble

SAVES = Path("bot-saves")

games: dict[str, Game] = {}
lobbies: defaultdict[str, dict[str, Player]] = defaultdict(dict)
opening = Lock()  # a Game takes lines from any thread, but each must be opened only once


def on_message(channel: str, user: str, text: str) -> str:
    """Call this from your chat library, and post what it returns with mentions turned off."""
    save = SAVES / f"{sha256(channel.encode()).hexdigest()[:16]}.jsonl"
    try:
        with opening:
            if channel not in games and not save.exists():
                return gather(channel, user, text.strip().casefold(), save)
            if channel not in games:
                games[channel] = Game.resume(save)
            game = games[channel]
        # A seat's name is matched in any case, and two users' names may differ only by that.
        if user not in (hero["name"] for hero in game.reply().view["heroes"]):
            return f"{user} has no seat in this game."
        reply = game.send(text, seat=user, ask_first=True)
        with opening:
            if reply.over and games.pop(channel, None):  # makes way for the next game
                game.close()
                save.rename(save.with_stem(f"{save.stem}-{time_ns()}"))
        return post(game, reply)
    except Trouble as trouble:
        return str(trouble)


def gather(channel: str, user: str, text: str, save: Path) -> str:
    lobby = lobbies[channel]
    seated = lobby.get(user.casefold())
    if seated and seated.name != user:
        return f"{seated.name} is at the table already, and the names are too alike."
    if text in ("join", "start"):
        lobby[user.casefold()] = Player(user)
    if text != "start":
        names = ", ".join(player.name for player in lobby.values())
        return f"Playing: {names or 'nobody yet'}. Send `join`, or `start` to begin."
    game = games[channel] = Game.start(Seating(tuple(lobbies.pop(channel).values())), save=save)
    # The opening names the seed, with which anyone could find the traps. A seat's reply does not.
    return post(game, game.reply(seat=user))


def post(game: Game, reply: Reply) -> str:
    lines = [block.text for block in reply.screen]
    lines += [f"{s}, try: {' | '.join(game.reply(seat=s).choices[:4])}" for s in reply.waiting_for]
    return "\n".join(lines)


if __name__ == "__main__":
    for line in sys.stdin:
        name, _, words = line.partition(":")
        print(on_message("terminal", name.strip(), words))

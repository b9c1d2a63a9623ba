"""The JSON screen: one object at the start, and one for each line. See docs/protocol.md."""

import json
import sys

from narrator.table.game import Game
from narrator.table.reply import Reply


def play_json(game: Game) -> None:
    reply = _sent(game.opening)
    if not game.has_humans:
        while not reply.over:
            reply = _sent(game.advance())
        return
    for line in sys.stdin:
        if _sent(game.send(line.rstrip("\r\n"))).quit:
            return


def _sent(reply: Reply) -> Reply:
    # ASCII escapes keep the line whole in any locale, and for any reader's idea of a line end.
    print(json.dumps(reply.model_dump(mode="json")), flush=True)
    return reply

"""The JSON screen: one object at the start, and one for each line. See docs/protocol.md."""

import json
import sys

from narrator.session.reply import Reply
from narrator.session.session import Session


def play_json(game: Session) -> bool:
    """Returns whether the game is over."""
    reply = _sent(game.opening)
    if not game.has_humans:
        while not reply.over:
            reply = _sent(game.advance())
        return True
    for line in sys.stdin:
        if (reply := _sent(game.send(line.rstrip("\r\n")))).quit:
            break
    return reply.over


def _sent(reply: Reply) -> Reply:
    # ASCII escapes keep the line whole in any locale, and for any reader's idea of a line end.
    print(json.dumps(reply.model_dump(mode="json")), flush=True)
    return reply

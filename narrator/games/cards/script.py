"""What a script needs from a card game."""

from narrator.content.wording import Wording
from narrator.episodes.script import ScriptAdapter
from narrator.games.cards.rules.engine import State
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.mentions import who
from narrator.games.cards.screens.pages import tally

_WORDS = Wording("messages/cards/script")


def _cast(known: Known) -> dict[str, str]:
    """Only a first character is named, so that the cast list gives no death away."""
    firsts = {death.player: death.character for death in reversed(known.deaths)}
    return {s.name: _WORDS("cast", one=firsts.get(s.name, s.character)) for s in known.seats}


def _role(known: Known, player: str) -> str:
    character = known.seat(player).character
    return who(character).name if character else ""


ADAPTER: ScriptAdapter[State, Known] = ScriptAdapter(
    cast=_cast, tally=lambda known: [list(row) for row in tally(known).rows], role=_role
)

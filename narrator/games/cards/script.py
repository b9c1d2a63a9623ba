"""What a script needs from a card game."""

from narrator.content.cards import Character
from narrator.content.wording import Wording
from narrator.episodes.script import Actor, ScriptAdapter
from narrator.games.cards.rules.engine import State
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.mentions import who
from narrator.games.cards.screens.pages import tally

_WORDS = Wording("messages/cards/script")


def _cast(known: Known) -> dict[str, str]:
    """Only a first character is named, so that the cast list gives no death away."""
    return {name: _WORDS("cast", one=one) for name, one in _first_characters(known).items()}


def _actors(known: Known) -> list[Actor]:
    """A player keeps one voice, which suits their first character."""
    firsts = {name: one.pronouns for name, one in _first_characters(known).items() if one}
    return [Actor(seat.name, firsts.get(seat.name, "they")) for seat in known.seats]


def _first_characters(known: Known) -> dict[str, Character | None]:
    dead = {death.player: death.character for death in reversed(known.deaths)}
    return {seat.name: dead.get(seat.name, seat.character) for seat in known.seats}


def _role(known: Known, player: str) -> str:
    character = known.seat(player).character
    return who(character).name if character else ""


ADAPTER: ScriptAdapter[State, Known] = ScriptAdapter(
    cast=_cast,
    actors=_actors,
    tally=lambda known: [list(row) for row in tally(known).rows],
    role=_role,
)

"""What the phases of the card game's parser share: its exact commands."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from narrator.games.cards.rules.actions.plans import Plan
from narrator.games.cards.rules.actions.result import Narrate
from narrator.games.cards.rules.actions.room import Fill
from narrator.games.cards.rules.actions.seats import Introduce
from narrator.games.cards.rules.actions.voting import (
    Revise,
)
from narrator.games.cards.rules.base import Command
from narrator.language import verbs
from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, offering
from narrator.language.spelling import spelt
from narrator.session.definition import Intent

split_verb = partial(verbs.split_verb, "cards")

_NEAR = 0.75

_MARKS = (("plan", "revise"), ("challenge", "vote"))

# The phases that take free text. The name of each is also a verb that may be put before it.
FREE_TEXT: dict[str, Callable[..., Command]] = {
    "introduce": Introduce,
    "fill": Fill,
    "plan": Plan,
    "revise": Revise,
    "narrate": Narrate,
}


def is_marked(phase: str, line: str) -> bool:
    """A line that begins with the phase's own verb is neither a question nor chatter."""
    verb, _ = split_verb(line)
    is_its_verb = (verb == phase and verb in FREE_TEXT) or (verb, phase) in _MARKS
    return is_its_verb and not Phrase(spelt(line)).length_of("not_marked")


def do(command: Command) -> Intent[Command]:
    return Intent((command,))


def slip_in(word: str) -> Unclear | None:
    """One word that is nearly a command is more likely a slip than a plan."""
    close = get_close_matches(word.casefold(), verbs.first_words("cards"), 1, _NEAR)
    if not close or close[0] == word.casefold():
        return None
    return offering(close[0])

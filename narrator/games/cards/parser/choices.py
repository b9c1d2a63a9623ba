"""Legal commands written out as lines that the parser takes, and the words for completion."""

from narrator.content.nouns import noun
from narrator.content.wording import prompts_yaml
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.catalogue import legal
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens.pages import ACTIONS
from narrator.language import verbs
from narrator.session.definition import Choice, Context


def choices(known: Known) -> list[Choice]:
    samples: dict[str, object] = {}
    if known.room:
        # A GM may have filled an item in with a minion's name, and a sample must not borrow it.
        items = sorted(known.here.items, key=lambda item: bool(item.filled))
        item = mentions.item_piece(items[0]).noun
        subject = mentions.awaited(known)
        samples = {
            "item": item,
            "about": subject.noun if subject else item,
            "obstacle": noun(known.here.card.obstacle),
            "locked": bool(known.here.card.lock),
        }
    return [
        Choice(ACTIONS.lines(command.type, **samples, **dict(command)), command.seats(known)[0])
        for command in ACTIONS.in_order(legal(known))
    ]


def vocabulary(known: Known) -> tuple[list[str], list[str]]:
    names = [character.name for character in known.offer] + [seat.name for seat in known.seats]
    if known.room:
        names += [piece.noun.name for piece in mentions.pieces(known)]
    return verbs.first_words("cards"), list(dict.fromkeys(names))


def readings(context: Context[Known], line: str) -> dict[str, str]:
    """The commands that an unclear line could mean, each with its meaning, for a model."""
    meanings = prompts_yaml("cards/readings").get(context.known.phase, {})
    return {exact.replace("...", line): meaning for exact, meaning in meanings.items()}

"""What is shown while the table waits for a human: who is to speak, and what they can do."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.voting import overrulable_rejections
from narrator.games.cards.screens import pages
from narrator.games.cards.screens.pages import SCREEN, info
from narrator.journal.records import Proposal
from narrator.session.reply import Block

_TIPS = Wording("messages/cards/tips")


def situation(known: Known, proposals: Sequence[Proposal], fills: Sequence[str]) -> list[Block]:
    match known.phase:
        case "choose":
            cards = [block for n, one in enumerate(known.offer, 1) for block in pages.card(one, n)]
            return [Block(kind="turn", text=SCREEN("picking", known=known)), *cards]
        case "fill":
            return [Block(kind="proposal", text=SCREEN("starred", known=known, fills=fills))]
        case "plan" if not known.here.question:
            return [
                pages.items(known),
                info("to_hand", known=known, minions=mentions.minions(known)),
            ]
        case "consent":
            loan = known.borrowing[0]
            return [info("loan", known=known, minion=mentions.piece(known, loan.minion).noun)]
        case "draw":
            return [info("stakes", known=known, refusals=overrulable_rejections(known))]
    return [Block(kind="proposal", text=SCREEN("proposal", proposal=p)) for p in proposals]


def prompt(known: Known) -> str:
    subject = mentions.awaited(known)
    named = subject.noun if subject else ""
    return SCREEN(f"prompt_{known.phase}", known=known, subject=named) + " "


def tips(known: Known) -> Iterator[str]:
    if known.phase in _TIPS:
        yield _TIPS(known.phase, known=known)

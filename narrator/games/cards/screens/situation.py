"""What is shown while the table waits for a human: who is to speak, and what they can do."""

from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.games.cards.advice.stand_ins import suggestions
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.voting import overrulable_rejections
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages
from narrator.games.cards.screens.pages import SCREEN, info
from narrator.session.definition import Context
from narrator.session.displays import Menu, Option
from narrator.session.reply import Advice, Block

_TIPS = Wording("messages/cards/tips")


def situation(context: Context[Known], advice: Sequence[Advice]) -> list[Block]:
    known = context.known
    proposed = [Block(kind="proposal", text=SCREEN("proposal", proposal=p)) for p in advice]
    match known.phase:
        case "choose":
            cards = [block for n, one in enumerate(known.offer, 1) for block in pages.card(one, n)]
            return [Block(kind="turn", text=SCREEN("picking", known=known)), *cards]
        case "fill":
            fills = suggestions(known, context.draws)
            options = (
                Option(
                    kind="fill", name=fill, number=n, line=pages.ACTIONS.lines("fill", words=fill)
                )
                for n, fill in enumerate(fills, 1)
            )
            text = SCREEN("starred", known=known, fills=fills)
            return [Block(kind="proposal", text=text, data=Menu(options=tuple(options)))]
        case "plan" if not known.here.question:
            return [
                pages.items(known),
                info("to_hand", known=known, minions=mentions.minions(known)),
            ]
        case "consent":
            loan = known.borrowing[0]
            return [info("loan", known=known, minion=mentions.piece(known, loan.minion).noun)]
        case "draw":
            odds = pages.odds_at(known, known.strength)
            return [
                info("stakes", odds, known=known, refusals=overrulable_rejections(known)),
                *proposed,
            ]
    return proposed


def prompt(context: Context[Known]) -> str:
    known = context.known
    subject = mentions.awaited(known)
    named = subject.noun if subject else ""
    return SCREEN(f"prompt_{known.phase}", known=known, subject=named) + " "


def tips(known: Known) -> Iterator[str]:
    if known.phase in _TIPS:
        yield _TIPS(known.phase, known=known)


def clock(known: Known) -> int | None:
    is_running = known.phase == "revise" and "clock" in known.options
    return known.rules.clock_seconds if is_running and not known.speaker.stand_in else None

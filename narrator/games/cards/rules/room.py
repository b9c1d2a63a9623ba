"""What can be done with a room before there is a plan for it (C6, C7, C18)."""

from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Decision
from narrator.language.refusal import Refused

LONGEST_FILL = 60


def fill(decision: Decision, command: cmd.Fill) -> None:
    item = decision.known.here.blank
    assert item
    if not 1 <= len(command.words) <= LONGEST_FILL:
        raise Refused("fill_length", most=LONGEST_FILL)
    decision.emit(ev.ItemFilled(item=item.name, words=command.words))


def ask(decision: Decision, command: cmd.Ask) -> None:
    decision.emit(ev.Asked(question=command.question))


def answer(decision: Decision, command: cmd.Answer) -> None:
    known = decision.known
    if known.seat(known.gm).stand_in:
        raise Refused("not_the_gm")
    if not (known.here.question and command.words):
        raise Refused("nothing_to_answer")
    decision.emit(ev.Answered(question=known.here.question, words=command.words))


def reset(decision: Decision, _: cmd.Reset | None = None) -> None:
    decision.emit(
        ev.RoomReset(restored=tuple(i.name for i in decision.known.here.items if i.spoiled))
    )

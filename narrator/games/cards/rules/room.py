"""What can be done with a room before there is a plan for it (C6, C7, C18)."""

from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Step
from narrator.language.refusal import Refused

LONGEST_FILL = 60


def fill(step: Step, command: cmd.Fill) -> None:
    item = step.known.here.blank
    assert item
    if not 1 <= len(command.words) <= LONGEST_FILL:
        raise Refused("fill_length", most=LONGEST_FILL)
    step.emit(ev.ItemFilled(item=item.name, words=command.words))


def ask(step: Step, command: cmd.Ask) -> None:
    step.emit(ev.Asked(question=command.question))


def answer(step: Step, command: cmd.Answer) -> None:
    known = step.known
    if known.seat(known.gm).stand_in:
        raise Refused("not_the_gm")
    if not (known.here.question and command.words):
        raise Refused("nothing_to_answer")
    step.emit(ev.Answered(question=known.here.question, words=command.words))


def reset(step: Step, _: cmd.Reset | None = None) -> None:
    step.emit(ev.RoomReset(restored=tuple(i.name for i in step.known.here.items if i.spoiled)))

"""The draw, and what follows from it (C11-C15, C20)."""

from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import deck, mentions, roles
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Step
from narrator.language.refusal import Refused


def outcome(number: int, strength: int) -> ev.Outcome:
    return "succeeded" if number <= strength else "failed"


def draw(step: Step, command: cmd.Draw) -> None:
    known = step.known
    if command.gm_narrates and known.seat(known.gm).stand_in:
        raise Refused("not_the_gm")
    card = deck.show_card(step)
    number = known.numbers[card]
    step.emit(
        ev.PlanResolved(
            gm=known.gm,
            planner=known.planner,
            agreed=known.plan.agreed,
            cleared=len(known.plan.cleared),
            strength=known.strength,
            card=card,
            number=number,
            outcome=outcome(number, known.strength),
        )
    )
    if not command.gm_narrates:
        narrate(step, cmd.Narrate())


def narrate(step: Step, command: cmd.Narrate) -> None:
    known = step.known
    assert known.plan.result
    failed = known.plan.result.outcome == "failed"
    step.emit(ev.Narrated(words=command.words) if command.words else _crux(step, failed=failed))
    if failed:
        character = known.seat(known.planner).playing
        minions = tuple(minion.name for minion in character.minions)
        step.emit(ev.CharacterDied(player=known.planner, character=character.name, minions=minions))
        step.emit(roles.after_failure(step.known))
    else:
        step.emit(ev.RoomCleared(name=known.here.card.name))
        won = step.known.rooms_cleared == known.rooms
        step.emit(ev.GameEnded(won=True) if won else roles.after_success(step.known))


def retire(step: Step, _: cmd.Retire) -> None:
    step.emit(ev.GameEnded(won=False))


def _crux(step: Step, *, failed: bool) -> ev.Narrated:
    """The thing and the step of the plan that the result turns on, for either narrator."""
    known, dropped = step.known, mentions.banned(step.known)
    draws, steps = step.draws.about("crux", known.plans_tried), mentions.steps(known.plan.words)
    steps = [words for words in steps if not any(mentions.names(words, p.words) for p in dropped)]
    used = mentions.in_use(known)
    if not used:
        return ev.Narrated(step=draws.pick(steps or [""]))
    # The room's items are what a plan is built on, so they get the blame twice as often.
    piece = draws.pick(used + [piece for piece in used if piece.kind == "item"])
    named = next((words for words in steps if mentions.names(words, piece.words)), "")
    return ev.Narrated(blamed=piece.name if failed else "", step=named)

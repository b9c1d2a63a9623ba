"""The draw, and what follows from it (C11-C15, C20)."""

from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import deck, mentions, roles
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Decision
from narrator.language.refusal import Refused


def outcome(number: int, strength: int) -> ev.Outcome:
    return "succeeded" if number <= strength else "failed"


def draw(decision: Decision, command: cmd.Draw) -> None:
    known = decision.known
    if command.gm_narrates and known.seat(known.gm).stand_in:
        raise Refused("not_the_gm")
    card = deck.show_card(decision)
    number = known.numbers[card]
    decision.emit(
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
        narrate(decision, cmd.Narrate())


def narrate(decision: Decision, command: cmd.Narrate) -> None:
    known = decision.known
    assert known.plan.result
    failed = known.plan.result.outcome == "failed"
    decision.emit(
        ev.Narrated(words=command.words) if command.words else _crux(decision, failed=failed)
    )
    if failed:
        character = known.seat(known.planner).playing
        minions = tuple(minion.name for minion in character.minions)
        decision.emit(
            ev.CharacterDied(player=known.planner, character=character.name, minions=minions)
        )
        decision.emit(roles.after_failure(decision.known))
    else:
        decision.emit(ev.RoomCleared(name=known.here.card.name))
        won = decision.known.rooms_cleared == known.rooms
        decision.emit(ev.GameEnded(won=True) if won else roles.after_success(decision.known))


def retire(decision: Decision, _: cmd.Retire) -> None:
    decision.emit(ev.GameEnded(won=False))


def _crux(decision: Decision, *, failed: bool) -> ev.Narrated:
    """The thing and the step of the plan that the result turns on, for either narrator."""
    known, dropped = decision.known, mentions.banned(decision.known)
    draws, steps = decision.draws.about("crux", known.plans_tried), mentions.steps(known.plan.words)
    steps = [words for words in steps if not any(mentions.names(words, p.words) for p in dropped)]
    used = mentions.in_use(known)
    if not used:
        return ev.Narrated(step=draws.pick(steps or [""]))
    # The room's items are what a plan is built on, so they get the blame twice as often.
    piece = draws.pick(used + [piece for piece in used if piece.kind == "item"])
    named = next((words for words in steps if mentions.names(words, piece.words)), "")
    return ev.Narrated(blamed=piece.name if failed else "", step=named)

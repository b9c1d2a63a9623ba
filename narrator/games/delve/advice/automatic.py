"""The moves that no human is asked for."""

from collections.abc import Callable, Sequence

from narrator.games.delve.advice import stand_ins
from narrator.games.delve.rules.actions.contests import CloseHelp, Grant
from narrator.games.delve.rules.actions.rolling import Roll
from narrator.games.delve.rules.actions.rulings import Rule, rulings
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import certain
from narrator.games.delve.rules.prospects import offering
from narrator.journal.records import Actor, Proposal

Move = tuple[Command, Actor]


def next_move(
    known: Known,
    by_tags: Callable[[], list[Proposal]],
    why_not: Callable[[Command], str],
    *,
    brisk: bool,
) -> Move | None:
    """`brisk` skips the pauses of a contest that is already certain."""
    settled = known.contest is not None and certain(known.contest, known.rules)
    match known.phase:
        case "action" if known.hero.stand_in:
            return stand_ins.act(known, why_not), "stand-in"
        case "power" if known.hero.stand_in:
            return stand_ins.choose_power(known), "stand-in"
        case "swap" if known.hero.stand_in:
            return stand_ins.swap(known), "stand-in"
        case "help":
            return _help(known, skip=brisk and settled)
        case "roll" if not known.humans:
            grants = [] if settled else proposed_grants(known, by_tags())
            return grants[0] if grants else Roll(), "stand-in"
        case "roll" if brisk and not known.real_dice and (settled or _is_routine(known, by_tags)):
            return Roll(), "table"
        case "ruling" if brisk and len(known.humans) == 1 and _is_plainly_invited(known):
            return Rule(ruling="answers"), "table"
        case "ruling" if not known.humans:
            return Rule(ruling=by_tags()[0].kind), "stand-in"
    return None


def _is_routine(known: Known, by_tags: Callable[[], list[Proposal]]) -> bool:
    """Whether a lone saga player has no bonus to rule on: nothing was said, or advised."""
    is_alone = bool(known.rules.saga) and len(known.humans) == 1
    return is_alone and not any(effort.how for effort in known.bout.efforts) and not by_tags()


def _is_plainly_invited(known: Known) -> bool:
    """Whether the idea is what the room invites, and costs nothing, so needs no approval."""
    return "answers" in rulings(known) and offering(known) is None


def proposed_grants(known: Known, proposals: Sequence[Proposal]) -> list[Grant]:
    kinds = {proposal.kind for proposal in proposals}
    return [Grant(bonus=bonus) for bonus in known.bout.grantable if bonus in kinds]


def _help(known: Known, *, skip: bool) -> Move | None:
    if offer := stand_ins.offer(known):
        # A trap spends the helper's power, so beside a human a stand-in asks first.
        return None if known.bout.against == "trap" and known.humans else (offer, "stand-in")
    if skip or all(helper.stand_in for helper in known.helpers):
        return CloseHelp(), "table"
    return None

"""The odds that a power will have once help is in. Stand-ins join any fight that needs them."""

from dataclasses import dataclass, replace

from narrator.content.rules import Against
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.rules.heroes import Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import certain, margin_of
from narrator.games.delve.rules.pending import Contest


@dataclass(frozen=True)
class Outlook:
    against: Against
    margin: int
    """With the help that is sure to come."""
    sure_helpers: tuple[str, ...]
    best_margin: int
    """If everyone else also adds their strongest power."""
    possible_helpers: tuple[str, ...]


def outlook(known: Known, contest: Contest, power: Power | None) -> Outlook:
    contest = replace(contest, efforts=(known.effort(known.hero.name, power, contest),))
    # A trap spends the helper's power, so there a stand-in only offers.
    while contest.against != "trap" and (offer := stand_ins.offer(replace(known, contest=contest))):
        helper = known.hero_called(offer.hero)
        effort = known.effort(helper.name, helper.power(offer.power), contest)
        contest = replace(contest, efforts=(*contest.efforts, effort))
    margin = margin_of(contest, known.rules)
    others = () if certain(contest, known.rules) else replace(known, contest=contest).helpers
    return Outlook(
        contest.against,
        margin,
        tuple(effort.hero for effort in contest.efforts[1:]),
        margin + sum(max(known.effort("", p, contest).ep for p in hero.powers) for hero in others),
        tuple(hero.name for hero in others),
    )

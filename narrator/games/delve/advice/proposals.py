"""When the GM could use advice, the built-in adviser's proposals, and their odds."""

from narrator.content.pack import Pack
from narrator.games.delve.advice import tags
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import best_odds, certain
from narrator.journal.records import Proposal
from narrator.session.definition import Context
from narrator.session.reply import Advice


def pending_ruling(known: Known) -> str | None:
    contest, foe = known.contest, known.room.foe
    if contest and known.phase == "roll" and not certain(contest, known.rules):
        efforts = [(e.hero, e.power and e.power.name, e.how) for e in contest.efforts]
        return repr((contest.threat.name, efforts))
    if question := known.question:
        where = (known.room.name, foe and foe.talks, known.room.chanced, known.hero.haul)
        return repr((known.hero.name, *where, question.subject, question.words, rulings(known)))
    return None


def by_tags(context: Context[Known], pack: Pack) -> list[Proposal]:
    if contest := context.known.contest:
        return tags.bonuses(contest, pack.pairings, is_a_saga=bool(context.known.rules.saga))
    return [tags.ruling(context.known, context.draws.about("advice"))]


def with_odds(context: Context[Known]) -> list[Advice]:
    known = context.known
    if known.contest is None:
        return [Advice(**dict(proposal)) for proposal in context.proposals]
    worth = {str(bonus): known.rules.bonuses[bonus] for bonus in known.contest.grantable}
    return [
        Advice(**dict(p), odds_without=best_odds(known), odds_with=best_odds(known, worth[p.kind]))
        for p in context.proposals
        if p.kind in worth
    ]

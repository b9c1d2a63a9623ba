"""What a stand-in decides (C21). It is all seeded: no model has a say."""

from narrator.content.pack import Pack
from narrator.content.wording import key_words
from narrator.dice import Draws
from narrator.games.cards.advice import plans
from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known

_EASED_BY_MERIT = 0.1
_TOP_MERIT = 3


def move(known: Known, seeded: Draws, pack: Pack) -> cmd.Command:
    seat = known.speaker
    temperament = seat.temperament
    assert temperament
    # Never keyed by the plan's words, or a player could reword it to draw again.
    draws = seeded.about(known.plans_tried, seat.name, known.phase)
    match known.phase:
        case "choose":
            return cmd.Choose(character=draws.pick(known.offer).name)
        case "introduce":
            return cmd.Introduce()
        case "fill":
            assert known.here.blank
            return cmd.Fill(words=suggestions(known, seeded)[0])
        case "plan":
            # A plan that came back must not be given again.
            return plans.plan(known, draws.about(sum(known.cribbed.values())))
        case "consent":
            minion = known.borrowing[0].minion
            return cmd.Consent(given=draws.fraction(minion) < temperament.lends)
        case "review":
            return cmd.Allow()
        case "vote":
            worth = merit(known)
            chance = temperament.challenges + _EASED_BY_MERIT * (2 - worth)
            if draws.fraction() >= (chance if worth else known.rules.stand_ins_doubt):
                return cmd.Agree(voter=seat.name)
            return plans.challenge(known, draws, pack, doubting=not worth)
        case "revise":
            draws = draws.about(known.challenge.voter)
            # A human took trouble over the challenge, and is owed an answer more often.
            tries = 1 if known.seat(known.challenge.voter).stand_in else 2
            if min(draws.fraction(n) for n in range(tries)) >= temperament.revises:
                return cmd.Decline()
            return plans.revision(known, draws, pack)
        case "judge":
            return cmd.Judge(cleared=_satisfied(known, draws))
    return cmd.Draw()


def suggestions(known: Known, seeded: Draws) -> list[str]:
    """For the starred item that is next to be filled in."""
    assert known.here.blank
    return seeded.shuffled(known.here.blank.prop.suggestions, known.rooms_cleared)


def merit(known: Known) -> int:
    """A point for each thing that the plan uses, and one for naming the obstacle as well."""
    plan = known.plan
    if not plan.uses or key_words(plan.words) in map(key_words, known.here.failed_plans):
        return 0
    faces_it = mentions.names(plan.words, mentions.words_for(known.here.card.obstacle))
    return min(len(plan.uses) + faces_it, _TOP_MERIT)


def _satisfied(known: Known, draws: Draws) -> bool:
    vote, rules = known.challenge, known.rules
    chance = rules.stand_ins_clear_if_doubting if vote.doubting else rules.stand_ins_clear
    return mentions.revision_names_its_subject(known) and draws.fraction() < chance

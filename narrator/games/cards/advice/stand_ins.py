"""What a stand-in decides (C21). It is all seeded: no model has a say."""

from narrator.content.pack import Pack
from narrator.dice import Draws
from narrator.games.cards.advice import plans
from narrator.games.cards.narration import methods
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import Allow, Consent
from narrator.games.cards.rules.actions.result import Draw
from narrator.games.cards.rules.actions.room import Fill
from narrator.games.cards.rules.actions.seats import Choose, Introduce
from narrator.games.cards.rules.actions.voting import Agree, Decline, Judge
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known, Seat
from narrator.games.cards.rules.reading import key_words

_EASED_BY_MERIT = 0.1
_TOP_MERIT = 3
_CHALLENGES_TOLERATED = 3  # beyond the number of that voter's agreements
_WORN_OUT_FACTOR = 0.4  # so that challenging everything earns less than agreeing would
_ILL_SUITED_FACTOR = 0.7


def move(known: Known, seeded: Draws, pack: Pack) -> Command:
    seat = known.speaker
    temperament = seat.temperament
    assert temperament
    # Never keyed by the plan's words, or a player could reword it to draw again.
    draws = seeded.about("stand-ins", known.plans_tried, seat.name, known.phase)
    match known.phase:
        case "choose":
            return Choose(character=draws.pick(known.offer).name)
        case "introduce":
            return Introduce()
        case "fill":
            assert known.here.blank
            return Fill(words=suggestions(known, seeded)[0])
        case "plan":
            # A plan that came back must not be given again.
            return plans.plan(known, draws.about(sum(known.cribbed.values())))
        case "consent":
            minion = known.borrowing[0].minion
            return Consent(given=draws.fraction(minion) < temperament.lends)
        case "review":
            return Allow()
        case "vote":
            worth = merit(known)
            chance = temperament.challenges + _EASED_BY_MERIT * (2 - worth)
            if draws.fraction() >= (chance if worth else known.rules.stand_ins_doubt):
                return Agree(voter=seat.name)
            return plans.challenge(known, draws, pack, doubting=not worth)
        case "revise":
            draws = draws.about(known.challenge.voter)
            if not _will_revise(known, temperament.revises, draws):
                return Decline()
            return plans.revision(known, draws, pack)
        case "judge":
            return Judge(cleared=_satisfied(known, draws))
    return Draw()


def suggestions(known: Known, seeded: Draws) -> list[str]:
    """Ways to fill in the starred item that is waiting for the GM, if there is one."""
    blank = known.here.blank if known.phase == "fill" else None
    return seeded.shuffled(
        blank.prop.suggestions if blank else (), "stand-ins", known.rooms_cleared
    )


def merit(known: Known) -> int:
    """A point for each thing that the plan uses, and one for naming the obstacle as well."""
    plan = known.plan
    if not plan.uses or key_words(plan.words) in map(key_words, known.here.failed_plans):
        return 0
    if known.planner_is_human and not methods.tells_of_a_deed(plan.words, known):
        return 0
    faces_it = mentions.names(plan.words, mentions.words_for(known.here.card.obstacle))
    return min(len(plan.uses) + faces_it, _TOP_MERIT)


def _will_revise(known: Known, chance: float, draws: Draws) -> bool:
    """A human took trouble over the challenge and gets two draws, unless they always challenge."""
    voter = known.seat(known.challenge.voter)
    if voter.stand_in:
        return draws.fraction(0) < chance
    if _always_challenges(voter):
        return draws.fraction(0) < chance * _WORN_OUT_FACTOR
    return min(draws.fraction(0), draws.fraction(1)) < chance


def _satisfied(known: Known, draws: Draws) -> bool:
    vote, rules = known.challenge, known.rules
    chance = rules.stand_ins_clear_if_doubting if vote.doubting else rules.stand_ins_clear
    if known.planner_is_human:
        if not methods.tells_of_a_deed(vote.revision, known):
            return False
        if not _suits_the_room(known):
            chance *= _ILL_SUITED_FACTOR
    return mentions.revision_names_its_subject(known) and draws.fraction() < chance


def _suits_the_room(known: Known) -> bool:
    """Whether the plan or its revision goes about it in a way that works on this obstacle."""
    used = methods.methods(f"{known.plan.words} {known.challenge.revision}", known)
    ways = known.here.card.ways
    return not (ways and used) or not ways.keys().isdisjoint(used)


def _always_challenges(voter: Seat) -> bool:
    return voter.deeds.get("challenged", 0) - voter.deeds.get("agreed", 0) > _CHALLENGES_TOLERATED

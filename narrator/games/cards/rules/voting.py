"""The plan and the vote on it (C8-C10, C17, C19, C21)."""

from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules import mentions, room
from narrator.games.cards.rules.decision import Decision
from narrator.games.cards.rules.known import Known, Vote
from narrator.games.cards.rules.reading import words_of
from narrator.language.refusal import Refused


def plan(decision: Decision, command: cmd.Plan) -> None:
    if not words_of(command.words):
        raise Refused("empty_plan")
    uses, borrows = _take_up(decision, command)
    locked = decision.known.here.card.lock is not None
    decision.emit(
        ev.PlanGiven(
            planner=decision.known.planner,
            words=command.words,
            uses=uses,
            borrows=borrows,
            needs_review=locked,
        )
    )
    _crib(decision, command.crib)


def consent(decision: Decision, command: cmd.Consent) -> None:
    loan = decision.known.borrowing[0]
    decision.emit(ev.ConsentGiven(owner=loan.owner, minion=loan.minion, given=command.given))


def allow(decision: Decision, _: cmd.Allow) -> None:
    known = decision.known
    warned = known.seat(known.gm).stand_in and not mentions.gets_the_key(known.plan.words)
    decision.emit(ev.PlanAllowed(warned=warned))


def send_back(decision: Decision, _: cmd.SendBack) -> None:
    known = decision.known
    if known.seat(known.gm).stand_in:
        raise Refused("not_the_gm")
    if known.plan.votes:
        raise Refused("vote_has_begun")
    decision.emit(ev.PlanSentBack())


def agree(decision: Decision, command: cmd.Agree) -> None:
    _check_turn(decision.known, command.voter)
    decision.emit(ev.Agreed(voter=command.voter))


def challenge(decision: Decision, command: cmd.Challenge) -> None:
    _check_turn(decision.known, command.voter)
    if not words_of(command.condition):
        raise Refused("empty_challenge")
    decision.emit(ev.Challenged(**command.model_dump(exclude={"type", "crib"})))
    _crib(decision, command.crib)


def revise(decision: Decision, command: cmd.Revise) -> None:
    if not words_of(command.words):
        raise Refused("empty_revision")
    uses, borrows = _take_up(decision, command)
    planner = decision.known.planner
    decision.emit(ev.Revised(planner=planner, words=command.words, uses=uses, borrows=borrows))
    _crib(decision, command.crib)


def decline(decision: Decision, command: cmd.Decline) -> None:
    decision.emit(ev.Declined(planner=decision.known.planner, out_of_time=command.out_of_time))


def judge(decision: Decision, command: cmd.Judge) -> None:
    decision.emit(ev.Judged(challenger=decision.known.challenge.voter, cleared=command.cleared))


def overrule(decision: Decision, command: cmd.Overrule) -> None:
    for vote in open_to_overruling(decision.known):
        if vote.voter == command.challenger:
            return decision.emit(ev.Overruled(challenger=vote.voter, cleared=not vote.cleared))
    raise Refused("nothing_to_overrule")


def open_to_overruling(known: Known) -> list[Vote]:
    if known.attempt is None or known.attempt.result:
        return []
    judged = (vote for vote in known.attempt.votes if vote.revision and not vote.open)
    return [vote for vote in judged if known.seat(vote.voter).stand_in and not vote.overruled]


def overrulable_rejections(known: Known) -> list[str]:
    """The judges whose verdicts went against the plan."""
    return [vote.voter for vote in open_to_overruling(known) if not vote.cleared]


def _check_turn(known: Known, voter: str) -> None:
    if voter != known.speaker.name:
        voted = any(vote.voter == voter for vote in known.plan.votes)
        raise Refused("out_of_turn", voter=voter, voted=voted)


def _take_up(
    decision: Decision, command: cmd.Plan | cmd.Revise
) -> tuple[tuple[str, ...], tuple[ev.Loan, ...]]:
    """The things that the words use, and the minions among them whose owners must be asked."""
    known = decision.known
    if command.crib:
        used = [mentions.piece(known, name) for name in command.crib.uses]
    else:
        named = mentions.named_in(command.words, known)
        used = [piece for piece in named if piece.prop and not mentions.bans(command.words, piece)]
    if any(piece.spoiled for piece in used):
        room.reset(decision)
    borrows = tuple(
        ev.Loan(owner=piece.owner.name, minion=piece.name)
        for piece in used
        if piece.kind == "minion" and piece.owner and piece.owner.name != known.planner
        if not known.consents.get(piece.name, _is_being_minded(piece, known))
    )
    return tuple(piece.name for piece in used), borrows


def _is_being_minded(minion: mentions.Piece, known: Known) -> bool:
    """Looking after a minion because a challenge says so is not using it."""
    condition = known.challenge.condition if known.attempt else ""
    return mentions.names(condition, minion.words) and not mentions.bans(condition, minion)


def _crib(decision: Decision, crib: cmd.Crib | None) -> None:
    if crib:
        decision.emit(ev.Cribbed(crib=crib))

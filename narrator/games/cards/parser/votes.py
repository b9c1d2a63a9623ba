"""Reading a vote, a verdict, or any other yes or no."""

from collections.abc import Sequence

from narrator.games.cards.parser import sentences
from narrator.games.cards.parser.commands import do, is_marked, slip_in, split_verb
from narrator.games.cards.rules.actions.plans import Allow, Consent, SendBack
from narrator.games.cards.rules.actions.result import Draw
from narrator.games.cards.rules.actions.voting import (
    Agree,
    Challenge,
    Judge,
)
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known
from narrator.language.classifier import LIKELY, PLAIN
from narrator.language.clauses import Clause, is_bracketed, yes_or_no
from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, among, offering
from narrator.language.refusal import Puzzled, Refused
from narrator.session.definition import Intent


def vote(
    known: Known, voter: str, line: str, heard: Sequence[Clause], seat: str | None
) -> Intent[Command]:
    verb, rest = split_verb(line)
    if verb == "challenge" and known.phase == "vote" and not is_marked("vote", line):
        verb = None
    elif verb in ("agree", "all_agree") and rest:
        verb = verb if verb == "all_agree" and sentences.vote(heard) == "for" else None
    elif verb is None and " " in line and heard and heard[0].said[0].text == "challenge":
        verb, rest = "challenge", line[heard[0].said[0].end :].lstrip(" :-")  # misspelt
    if verb == "all_agree" and known.phase == "vote":
        now, *later = (Agree(voter=s.name) for s in known.yet_to_vote if not s.stand_in)
        if seat and later:
            raise Refused("not_yours", seats=[later[0].voter])
        return Intent((now,), later=tuple(later))
    if verb == "challenge" or among(line, "declining"):
        return do(Challenge(voter=voter, condition=rest if verb == "challenge" else ""))
    if among(line, "yes") or verb == "agree":
        return do(Agree(voter=voter))
    if sentences.is_out_of_character(heard) or is_bracketed(line):
        raise Refused("in_vote")
    if all(Phrase(clause.said).is_a("only_disagreeing") for clause in heard) and heard:
        return do(Challenge(voter=voter, condition=""))
    chance = sentences.chances_of(line, heard, known)
    said = sentences.vote(heard)
    stance = sentences.checked(said, chance["agree"], chance["challenge"])
    if stance == "for":
        return do(Agree(voter=voter))
    if stance == said == "against" and not any(Phrase(c.said).has("not_against") for c in heard):
        return do(Challenge(voter=voter, condition=line))
    if len(line.split()) < 2:
        raise slip_in(line) or Refused("in_vote")
    if chance["agree"] > max(chance["challenge"], LIKELY if said == "for" else PLAIN):
        raise offering("agree")
    raise Unclear("is_it_a_challenge", [line], retry=f"challenge {line}", is_a_guess=True)


def _stance(known: Known, line: str, heard: Sequence[Clause]) -> sentences.Stance:
    """A sentence's answer to a yes-or-no question. If it only leans one way, that is offered."""
    if not heard or sentences.is_out_of_character(heard):
        return "unsure"
    stance, first = sentences.verdict(heard), heard[0].said[0].text
    leans_yes, leans_no = among(first, "yes"), among(first, "no")
    if known.phase == "judge":
        chance = sentences.chances_of(line, heard, known)
        stance = sentences.checked(stance, chance["cleared"], chance["uncleared"])
        leans_yes, leans_no = chance["cleared"] >= LIKELY, chance["uncleared"] >= LIKELY
    if stance == "unsure" and leans_yes != leans_no:
        raise offering("y" if leans_yes else "n")
    return stance


def answer_to_prompt(
    known: Known, line: str, heard: Sequence[Clause], verb: str | None, rest: str
) -> Command:
    yes, no = among(line, "yes"), among(line, "no")
    if not (yes or no or (verb and not rest)):
        stance = _stance(known, line, heard)
        yes, no = stance == "for", stance == "against"
        if known.phase == "draw":
            phrases = [Phrase(clause.words) for clause in heard if clause.mood == "plain"]
            is_told = any(phrase.is_a("narrating") for phrase in phrases)
            yes = is_told or bool(yes_or_no(heard)) or any(p.is_a("drawing") for p in phrases)
            verb = "narrate" if is_told else None
    match known.phase:
        case "consent" if yes or no or verb in ("consent", "refuse"):
            return Consent(given=yes or (verb == "consent" and not no))
        case "review" if yes or no or not line or verb == "allow":
            return SendBack() if no else Allow()
        case "judge" if yes or no or verb in ("cleared", "not_cleared"):
            return Judge(cleared=yes or (verb == "cleared" and not no))
        case "draw" if yes or not line or (verb in ("draw", "narrate") and not rest):
            return Draw(gm_narrates=verb == "narrate")
    raise slip_in(line) or Puzzled(f"in_{known.phase}")

"""Reading a plan, a revision, or other free text."""

from collections.abc import Sequence

from narrator.games.cards.parser import sentences
from narrator.games.cards.parser.commands import FREE_TEXT, do, is_marked, slip_in, split_verb
from narrator.games.cards.parser.questions import ask, is_a_question
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import Plan
from narrator.games.cards.rules.actions.voting import (
    Decline,
    Revise,
)
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages
from narrator.language.classifier import LIKELY, PLAIN
from narrator.language.clauses import Clause, all_words, number_in
from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, among, offering, pick
from narrator.language.refusal import Refused
from narrator.session.definition import Intent


def free_text(
    known: Known, line: str, heard: Sequence[Clause], fills: Sequence[str]
) -> Intent[Command]:
    phase = known.phase
    verb, rest = split_verb(line)
    marked = is_marked(phase, line)
    words = rest if marked else line
    if phase == "revise" and not marked:
        if among(line, "no") or (verb == "decline" and not rest):
            return do(Decline())
        if verb == "time" and not rest and "clock" in known.options:
            return do(Decline(out_of_time=True))
    heard = sentences.heard_in(words, known) if marked else heard
    if not marked:
        if among(line, "yes") and phase not in ("plan", "revise"):
            words = ""
        elif among(line, "yes") or among(line, "no") or (verb and not rest):
            raise Refused(f"in_{phase}")
        elif phase != "fill" and " " not in line and (slip := slip_in(line)):
            raise slip
        if phase in ("plan", "revise") and heard and (answer := _not_a_plan(known, line, heard)):
            return answer
    if phase in ("fill", "introduce") and not marked:
        words = _without_its_wrapping(known, line, heard)
    if phase == "fill" and (not words or words.isdecimal()):
        numbered = dict(enumerate(fills, 1))
        words = pick(words or "1", (), Refused("in_fill"), numbered=numbered)
    if phase not in ("plan", "revise"):
        return do(FREE_TEXT[phase](words=words))
    without = sentences.ruled_out(heard, known, "without", "useless")
    if phase == "plan":
        return Intent((Plan(words=words, without=without),), confirm=_second_thought(known, words))
    subject = mentions.awaited(known)
    is_wanted = subject and not mentions.bans(known.challenge.condition, subject)
    missing = sentences.ruled_out(heard, known, "missing", "not_there") if is_wanted else ()
    denies = bool(subject and subject.name in missing)
    revise = Revise(words=words, without=without, denies=denies)
    return Intent((revise,), confirm=_second_thought(known, words, denies=denies))


def _without_its_wrapping(known: Known, line: str, heard: Sequence[Clause]) -> str:
    """The thing meant by "let's make it a giraffe, I think", or a suggestion's number."""
    said = Phrase(all_words(heard))
    if said.is_a("by_the_card"):
        return ""
    if len(heard) == 1 and line.endswith("?") and not said.length_of("naming_it"):
        raise offering(f"{known.phase} {line}")
    if known.phase == "introduce":
        return line
    if number := number_in(heard):
        return str(number)
    first, last = said.length_of("naming_it"), len(said.words) - 1
    if len(heard) > 1 and Phrase(heard[-1].said).is_a("tail"):
        last -= len(heard[-1].said)
    is_wrapped = 0 < first <= last or first == 0 <= last < len(said.words) - 1
    return line[said.words[first].start : said.words[last].end] if is_wrapped else line


def _not_a_plan(known: Known, line: str, heard: Sequence[Clause]) -> Intent[Command] | None:
    """Giving up, a question for the GM, or chatter. "What if we dig?" may well be the plan."""
    phase, chance = known.phase, sentences.chances_of(line, heard, known)
    gives_up = phase == "revise" and sentences.gives_up(heard)
    if chance["decline"] - chance["nothing"] >= (LIKELY if gives_up else PLAIN):
        return do(Decline())
    if gives_up or chance["decline"] > max(chance[phase], LIKELY):
        raise offering("decline")
    is_asking = is_a_question(line) or heard[-1].mood == "question"
    rival = max(chance[phase], chance["nothing"])
    if chance["ask"] >= PLAIN or (
        is_a_question(line) and rival < LIKELY and not sentences.is_idle(heard)
    ):
        return ask(known, line)
    if is_asking and chance["ask"] > rival:
        raise offering(f"ask {line}")
    is_taken_back = any(Phrase(clause.said).length_of("correction") for clause in heard[1:])
    is_chatter = sentences.is_chatter(line, heard, known) and chance[phase] < PLAIN
    is_announced = Phrase(heard[0].said).length_of("announcing")
    if is_taken_back or (not is_announced and (is_chatter or chance["nothing"] >= LIKELY)):
        raise Unclear(f"is_it_a_{phase}", [line], retry=f"{phase} {line}", is_a_guess=True)
    return None


def _second_thought(known: Known, words: str, *, denies: bool = False) -> str:
    """A stand-in answers at once, so a person is told first of a slip that it would pounce on."""
    subject = mentions.awaited(known)
    if words and subject and (denies or not mentions.names(words, subject.words)):
        return pages.SCREEN("confirm_unnamed", known=known, subject=subject.noun)
    locked = known.phase == "plan" and known.here.card.lock and known.seat(known.gm).stand_in
    if words and locked and not mentions.gets_the_key(words):
        return pages.SCREEN("confirm_keyless")
    return ""

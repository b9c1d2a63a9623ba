"""From a typed line to commands. Much of this game is free text, so a verb must be plainly one."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial

from narrator.content.cards import Character
from narrator.content.wording import config_yaml, listed
from narrator.games.cards.advice.stand_ins import suggestions
from narrator.games.cards.parser import sentences
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import Allow, Consent, Plan, SendBack
from narrator.games.cards.rules.actions.result import Draw, Narrate, Retire
from narrator.games.cards.rules.actions.room import Answer, Ask, Fill, Reset
from narrator.games.cards.rules.actions.seats import Choose, Introduce, SetOption
from narrator.games.cards.rules.actions.voting import (
    Agree,
    Challenge,
    Decline,
    Judge,
    Overrule,
    Revise,
    open_to_overruling,
    overrulable_rejections,
)
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known, Option
from narrator.games.cards.screens import pages
from narrator.language import verbs
from narrator.language.clauses import Clause, all_words, is_bracketed, number_in, yes_or_no
from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, among, answers, leading, matches, pick
from narrator.language.refusal import Puzzled, Refused
from narrator.language.spelling import spelt
from narrator.language.words import words_of
from narrator.session.definition import Context, Intent, Typed
from narrator.session.reply import Block

split_verb = partial(verbs.split_verb, "cards")

_NEAR = 0.75
_PAGES = {
    "about_cards_odds": "odds",
    "about_own_card": "sheet",
    "about_the_plan": "look",
    "about_cards_rules": "help",
    "about_the_table": "party",
    "about_help": "help",
}
_VOTES = ("agree", "challenge")
_MARKS = (("plan", "revise"), ("challenge", "vote"))
# The phases that take free text. The name of each is also a verb that may be put before it.
_FREE_TEXT: dict[str, Callable[..., Command]] = {
    "introduce": Introduce,
    "fill": Fill,
    "plan": Plan,
    "revise": Revise,
    "narrate": Narrate,
}
_LONGEST_UNMARKED_QUESTION = 20  # words


def parse(context: Context[Known], typed: Typed) -> Intent[Command]:
    known, seat = context.known, context.seat
    voter, line = _who_speaks(known, typed.line, seat or known.speaker.name)
    verb, rest = split_verb(line := _as_a_command(line))
    strict = known.phase in _FREE_TEXT and seat in (None, known.speaker.name)
    if blocks := pages.asked_for(context, verb, rest, typed.meant, strict=strict):
        return Intent(blocks=tuple(blocks))
    if known.over:
        raise Refused("in_over")
    if plan := _at_any_time(known, verb, rest, typed.meant):
        return plan
    # A line that begins with the phase's own verb is neither a question nor chatter.
    is_marked = (verb == known.phase and verb in _FREE_TEXT) or (verb, known.phase) in _MARKS
    heard = [] if is_marked or line == "agree" else sentences.heard_in(line, known)
    if " " in line and (blocks := _asked_about(context, heard)):
        return Intent(blocks=tuple(blocks))
    is_overruling = any(c.mood == "plain" and Phrase(c.words).is_a("overruling") for c in heard)
    if is_overruling and overrulable_rejections(known):
        return _do(Overrule(challenger=_judge(known, "", None)))
    if seat not in (None, known.speaker.name):
        if known.room and _is_a_question(line):
            return _ask(known, line)
        raise Refused("not_your_turn")
    if known.phase == "vote" or verb == "challenge" or (verb == "agree" and not rest):
        return _vote(known, voter, line, heard, seat)
    if known.phase in _FREE_TEXT:
        return _free_text(known, line, heard, suggestions(known, context.draws))
    if known.phase == "choose":
        offered = {f"{one.name}, {one.role}": one.name for one in known.offer}
        text, numbered = rest if verb == "choose" else line, dict(enumerate(offered, 1))
        if " " in text and (number := number_in(heard)):
            text = str(number)
        elif " " in text and not answers(text, offered):
            wanted = (each for each in sentences.heard_in(text, known) if each.mood != "negated")
            text = " ".join(clause.text(text) for clause in wanted)
        faces = {_about(one): name for name, one in zip(offered, known.offer, strict=True)}
        if not matches(text, offered) and len(described := matches(text, faces)) == 1:
            text = faces[described[0]]
            if typed.meant != text:
                raise Unclear("did_you_mean", [text])
        chosen = pick(text, offered, Refused("in_choose"), typed.meant, numbered)
        return _do(Choose(character=offered[chosen]))
    return _do(_yes_or_no(known, line, heard, verb, rest))


def _about(one: Character) -> str:
    return " ".join((one.text, *(prop.name for prop in one.props)))


def _do(command: Command) -> Intent[Command]:
    return Intent((command,))


def _as_a_command(line: str) -> str:
    """The exact command for a stock phrase such as "send it back", or else the line."""
    exact: str = config_yaml("words/cards/verbs")["phrases"].get(line.casefold().strip(" .!"), line)
    return exact


def _asked_about(context: Context[Known], heard: Sequence[Clause]) -> list[Block]:
    """The page that answers a question about the game, and not about the room."""
    moods = [clause.mood for clause in heard]
    if "question" not in moods or any(c.verb and c.mood == "plain" for c in heard[1:]):
        return []
    asked = Phrase([word for c in heard[moods.index("question") :] for word in c.said])
    bare = Phrase(heard[moods.index("question")].words)
    page = next(
        (page for name, page in _PAGES.items() if asked.is_a(name) or bare.is_a(name)), None
    )
    return pages.asked_for(context, page, "", None, strict=False)


def _who_speaks(known: Known, line: str, speaker: str) -> tuple[str, str]:
    """`Bo agrees` and `Bo: challenge ...` say whose vote it is meant to be."""
    name, rest = leading(line, (seat.name for seat in known.seats)) or ("", "")
    verb, more = split_verb(rest.lstrip(": "))
    if verb in _VOTES and (known.phase == "vote" or not more):
        return name, rest.lstrip(": ")
    if name == speaker and rest.startswith(":"):
        return name, rest.lstrip(": ")
    return speaker, line


def _at_any_time(
    known: Known, verb: str | None, rest: str, meant: str | None
) -> Intent[Command] | None:
    switch, _ = split_verb(rest, "switch")
    is_a_sentence = bool(rest) and known.phase in _FREE_TEXT
    match verb:
        case "ask" if not (known.phase == "plan" and Phrase(spelt(rest)).is_a("asking_someone")):
            return _ask(known, rest)
        case "answer" if not is_a_sentence or _gm_may_answer(known):
            note = [pages.info("taken_as_answer", known=known)] if is_a_sentence else []
            return Intent((Answer(words=rest),), blocks=tuple(note))
        case "answer" if known.phase == "plan" and known.here.question:
            raise Refused("gm_is_a_stand_in")
        case "overrule" if among(rest, "everyone"):
            against = overrulable_rejections(known)
            return Intent(tuple(Overrule(challenger=name) for name in against or [""]))
        case "overrule" if not is_a_sentence or answers(rest, (seat.name for seat in known.seats)):
            return _do(Overrule(challenger=_judge(known, rest, meant)))
        case "clock" | "always_plan" if switch or not rest:
            option: Option = "clock" if verb == "clock" else "always_plan"
            return _do(SetOption(option=option, on=switch != "off"))
        case "send_back" if not is_a_sentence:
            return _do(SendBack())
        case "reset" if not rest or among(rest, "room"):
            return _do(Reset())
        case "retire" if not rest:
            return Intent((Retire(),), confirm=pages.SCREEN("confirm_retire"))
    return None


def _judge(known: Known, name: str, meant: str | None) -> str:
    """Unless told whose, the latest verdict that went against the plan."""
    votes, missing = open_to_overruling(known), Refused("nothing_to_overrule")
    if name:
        return pick(name, (vote.voter for vote in votes), missing, meant)
    if against := overrulable_rejections(known):
        return against[-1]
    raise Refused("overrule_whom", judges=[vote.voter for vote in votes]) if votes else missing


def _is_a_question(line: str) -> bool:
    opening = listed("words/cards/phrases", "interrogative").match(" ".join(words_of(line)))
    return line.endswith("?") or opening is not None


def _gm_may_answer(known: Known) -> bool:
    return bool(known.room and known.room.question) and not known.seat(known.gm).stand_in


def _ask(known: Known, question: str) -> Intent[Command]:
    words = " ".join(words_of(question))
    if not words:
        raise Refused("ask_what")
    players = {word for seat in known.seats for word in words_of(seat.name)}  # one may be Will
    bare = " ".join(word for word in words.split() if word not in players)
    if listed("words/cards/phrases", "supposing").search(
        listed("words/cards/phrases", "looking").sub("", bare)
    ):
        raise Refused("only_what_is_seen")
    is_plain = question.endswith("?") or listed("words/cards/phrases", "asking").match(words)
    maybe_a_plan = known.phase in ("plan", "revise") and not is_plain and len(words.split()) > 3
    note = [pages.info("taken_as_question", known=known)] if maybe_a_plan else []
    return Intent((Ask(question=question),), blocks=tuple(note))


def _vote(
    known: Known, voter: str, line: str, heard: Sequence[Clause], seat: str | None
) -> Intent[Command]:
    verb, rest = split_verb(line)
    stance = sentences.vote(heard)
    if verb in ("agree", "all_agree") and rest and stance != "for":
        verb, rest = ("challenge", rest) if stance == "against" else (None, line)
    elif (
        verb != "challenge" and " " in line and heard and heard[0].said[0].text == "challenge"
    ):  # misspelt
        verb, rest = "challenge", line[heard[0].said[0].end :].lstrip(" :-")
    if verb == "all_agree" and known.phase == "vote":
        now, *later = (Agree(voter=s.name) for s in known.yet_to_vote if not s.stand_in)
        if seat and later:
            raise Refused("not_yours", seats=[later[0].voter])
        return Intent((now,), later=tuple(later))
    if verb == "challenge" or among(line, "declining"):
        return _do(Challenge(voter=voter, condition=rest if verb == "challenge" else ""))
    if among(line, "yes") or verb == "agree":
        return _do(Agree(voter=voter))
    if sentences.is_out_of_character(heard) or is_bracketed(line):
        raise Refused("in_vote")
    if all(Phrase(clause.said).is_a("only_disagreeing") for clause in heard) and heard:
        return _do(Challenge(voter=voter, condition=""))
    if stance == "for":
        return _do(Agree(voter=voter))
    if stance == "against" and sentences.is_to_the_point(line, heard, known):
        return _do(Challenge(voter=voter, condition=line))
    if len(line.split()) < 2:
        raise _slip(line) or Refused("in_vote")
    raise Unclear("is_it_a_challenge", [line], retry=f"challenge {line}", is_a_guess=True)


def _free_text(
    known: Known, line: str, heard: Sequence[Clause], fills: Sequence[str]
) -> Intent[Command]:
    phase = known.phase
    verb, rest = split_verb(line)
    marked = verb == phase or (verb, phase) == ("plan", "revise")
    words = rest if marked else line
    if phase == "revise" and not marked:
        if among(line, "no") or (verb == "decline" and not rest):
            return _do(Decline())
        if verb == "time" and not rest and "clock" in known.options:
            return _do(Decline(out_of_time=True))
    heard = sentences.heard_in(words, known) if marked else heard
    if not marked:
        if phase == "revise" and sentences.gives_up(heard):
            return _do(Decline())
        if phase in ("plan", "revise") and heard and (answer := _not_a_plan(known, line, heard)):
            return answer
        if among(line, "yes") and phase not in ("plan", "revise"):
            words = ""
        elif among(line, "yes") or among(line, "no") or (verb and not rest):
            raise Refused(f"in_{phase}")
        elif phase != "fill" and " " not in line and (slip := _slip(line)):
            raise slip
    if phase in ("fill", "introduce") and not marked:
        words = _without_its_wrapping(known, line, heard)
    if phase == "fill" and (not words or words.isdecimal()):
        numbered = dict(enumerate(fills, 1))
        words = pick(words or "1", (), Refused("in_fill"), numbered=numbered)
    if phase not in ("plan", "revise"):
        return _do(_FREE_TEXT[phase](words=words))
    if heard and not marked and sentences.is_chatter(line, heard, known):
        raise Unclear(f"is_it_a_{phase}", [line], retry=f"{phase} {line}", is_a_guess=True)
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
        raise Unclear("did_you_mean", [f"`{known.phase} {line}`"], retry=f"{known.phase} {line}")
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
    """A question about the room is put to the GM. "What if we dig?" may well be the plan."""
    asked = [clause for clause in heard if clause.mood == "question"]
    is_short = len(words_of(line)) <= _LONGEST_UNMARKED_QUESTION
    is_plain = _is_a_question(line) or (
        asked
        and is_short
        and all(c in asked or not c.verb for c in heard)
        and asked[-1] is heard[-1]
    )
    is_a_proposal = any(Phrase(clause.said).has("proposing") for clause in heard)
    if not is_plain or sentences.is_idle(heard) or is_a_proposal:
        return None
    if any(Phrase(clause.said).has("suggesting") for clause in heard):
        raise Unclear(f"is_it_a_{known.phase}", [line], retry=f"{known.phase} {line}")
    return _ask(known, line)


def _second_thought(known: Known, words: str, *, denies: bool = False) -> str:
    """A stand-in answers at once, so a person is told first of a slip that it would pounce on."""
    subject = mentions.awaited(known)
    if words and subject and (denies or not mentions.names(words, subject.words)):
        return pages.SCREEN("confirm_unnamed", known=known, subject=subject.noun)
    locked = known.phase == "plan" and known.here.card.lock and known.seat(known.gm).stand_in
    if words and locked and not mentions.gets_the_key(words):
        return pages.SCREEN("confirm_keyless")
    return ""


def _slip(word: str) -> Unclear | None:
    """One word that is nearly a command is more likely a slip than a plan."""
    close = get_close_matches(word.casefold(), verbs.first_words("cards"), 1, _NEAR)
    if not close or close[0] == word.casefold():
        return None
    return Unclear("did_you_mean", [f"`{close[0]}`"], retry=close[0])


def _yes_or_no(
    known: Known, line: str, heard: Sequence[Clause], verb: str | None, rest: str
) -> Command:
    yes, no = among(line, "yes"), among(line, "no")
    if not (yes or no or (verb and not rest)):
        stance = "unsure" if sentences.is_out_of_character(heard) else sentences.verdict(heard)
        if (
            stance == "unsure"
            and heard
            and among(heard[0].said[0].text, "no") != among(heard[0].said[0].text, "yes")
        ):
            answer = "y" if among(heard[0].said[0].text, "yes") else "n"
            raise Unclear("did_you_mean", [f"`{answer}`"], retry=answer, is_a_guess=True)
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
    raise _slip(line) or Puzzled(f"in_{known.phase}")

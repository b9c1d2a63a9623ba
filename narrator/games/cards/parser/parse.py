"""From a typed line to commands. Much of this game is free text, so a verb must be plainly one."""

from collections.abc import Sequence

from narrator.content.cards import Character
from narrator.content.wording import config_yaml
from narrator.games.cards.advice.stand_ins import suggestions
from narrator.games.cards.parser import sentences
from narrator.games.cards.parser.commands import FREE_TEXT, do, is_marked, split_verb
from narrator.games.cards.parser.plans import free_text
from narrator.games.cards.parser.questions import ask, asked_about, is_a_question
from narrator.games.cards.parser.votes import answer_to_prompt, vote
from narrator.games.cards.rules.actions.plans import SendBack
from narrator.games.cards.rules.actions.result import Retire
from narrator.games.cards.rules.actions.room import Answer, Reset
from narrator.games.cards.rules.actions.seats import Choose, SetOption
from narrator.games.cards.rules.actions.voting import (
    Overrule,
    open_to_overruling,
    overrulable_rejections,
)
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known, Option
from narrator.games.cards.screens import pages
from narrator.language.clauses import Clause, number_in
from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, among, answers, leading, matches, pick
from narrator.language.refusal import Refused
from narrator.language.spelling import spelt
from narrator.session.definition import Context, Intent, Typed

_VOTES = ("agree", "challenge")


def parse(context: Context[Known], typed: Typed) -> Intent[Command]:
    known, seat = context.known, context.seat
    voter, line = _who_speaks(known, typed.line, seat or known.speaker.name)
    verb, rest = split_verb(line := _as_a_command(line))
    strict = known.phase in FREE_TEXT and seat in (None, known.speaker.name)
    if blocks := pages.asked_for(context, verb, rest, typed.meant, strict=strict):
        return Intent(blocks=tuple(blocks))
    if known.over:
        raise Refused("in_over")
    if plan := _at_any_time(known, verb, rest, typed.meant):
        return plan
    heard = (
        [] if is_marked(known.phase, line) or line == "agree" else sentences.heard_in(line, known)
    )
    if " " in line and (blocks := asked_about(context, heard)):
        return Intent(blocks=tuple(blocks))
    is_overruling = any(c.mood == "plain" and Phrase(c.words).is_a("overruling") for c in heard)
    if is_overruling and overrulable_rejections(known):
        return do(Overrule(challenger=_judge(known, "", None)))
    if seat not in (None, known.speaker.name):
        if known.room and is_a_question(line):
            return ask(known, line)
        raise Refused("not_your_turn")
    is_a_vote = (verb == "challenge" and known.phase != "judge") or (verb in _VOTES and not rest)
    if known.phase == "vote" or is_a_vote:
        return vote(known, voter, line, heard, seat)
    if known.phase in FREE_TEXT:
        return free_text(known, line, heard, suggestions(known, context.draws))
    if known.phase == "choose":
        return do(_choose(known, rest if verb == "choose" else line, heard, typed.meant))
    return do(answer_to_prompt(known, line, heard, verb, rest))


def _choose(known: Known, text: str, heard: Sequence[Clause], meant: str | None) -> Choose:
    offered = {f"{one.name}, {one.role}": one.name for one in known.offer}
    if " " in text and (number := number_in(heard)):
        text = str(number)
    elif " " in text and not answers(text, offered):
        wanted = (each for each in sentences.heard_in(text, known) if each.mood != "negated")
        text = " ".join(clause.text(text) for clause in wanted)
    faces = {_about(one): name for name, one in zip(offered, known.offer, strict=True)}
    if not matches(text, offered) and len(described := matches(text, faces)) == 1:
        text = faces[described[0]]
        if meant != text:
            raise Unclear("did_you_mean", [text])
    chosen = pick(text, offered, Refused("in_choose"), meant, dict(enumerate(offered, 1)))
    return Choose(character=offered[chosen])


def _about(one: Character) -> str:
    return " ".join((one.text, *(prop.name for prop in one.props)))


def _as_a_command(line: str) -> str:
    """The exact command for a stock phrase such as "send it back", or else the line."""
    exact: str = config_yaml("words/cards/verbs")["phrases"].get(line.casefold().strip(" .!"), line)
    return exact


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
    is_a_sentence = bool(rest) and known.phase in FREE_TEXT
    match verb:
        case "ask" if not (known.phase == "plan" and Phrase(spelt(rest)).is_a("asking_someone")):
            return ask(known, rest)
        case "answer" if not is_a_sentence or _gm_may_answer(known):
            note = [pages.info("taken_as_answer", known=known)] if is_a_sentence else []
            return Intent((Answer(words=rest),), blocks=tuple(note))
        case "answer" if known.phase == "plan" and known.here.question:
            raise Refused("gm_is_a_stand_in")
        case "overrule" if among(rest, "everyone"):
            against = overrulable_rejections(known)
            return Intent(tuple(Overrule(challenger=name) for name in against or [""]))
        case "overrule" if not is_a_sentence or answers(rest, (seat.name for seat in known.seats)):
            return do(Overrule(challenger=_judge(known, rest, meant)))
        case "clock" | "always_plan" if switch or not rest:
            option: Option = "clock" if verb == "clock" else "always_plan"
            return do(SetOption(option=option, on=switch != "off"))
        case "send_back" if not is_a_sentence:
            return do(SendBack())
        case "reset" if not rest or among(rest, "room"):
            return do(Reset())
        case "retire" if not rest:
            return Intent((Retire(),), confirm=pages.SCREEN("confirm_retire"))
    return None


def _judge(known: Known, name: str, meant: str | None) -> str:
    """Unless told whose, the latest verdict that went against the plan."""
    votes, missing = open_to_overruling(known), Refused("nothing_to_overrule")
    if name:
        return pick(name, (each.voter for each in votes), missing, meant)
    if against := overrulable_rejections(known):
        return against[-1]
    raise Refused("overrule_whom", judges=[each.voter for each in votes]) if votes else missing


def _gm_may_answer(known: Known) -> bool:
    return bool(known.room and known.room.question) and not known.seat(known.gm).stand_in

"""From a typed line to commands. Much of this game is free text, so a verb must be plainly one."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial

from narrator.content.wording import listed, words_of
from narrator.engine.cards import commands as cmd
from narrator.engine.cards.known import Known
from narrator.engine.cards.voting import open_to_overruling
from narrator.engine.refusal import Refused
from narrator.table import verbs
from narrator.table.cards import pages
from narrator.table.matching import Unclear, among, leading, pick
from narrator.table.playbook import Intent, Typed

Plan = Intent[cmd.Command]

split_verb = partial(verbs.split_verb, "cards")

_NEAR = 0.75
_VOTES = ("agree", "challenge")
# The phases that take free text. The name of each is also a verb that may be put before it.
_FREE_TEXT = {"introduce", "fill", "plan", "revise", "narrate"}


def parse(known: Known, typed: Typed, suggestions: Sequence[str]) -> Plan:
    voter, line = _who_speaks(known, typed.line)
    verb, rest = split_verb(line)
    if blocks := pages.asked_for(known, verb, rest, typed.meant, strict=known.phase in _FREE_TEXT):
        return Intent(blocks=tuple(blocks))
    if known.over:
        raise Refused("in_over")
    if plan := _at_any_time(known, verb, rest, typed.meant):
        return plan
    if known.phase == "vote" or verb == "challenge" or (verb == "agree" and not rest):
        return _vote(known, voter, line)
    if known.phase in _FREE_TEXT:
        return _free_text(known, line, suggestions)
    if known.phase == "choose":
        offered = {f"{one.name}, {one.role}": one.name for one in known.offer}
        text, numbered = rest if verb == "choose" else line, dict(enumerate(offered, 1))
        chosen = pick(text, offered, Refused("in_choose"), typed.meant, numbered)
        return _do(cmd.Choose(character=offered[chosen]))
    return _do(_yes_or_no(known, line, verb, rest))


def _do(command: cmd.Command) -> Plan:
    return Intent((command,))


def _who_speaks(known: Known, line: str) -> tuple[str, str]:
    """`Bo agrees` and `Bo: challenge ...` say whose vote it is meant to be."""
    name, rest = leading(line, (seat.name for seat in known.seats)) or ("", "")
    verb, more = split_verb(rest.lstrip(": "))
    if verb in _VOTES and (known.phase == "vote" or not more):
        return name, rest.lstrip(": ")
    if name == known.speaker.name and rest.startswith(":"):
        return name, rest.lstrip(": ")
    return known.speaker.name, line


def _at_any_time(known: Known, verb: str | None, rest: str, meant: str | None) -> Plan | None:
    switch, _ = split_verb(rest, "switch")
    is_a_sentence = bool(rest) and known.phase in _FREE_TEXT
    match verb:
        case "ask":
            return _ask(known, rest)
        case "answer" if not is_a_sentence or _gm_may_answer(known):
            return _do(cmd.Answer(words=rest))
        case "overrule":
            judges = [vote.voter for vote in open_to_overruling(known)] or [""]
            name = pick(rest, judges, Refused("nothing_to_overrule"), meant) if rest else judges[-1]
            return _do(cmd.Overrule(challenger=name))
        case "clock" | "always_plan" if switch or not rest:
            option: cmd.Option = "clock" if verb == "clock" else "always_plan"
            return _do(cmd.SetOption(option=option, on=switch != "off"))
        case "send_back" if not is_a_sentence:
            return _do(cmd.SendBack())
        case "reset" if not rest or among(rest, "room"):
            return _do(cmd.Reset())
        case "retire" if not rest:
            return _do(cmd.Retire())
    return None


def _gm_may_answer(known: Known) -> bool:
    return bool(known.room and known.room.question) and not known.seat(known.gm).stand_in


def _ask(known: Known, question: str) -> Plan:
    words = " ".join(words_of(question))
    if not words:
        raise Refused("ask_what")
    if listed("cards/words", "supposing").search(listed("cards/words", "looking").sub("", words)):
        raise Refused("only_what_is_seen")
    is_plain = question.endswith("?") or listed("cards/words", "asking").match(words)
    maybe_a_plan = known.phase in ("plan", "revise") and not is_plain and len(words.split()) > 3
    note = [pages.info("taken_as_question", known=known)] * maybe_a_plan
    return Intent((cmd.Ask(question=question),), blocks=tuple(note))


def _vote(known: Known, voter: str, line: str) -> Plan:
    verb, rest = split_verb(line)
    if verb == "all_agree" and known.phase == "vote":
        now, *later = (cmd.Agree(voter=s.name) for s in known.yet_to_vote if not s.stand_in)
        return Intent((now,), later=tuple(later))
    if verb == "challenge" or among(line, "declining"):
        return _do(cmd.Challenge(voter=voter, condition=rest if verb == "challenge" else ""))
    if among(line, "yes") or (verb == "agree" and not _sets_a_condition(rest)):
        return _do(cmd.Agree(voter=voter))
    if listed("cards/words", "objecting").match(line):
        return _do(cmd.Challenge(voter=voter, condition=line))
    if len(line.split()) < 2:
        raise _slip(line) or Refused("in_vote")
    raise Unclear("is_it_a_challenge", [line], retry=f"challenge {line}")


def _sets_a_condition(words: str) -> bool:
    return listed("cards/words", "objecting").search(words) is not None


def _free_text(known: Known, line: str, suggestions: Sequence[str]) -> Plan:
    phase = known.phase
    verb, rest = split_verb(line)
    marked = verb == phase or (verb, phase) == ("plan", "revise")
    words = rest if marked else line
    if phase == "revise" and not marked:
        if among(line, "no") or (verb == "decline" and not rest):
            return _do(cmd.Decline())
        if verb == "time" and not rest and "clock" in known.options:
            return _do(cmd.Decline(out_of_time=True))
    if not marked:
        if line.endswith("?") and phase in ("plan", "revise"):
            return _ask(known, line)
        if among(line, "yes") and phase not in ("plan", "revise"):
            words = ""
        elif among(line, "yes") or among(line, "no") or (verb and not rest):
            raise Refused(f"in_{phase}")
        elif phase != "fill" and " " not in line and (slip := _slip(line)):
            raise slip
    if phase == "fill" and (not words or words.isdecimal()):
        numbered = dict(enumerate(suggestions, 1))
        words = pick(words or "1", (), Refused("in_fill"), numbered=numbered)
    commands: dict[str, Callable[..., cmd.Command]] = {
        "introduce": cmd.Introduce,
        "fill": cmd.Fill,
        "plan": cmd.Plan,
        "revise": cmd.Revise,
        "narrate": cmd.Narrate,
    }
    return _do(commands[phase](words=words))


def _slip(word: str) -> Unclear | None:
    """One word that is nearly a command is more likely a slip than a plan."""
    close = get_close_matches(word.casefold(), verbs.first_words("cards"), 1, _NEAR)
    if not close or close[0] == word.casefold():
        return None
    return Unclear("did_you_mean", [f"`{close[0]}`"], retry=close[0])


def _yes_or_no(known: Known, line: str, verb: str | None, rest: str) -> cmd.Command:
    yes, no = among(line, "yes"), among(line, "no")
    match known.phase:
        case "consent" if yes or no or verb in ("consent", "refuse"):
            return cmd.Consent(given=yes or verb == "consent")
        case "review" if yes or no or not line or verb == "allow":
            return cmd.SendBack() if no else cmd.Allow()
        case "judge" if yes or no or verb in ("cleared", "not_cleared"):
            return cmd.Judge(cleared=yes or verb == "cleared")
        case "draw" if yes or not line or (verb in ("draw", "narrate") and not rest):
            return cmd.Draw(gm_narrates=verb == "narrate")
    raise _slip(line) or Refused(f"in_{known.phase}")

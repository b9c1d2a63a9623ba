"""From a typed line to commands. A line is read by the phase that the game is in."""

from collections.abc import Sequence
from difflib import get_close_matches

from narrator.games.delve.parser import actions, contest, gm
from narrator.games.delve.parser.pages import PAGES
from narrator.games.delve.parser.reading import Plan, Reading, do, split_verb, synonyms
from narrator.games.delve.rules.actions.orders import Follow, Order, Stay, Tell
from narrator.games.delve.rules.actions.rulings import Talk
from narrator.games.delve.rules.actions.turns import Wait
from narrator.games.delve.rules.catalogue import COMMANDS
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens import pages
from narrator.journal.records import Proposal
from narrator.language.matching import Unclear, among, answers, leading, matches
from narrator.language.refusal import Refused
from narrator.session.definition import Context, Intent, Typed

_NEAR = 0.7
# A command with nothing to fill in needs no reader: its verb in verbs.yaml is named for its type.
_SIMPLE = {
    kind.model_fields["type"].default: kind for kind in COMMANDS if len(kind.model_fields) == 1
}


def parse(context: Context[Known], typed: Typed) -> Plan:
    if split_verb(typed.line) == ("secrets", ""):
        return Intent(wants_secrets=True)
    return _read(Reading(context.known, typed.meant, context.seat), typed, context.proposals)


def _read(reading: Reading, typed: Typed, proposals: Sequence[Proposal] = ()) -> Plan:
    known, line = reading.known, typed.line
    verb, rest = _verb_of(reading, line)
    if verb in PAGES:
        return Intent(blocks=tuple(PAGES[verb](reading.from_own_room(), rest)))
    if known.over:
        raise Refused("in_over")
    if verb in gm.ANY_TIME:
        return gm.ANY_TIME[verb](reading, rest)
    if not _may_answer(reading):
        raise Refused("not_your_turn")
    if answer := contest.answer(reading, typed, proposals, verb, rest):
        return answer
    if known.phase != "action":
        raise Refused(f"in_{known.phase}", command=verb)
    if not line:
        return Intent(blocks=(pages.surroundings(known),))
    if verb in actions.ACTIONS:
        return actions.ACTIONS[verb](reading, rest)
    if verb in _SIMPLE:
        return do(_SIMPLE[verb].model_validate({}))
    return _without_an_action(reading, line, verb, rest)


def _may_answer(reading: Reading) -> bool:
    """Several seats have a say in the help and the roll. Otherwise just one is being asked."""
    known = reading.known
    if reading.seat is None or known.phase in ("help", "roll", "die"):
        return True
    return reading.seat == (known.gm if known.phase == "ruling" else known.player_of(known.hero))


def _verb_of(reading: Reading, line: str) -> tuple[str | None, str]:
    """The line's command and what follows it, or None and the line if it has none."""
    phase, words = reading.known.phase, line
    while (filler := split_verb(words, "fillers"))[0] and filler[1]:
        words = filler[1]
    verb, rest = split_verb(words)
    direction, company = split_verb(words, "directions")
    if direction and phase in ("action", "power") and split_verb(company or "alone", "company")[0]:
        return "go", words
    is_a_sentence = words != line and phase in ("power", "help") and verb not in ("look", "examine")
    if is_a_sentence or contest.is_meant_for_contest(reading, line, verb, rest):
        return None, line
    return verb, rest if verb else line


def _without_an_action(reading: Reading, line: str, verb: str | None, rest: str) -> Plan:
    known = reading.known
    names = [hero.name for hero in known.heroes]
    if verb == "tell" and known.room.standing_foe and not matches(rest.split(" ")[0], names):
        return do(Talk(words=line))
    if verb == "tell":
        return _tell(reading, rest)
    if verb or among(line, "yes") or among(line, "declining"):
        raise Refused("in_action", command=verb)
    if leading(line, names):
        return _tell(reading, line)
    if split_verb(line, "courtesies")[0]:
        return do(Talk(words=line))
    if among(line, "pass"):
        return actions.wait(reading, "")
    if known.room.hostile and known.solo and ":" in line:
        return actions.attack_with(reading, line)
    raise _puzzled(known, line)


def _tell(reading: Reading, text: str) -> Plan:
    """`Bo, take the jug` is an order for a stand-in, which a lone human then waits for."""
    known = reading.known
    name, words = leading(text, (h.name for h in known.heroes)) or text.partition(" ")[::2]
    hero = reading.hero(name)
    words = words.lstrip(": ").removeprefix("to ")
    if not words or split_verb(words) == ("sheet", ""):
        return Intent(blocks=tuple(pages.sheet(hero, known)))
    if hero is known.hero:
        return _read(reading, Typed(words))
    if not hero.stand_in:
        raise Refused("not_a_stand_in", hero=hero.name)
    standing, _ = split_verb(words, "orders")
    if standing == "stay":
        return do(Tell(hero=hero.name, order=Stay()))
    order: object = Follow()
    if standing is None:
        words = " ".join(known.hero.name if among(w, "self") else w for w in words.split(" "))
        order, *_ = _read(Reading(known.seen_by(hero), reading.meant), Typed(words)).now or (None,)
    if not isinstance(order, Order):
        raise Refused("not_an_order")
    tell = Tell(hero=hero.name, order=order)
    return do(tell, Wait()) if known.solo else do(tell)


def _puzzled(known: Known, line: str) -> Refused:
    """A guess at what was meant, which `y` accepts."""
    first, _, others = line.partition(" ")
    things = pages.object_numbers(known)
    vocabulary = (*synonyms("verbs"), *synonyms("directions"), "undo", "quit")
    words = [word for word in vocabulary if word[2:] and word != first.casefold()]
    # A long line is more likely an idea than a command with a slip in its first word.
    short = " " not in others or answers(others, things.values())
    if (line.isdecimal() and int(line) in things) or answers(line, things.values()):
        guess = f"take {line}"
    elif answers(line, (room.name for room in known.rooms.values())):
        guess = f"go {line}"
    elif short and (close := get_close_matches(first.casefold(), words, 1, _NEAR)):
        guess = f"{close[0]} {others}".strip()
    elif any(map(str.isalpha, line)):
        return Unclear("improvise", [line], retry=f"try {line}")
    else:
        return Refused("not_understood")
    return Unclear("did_you_mean", [f"`{guess}`"], retry=guess)

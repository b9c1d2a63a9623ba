"""From a typed line to commands. A line is read by the phase that the game is in."""

from collections.abc import Callable
from difflib import get_close_matches

from narrator.engine.delve import commands as cmd
from narrator.engine.delve.known import Known
from narrator.engine.refusal import Refused
from narrator.table.delve import pages, parse_actions, parse_contest, parse_gm
from narrator.table.delve.chart import chart
from narrator.table.delve.reading import Plan, Reading, do, split_at, split_verb, synonyms
from narrator.table.matching import Unclear, among, answers, leading
from narrator.table.playbook import Intent, Typed
from narrator.table.reply import Block

_NEAR = 0.7


def parse(known: Known, typed: Typed) -> Plan:
    reading, line = Reading(known, typed.meant), typed.line
    verb, rest = split_verb(line)
    if verb == "sheet" and rest and line[:2].casefold() == "i ":  # "I ...", not inventory
        verb, rest = split_verb(rest)
        if known.phase in ("power", "help") and verb not in _PAGES:
            verb = None
    if parse_contest.is_meant_for_contest(reading, line, verb, rest):
        verb = None
    if line.casefold().rstrip(".") in synonyms("directions") and known.phase in ("action", "power"):
        verb, rest = "go", line
    if verb in _PAGES:
        return Intent(blocks=tuple(_PAGES[verb](reading, rest)))
    if known.over:
        raise Refused("in_over")
    if verb in parse_gm.ANY_TIME:
        return parse_gm.ANY_TIME[verb](reading, rest)
    if answer := parse_contest.answer(reading, typed, verb, rest):
        return answer
    if not line:
        return Intent(blocks=(pages.surroundings(known),))
    if verb in parse_actions.ACTIONS and known.phase == "action":
        return parse_actions.ACTIONS[verb](reading, rest)
    if known.phase != "action":
        raise Refused(f"in_{known.phase}", command=verb)
    return _without_an_action(reading, line, verb, rest)


def _without_an_action(reading: Reading, line: str, verb: str | None, rest: str) -> Plan:
    known = reading.known
    if verb == "tell":
        return _tell(reading, rest)
    if verb or among(line, "yes") or among(line, "no"):
        raise Refused("in_action", command=verb)
    if leading(line, (hero.name for hero in known.heroes)):
        return _tell(reading, line)
    if known.room.hostile and known.solo and (line[0].isdecimal() or ":" in line):
        return parse_actions.attack_with(reading, line)
    raise _puzzled(known, line, rest)


def _tell(reading: Reading, text: str) -> Plan:
    """`Bo, take the jug` is an order for a stand-in, which a lone human then waits for."""
    known = reading.known
    name, words = leading(text, (h.name for h in known.heroes)) or text.partition(" ")[::2]
    hero = reading.hero(name)
    words = words.lstrip(": ")
    if words[:3].casefold() == "to ":
        words = words[3:]
    if not words:
        return Intent(blocks=tuple(pages.sheet(hero, known)))
    if hero is known.hero:
        return parse(known, Typed(words, meant=reading.meant))
    if not hero.stand_in:
        raise Refused("not_a_stand_in", hero=hero.name)
    order, *_ = parse(known, Typed(words, meant=reading.meant)).now or (None,)
    if not isinstance(order, cmd.Order):
        raise Refused("not_an_order")
    tell = cmd.Tell(hero=hero.name, order=order)
    return do(tell, cmd.Wait()) if known.solo else do(tell)


def _puzzled(known: Known, line: str, rest: str) -> Refused:
    """A guess at what was meant, which `y` accepts."""
    first, _, others = rest.partition(" ")
    things = pages.object_numbers(known)
    words = [
        word for word in (*synonyms("verbs"), *synonyms("directions"), "undo", "quit") if word[2:]
    ]
    if (line.isdecimal() and int(line) in things) or answers(line, things.values()):
        guess = f"take {line}"
    elif answers(line, (room.name for room in known.rooms.values())):
        guess = f"go {line}"
    elif close := get_close_matches(first.casefold(), words, 1, _NEAR):
        guess = f"{close[0]} {others}".strip()
    elif any(map(str.isalpha, line)):
        return Unclear("improvise", [line], retry=f"try {line}")
    else:
        return Refused("not_understood")
    return Unclear("did_you_mean", [f"`{guess}`"], retry=guess)


def _look(reading: Reading, text: str) -> list[Block]:
    _, target = split_at(text, "at", "in", "under", "behind")
    text = target or text
    if text.casefold() in ("", "around", "room", "here", reading.known.room.name.casefold()):
        return pages.look(reading.known)
    if text.casefold() in ("me", "myself", "self"):
        return pages.sheet(reading.known.hero, reading.known)
    return pages.examine(text, reading.known, reading.meant)


def _sheet(reading: Reading, text: str) -> list[Block]:
    known = reading.known
    if text.casefold() == "all":
        return [block for hero in known.heroes for block in pages.sheet(hero, known)]
    human = next((hero for hero in known.heroes if not hero.stand_in), known.hero)
    return pages.sheet(reading.hero(text) if text else human if known.solo else known.hero, known)


_PAGES: dict[str | None, Callable[[Reading, str], list[Block]]] = {
    "look": _look,
    "examine": _look,
    "sheet": _sheet,
    "party": lambda reading, _: [pages.party(reading.known)],
    "map": lambda reading, _: chart(reading.known),
    "odds": lambda reading, _: pages.odds_page(reading.known),
    "help": lambda _, topic: pages.help_page(topic),
    "save": lambda *_: [pages.info("always_saved")],
}

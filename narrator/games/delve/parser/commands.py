"""Reading an exact command: a command word, and nothing after it but what that word takes."""

import re
from collections.abc import Iterable, Sequence
from typing import get_args

from narrator.games.delve.parser import actions, contest, gm
from narrator.games.delve.parser.choices import choices
from narrator.games.delve.parser.pages import PAGES
from narrator.games.delve.parser.reading import Plan, Reading, do, split_at, split_verb, synonyms
from narrator.games.delve.rules.actions.rulings import Talk
from narrator.games.delve.rules.catalogue import COMMANDS
from narrator.games.delve.rules.heroes import Trait
from narrator.games.delve.screens import pages
from narrator.journal.records import Proposal
from narrator.language.grammar import Phrase
from narrator.language.matching import among, answers, leading, offering
from narrator.language.refusal import Refused
from narrator.language.spelling import spelt
from narrator.language.words import words_of
from narrator.session.definition import Intent, Typed

# A command with nothing to fill in needs no reader: its verb in verbs.yaml is named for its type.
_SIMPLE = {
    kind.model_fields["type"].default: kind for kind in COMMANDS if len(kind.model_fields) == 1
}
_ANSWERS = ("yes", "no", "declining", "everyone")


def is_exact(reading: Reading, line: str) -> bool:
    known = reading.known
    verb, rest = _verb_of(reading, line)
    if not words_of(line) or line.isdecimal() or any(among(line, each) for each in _ANSWERS):
        return True
    is_asking = line.endswith("?") and verb not in ("talk", "try", "help")
    if verb and not is_asking and (not rest or _fits(reading, line, verb, rest)):
        return True
    if known.phase in ("roll", "die") and contest.FACE.fullmatch(line):
        return True
    if known.phase != "action" and not verb and contest.is_exact(reading, line):
        return True
    return any(choice.line == line for choice in choices(known))


def _fits(reading: Reading, line: str, verb: str, rest: str) -> bool:
    """Whether what follows a command word is what it takes: `take jug`, but not `take cover`."""
    known, word = reading.known, words_of(line)[0]
    room, heroes = known.room, [hero.name for hero in known.heroes]
    items = [item.name for hero in known.heroes for item in hero.items]
    objects = [*pages.object_numbers(known).values()]
    foes = [room.foe.name, "monster", "boss"] if room.foe else []

    def named(text: str, names: Iterable[str]) -> bool:
        first = text.partition(":")[0].strip(" .!")
        return first.isdecimal() or (" or " not in first and bool(answers(first, names)))

    def both(joints: Sequence[str], first: Iterable[str], second: Iterable[str]) -> bool:
        before, after = split_at(rest, *joints)
        return (not before or named(before, first)) and (not after or named(after, second))

    match verb:
        case "gm" | "grant" | "rule":
            return word == verb or word.isdecimal()
        case "try" if room.passive_foe and Phrase(spelt(rest)).is_a("trying_to_talk"):
            return False
        case "talk" | "try":
            return word in (verb, "improvise") and not re.match(
                r"(?i)(the )?(north|east|south|west)", rest
            )
        case "take":
            return named(rest, objects)
        case "probe":
            return named(actions.tested(rest), objects)
        case "buy":
            return not room.passive_foe and bool(known.rules.saga or "candle" in rest)
        case "hone" | "mend":
            return (
                bool(known.rules.saga)
                and (known.at_entrance or verb == "hone")
                and named(rest, items)
            )
        case "go":
            places = [*synonyms("directions"), *(each.name for each in known.rooms.values())]
            where = re.sub(r"(?i) (alone|with(out)? .+)$", "", rest.rstrip("."))
            is_with = named(
                split_at(rest, "with", "without")[1].split(",")[0].split(" and ")[0], heroes
            )
            ends = [*places, *heroes, "entrance", "back", "stairs", "library", "workbench"]
            return named(where, ends) and (is_with or " with" not in rest)
        case "look" | "examine" | "read":
            sights = [*objects, *items, *heroes, *foes, *room.place.details]
            return named(rest, sights) or among(rest, "room") or among(rest, "self")
        case "drop" | "leave":
            return named(rest, items) or among(rest, "room") or known.phase == "swap"
        case "give":
            return " to " in rest and both(["to"], items, heroes)
        case "trade":
            return named(rest, items)
        case "attack" | "trick":
            return bool(foes or known.contest) and both(["with", "using"], [*foes, *items], items)
        case "use":
            is_an_attack = room.passive_foe and not known.contest and " on " in rest
            return rest[0].isdecimal() or (named(rest, [*items, "workbench"]) and not is_an_attack)
        case "recharge":
            return word == verb
        case "swap":
            _, names = reading.whose(rest, reading.me)
            return all(
                named(each, items) for each in re.split("(?i) (?:and|with|for) ", names)
            ) or (len(names.split()) == 2 and all(named(each, items) for each in names.split()))
        case "set":
            _, trait = reading.whose(rest, reading.me)
            return trait.partition(" ")[0].casefold() in (*get_args(Trait), "pronouns")
        case "sheet":
            return word != "i" and (named(rest, heroes) or among(rest, "everyone"))
        case "help":
            return (" " not in rest and not among(rest, "it")) or bool(leading(rest, heroes))
        case "roll":
            return contest.FACE.fullmatch(rest) is not None
    return False


def read(reading: Reading, typed: Typed, proposals: Sequence[Proposal]) -> Plan:
    known, line = reading.known, typed.line
    verb, rest = _verb_of(reading, line)
    if verb in PAGES:
        return Intent(blocks=tuple(PAGES[verb](reading.from_own_room(), rest)))
    if known.over:
        raise Refused("in_over")
    if verb in gm.ANY_TIME:
        return gm.ANY_TIME[verb](reading, rest)
    if not may_answer(reading):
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
    return _without_an_action(reading, line, verb)


def may_answer(reading: Reading) -> bool:
    """Several seats have a say in the help and the roll. Otherwise just one is being asked."""
    known = reading.known
    if reading.seat is None or known.phase in ("help", "roll", "die"):
        return True
    return reading.seat == (known.gm if known.phase == "ruling" else known.player_of(known.hero))


def _verb_of(reading: Reading, line: str) -> tuple[str | None, str]:
    """The line's command and what follows it, or None and the line if it has none."""
    verb, rest = split_verb(line)
    direction, company = split_verb(line, "directions")
    is_moving = reading.known.phase in ("action", "power")
    if direction and is_moving and split_verb(company or "alone", "company")[0]:
        return "go", line
    if contest.FACE.fullmatch(line) or contest.is_meant_for_contest(reading, line, verb, rest):
        return None, line
    return verb, rest if verb else line


def _without_an_action(reading: Reading, line: str, verb: str | None) -> Plan:
    known = reading.known
    if among(line, "pass"):
        return actions.wait(reading, "")
    if not verb and known.room.passive_foe and known.foe.talks and not line.isdecimal():
        return do(Talk(words=line, is_small_talk=True))
    if line.isdecimal() and int(line) in pages.object_numbers(known):
        raise offering(f"take {line}")
    if verb or among(line, "yes") or among(line, "declining"):
        raise Refused("in_action", command=verb)
    raise Refused("not_understood")

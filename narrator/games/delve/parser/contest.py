"""Reading the answer to what the table is being asked: a power, help, a roll, a ruling, a swap."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.games.delve.advice import stand_ins
from narrator.games.delve.advice.automatic import proposed_grants
from narrator.games.delve.parser import powers
from narrator.games.delve.parser.reading import Plan, Reading, do
from narrator.games.delve.parser.scene import Scene
from narrator.games.delve.rules.actions.contests import CloseHelp, DeclineHelp, Grant, Help, Use
from narrator.games.delve.rules.actions.items import Drop, Leave
from narrator.games.delve.rules.actions.rolling import Roll
from narrator.games.delve.rules.actions.rulings import Rule, rulings
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.prospects import ANSWERS
from narrator.games.delve.screens.pages import SCREEN, power_numbers
from narrator.journal.records import Proposal
from narrator.language.classifier import LIKELY, PLAIN
from narrator.language.clauses import Clause, all_words, clauses, number_in, yes_or_no
from narrator.language.corrections import corrected
from narrator.language.grammar import Phrase, lists, word_set
from narrator.language.matching import Unclear, among, answers, leading, matches, offering, pick
from narrator.language.refusal import Puzzled, Refused
from narrator.language.words import key_words, stem
from narrator.session.definition import Typed
from narrator.session.reply import Block

FACE = re.compile(r"(?i)(?:(?:i )?(?:rolled|got) )?(?:an? )?(\d+)[.!]?")
_POWER_VERBS = ("use", "attack", "trick", "try")
_LONGEST_COMMAND = 3  # words; anything longer that names a power is a sentence about it


def is_meant_for_contest(reading: Reading, line: str, verb: str | None, rest: str) -> bool:
    """Whether a line that starts like some other command is really naming a power or a helper."""
    known = reading.known
    if known.phase in ("help", "roll"):
        # A hero may be called Grant.
        is_granting = verb == "grant" and (rest == "both" or answers(rest, known.rules.bonuses))
        is_rolling = verb == "roll" and (not rest or rest.isdecimal())
        return bool(_helper_in(line, known)) and not (is_granting or is_rolling)
    if known.phase != "power" or verb in (*_POWER_VERBS, "gm", "look", "examine", "swap"):
        return False
    names = [power.name for power in known.hero.powers]
    is_sentence = len(line.split()) > _LONGEST_COMMAND and matches(rest, names)
    return bool(is_sentence or leading(line, names))


def is_exact(reading: Reading, line: str) -> bool:
    """Whether a line with no command word is a plain answer to what the table is being asked."""
    known = reading.known
    if (line.endswith("?") and ":" not in line) or (known.phase == "power" and _is_fleeing(line)):
        return False
    if known.phase == "power":
        return (
            line[0].isdecimal()
            or not known.hero.powers
            or bool(answers(line.partition(":")[0], power_numbers(known.hero).values()))
        )
    if known.phase in ("help", "roll") and (found := _helper_in(line, known)):
        helper, rest = found
        choice = re.split("[:;,]| and ", _without_courtesy(rest))[0]
        return (
            not choice
            or choice[0].isdecimal()
            or bool(answers(choice, power_numbers(helper).values()))
        )
    return (" " not in line and line.casefold() not in word_set("number")) or FACE.fullmatch(
        line
    ) is not None


def in_own_words(reading: Reading, typed: Typed, proposals: Sequence[Proposal]) -> Plan:
    """As `answer`, for a sentence."""
    known, line = reading.known, typed.line
    heard = clauses(line, [hero.name for hero in known.helpers])
    said = Phrase(all_words(heard))
    if said.has("aside_mark"):
        raise Refused(f"in_{known.phase}", command=None)
    if known.phase == "power":
        if _is_fleeing(line) and not reading.meant:  # there is no way out, but a power may do it
            likely = powers.likely(line, known.hero, known)[0]
            found = [power.name for power in likely if power in known.hero.powers]
            raise Unclear("no_fleeing", found[:1]) if found else Refused("no_fleeing", options=())
        return _if_meant(reading, line, _with_any_help(reading, line))
    if known.phase in ("roll", "die") and known.real_dice and (face := number_in(heard)):
        return do(Roll(die=face))
    if (
        known.phase == "roll"
        and said.is_a("granting")
        and not said.has("denial")
        and not said.has("no")
    ):
        grants = _grant(reading, " ".join(matches(line, known.rules.bonuses))).now
        rolls = not known.real_dice and any(Phrase(c.words).is_a("rolling") for c in heard[1:])
        return do(*grants, Roll()) if rolls else do(*grants)
    if known.phase == "help" or (known.phase == "roll" and _helper_in(line, known)):
        return _if_meant(reading, line, _help_in_words(reading, line, heard))
    if known.phase == "ruling" and (ruling := _ruling_in_words(reading, said, line)):
        return _ruling(reading, line if ruling in ("lose", "recharge") else ruling, proposals)
    if known.phase == "swap" and (plan := _swap_in_words(reading, heard, line)):
        return plan
    if known.phase == "roll" and any(Phrase(clause.words).is_a("rolling") for clause in heard):
        return do(Roll())
    if (agrees := yes_or_no(heard)) is not None:
        plain = replace(typed, line="yes" if agrees else "no")
        if plan := answer(reading, plain, proposals, None, plain.line):
            return plan
    raise Puzzled(f"in_{known.phase}", command=None)


def _if_meant(reading: Reading, line: str, plan: Plan) -> Plan:
    """Asks first if the line may be only a remark: "that was a bolt from the blue"."""
    chosen = [each.power for each in plan.now if isinstance(each, Use | Help) and each.how == line]
    if len(chosen) != 1 or not chosen[0] or reading.meant or reading.known.phase == "roll":
        return plan
    scene = Scene(reading, line)
    cores = [Phrase(clause.words) for clause in scene.clauses if clause.words]
    is_a_story = len(scene.words) > _LONGEST_COMMAND and all(
        c.is_a("in_the_past") or c.is_a("stating") for c in cores
    )
    if is_a_story or scene.chance("nothing") >= LIKELY or Phrase(scene.words).has("looking_back"):
        raise Unclear("did_you_mean", [chosen[0]])
    return plan


def _with_any_help(reading: Reading, line: str) -> Plan:
    """In "I freeze it and Bo throws the net", the second half is Bo's answer to the next prompt."""
    known = reading.known
    others = [hero.name for hero in known.heroes if hero is not known.hero]
    heard = clauses(line, [known.hero.name], others)
    called = known.named(heard[0].to) if heard else None
    if called and called not in known.companions and not powers.named(line, known.hero, known):
        raise Refused("out_of_earshot", hero=called.name)
    if called and called.stand_in and not powers.named(line, known.hero, known):
        raise Refused("lead_picks_first", hero=called.name)
    theirs = next((c for c in heard[1:] if c.to and c.words and c.said[0].text == "and"), None)
    if theirs is None:
        return _power(reading, line)
    start = theirs.said[0].start
    later = Block(
        kind="notice",
        text=SCREEN("help_comes_next", hero=theirs.to, said=line[theirs.said[1].start :]),
    )
    return replace(_power(reading, line[:start].strip(" ,")), blocks=(later,))


def _is_fleeing(line: str) -> bool:
    cores = [Phrase(clause.words) for clause in clauses(line, ())]
    is_armed = any(core.has("wielding") for core in cores)
    return not is_armed and any(core.is_a("fleeing") for core in cores)


def _ruling_in_words(reading: Reading, said: Phrase, line: str) -> str | None:
    """The one ruling that a sentence names or describes."""
    allowed = rulings(reading.known)
    described = [r for r in allowed if f"ruling_as_{r}" in lists() and said.is_a(f"ruling_as_{r}")]
    if said.has("denial"):
        described = [ruling for ruling in described if ruling in ("refuses", "disallowed")]
    elif named := [ruling for ruling in allowed if stem(ruling) in key_words(line)]:
        return named[0] if len(named) == 1 else None
    return described[0] if len(described) == 1 else None


def _help_in_words(reading: Reading, line: str, heard: Sequence[Clause]) -> Plan:
    cores = [(clause, Phrase(clause.words), Phrase(clause.said)) for clause in heard]
    refusing = [
        c for c, core, said in cores if core.is_a("staying_out") or said.is_a("staying_out")
    ]
    refusing += [clause for clause in corrected(heard) if clause.mood == "negated"]
    rest = [clause for clause in heard if clause not in refusing and clause.words]
    is_willing = any(
        Phrase(clause.said).has("willing") for clause in rest if clause.mood == "plain"
    )
    is_willing |= any(  # "the goats, not the net"
        answers(clause.text(line), power_numbers(helper).values())
        for clause in rest
        for helper in reading.known.helpers
    )
    if refusing and not (is_willing or Scene(reading, line).chance("help") >= PLAIN):
        if any(clause.verb for clause in rest):
            raise offering("no help")
        return _help(reading, "no")
    if all(core.is_a("everything_helps") or not core.words for _, core, _ in cores):
        line = "yes" if stand_ins.offer(reading.known) else ""
        return _help(reading, line) if line else do(*_helps(reading, line))
    return _help(reading, line) if reading.known.phase == "help" else do(*_helps(reading, line))


def _swap_in_words(reading: Reading, heard: Sequence[Clause], line: str) -> Plan | None:
    for clause in (clause for clause in heard if clause.mood == "plain"):
        phrase = Phrase(clause.words)
        if phrase.is_a("keeping_ones_own"):
            return do(Leave())
        if length := phrase.length_of("drop"):
            return _swap(reading, "drop", " ".join(word.text for word in clause.words[length:]))
    return None


def answer(
    reading: Reading, typed: Typed, proposals: Sequence[Proposal], verb: str | None, rest: str
) -> Plan | None:
    known, line = reading.known, typed.line
    match known.phase:
        case "power" if verb is None or verb in _POWER_VERBS:
            return _power(reading, rest if verb else line)
        case "help" if verb in ("roll", "grant"):
            plan = _grant(reading, rest) if verb == "grant" else do(_roll(rest))
            return do(CloseHelp(), *plan.now)
        case "help" if verb in (None, "use"):
            return _help(reading, line)
        case "roll" if verb is None and _helper_in(line, known):
            return do(*_helps(reading, line))
        case "roll" | "die" if verb == "roll" or (verb is None and FACE.fullmatch(line)):
            return do(_roll(rest))
        case "roll" if verb == "grant":
            return _grant(reading, rest)
        case "roll" if verb is None:
            return _verdict(reading, typed, proposals)
        case "ruling" if verb == "roll" and "die" in rulings(known):
            return do(Rule(ruling="die"))
        case "ruling":
            return _ruling(reading, rest if verb == "rule" else line, proposals)
        case "swap" if verb in (None, "drop", "leave"):
            return _swap(reading, verb, rest)
    return None


def _power(reading: Reading, text: str) -> Plan:
    hero = reading.known.hero
    if not hero.powers:
        return do(Use(power=None, how=re.sub(r"(?i)^(bare )?hands\b:? ?", "", text)))
    text = re.sub(r"(?i)^(it )?with ", "", text)
    power, how = reading.effort(text, hero)
    return do(Use(power=power, how=how))


def _help(reading: Reading, line: str) -> Plan:
    known = reading.known
    if reading.seat is not None:
        return _help_from_a_seat(reading, line)
    if not line or among(line, "no"):
        return do(CloseHelp())
    if among(line, "yes") and (offer := stand_ins.offer(known)):
        helps = [offer]
    elif among(line, "everyone"):
        helps = [Help(hero=h.name, power=_strongest(h).name) for h in known.helpers]
    else:
        helps = _helps(reading, line)
    return do(*helps, CloseHelp()) if len(helps) < len(known.helpers) else do(*helps)


def _help_from_a_seat(reading: Reading, line: str) -> Plan:
    """A seat answers for its own hero, and the lead's for the stand-ins too."""
    known, offer = reading.known, stand_ins.offer(reading.known)
    asked = (hero for hero in known.helpers if offer or not hero.stand_in)
    own = [hero for hero in asked if known.answers_for_helper(hero.name) == reading.seat]
    if not own:
        raise Refused("not_your_turn")
    if not line or among(line, "no"):
        return do(*(DeclineHelp(hero=hero.name) for hero in own))
    if among(line, "yes") and offer and reading.seat in offer.seats(known):
        return do(offer)
    return do(*_helps(reading, "" if among(line, "yes") else line))


def _helps(reading: Reading, line: str) -> list[Help]:
    """As in `Bo 2: I hold it; Cy hat`. Only a semicolon and a name end the words after a colon."""
    known = reading.known
    starts, ends = [0], []
    for joint in re.finditer(r"(?i); ?|,? and |, ", line):
        in_words = ":" in line[starts[-1] : joint.start()] and ";" not in joint[0]
        if not in_words and _helper_in(line[joint.end() :], known):
            ends.append(joint.start())
            starts.append(joint.end())
    parts = (line[start:end] for start, end in zip(starts, [*ends, len(line)], strict=True))
    return [_one_help(reading, part) for part in parts]


def _one_help(reading: Reading, text: str) -> Help:
    known = reading.known
    if found := _helper_in(text, known):
        helper, text = found
    elif reading.seat and reading.me in known.helpers:
        helper = reading.me
    elif len(humans := [hero for hero in known.helpers if not hero.stand_in]) == 1:
        helper = humans[0]
    else:
        raise Refused("in_help", command=None)
    text = _without_courtesy(text)
    assert known.contest
    if not helper.powers:
        raise Refused("nothing_to_help_with", hero=helper.name)
    if not text and known.contest.against != "trap":  # a fight spends nothing
        return Help(hero=helper.name, power=_strongest(helper).name)
    power, how = reading.effort(text, helper)
    return Help(hero=helper.name, power=power, how=how)


def _without_courtesy(text: str) -> str:
    return re.sub(r"(?i)^:? ?(helps )?(with |uses? )?", "", text)


def _helper_in(text: str, known: Known) -> tuple[Hero, str] | None:
    heroes = {hero.name: hero for hero in known.heroes}
    found = leading(re.sub(r"(?i)^(help|assist) ", "", text), heroes) or leading(text, heroes)
    return (heroes[found[0]], found[1]) if found else None


def _strongest(hero: Hero) -> Power:
    return max(hero.powers, key=lambda power: power.strength)


def _roll(text: str) -> Roll:
    face = FACE.fullmatch(text)
    return Roll(die=int(face[1]) if face else None)


def _grant(reading: Reading, text: str) -> Plan:
    kinds = list(reading.known.rules.bonuses)
    if text.casefold() != "both":
        missing = Refused("grant_what")
        named = matches(text, kinds) or [pick(text or kinds[0], kinds, missing, reading.meant)]
        kinds = [kind for kind in kinds if kind in named]
    return do(*(Grant(bonus=kind) for kind in kinds))


def _verdict(reading: Reading, typed: Typed, proposals: Sequence[Proposal]) -> Plan | None:
    known, line = reading.known, typed.line
    roll = () if known.real_dice else (Roll(),)
    if among(line, "yes"):
        grants = proposed_grants(known, proposals)
        # A person who types `y` here wants a bonus, and a roll cannot be taken back for free.
        if typed.by_person and known.contest and not (grants or known.contest.bonuses):
            raise Refused("nothing_proposed")
        return do(*grants, *roll) if grants else do(Roll())
    # With nothing proposed, "no" is more likely a change of mind than a wish to roll.
    if not line or (proposals and among(line, "no")):
        return do(Roll())
    return _grant(reading, line) if answers(line, known.rules.bonuses) else None


def _ruling(reading: Reading, text: str, proposals: Sequence[Proposal]) -> Plan:
    known = reading.known
    allowed = rulings(known)
    if not text or among(text, "yes"):
        return do(Rule(ruling=proposals[0].kind))
    if among(text, "no"):
        return do(Rule(ruling=allowed[0]))
    word, _, item = text.partition(" ")
    missing = Refused("not_a_ruling", allowed=allowed)
    odds = next((each for each in ANSWERS if each in (word.casefold(), item.casefold())), None)
    if odds and word.casefold() in (odds, "die"):
        return do(Rule(ruling="die", odds=odds))
    if item and not matches(word, {"lose", "recharge"}.intersection(allowed)):
        raise missing
    ruling = pick(word, allowed, missing, reading.meant)
    return do(Rule(ruling=ruling, item=reading.item(item, known.hero) if item else None))


def _swap(reading: Reading, verb: str | None, text: str) -> Plan | None:
    known = reading.known
    found = known.found
    names = [piece.name for piece in known.hero.worn_on(found.slot)]
    if verb == "leave" or among(text, "no") or not (verb or text):
        return do(Leave())
    if not text or among(text, "yes"):
        return do(Drop(item=names[0])) if len(names) == 1 else None
    missing = Refused("in_swap", command=None)
    name = pick(text, [*names, found.name], missing, reading.meant, dict(enumerate(names, 1)))
    return do(Drop(item=name) if name in names else Leave())

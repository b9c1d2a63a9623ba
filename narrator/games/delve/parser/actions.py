"""Reading a turn's action."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from narrator.content.compass import Direction, Position, beyond
from narrator.games.delve.parser.reading import Plan, Reading, do, split_at, split_verb, synonyms
from narrator.games.delve.rules.actions.contests import Attack, Use
from narrator.games.delve.rules.actions.items import Drop, Give, Take
from narrator.games.delve.rules.actions.moving import Descend, Go, Walk
from narrator.games.delve.rules.actions.probing import Probe
from narrator.games.delve.rules.actions.recovering import Eat, Recharge, Study, UseRoom
from narrator.games.delve.rules.actions.rulings import Talk, Trade, Try
from narrator.games.delve.rules.actions.shopping import BuyCandle, Hone, Mend
from narrator.games.delve.rules.actions.turns import Wait
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.heroes import ENTRANCE
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.routes import route
from narrator.games.delve.screens.lore import shop
from narrator.games.delve.screens.pages import examine, info, object_numbers
from narrator.language.matching import (
    Unclear,
    among,
    answers,
    leading,
    matches,
    offering,
    one_of,
    pick,
)
from narrator.language.refusal import Refused
from narrator.language.words import key_words
from narrator.session.definition import Intent


def go(reading: Reading, text: str) -> Plan:
    known = reading.known
    where, followers = _company(reading, text.rstrip("."))
    where = re.sub(r"(?i)^(back )?(to )?(the )?", "", where) or where
    direction = synonyms("directions").get(where.casefold())
    if direction == "down":
        return do(Descend())
    if direction == "up":
        raise Refused("no_way_up")
    if direction:
        return do(Go(direction=cast(Direction, direction), followers=followers))
    way = route(known, _destination(reading, where).__eq__)
    if not way:
        raise Refused("already_here", hero=known.hero.name)
    steps = [Go(direction=step, followers=followers) for step in way]
    # Each room takes a turn, and only the one keyboard may spend the other players' turns.
    is_together = reading.seat is None and followers is None and not known.stragglers
    if len(steps) > 1 and not (known.solo or is_together):
        return Intent((steps[0],), blocks=(info("first_leg", more=len(steps) - 1),))
    first, *onward = _as_one_walk(steps, known)
    return Intent((first,), tuple(onward))


def _as_one_walk(steps: list[Go], known: Known) -> list[Go]:
    """Marks the moves that only pass through. A monster or an unopened door ends the walk."""
    passed: list[str] = []
    at = known.hero.at
    for step in steps[:-1]:
        room = known.rooms[at := beyond(at, step.direction)]
        if room.hostile:
            break
        passed.append(room.name)
    walks = [Walk(through=(), goes_on=True)] * len(passed) + [
        Walk(through=tuple(passed), goes_on=False)
    ]
    marked = [
        step.model_copy(update={"walk": walk}) for step, walk in zip(steps, walks, strict=False)
    ]
    return [*marked, *steps[len(marked) :]] if passed else steps


def _company(reading: Reading, text: str) -> tuple[str, tuple[str, ...] | None]:
    if found := re.fullmatch(r"(?i)(.+) alone", text):
        return found[1], ()
    if found := re.fullmatch(r"(?i)(.+?) with(out)? (.+)", text):
        named = [reading.hero(name).name for name in re.split(r" ?, ?(?:and )?| and ", found[3])]
        others = (hero.name for hero in reading.known.companions if hero.name not in named)
        return found[1], tuple(others if found[2] else named)
    return text, None


def _destination(reading: Reading, text: str) -> Position:
    known = reading.known
    places = {hero.name: hero.at for hero in known.heroes if hero is not known.hero}
    places |= {"entrance": ENTRANCE}
    for at, room in known.rooms.items():
        places[room.name] = at
        if room.stairs:
            places["stairs"] = at
        if room.place.feature in ("library", "workbench"):
            places[room.place.feature] = at
    if text.casefold() == "back" and known.hero.came_from:
        return known.hero.came_from
    if len({places[name] for name in matches(text, places)}) == 1:
        return places[matches(text, places)[0]]
    missing = Refused("no_such_room" if text else "go_where", text=text)
    numbered = {room.number: room.name for room in known.rooms.values()}
    name = pick(text, [*places, *known.room.exits], missing, reading.meant, numbered)
    return places[name] if name in places else beyond(known.hero.at, cast(Direction, name))


def take(reading: Reading, text: str) -> Plan:
    things = object_numbers(reading.known)
    if text.isdecimal():
        return do(Take(number=int(text)))
    if things and not text:
        text = one_of(list(dict.fromkeys(things.values())), reading.meant)
    name = pick(text, things.values(), Refused("nothing_like_that", text=text), reading.meant)
    return do(Take(number=next(number for number in things if things[number] == name)))


def probe(reading: Reading, text: str) -> Plan:
    taking = take(reading, tested(text)).now[0]
    assert isinstance(taking, Take)
    return do(Probe(number=taking.number))


def tested(text: str) -> str:
    return split_at(text, "for", "first", "with")[0]


def buy(reading: Reading, text: str) -> Plan:
    return (
        do(BuyCandle()) if matches(text, ["candle"]) else Intent(blocks=tuple(shop(reading.known)))
    )


def hone(reading: Reading, text: str) -> Plan:
    return do(Hone(power=reading.item(text, reading.known.hero)))


def mend(reading: Reading, text: str) -> Plan:
    hero = reading.known.hero
    spent = [piece for piece in hero.gear if piece.spent]
    if not spent:
        raise Refused("nothing_spent")
    return do(
        Mend(
            power=reading.item(text or one_of([p.name for p in spent], reading.meant), hero, spent)
        )
    )


def attack(reading: Reading, text: str, *, trick: bool = False) -> Plan:
    known = reading.known
    foe = known.room.standing_foe
    target, means = split_at(text, "with", "using")
    if foe and not means and not answers(target, [foe.name, "monster", "boss"]):
        named = matches(target, (power.name for power in known.hero.powers))
        means = target if target.isdecimal() or (named and not matches(target, [foe.name])) else ""
    return attack_with(reading, means, trick=trick)


def attack_with(reading: Reading, means: str, *, trick: bool = False) -> Plan:
    known = reading.known
    then: tuple[Command, ...] = ()
    if means and known.room.standing_foe and known.hero.powers:
        power, how = reading.effort(means, known.hero)
        then = (Use(power=power, how=how),)
    if known.room.hostile and known.solo:
        # It was held off, and comes on again when the next turn starts.
        return Intent((Wait(),), then)
    return do(Attack(trick=trick), *then)


def use(reading: Reading, text: str) -> Plan:
    known = reading.known
    if known.room.hostile:
        return attack_with(reading, text)
    if known.room.place.feature == "workbench" and matches(text, ["workbench"]):
        return recharge(reading, "")
    if not text:
        raise Refused("in_action", command="use")
    raise Unclear("use_how", [text], retry=f"try to use {text}")


def talk(reading: Reading, text: str) -> Plan:
    foe = reading.known.room.standing_foe
    address, colon, words = text.partition(":")
    if not foe and reading.known.rules.saga and matches(address, ["pedlar", "peddler"]):
        return Intent(blocks=tuple(shop(reading.known)))
    if not foe and (named := answers(address, (hero.name for hero in reading.known.heroes))):
        return Intent(blocks=(info("small_talk", hero=reading.hero(named[0])),))
    if colon and address[:3].casefold() in ("", "to "):
        text = words.strip()
    elif foe and (answers(text, [foe.name, "monster"]) or not key_words(text)):
        text = ""
    return do(Talk(words=text))


def trade(reading: Reading, text: str) -> Plan:
    hero = reading.known.hero
    foe = reading.known.room.standing_foe
    if not (foe and foe.has_wares):
        return do(Trade(item=text))  # for the engine to refuse, with its reason
    if not answers(text, (item.name for item in hero.items)):
        text = split_at(text, "to", "with", "for")[0]
    if not text:
        raise Refused("trade_what")
    return do(Trade(item=reading.item(text, hero, hero.belongings)))


def give(reading: Reading, text: str) -> Plan:
    known, hero = reading.known, reading.known.hero
    names = [other.name for other in known.heroes]
    splits = [(text[: at.start()], text[at.end() :]) for at in re.finditer("(?i) to ", text)]
    if first := leading(text, names):
        splits.append((first[1], first[0]))
    if not splits:
        raise Refused("give_how")
    what, to = next((split for split in splits if split[1] in names), splits[-1])
    foe = known.room.standing_foe
    if foe and not matches(to, names) and matches(to, [foe.name, "monster"]):
        return trade(reading, what)
    item = reading.item(what, hero, hero.belongings)
    return do(Give(item=item, to=reading.hero(to).name))


def drop(reading: Reading, text: str) -> Plan:
    hero = reading.known.hero
    return do(Drop(item=reading.item(text, hero, hero.belongings)))


def recharge(reading: Reading, text: str) -> Plan:
    hero = reading.known.hero
    if reading.known.room.place.feature != "workbench":
        raise Refused("no_workbench")
    spent = [piece for piece in hero.gear if piece.spent]
    if not spent:
        raise Refused("nothing_spent")
    what, price = split_at(text, "with", "for", "using")
    gear = reading.item(what or one_of([piece.name for piece in spent], reading.meant), hero, spent)
    if price:
        return do(Recharge(gear=gear, spell=reading.item(price, hero, hero.spells)))
    enough = [spell.name for piece, spell in hero.recharges if piece.name == gear]
    if not enough:
        raise Refused("cannot_recharge", item=gear)
    raise offering(f"recharge {gear} with {enough[0]}")


def attempt(reading: Reading, text: str) -> Plan:
    """The book's own examples need no ruling where they plainly apply."""
    words = re.sub(r"(?i)^to ", "", text)
    verb, rest = split_verb(words, "examples")
    if verb == "eat" and _means_the_monster(rest, reading.known):
        return do(Eat())
    if verb == "study" and reading.known.can_study:
        return do(Study())
    return do(Try(words=words))


def _means_the_monster(text: str, known: Known) -> bool:
    foe = known.room.foe
    return bool(foe and (not text or among(text, "it") or matches(text, [foe.name, "remains"])))


def leave(reading: Reading, text: str) -> Plan:
    exits = reading.known.room.exits
    if text and not among(text, "room"):
        return drop(reading, text)
    return go(reading, exits[0] if len(exits) == 1 else "")


def read(reading: Reading, text: str) -> Plan:
    if reading.known.room.place.feature == "library" or not text:
        return do(Study())
    return Intent(blocks=tuple(examine(text, reading.known, reading.meant)))


def wait(reading: Reading, _: str) -> Plan:
    return replace(do(Wait()), blocks=(info("waits", hero=reading.known.hero),))


ACTIONS: dict[str | None, Callable[[Reading, str], Plan]] = {
    "go": go,
    "back": lambda reading, _: go(reading, "back"),
    "spring": lambda *_: do(UseRoom(feature="spring")),
    "shrine": lambda *_: do(UseRoom(feature="shrine")),
    "armoury": lambda *_: do(UseRoom(feature="armoury")),
    "take": take,
    "probe": probe,
    "buy": buy,
    "hone": hone,
    "mend": mend,
    "attack": attack,
    "trick": lambda reading, text: attack(reading, text, trick=True),
    "use": use,
    "talk": talk,
    "trade": trade,
    "give": give,
    "drop": drop,
    "read": read,
    "leave": leave,
    "recharge": recharge,
    "try": attempt,
    "wait": wait,
}

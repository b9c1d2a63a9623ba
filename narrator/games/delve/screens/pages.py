"""What a player can ask to see at no cost: the room, a thing, a sheet, the odds, the help."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from narrator.content.entries import Threat, Treasure
from narrator.content.rules import Against
from narrator.content.wording import Wording
from narrator.games.delve.advice.outlook import Outlook, outlook
from narrator.games.delve.narration.rooms import changed_in
from narrator.games.delve.rules.actions.items import Take
from narrator.games.delve.rules.actions.moving import Descend, Go
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.catalogue import legal
from narrator.games.delve.rules.heroes import Hero, Item, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import margin_of, odds, percent, successes, total_of
from narrator.games.delve.rules.pending import Contest
from narrator.language.matching import matches, pick
from narrator.language.refusal import Refused
from narrator.session.action_words import ActionWords
from narrator.session.displays import Chance, Display, Menu, Odds, Option, Sheet
from narrator.session.reply import Block, table

SCREEN = Wording("messages/delve/screen")
ACTIONS = ActionWords("delve")


def info(key: str, data: Display | None = None, /, **values: object) -> Block:
    return Block(kind="info", text=SCREEN(key, **values), data=data)


def heading(known: Known) -> Block:
    return Block(kind="heading", text=known.room.name, aside=SCREEN("whereabouts", known=known))


def surroundings(known: Known) -> Block:
    """What is here, and what could be done with it. It all comes from the legal commands."""
    room = known.room
    commands = ACTIONS.in_order(legal(known.at_leisure(known.hero)))
    helpful = (each for each in commands if each.type in ACTIONS.hints and each.would_help(known))
    hints = {ACTIONS.hints(each.type, **dict(each)): each for each in helpful}
    things = object_numbers(known)
    options = [
        Option(kind="object", name=name, number=number, line=line_for(Take(number=number)))
        for number, name in things.items()
    ]
    options += [Option(kind="action", name=hint, line=line_for(c)) for hint, c in hints.items()]
    for way, there in known.onward.items():
        line = line_for(Go(direction=way))
        options.append(Option(kind="exit", name=way, text=there.name if there else "", line=line))
    if Descend() in commands:
        options.append(Option(kind="exit", name="down", line=line_for(Descend())))
    learned = {number: known.hidden_in(number) for number in room.looks}
    values = {
        "learned": learned,
        "things": things,
        "hints": list(hints),
        "trades": room.foe and room.foe.has_wares,
    }
    return info("surroundings", Menu(options=tuple(options)), known=known, room=room, **values)


@lru_cache(maxsize=2000)
def line_for(command: Command) -> str:
    return ACTIONS.lines(command.type, **dict(command))


def power_option(number: int, power: Power, hero: Hero) -> Option:
    return Option(
        kind=power.slot or "spell",
        name=power.name,
        number=number,
        text=power.effect,
        owner=hero.name,
        strength=power.ep,
        out="spent" if power.spent else "winded" if power.winded else None,
        tags=power.tags,
    )


def look(known: Known) -> list[Block]:
    place = known.room.place
    hint = place.invites.hint if place.invites and not known.room.answered else ""
    text = place.text if hint in place.text else f"{place.text} {hint}".strip()
    blocks = [heading(known), Block(kind="prose", text=text)]
    if changed_in(known.room):
        blocks.append(info("since_then", ideas=known.room.ideas))
    if len(known.heroes) > 1:
        blocks.append(party(known))
    return [*blocks, *threat(known), surroundings(known)]


def party(known: Known) -> Block:
    return table([[h.name, SCREEN("standing", hero=h, known=known)] for h in known.heroes])


def threat(known: Known) -> list[Block]:
    return [info("threat", contest=known.contest, known=known)] if known.contest else []


def recap(known: Known) -> list[Block]:
    if known.over:
        return [party(known), info("over", known=known)]
    quest = [info("quest", quest=known.quest)] if known.quest else []
    return [heading(known), party(known), *quest, *threat(known)]


def introductions(known: Known) -> Iterator[Block]:
    """A lone player sees a whole sheet. A table would see pages of them, so it gets a line each."""
    for hero in known.heroes:
        if known.solo and not hero.stand_in:
            yield from sheet(hero, known)
        else:
            yield info("introduction", hero=hero, known=known, in_full=False)


def sheet(hero: Hero, known: Known) -> list[Block]:
    rows = [
        [str(number), SCREEN("ep", power=power), SCREEN("effect", power=power)]
        for number, power in hero.numbered.items()
    ]
    introduction = info("introduction", sheet_of(hero, known), hero=hero, known=known, in_full=True)
    notes = [info("treasures", hero=hero)] if hero.treasure or hero.coins else []
    notes += [info("quest", quest=known.quest)] if known.quest else []
    return [introduction, table(rows), *notes] if rows else [introduction, *notes]


def sheet_of(hero: Hero, known: Known) -> Sheet:
    entries = [power_option(number, power, hero) for number, power in hero.numbered.items()]
    entries += [
        Option(kind="treasure", name=t.name, text=t.text, strength=t.value) for t in hero.treasure
    ]
    traits = {str(trait): words for trait, words in hero.traits.items()}
    return Sheet(
        name=hero.name,
        text=hero.introduction,
        traits={"pronouns": hero.pronouns, **traits},
        hp=hero.hp,
        most_hp=known.rules.hit_points,
        entries=tuple(entries),
    )


def examine(text: str, known: Known, meant: str | None) -> list[Block]:
    room = known.room
    near = {look.name: partial(_plain, look.text) for look in room.looks.values()}
    near |= {item.name: partial(_item, item) for item in (*room.floor, *known.finds)}
    near |= {word: partial(_plain, detail) for word, detail in room.place.details.items()}
    near |= {item.name: partial(_item, item) for item in known.hero.items}
    near |= {hero.name: partial(sheet, hero, known) for hero in known.heroes}
    if known.contest:
        near[known.contest.threat.name] = partial(threat, known)
    if foe := room.foe:
        near[foe.name] = partial(
            _plain, SCREEN("foe", foe=foe, modifier=known.modifier(foe.against))
        )
    if room.stairs:
        near[SCREEN("stairs_word")] = partial(_plain, SCREEN("stairs"))
    far = {item.name: partial(_item, item) for hero in known.heroes for item in hero.items}
    sights = near if matches(text, near) else far | near
    numbered = power_numbers(known.hero) if known.phase == "power" else object_numbers(known)
    return sights[pick(text, sights, Refused("not_in_sight", text=text), meant, numbered)]()


def object_numbers(known: Known) -> dict[int, str]:
    things = {**known.room.looks, **known.room.dropped}
    return {number: thing.name for number, thing in things.items()}


def power_numbers(hero: Hero) -> dict[int, str]:
    return {number: power.name for number, power in hero.numbered.items()}


def numbered_power(hero: Hero, name: str) -> tuple[int, Power]:
    return next((number, power) for number, power in hero.numbered.items() if power.name == name)


def chance(margin: int, against: Against, known: Known, strength: int = 0) -> Chance:
    tie = 0 if against == "trap" else odds(margin, against, known.rules).tie
    win = successes(margin, against, known.rules)
    return Chance(strength=strength, against=against, win=percent(win), tie=percent(tie))


def spread(each: Chance) -> str:
    return SCREEN("spread", **dict(each))


def stakes(known: Known, *, unproposed: bool = False) -> Block:
    contest = known.bout
    total = total_of(contest, known.rules)
    now = chance(margin_of(contest, known.rules), contest.against, known, total)
    values = {"contest": contest, "total": total, "odds": spread(now), "unproposed": unproposed}
    return info("stakes", Odds(chances=(now,)), **values)


def odds_page(known: Known) -> list[Block]:
    contest = known.contest
    if contest and contest.efforts:
        return [stakes(known)]
    threats: Sequence[Against] = (contest.against,) if contest else ("trap", "monster", "boss")
    anything = Threat(name="-", text="")
    bouts = [
        contest or Contest(t, anything, growth=known.depth if t == "trap" else known.growth)
        for t in threats
    ]
    by_strength = {known.effort("", power, bouts[0]).ep: power for power in known.hero.powers}
    rows = [["", *(SCREEN("threat_die", against=t, modifier=known.modifier(t)) for t in threats)]]
    outlooks: list[Outlook] = []
    chances: list[Chance] = []
    for ep in sorted(by_strength or {0}, reverse=True):
        row = [outlook(known, bout, by_strength.get(ep)) for bout in bouts]
        cells = [chance(each.margin, each.against, known, ep) for each in row]
        outlooks += row
        chances += cells
        rows.append([f"EP {ep}", *map(spread, cells)])
    helpers = dict.fromkeys(name for each in outlooks for name in each.sure_helpers)
    data = Odds(chances=tuple(chances), helpers=tuple(helpers))
    return [table(rows, data), info("odds_note"), *helpers_note(outlooks), *_learned(known)]


def _learned(known: Known) -> list[Block]:
    """What rumours and tests add to the odds."""
    objects = {look.name: known.hidden_in(number) for number, look in known.room.looks.items()}
    blocks = [info("trap_odds", objects=objects, rules=known.rules)] if objects else []
    for rumour in (each for each in known.rumours if each.about == "weakness"):
        suited = [p.name for p in known.hero.numbered.values() if {*p.tags} & {*rumour.weak_to}]
        blocks.append(info("boss_odds", rumour=rumour, suited=suited, rules=known.rules))
    return blocks


def helpers_note(outlooks: Sequence[Outlook]) -> list[Block]:
    sure = list(dict.fromkeys(name for each in outlooks for name in each.sure_helpers))
    others = list(dict.fromkeys(name for each in outlooks for name in each.possible_helpers))
    others = [name for name in others if name not in sure]
    return [info("helpers_note", sure=sure, others=others)] if sure or others else []


def _plain(text: str) -> list[Block]:
    return [Block(kind="info", text=text)]


def _item(item: Item) -> list[Block]:
    return [info("treasure" if isinstance(item, Treasure) else "power", item=item)]

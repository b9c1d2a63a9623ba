"""What a player can ask to see at no cost: the room, a thing, a sheet, the odds, the help."""

from collections.abc import Iterator, Sequence
from functools import partial

from narrator.content.entries import Threat, Treasure
from narrator.content.rules import Against
from narrator.content.wording import Wording
from narrator.dice import FACES
from narrator.games.delve.advice.outlook import Outlook, outlook
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Contest, Known
from narrator.games.delve.rules.odds import margin_of, odds, successes, total_of
from narrator.language.matching import matches, pick
from narrator.language.refusal import Refused
from narrator.session.reply import Block, table

SCREEN = Wording("messages/delve/screen")


def info(key: str, **values: object) -> Block:
    return Block(kind="info", text=SCREEN(key, **values))


def heading(known: Known) -> Block:
    return Block(kind="heading", text=known.room.name, aside=SCREEN("whereabouts", known=known))


def surroundings(known: Known) -> Block:
    return info("surroundings", known=known, room=known.room)


def look(known: Known) -> list[Block]:
    blocks = [heading(known), Block(kind="prose", text=known.room.place.text)]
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
    return [heading(known), party(known), *threat(known)]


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
    introduction = info("introduction", hero=hero, known=known, in_full=True)
    treasures = [info("treasures", hero=hero)] * bool(hero.treasure)
    return [introduction, *[table(rows)] * bool(rows), *treasures]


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
        near[foe.name] = partial(_plain, SCREEN("foe", foe=foe, known=known))
    if room.stairs:
        near[SCREEN("stairs_word")] = partial(_plain, SCREEN("stairs"))
    far = {item.name: partial(_item, item) for hero in known.heroes for item in hero.items}
    sights = near if matches(text, near) else far | near
    if not matches(text, sights) and matches(text, [room.place.text]) and not text.isdecimal():
        return [info("scenery")]
    numbered = object_numbers(known)
    if known.phase == "power":
        numbered = power_numbers(known.hero)
    return sights[pick(text, sights, Refused("not_in_sight", text=text), meant, numbered)]()


def object_numbers(known: Known) -> dict[int, str]:
    things = {**known.room.looks, **known.room.dropped}
    return {number: thing.name for number, thing in things.items()}


def power_numbers(hero: Hero) -> dict[int, str]:
    return {number: power.name for number, power in hero.numbered.items()}


def chances(total: int, against: Against, known: Known) -> dict[str, int]:
    """Percentages, which need not add up to 100."""
    sixths = odds(total, against, known.rules)
    counts = {"win": sixths.win, "tie": sixths.tie}
    counts["best"] = successes(total, against, known.rules)
    return {name: round(100 * count / len(FACES)) for name, count in counts.items()}


def spread(total: int, against: Against, known: Known) -> str:
    return SCREEN("spread", against=against, **chances(total, against, known))


def stakes(known: Known, *, unproposed: bool = False) -> Block:
    contest = known.contest
    assert contest
    total = total_of(contest, known.rules)
    chance = spread(margin_of(contest, known.rules), contest.against, known)
    return info("stakes", contest=contest, total=total, odds=chance, unproposed=unproposed)


def odds_page(known: Known) -> list[Block]:
    contest = known.contest
    if contest and contest.efforts:
        return [stakes(known)]
    threats: Sequence[Against] = (contest.against,) if contest else ("trap", "monster", "boss")
    anything = Threat(name="-", text="")
    bouts = [
        contest or Contest(t, anything, growth=0 if t == "trap" else known.growth) for t in threats
    ]
    by_strength = {power.strength: power for power in known.hero.powers}
    rows = [["", *(SCREEN("threat_die", against=t, known=known) for t in threats)]]
    outlooks = []
    for ep in sorted(by_strength or {0}, reverse=True):
        row = [outlook(known, bout, by_strength.get(ep)) for bout in bouts]
        rows.append([f"EP {ep}", *(spread(each.margin, each.against, known) for each in row)])
        outlooks += row
    return [table(rows), info("odds_note"), *helpers_note(outlooks)]


def helpers_note(outlooks: Sequence[Outlook]) -> list[Block]:
    sure = list(dict.fromkeys(name for each in outlooks for name in each.sure_helpers))
    others = list(dict.fromkeys(name for each in outlooks for name in each.possible_helpers))
    others = [name for name in others if name not in sure]
    return [info("helpers_note", sure=sure, others=others)] if sure or others else []


def _plain(text: str) -> list[Block]:
    return [Block(kind="info", text=text)]


def _item(item: Item) -> list[Block]:
    return [info("treasure" if isinstance(item, Treasure) else "power", item=item)]

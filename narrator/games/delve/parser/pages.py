"""Reading a request to see something, which costs nothing and changes nothing."""

from collections.abc import Callable

from narrator.content.wording import prompts_yaml
from narrator.games.delve.parser.reading import Reading, split_at
from narrator.games.delve.screens import pages
from narrator.games.delve.screens.lore import lore, shop
from narrator.games.delve.screens.map import chart
from narrator.language.matching import among
from narrator.session.help import help_page
from narrator.session.reply import Block


def _look(reading: Reading, text: str) -> list[Block]:
    known = reading.known
    before, target = split_at(text, "at", "in", "under", "behind")
    text = text if before else target
    if not text or among(text, "room") or text.casefold() == known.room.name.casefold():
        return pages.look(known)
    if among(text, "self"):
        return pages.sheet(reading.me, known)
    threat = known.contest.threat if known.contest else known.room.foe
    name = threat.name if threat and among(text, "it") else text
    return pages.examine(name, known, reading.meant)


def _sheet(reading: Reading, text: str) -> list[Block]:
    known = reading.known
    if among(text, "everyone"):
        return [block for hero in known.heroes for block in pages.sheet(hero, known)]
    human = next((hero for hero in known.heroes if not hero.stand_in), known.hero)
    return pages.sheet(reading.hero(text) if text else human if known.solo else reading.me, known)


PAGES: dict[str | None, Callable[[Reading, str], list[Block]]] = {
    "look": _look,
    "examine": _look,
    "sheet": _sheet,
    "party": lambda reading, _: [pages.party(reading.known)],
    "map": lambda reading, _: chart(reading.known),
    "shop": lambda reading, _: shop(reading.known),
    "quest": lambda reading, _: lore(reading.known),
    "odds": lambda reading, _: pages.odds_page(reading.known),
    "help": lambda _, topic: help_page("delve", topic, [*prompts_yaml("delve/rulings").items()]),
    "save": lambda *_: [pages.info("always_saved")],
}

"""Legal commands written out as lines that the parser takes, and the words for completion."""

from narrator.content.wording import Wording
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.legal import legal, rulings
from narrator.language.verbs import first_words

_LINES = Wording("messages/delve/choices")


def choices(known: Known) -> list[str]:
    lines = [_LINES(command.type, **dict(command)) for command in legal(known)]
    if known.phase == "action":
        lines.insert(-2, _LINES("try"))  # before waiting and retiring
    return list(dict.fromkeys(lines))


def vocabulary(known: Known) -> tuple[list[str], list[str]]:
    room = known.room
    names = [
        *(thing.name for thing in (*room.looks.values(), *room.floor)),
        *(item.name for hero in (known.hero, *known.helpers) for item in hero.items),
        *room.exits,
        *([room.foe.name] if room.foe else []),
        *room.place.details,
        *(hero.name for hero in known.heroes),
        *(explored.name for explored in known.rooms.values()),
        *(known.rules.bonuses if known.contest else ()),
    ]
    openers: dict[str, list[str]] = {
        "power": [power.name for power in known.hero.powers],
        "help": [helper.name for helper in known.helpers],
        "ruling": list(rulings(known)) if known.question else [],
    }
    return [*openers.get(known.phase, ()), *first_words("delve")], list(dict.fromkeys(names))

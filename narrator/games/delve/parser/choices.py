"""Legal commands written out as lines that the parser takes, and the words for completion."""

from narrator.content.wording import Wording, prompts_yaml
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.rules.actions.contests import DeclineHelp, Help
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.catalogue import legal
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens.pages import ACTIONS, line_for
from narrator.language.verbs import first_words
from narrator.session.definition import Choice, Context

_MEANINGS = Wording("delve/readings", prompts_yaml)


def choices(known: Known) -> list[Choice]:
    found = []
    # A stand-in's help is nobody's to ask for unless it has offered.
    unasked = {hero.name for hero in known.heroes if hero.stand_in}
    if known.phase == "help" and stand_ins.offer(known):
        unasked = set()
    for command in ACTIONS.in_order(legal(known)):
        is_idle = isinstance(command, Help | DeclineHelp) and command.hero in unasked
        found.append(Choice(line_for(command), None if is_idle else command.seats(known)[0]))
    return found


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


def readings(context: Context[Known], line: str) -> dict[str, str]:
    """Each legal move as a line, with what it would do. Those that take words are given these."""
    known, found = context.known, {}
    for command in ACTIONS.in_order(legal(known)):
        if command.type in _MEANINGS and context.seat in (None, *command.seats(known)):
            values = {**dict(command), "known": known, "said": line}
            exact, _, meaning = _MEANINGS(command.type, **values).partition("\n")
            found[exact] = meaning
    return found

"""What the GM's key and the players' files say, beyond what the dungeon file holds."""

from dataclasses import dataclass

from narrator.content.compass import Direction, Position
from narrator.content.entries import Threat
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun, person
from narrator.content.rules import Against, DelveRules
from narrator.content.wording import config_yaml
from narrator.games.delve.prep.dungeon import Danger, DelveDungeon, Magic, Room, Sheet
from narrator.games.delve.rules.heroes import Hero
from narrator.games.delve.rules.level import Prepared
from narrator.games.delve.rules.odds import Odds, odds
from narrator.language.veils import Veils

_HIGHEST_TOTAL = 8
_THREATS: tuple[Against, ...] = ("trap", "monster", "boss")


@dataclass(frozen=True)
class Seen:
    """All that the players' files are given of a room."""

    number: int
    name: str
    read_aloud: str
    at: Position
    exits: dict[Direction, int]
    stairs: bool


@dataclass(frozen=True)
class KeyEntry:
    room: Room
    exits: list[tuple[Direction, int, str]]
    heroes: tuple[Hero, ...]
    says: str
    """An opening line for the room's passive monster."""
    answer: str
    """What the room does when its invitation is taken up."""

    def suited(self, danger: Danger) -> list[str]:
        """The ready-made heroes' powers that would be proposed for a bonus."""
        threat = Threat(**danger.model_dump(include=set(Danger.model_fields)))
        return [
            f"{power.name} ({hero.name})"
            for hero in self.heroes
            for power in hero.powers
            if power.advantage_over(threat)
        ]


def entries(dungeon: DelveDungeon, seen: list[Seen], prepared: Prepared) -> list[KeyEntry]:
    names = {room.number: room.name for room in seen}
    found = []
    for room, shown, plan in zip(dungeon.rooms, seen, prepared.level.rooms, strict=True):
        foe = plan.monster and plan.monster.entry
        lines = foe.lines.get("wants", ()) if foe else ()
        nouns = {
            "foe": foe and noun(foe),
            "hero": person(config_yaml("messages/publishing")["a_hero"], "they"),
        }
        says = fill_sentence(lines[0].text, **nouns) if lines else ""
        answer = fill_sentence(room.invites.answer, hero=nouns["hero"]) if room.invites else ""
        exits = [(way, number, names[number]) for way, number in shown.exits.items()]
        found.append(KeyEntry(room, exits, prepared.heroes, says, answer))
    return found


def veiled_sheet(sheet: Sheet, veils: Veils) -> Sheet:
    def power(magic: Magic) -> Magic:
        name, text = veils.blanked(magic.name), veils.drawn_over(magic.text)
        tags = tuple(map(veils.blanked, magic.tags))
        return magic.model_copy(update={"name": name, "text": text, "tags": tags})

    shown = {
        "name": veils.blanked(sheet.name),
        "text": veils.drawn_over(sheet.text),
        "traits": {trait: veils.blanked(words) for trait, words in sheet.traits.items()},
        "spells": tuple(map(power, sheet.spells)),
        "gear": tuple(map(power, sheet.gear)),
    }
    return sheet.model_copy(update=shown)


def marks(room: Room) -> list[str]:
    """The symbols for a room on the GM's map."""
    traps = ["trap"] if any(thing.trap for thing in room.objects) else []
    return [room.monster.temper, *traps] if room.monster else traps


def odds_table(rules: DelveRules) -> dict[int, list[Odds]]:
    totals = range(_HIGHEST_TOTAL + 1)
    return {total: [odds(total, against, rules) for against in _THREATS] for total in totals}

"""Choosing a level's quest, and where it is to be done (D31)."""

from collections.abc import Mapping

from narrator.content.copying import replace
from narrator.content.entries import Quest, QuestKind
from narrator.content.pack import Pack
from narrator.content.rules import DelveRules
from narrator.dice import Draws, head_start
from narrator.games.delve.rules.heroes import ENTRANCE
from narrator.games.delve.rules.level import Level, PlannedQuest, PlannedRoom

SURVEYED = 3  # rooms


def with_a_quest(
    level: Level, pack: Pack, rules: DelveRules, seed: str, dealt: Mapping[str, int]
) -> Level:
    """Adds the freshest quest that suits the theme and can be done. A saga's last is its boss."""
    draws = Draws(seed).about("quest", level.number)
    is_the_finale = rules.saga is not None and level.number >= rules.saga.levels

    def rank(entry: Quest) -> tuple[float, ...]:
        used = (dealt.get(entry.kind, 0), dealt.get(entry.name, 0))
        luck = draws.fraction(entry.name) * head_start(entry)
        is_general = not (entry.theme or entry.pack)
        return is_the_finale != (entry.kind == "beat") and bool(rules.saga), is_general, *used, luck

    suitable = (entry for entry in pack.quests if entry.theme in (None, level.theme.name))
    planned = (placed(entry, level, draws) for entry in sorted(suitable, key=rank))
    return replace(level, quest=next(filter(None, planned), None)) if rules.quest_reward else level


def placed(entry: Quest, level: Level, draws: Draws) -> PlannedQuest | None:
    """None if the level has nowhere that it could be done."""
    further_in = (room for room in level.rooms if room.at != ENTRANCE)
    fitting = {room.at: room for room in further_in if fits(entry.kind, room, level)}
    needed = SURVEYED if entry.kind == "survey" else 1
    places = tuple(draws.shuffled(fitting, "places")[:needed])
    if len(places) < needed:
        return None
    safe = [n for n, thing in enumerate(fitting[places[0]].objects, 1) if not thing.trap]
    return PlannedQuest(
        entry, places, draws.pick(safe, "object") if entry.kind == "fetch" else None
    )


def fits(kind: QuestKind, room: PlannedRoom, level: Level) -> bool:
    """Only a quest to beat the boss leads into its room."""
    monster = room.monster
    if kind == "beat" or (monster and monster.boss):
        return kind == "beat" and bool(monster and monster.boss)
    if kind == "befriend":
        return bool(monster and monster.entry.passive)
    if kind == "free":
        has_stairs = any(each.stairs for each in level.rooms)
        return bool(monster and not monster.entry.passive) and has_stairs and not room.stairs
    return kind != "fetch" or any(not thing.trap for thing in room.objects)

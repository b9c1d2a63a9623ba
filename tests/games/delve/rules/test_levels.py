from collections import Counter

import pytest

from narrator.content.compass import OPPOSITE, beyond
from narrator.content.pack import core_pack
from narrator.content.rules import preset
from narrator.games.delve.rules.level import build_level

RULES = preset("book").delve


def level(seed, rooms=12, dealt=None):
    return build_level(
        1, core_pack(), RULES.model_copy(update={"rooms": rooms}), str(seed), dealt or {}
    )


LEVELS = [level(seed) for seed in range(200)]
ALL_SIZES = LEVELS + [level(seed, rooms) for rooms in (2, 3, 5, 60, 500) for seed in range(3)]


def reachable(plan, avoiding):
    found, frontier = set(), [(0, 0)]
    while frontier:
        at = frontier.pop()
        if at not in found and at != avoiding:
            found.add(at)
            frontier += [beyond(at, way) for way in plan.room_at[at].exits]
    return found


def test_d5_the_first_room_is_the_entrance_and_nothing_aggressive_lives_there():
    for plan in ALL_SIZES:
        assert (plan.rooms[0].place.feature, plan.rooms[0].monster) == ("entrance", None)


def test_d6_a_room_has_two_to_four_objects_and_one_is_no_trap():
    rooms = [room for plan in ALL_SIZES for room in plan.rooms]
    assert {len(room.objects) for room in rooms} == {2, 3, 4}
    assert all(any(thing.prize for thing in room.objects) for room in rooms)


def test_d6_neither_the_kind_of_look_nor_its_place_gives_a_trap_away():
    seen, trapped = Counter(), Counter()
    for room in (room for plan in LEVELS for room in plan.rooms):
        for place, thing in enumerate(room.objects):
            for key in (thing.look.kind, place):
                seen[key] += 1
                trapped[key] += thing.trap is not None
    rates = [trapped[key] / seen[key] for key in seen]
    assert min(rates) > 0.25 and max(rates) < 0.37


def test_d6_looks_do_not_depend_on_what_is_hidden():
    all_traps = RULES.model_copy(update={"trap_chance": 1})
    other = build_level(1, core_pack(), all_traps, "0", {})
    looks = [
        [thing.look for room in plan.rooms for thing in room.objects] for plan in (other, LEVELS[0])
    ]
    assert looks[0] == looks[1] and other != LEVELS[0]


def test_d7_a_level_is_twelve_rooms_that_branch_and_loop():
    for plan in LEVELS:
        assert len(plan.rooms) == 12
        assert sum(len(room.exits) for room in plan.rooms) // 2 == 11 + 2
        assert any(len(room.exits) > 2 for room in plan.rooms)


def test_d7_one_boss_guards_a_hoard_and_bars_the_way_to_nothing():
    for plan in ALL_SIZES:
        (lair,) = [room for room in plan.rooms if room.monster and room.monster.boss]
        (stairs,) = [room for room in plan.rooms if room.stairs]
        assert lair.monster.hoard and stairs is not lair
        assert reachable(plan, lair.at) == plan.room_at.keys() - {lair.at}
        for room in plan.rooms:
            assert all(
                OPPOSITE[way] in plan.room_at[beyond(room.at, way)].exits for way in room.exits
            )


def test_d7_the_party_descends_together_and_one_way(delve):
    table = delve("Ann,Bo").play("go north alone", "wait", "wait", "north", "wait")
    assert "wait for Bo" in table.play("wait").refuses("go down")
    table.play("wait", "north", "wait", "north", "go down")
    assert (table.view["level"], table.view["explored"]) == (2, ["Porch"])
    assert table.hero("Bo")["room"] == "Porch"
    assert "no way back" in table.refuses("go up")


def test_a_level_repeats_nothing():
    for plan in LEVELS:
        assert [
            name
            for name, count in Counter(plan.names()).items()
            if count > 1 and not _is_look(name)
        ] == []
        looks = [thing.look.name for room in plan.rooms for thing in room.objects]
        assert len(looks) == len(set(looks))


def _is_look(name):
    return any(look.name == name for look in core_pack().looks)


def test_the_next_level_has_another_theme():
    first = LEVELS[0]
    assert level(0, dealt=Counter(first.names())).theme != first.theme


@pytest.mark.parametrize("rooms", [60, 500])
def test_room_names_stay_distinct_on_a_level_bigger_than_the_pack(rooms):
    assert len({room.place.name for room in level(1, rooms).rooms}) == rooms

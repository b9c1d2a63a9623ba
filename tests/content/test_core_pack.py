import re
from collections import Counter

import pytest

from narrator.content.entries import Look
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun, person
from narrator.content.pack import core_pack

PACK = core_pack()
FIGHT = {"attacks", "won", "held_off", "hurt", "knocked_out", "eaten"}
TALK = {"chats", "wants", "gives", "bribes", "threatens", "flees", "fights", "trades", "refuses"}
TALK |= {"about_room", "threatened", "thanked", "tells", "withholds", "knows_no_more", "notices"}
TRAP = {"sprung": ["hero", "object"]} | {m: ["hero"] for m in ("evaded", "hurt", "knocked_out")}
MONSTER = {"appears": ["foe"]} | {moment: ["hero", "foe"] for moment in FIGHT | TALK}
MOMENTS = {
    "themes": {"arrive": [], "stairs": []},
    "rooms": {"again": []},
    "looks": {},
    "traps": TRAP,
    "hazards": TRAP,
    "monsters": MONSTER,
    "bosses": MONSTER,
    "treasures": {},
    "spells": {"use": ["hero", "power"]},
    "twists": {},
    "enchantments": {"use": ["hero", "power"]},
    "companions": {},
    "quests": {f"quest_{moment}": ["hero"] for moment in ("near", "step", "won", "lost")}
    | {"quest_remembered": [], "quest_regretted": []},
}
FACTS = {"narrow", "crushing", "boss", "helped", "bonus", "again", *PACK.tags}
FACTS |= {"wounded", "robbed", "boss_beaten", "quest_won", "fallen"}
BOOTS = noun(Look(name="red boots", text="", plural=True))
NOUNS = {"hero": person("Ann", "she"), "object": BOOTS, "foe": BOOTS, "power": BOOTS}


@pytest.mark.parametrize("kind", MOMENTS)
def test_every_line_renders_as_whole_sentences(kind):
    for entry in getattr(PACK, kind):
        assert "{" not in entry.text, entry.name
        for moment, lines in entry.lines.items():
            nouns = {name: NOUNS[name] for name in MOMENTS[kind][moment]}
            for line in lines:
                assert set(line.when) <= FACTS, entry.name
                told = fill_sentence(line.text, **nouns)
                assert re.fullmatch(r"""["']?[A-Z][^{}\n]*[.!?]["']?""", told), told
                assert not re.search(r"\b(the|a|an) the\b", told, re.IGNORECASE), told


@pytest.mark.parametrize("kind", MOMENTS)
def test_tags_and_themes_are_known(kind):
    for entry in getattr(PACK, kind):
        assert set(entry.tags) <= set(PACK.goods if kind == "treasures" else PACK.tags), entry.name
        assert entry.theme in {None, *(theme.name for theme in PACK.themes)}, entry.name


def test_threats_name_known_tags_and_goods():
    for threat in PACK.traps + PACK.monsters + PACK.bosses:
        assert threat.weak_to, threat.name
        assert {*threat.weak_to, *threat.immune_to} <= set(PACK.tags), threat.name
    for monster in PACK.monsters:
        assert set(monster.wants) <= set(PACK.goods), monster.name
        assert bool(monster.wants) == monster.passive, monster.name


def test_every_room_has_a_spot_for_each_object():
    assert [room.name for room in PACK.rooms if len(room.spots) < 4] == []


def test_no_two_entries_share_a_name():
    names = Counter(entry.name.lower() for kind in MOMENTS for entry in getattr(PACK, kind))
    assert names.most_common(1)[0][1] == 1


def test_there_is_enough_for_the_tenth_game_to_surprise():
    least = {
        "themes": 6,
        "rooms": 120,
        "looks": 150,
        "traps": 70,
        "monsters": 70,
        "bosses": 15,
        "treasures": 80,
        "cards": 120,
        "characters": 30,
    }
    assert all(len(getattr(PACK, kind)) >= count for kind, count in least.items())
    assert sum(monster.passive for monster in PACK.monsters) == len(PACK.monsters) // 3
    gear = sum(
        not e.suits or look.slot in e.suits for look in PACK.looks for e in PACK.enchantments
    )
    assert min(gear, len(PACK.spells) * len(PACK.twists)) > 1000


def test_every_threat_has_a_spell_that_is_tailor_made_for_it():
    tags = {tag for spell in PACK.spells for tag in spell.tags}
    assert all(
        tags.intersection(threat.weak_to) for threat in PACK.traps + PACK.monsters + PACK.bosses
    )

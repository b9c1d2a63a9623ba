from typing import get_args

import pytest

from narrator.api import Game
from narrator.content.entries import Quest, QuestKind, Treasure
from narrator.content.pack import core_pack
from narrator.content.rules import preset
from narrator.games.delve.rules.level import PlannedQuest, build_level
from narrator.games.delve.rules.quests import with_a_quest
from narrator.session.seating import Seating
from tests.small_level import HERMIT, OGRE
from tests.tables import play_out

CHAPEL, VAULT, WORKSHOP, LIBRARY, LAIR = (0, -1), (0, -2), (-1, 0), (1, 0), (2, 0)
MEDAL = Treasure(name="tin medal", text="It is tin.")


def quest(kind, *places, number=None):
    entry = Quest(name="The Errand", text="Go.", kind=kind, goal="Do the errand.", reward=MEDAL)
    return PlannedQuest(entry, places, number)


WAYS = {
    "fetch": (quest("fetch", CHAPEL, number=2), None, "north|take 1|take 2"),
    "beat": (quest("beat", LAIR), None, "east|wait|east|winter|roll 1"),
    "free": (quest("free", CHAPEL), OGRE, "north|flame|roll 1|wait|north"),
    "deliver": (quest("deliver", VAULT), None, "north|wait|north"),
    "befriend": (quest("befriend", CHAPEL), HERMIT, "take owl|north|trade tooth|y"),
    "survey": (quest("survey", WORKSHOP, LIBRARY, CHAPEL), None, "w|e|e|w|n"),
}


@pytest.mark.parametrize("kind", get_args(QuestKind))
def test_d31_each_kind_is_won_by_its_last_step_and_pays(delve, kind):
    planned, monster, lines = WAYS[kind]
    *earlier, last = lines.split("|")
    table = delve(quest=planned, monster=monster).play(*earlier)
    assert table.last("quest_given").goal == "Do the errand." and not table.all("quest_ended")
    assert table.play(last).last("quest_ended").won
    assert {"name": "tin medal", "value": 100}.items() <= next(
        each for each in table.hero()["treasure"] if each["name"] == "tin medal"
    ).items()


def test_the_sheet_and_a_question_recall_the_goal(delve):
    table = delve(quest=quest("beat", LAIR))
    for line in ("sheet", "quest", "what am I supposed to do?"):
        assert "Do the errand." in table.shows(line)


@pytest.mark.parametrize(
    ("planned", "monster", "lines"),
    [
        (quest("beat", LAIR), None, "north|wait|north|wait|down"),
        (quest("befriend", CHAPEL), HERMIT, "north|attack|winter|roll 1"),
        (quest("deliver", VAULT), OGRE, "north|signal|roll 6|signal|roll 6"),
    ],
)
def test_d31_a_quest_can_be_lost(delve, planned, monster, lines):
    table = delve(quest=planned, monster=monster).play(*lines.split("|"))
    assert table.all("quest_ended")[0].won is False and table.view["haul"] < 100


def test_the_epilogue_remembers_the_quest(delve):
    planned = quest("deliver", CHAPEL)
    lines = {"quest_remembered": ["It arrived."], "quest_regretted": ["It never came."]}
    entry = Quest.model_validate({**planned.entry.model_dump(), "lines": lines})
    assert "It arrived." in delve(quest=PlannedQuest(entry, (CHAPEL,))).play("n").shows("retire")
    assert "It never came." in delve(quest=PlannedQuest(entry, (CHAPEL,))).shows("retire")


def test_d20_d31_every_level_has_a_quest_of_its_theme_and_most_treasure_is_the_object_itself():
    pack, rules, kinds, finds = core_pack(), preset("book").delve, set(), []
    for seed in map(str, range(100)):
        level = with_a_quest(build_level(1, pack, rules, seed, {}), pack, rules, seed, {})
        assert level.quest.entry.theme == level.theme.name
        kinds.add(level.quest.entry.kind)
        things = (thing for room in level.rooms for thing in room.objects)
        finds += [thing for thing in things if isinstance(thing.prize, Treasure)]
    others = [thing for thing in finds if thing.prize.name != thing.look.name]
    assert kinds == {*get_args(QuestKind)} and len(others) < 0.2 * len(finds)
    assert {thing.look.kind for thing in others} == {"vessel", "box"}
    assert all(thing.prize.text for thing in finds)


@pytest.mark.parametrize("seed", range(4))
def test_d31_a_quest_always_ends(seed):
    with Game.start(Seating((), 2, auto=True), seed=str(seed)) as game:
        kinds = [event.type for reply in play_out(game) for event in reply.events]
    assert kinds.count("quest_given") == kinds.count("quest_ended") == 1

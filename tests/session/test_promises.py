"""No model decides anything, and nothing shown or sent can give a secret away."""

import json
import random
from dataclasses import replace

import pytest

from narrator.api import Game
from narrator.session.seating import Player, Seating
from tests.small_level import OBJECTS, OGRE, TOOTH, WASPS
from tests.tables import catch_up, fake_model, play_out

GENEROUS = json.dumps(
    {
        kind: {"reason": "It is just the thing.", "award": True}
        for kind in ("effectiveness", "synergy")
    }
)


def generous(request):
    if request.schema:
        return GENEROUS
    names = request.user.partition("Name each of these:")[2].partition("\n")[0]
    return f"Things happen to {len(request.user)} of {names}."


def test_stand_ins_play_the_same_game_with_any_model():
    def events(model):
        replies = play_out(Game.start(Seating((), 2, auto=True), seed="1", model=model))
        return [event for reply in replies for event in reply.events]

    model, client = fake_model(generous)
    assert events(model) == events(None)
    assert client.requests


def test_the_same_commands_give_the_same_events_and_choices_with_any_model():
    def game(model):
        table, luck, seen = (
            Game.start(Seating((Player("Ann"),)), seed="3", model=model),
            random.Random(1),
            [],
        )
        reply, proposals = table.opening, 0
        for _ in range(150):
            reply = table.send(luck.choice([line for line in reply.choices if line != "retire"]))
            seen.append((reply.events, reply.choices, reply.view))
            proposals += sum(proposal.source == "model" for proposal in reply.proposals)
        return seen, proposals

    (with_model, proposals), (without, _) = game(fake_model(generous)[0]), game(None)
    assert with_model == without and proposals


def test_swapping_what_objects_hide_changes_nothing_until_one_is_taken(delve):
    swapped = tuple(
        replace(thing, trap=None, prize=TOOTH)
        if thing.trap
        else replace(thing, trap=WASPS, prize=None)
        for thing in OBJECTS
    )

    def all_that_is_seen(objects):
        model, client = fake_model(generous, look_ahead=True)
        table = delve(objects=objects, monster=OGRE, model=model, teach=True)
        lines = "look|x jug|x 2|odds|map|try climbing it|story|north|flame|y|roll 2|south|take jg"
        replies = [table.reply]
        for line in f"{lines}|why|usage|retake".split("|"):
            catch_up(model)
            replies.append(table.game.send(line))
        catch_up(model)
        seen = [reply.model_dump_json() for reply in replies], list(client.requests)
        return seen, table.game.send("take jug").events[0].was

    (first, was), (second, then_was) = all_that_is_seen(OBJECTS), all_that_is_seen(swapped)
    assert first == second
    assert (was, then_was) == ("trap", "treasure")


@pytest.mark.parametrize("with_model", [False, True])
def test_nothing_before_the_roll_depends_on_the_die(delve, with_model):
    shown, faces = set(), set()
    for seed in range(40):
        model = fake_model(generous)[0] if with_model else None
        table = delve(seed=str(seed), real_dice=False, model=model).play("take jug", "wall")
        shown.add((table.screen, table.reply.proposals, table.choices))
        faces.add(table.play("roll").last("contest").die)
    assert (len(shown), len(faces)) == (1, 6)

import json
import re

import pytest

from narrator.api import Game
from narrator.content.lines import fill_sentence
from narrator.content.nouns import Noun, person
from narrator.content.pack import core_pack
from narrator.content.wording import config_yaml
from narrator.narration.builtin import phrasebook
from narrator.session.seating import Seating
from tests.chat_server import approving
from tests.tables import fake_model, play_out

DEAD = json.dumps({"planner": "dead", "party": "stuck", "claims": []})
ALIVE = json.dumps({"planner": "alive", "party": "through", "claims": []})


def test_every_general_line_and_remark_renders():
    pack, geese = core_pack(), Noun("guard geese", "the geese", "some geese", "the geese", True)
    lines = [line.text for lines in phrasebook("cards").values() for line in lines]
    lines += [line.text for one in pack.temperaments for ls in one.lines.values() for line in ls]
    lines += [line.text for retort in pack.retorts for line in retort.answers]
    lines += [line for lines in config_yaml("defaults/plans").values() for line in lines]
    things = dict.fromkeys(("item", "obstacle", "subject", "minion", "thing"), geese)
    words = dict.fromkeys(("items", "challengers", "room", "fate", "deed"), "Zob")
    people = dict.fromkeys(("hero", "who"), person("Ann", "she"))
    for line in lines:
        told = fill_sentence(line, **things, **words, **people, words="We run.")
        assert re.fullmatch(r"""["'.]*[A-Z][^{}\n]*[.!?]["']?""", told), told
        assert not re.search(r"\b(the|a|an) the\b", told, re.IGNORECASE), told


def test_a_success_tells_this_plan_and_its_cleared_challenges(cards):
    table = cards(deck={"number": 1})
    item = table.items[2]
    table.play(f"First we stretch. Next we ride the {item} across")
    table.play("challenge Sing.", "we all sing {{ bass }}", "y", "challenge Hop.", "We hop.", "n")
    told = table.play("draw").reply.passages[0].text
    assert f'"First we stretch. Next we ride the {item} across."' in told and "does its bit" in told
    assert '"We all sing {{ bass }}."' in told and "We hop" not in told
    assert told.endswith("All get past.")


def test_a_failure_turns_on_a_named_item_and_ends_in_the_planners_death(cards):
    table = cards(deck={"number": 20})
    item, planner = table.items[2], table.character(table.turn)["name"]
    told = table.play(f"We ride the {item}.").resolve().told
    assert f"{item.split()[-1]} falls in half" in told and f"{planner} is pecked flat." in told


def test_a_failure_with_no_item_turns_on_a_step(cards):
    told = cards(deck={"number": 20}).play("We leave").resolve().told
    assert '"We leave."' in told and "falls in half" not in told and "pecked flat" in told


def test_the_ending_recalls_the_deaths_of_the_surest_plans(cards):
    table, dead = cards(deck={"number": 20}), []
    for votes in ([], [], [], [], ["challenge Sing.", "We sing.", "y"]):
        table.until("plan").play("We run.", *votes).resolve()
        dead.append(table.last("character_died").character)
    told = table.play("retire").told
    assert told.count("was pecked flat") == 1
    assert [name in told for name in dead] == [True, True, False, False, True]


@pytest.mark.parametrize(("reading", "source"), [(DEAD, "model"), (ALIVE, "built-in")])
def test_a_models_result_is_shown_only_if_it_reads_back_as_drawn(cards, reading, source):
    def answer(request):
        planner = re.search(r'- planner: "(\w+)"', request.user)
        return reading if request.schema else f"{planner and planner[1]} meets the geese head on."

    model, client = fake_model(approving(answer))
    table = cards(deck={"number": 20}, model=model).play("We leave.").resolve()
    assert table.reply.passages[0].source == source
    read_back = next(request for request in client.requests if "How it ends" in request.user)
    assert "fails" not in read_back.user + read_back.system


def test_a_models_answer_is_repeated_and_given_to_later_prompts(cards):
    model, client = fake_model(approving(lambda _: "One chandelier hangs there, unlit."))
    table = cards(model=model).play("ask is there a chandelier?")
    asked = len(client.requests)
    assert table.play("ask is there a chandelier").told == "One chandelier hangs there, unlit."
    assert len(client.requests) == asked
    table.play("ask what is the light like?")
    assert "hangs there, unlit" in client.requests[asked].user


def test_a_model_rewords_a_stand_in_beside_the_engines_own_words_and_changes_no_event():
    def answer(request):
        must = re.search(r"Name each of these: (.*)", request.user)
        listed = " and ".join(json.loads(must[1])) if must else "this"
        return f"I will speak of {listed}, {len(client.requests)} times."

    def game(model):
        return play_out(Game.start(Seating((), 4, auto=True), game="cards", seed="5", model=model))

    model, client = fake_model(approving(answer))
    model._record_failure = lambda *_: None
    narrated, plain = game(model), game(None)
    assert [reply.events for reply in narrated] == [reply.events for reply in plain]
    reply = next(r for r in narrated if r.events and r.events[0].type == "challenged")
    assert (reply.passages[0].source, reply.passages[0].speaker) == ("model", reply.events[0].voter)
    assert reply.events[0].condition in reply.screen[-1].text


def test_a_model_advises_a_human_judge_and_decides_nothing(cards):
    opinion = json.dumps({"reason": "Nobody sings in the revision.", "holds": False})
    model, _ = fake_model(lambda request: opinion if request.schema else "")
    lines = ("We run.", "challenge Sing.", "We hop.")
    table, plain = cards(model=model).play(*lines), cards().play(*lines)
    assert [(p.kind, p.source) for p in table.reply.proposals] == [("not_cleared", "model")]
    assert (table.view, table.choices) == (plain.view, plain.choices)
    assert table.play("y").last("judged").cleared


@pytest.mark.parametrize("number", [1, 20])
def test_an_item_that_a_cleared_challenge_banned_is_not_in_the_result(cards, number):
    table = cards(deck={"number": number})
    first, second = (name.split()[-1] for name in table.items[:2])
    table.play(f"We ride the {first}.", f"c You can't use the {first}.", f"The {second} then.", "y")
    told = table.resolve().reply.passages[0].text
    assert second in told and first not in told

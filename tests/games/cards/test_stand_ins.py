import re
from collections import Counter

import pytest

from narrator.api import Game
from narrator.content.pack import core_pack
from narrator.content.rules import preset
from narrator.games.cards.rules.mentions import gets_the_key, names, words_for
from narrator.narration.builtin import phrasebook
from narrator.session.seating import Player, Seating
from tests.tables import CardTable, play_out

PACK = core_pack()
CARDS = {card.name: card for card in PACK.cards}
THINGS = {card.item.name: card.item for card in PACK.cards}
THINGS |= {each.name: each for one in PACK.characters for each in (one, *one.props)}


def auto(seats, seed):
    game = Game.start(Seating((), seats, auto=True), game="cards", seed=str(seed))
    return play_out(game)


def alone(seed):
    seating = Seating((Player("Ann"),), always_plan=True)
    return CardTable(Game.start(seating, game="cards", seed=str(seed))).until("plan")


@pytest.mark.parametrize("seats", range(3, 9))
def test_stand_ins_finish_a_game_at_every_table_size(seats):
    last = auto(seats, seats)[-1]
    assert last.view["rooms_cleared"] == preset("book").cards.chart[seats].rooms
    assert last.events[-1].won


@pytest.mark.parametrize("seed", range(4))
def test_c21_their_plans_and_challenges_are_about_this_room(seed):
    checked = Counter()
    for reply in auto(4, seed):
        for event in reply.events:
            checked[event.type] += 1
            room = reply.view["room"]
            if event.type == "plan_given":
                cast = [seat["character"] for seat in reply.view["players"]]
                props = {
                    p["name"]
                    for c in cast
                    for k in ("gifts", "belongings", "minions")
                    for p in c[k]
                }
                assert event.uses[0] in {item["name"] for item in room["items"]}
                assert event.uses[1] in props
                assert gets_the_key(event.words) or not room["lock"], event.words
            elif event.type == "challenged":
                fills = {item["name"]: item["filled"] for item in room["items"]}
                filled = (fills.get(event.subject) or "").split()
                assert names(event.condition, words_for(THINGS[event.subject])) or (
                    filled[-1] in event.condition
                )
    assert checked["plan_given"] >= 8 and checked["challenged"] and checked["revised"]


def test_c21_a_revision_that_ignores_the_condition_is_never_cleared():
    verdicts = []
    for seed in range(25):
        table = alone(seed).play("We leave.").until("revise", "draw")
        if table.phase == "revise":
            verdicts.append(table.play("revise Fine, whatever you say.").all("judged")[0].cleared)
    assert len(verdicts) > 15 and not any(verdicts)


@pytest.mark.parametrize("answer", [0, 1], ids=["revising", "declining"])
def test_c21_a_plan_that_uses_the_room_fares_better_than_we_leave(answer):
    def strength(seed, lazy):
        table = alone(seed)
        table.play("We leave." if lazy else table.choices[0]).until("revise", "draw", "plan")
        while table.phase == "revise":
            table.play(table.choices[answer])
        return table.view["plan"]["strength"]

    lazy, keen = (sum(strength(seed, lazy) for seed in range(30)) / 30 for lazy in (True, False))
    assert keen > lazy + 1.5


def test_rewording_a_plan_does_not_draw_the_votes_again():
    def votes(seed, opening):
        table = alone(seed)
        table.play(table.choices[0].replace("plan We", opening)).until("draw")
        return [(vote["subject"], vote["cleared"]) for vote in table.view["plan"]["votes"]]

    assert all(votes(seed, "We") == votes(seed, "All of us") for seed in range(8))


def test_a_stand_in_answers_a_humans_condition_by_its_words(cards):
    def revision(condition):
        tables = (cards("Ann", seed=str(seed), deck={"revises": 1}) for seed in range(30))
        table = next(table for table in tables if table.phase == "vote")
        item = table.items[3].split()[-1]
        return item, table.play(f"challenge {condition.format(item)}").last("revised").words

    for condition in ("The {} is sulking.", "You cannot use the {}."):
        item, words = revision(condition)
        assert item in words


def test_c19_a_stand_in_does_without_a_minion_that_is_refused():
    for seed in range(200):
        table = CardTable(Game.start(Seating((Player("Ann"),)), game="cards", seed=str(seed)))
        if table.until("consent", "draw").phase == "consent":
            minion = table.last("plan_given").borrows[0].minion
            assert minion not in table.play("refuse").last("plan_given").uses
            return
    pytest.fail("no stand-in asked for a minion")


@pytest.mark.parametrize(
    ("condition", "wanted"),
    [
        ("I want to see you jump over a shark", "jump over a shark"),
        ("You must also serenade your mother.", "serenade our mother"),
        ("What if a walrus turns up?", "walrus"),
    ],
)
def test_a_revision_takes_up_the_condition_and_the_result_tells_of_it(cards, condition, wanted):
    deck = {"revises": 1, "number": 1}
    tables = (cards("Ann", seed=str(seed), deck=deck) for seed in range(30))
    table = next(table for table in tables if table.phase == "vote")
    assert wanted in table.play(f"challenge {condition}").last("revised").words


def test_a_list_of_nouns_is_a_weaker_plan_than_a_deed():
    def strength(seed, words):
        table = alone(seed)
        table.play("plan " + words.format(*table.items[:2])).until("draw", "plan")
        return table.view["plan"]["strength"] if table.view["plan"] else 0

    plans = ("{} {}", "We swing across on the {} and wedge the door with the {}")
    nouns, deed = (sum(strength(seed, words) for seed in range(30)) for words in plans)
    assert deed > nouns


def test_a_death_follows_from_the_method_and_keeps_the_cleared_challenge(cards):
    table = cards(deck={"number": 40})
    table.play(f"We ride the {table.items[0]} across", "challenge Sing.", "We all sing bass.", "y")
    told = table.resolve().told
    rides = (line.text for line in phrasebook("cards")["backfires"] if "ride" in line.when)
    assert any(max(re.split(r"{{.*?}}", text), key=len) in told for text in rides)
    assert "We all sing bass." in told

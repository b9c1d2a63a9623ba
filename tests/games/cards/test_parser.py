import random

import pytest

from narrator.api import Game
from narrator.content.wording import config_yaml
from narrator.session.seating import Player, Seating
from tests.tables import CardTable, Keyboard, seeds

VERBS = [word for words in config_yaml("words/cards/verbs")["verbs"].values() for word in words]
TABLES = {
    "alone": Seating((Player("Ann"),), clock=True),
    "planning": Seating((Player("Ann"),), 4, always_plan=True),
    "mixed": Seating((Player("Ann"), Player("Ann Marie")), 2),
    "odd names": Seating(tuple(map(Player, ["agree", "1", "a: b", "Ωμέγα", "🐉", "{{ x }}", "I"]))),
}


@pytest.mark.parametrize(
    "plan",
    [
        "Look the geese in the eye and walk past",
        "Help each other over the geese",
        "Draw a door on the wall",
        "Answer every honk with a louder one",
        "I agree to their terms",
        "Time the patrol and run",
        "Clear a path",
        "Reset their watches",
        "Back away slowly",
        "Take a run-up",
        "I run",
        "Look for a gap",
        "Overrule the guard and walk on",
        "jump",
    ],
)
def test_a_plan_may_start_like_a_command(cards, plan):
    assert cards().play(plan).last("plan_given").words == plan


def test_what_could_be_a_command_or_a_plan_changes_nothing_and_says_how_to_mean_the_plan(cards):
    table = cards()
    assert "put `plan` before it" in table.refuses("Challenge the geese to a duel")
    assert "put `plan` before it" in table.shows("Ask the geese about their day")
    assert "`look`" in table.refuses("lok") and "Geese guard" in table.shows("y")
    assert table.play("plan Ask the geese").last("plan_given").words == "Ask the geese"


def test_a_remark_at_the_vote_is_a_challenge_only_once_confirmed(cards):
    table = cards().play("We run.")
    assert "Is that your challenge?" in table.refuses("The floor is lava")
    assert table.play("y").last("challenged").condition == "The floor is lava"


@pytest.mark.parametrize(
    "vote", ["I agree, but we sing", "agree if we sing", "we agree only if we sing"]
)
def test_an_agreement_with_a_condition_is_a_challenge(cards, vote):
    table = cards().play("We run.", vote)
    assert table.last("challenged").condition.endswith("we sing") and not table.all("agreed")


def test_every_prompt_names_who_is_to_speak(cards):
    table = cards(deck={"lock": True, "starred": True, "minions": True}, dealt=False)
    seen = set()

    def play(line=None):
        assert table.reply.prompt.startswith(table.turn)
        seen.add(table.phase)
        table.play(line or table.choices[0])

    while table.phase != "plan":
        play()
    play(f"We send the {table.character(table.view['gm'])['minions'][0]['name']}.")
    for line in ("y", "y", "c Sing.", "We sing.", "y", "y", "narrate", "It works."):
        play(line)
    assert len(seen) == 11


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("seating", TABLES)
def test_every_choice_is_accepted_and_stray_lines_break_nothing(seating, seed, tmp_path):
    luck, save = random.Random(f"{seating}{seed}"), tmp_path / "game.jsonl"
    with Game.start(TABLES[seating], game="cards", seed=str(seed), save=save) as game:
        table = CardTable(game)
        for _ in range(150):
            if table.reply.over:
                break
            assert table.play(luck.choice(table.choices)).reply.events
            words = luck.choices([*game.vocabulary[1], "1", "y", "n", "?", ":", "\x1b["], k=2)
            line = " ".join([luck.choice([*VERBS, "undo", ""]), *words[: luck.randrange(3)]])
            saved, reply = save.stat().st_size, game.send(line)
            if reply.error:
                assert (reply.events, reply.view, save.stat().st_size) == ((), table.view, saved)
            assert not any("\x1b" in block.text for block in reply.screen)
            table.reply = game.send("undo") if reply.over and not table.reply.over else reply
    with Game.resume(save) as resumed:
        assert (resumed.opening.view, resumed.opening.choices) == (table.view, table.choices)


def test_a_question_needs_no_question_mark(cards):
    table = cards()
    assert table.play("what is the floor like").told == "Planks."
    assert "only one way" in table.refuses("can I talk to the geese")
    assert table.play("What we do is run").phase == "vote"


def test_a_plan_does_not_use_what_it_rules_out(cards):
    table = cards()
    first, second = table.items[:2]
    assert table.play(f"I don't touch the {first}, and ride the {second}").view["plan"]["uses"] == [
        second
    ]


def test_a_person_is_asked_before_a_slip_that_a_stand_in_would_pounce_on(cards):
    deck = {"lock": True, "challenges": 1}
    table = cards("Ann", always_plan=True, deck=deck, audience=Keyboard())
    assert "the key" in table.shows("We run.") and table.play("n").phase == "plan"
    assert "by name" in table.play(f"We get the key with the {table.items[0]}.").shows("We hide.")
    assert not table.all("revised") and table.play("y").last("revised").words == "We hide."

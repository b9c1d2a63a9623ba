"""Each player speaks from a seat of their own."""

import json
import random
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from threading import Event

import pytest

from narrator import Game, Model, ModelSettings, Player, Seating, load_rules
from tests.cli.test_commands import run
from tests.small_level import HERMIT, OGRE


def play(game, *moves):
    """Each move is "Seat: line"."""
    for move in moves:
        seat, _, line = move.partition(": ")
        reply = game.send(line, seat=seat)
        assert reply.error is None, f"{move}: {reply.error}"
    return reply


def refusal(game, seat, line):
    steps, reply = game.steps, game.send(line, seat=seat)
    assert reply.error and game.steps == steps, f"{seat}: {line} was accepted"
    return reply.error


def screen(reply):
    return "\n".join(block.text for block in reply.screen)


def data(reply, kind):
    return next(b.data for b in reply.screen if b.data and b.data.type == kind)


@pytest.fixture
def game(delve):
    """Ann has the turn, and Cy is GM."""
    return delve("Ann,Bo,Cy", monster=OGRE, seed="a secret seed").game


@pytest.mark.parametrize(
    "line",
    [
        "take 1", "north", "Ann, take 1", "drop hat", "wait", "retire", "gm hp Bo 1", "secrets",
        "swap Ann 1 and 2", "set Ann class fool", "say Ann: I am a fool.", "retake", "edit No.",
    ],
)  # fmt: skip
def test_a_seat_cannot_give_anothers_line(game, line):
    assert any(who in refusal(game, "Bo", line) for who in ("Ann", "Cy", "fixed GM"))


def test_a_seat_has_its_own_choices_prompt_sheet_and_words(game):
    ann, bo = game.reply(seat="Ann"), game.reply(seat="bo")
    assert ann.choices == game.reply().choices and (bo.choices, bo.waiting_for) == ((), ("Ann",))
    assert bo.prompt == "Waiting for Ann > " and data(play(game, "Bo: sheet"), "sheet").name == "Bo"
    assert play(game, "Bo: set class fool").events[0].hero == "Bo"
    assert 'Bo: "Hello."' in screen(play(game, "Bo: say Hello."))
    assert play(game, "Cy: gm hp Bo 1").view["heroes"][1]["hp"] == 1


def test_somebody_with_no_seat_gets_a_reason_and_no_seed(delve):
    game = delve(stand_ins=1).game
    for name in ("Zed", "", game.opening.view["heroes"][1]["name"]):
        for reply in (game.send("wait", seat=name), game.reply(seat=name)):
            assert "no seat" in reply.error and not reply.choices and "seed" not in reply.view


def test_a_seat_looks_through_its_own_heros_eyes(game):
    play(game, "Ann: west alone")
    assert "Workshop" in screen(play(game, "Ann: look")).splitlines()[0]
    assert "Dented" in screen(play(game, "Bo: x jug"))


def test_each_helper_answers_separately_and_only_the_gm_rolls(game):
    play(game, "Ann: take jug", "Ann: 5")
    assert game.reply().waiting_for == ("Bo", "Cy")
    for seat, line in (("Ann", "no help"), ("Ann", "Bo 1"), ("Bo", "all"), ("Bo", "roll 1")):
        refusal(game, seat, line)
    assert play(game, "Cy: no help").waiting_for == ("Bo",)
    helped = play(game, "Bo: 4: I fan it")
    assert (helped.events[0].power, helped.waiting_for) == ("Wall of Smoke", ("Cy",))
    assert "Cy" in refusal(game, "Ann", "grant effectiveness") + refusal(game, "Ann", "roll 1")
    assert play(game, "Cy: roll 6").events[0].total == 3


def test_the_gm_need_not_wait_for_a_helper_who_is_away(game):
    assert play(game, "Ann: take jug", "Ann: 5", "Cy: roll 6").events[0].total == 1


def test_a_stand_ins_offer_is_the_leads_to_take(delve):
    game = delve("Ann,Bo", stand_ins=1).game
    assert play(game, "Ann: take jug", "Ann: 5", "Bo: no").waiting_for == ("Ann",)
    assert play(game, "Ann: y").events[0].hero == game.opening.view["heroes"][2]["name"]


def test_a_ruling_is_the_gms(delve):
    game = delve("Ann,Bo", monster=HERMIT).game
    play(game, "Ann: north", "Ann: talk Hello.")
    assert "Bo" in refusal(game, "Ann", "rule gives") and play(game, "Bo: chats").events


def test_undo_is_the_gms_or_its_authors(game):
    for seat in ("Ann", "Cy"):
        play(game, "Ann: drop hat")
        assert refusal(game, "Bo", "undo") == "Only Ann or Cy can do that."
        assert len(play(game, f"{seat}: undo").view["heroes"][0]["gear"]) == 3


def test_a_veil_is_anyones_to_set_and_not_anothers_to_lift(game):
    assert "Bo" not in screen(play(game, "Bo: veil wasps", "Bo: veil owls")).partition("\n")[0]
    assert "Bo" not in refusal(game, "Ann", "unveil wasps")
    assert "Nothing is veiled" in screen(play(game, "Bo: unveil wasps", "Cy: unveil owls"))


def test_a_question_belongs_to_its_seat(game):
    play(game, "Ann: take jug")
    assert "Which do you mean" in refusal(game, "Ann", "smoke")
    play(game, "Bo: map", "Bo: say Hurry up.")
    refusal(game, "Bo", "wall")
    assert play(game, "Ann: signal").events[0].power == "Smoke Signal"


def test_a_confirmation_is_a_reply_and_lapses_when_the_game_moves(game):
    asked = game.send("retire", seat="Ann", ask_first=True)
    assert (asked.choices, asked.over) == (("y", "n"), False)
    play(game, "Cy: gm hp Bo 1")
    assert "moved on" in refusal(game, "Ann", "y")
    game.send("retire", seat="Ann", ask_first=True)
    assert play(game, "Bo: map", "Ann: y").over


def test_only_a_fixed_gm_is_shown_secrets_and_no_seat_the_seed(delve):
    game = delve("Ann,Bo", fixed_gm="Dee", seed="a secret seed").game
    assert "Wasp Fountain" in screen(play(game, "Dee: secrets"))
    assert "Wasp Fountain" in game.reply(seat="Dee").view["secrets"]["text"]
    assert "Dee" in refusal(game, "Ann", "secrets")
    lines = ("look", "why", "usage", "help", "quit", "nonsense")
    for reply in (game.reply(seat="Ann"), *(game.send(line, seat="Ann") for line in lines)):
        assert not any(word in reply.model_dump_json() for word in ("secret seed", "Wasp"))
    assert "secret seed" not in game.reply(seat="Dee").model_dump_json()


def test_the_save_has_each_steps_seat_and_time(delve, tmp_path):
    save, began = tmp_path / "game.jsonl", datetime.now(UTC)
    game = delve("Ann,Bo", stand_ins=1, save=save).game
    play(game, "Ann: wait", "Bo: say Hm.", "Bo: undo")
    game.send("wait")
    steps = [r for r in map(json.loads, save.read_text().splitlines()) if "number" in r]
    stand_in = game.opening.view["heroes"][2]["name"]
    assert [step["seat"] for step in steps] == ["", stand_in, "Ann", "Bo", "Bo", "Bo", stand_in]
    assert all(began <= datetime.fromisoformat(step["at"]) <= datetime.now(UTC) for step in steps)


def test_menus_sheets_odds_and_the_map_are_data(game):
    room = data(game.reply(seat="Ann"), "menu")
    assert {option.line for option in room.options} <= set(game.reply(seat="Ann").choices)
    assert data(play(game, "Bo: map"), "map").unopened == ((-1, 0), (0, -1), (1, 0))
    chance = data(play(game, "Bo: odds"), "odds").chances[1]
    assert (chance.strength, chance.against, chance.win, chance.tie) == (5, "monster", 83, 17)
    power = data(play(game, "Ann: take jug"), "menu").options[4]
    assert (power.line, power.odds, power.odds_with_help) == ("use Smoke Signal", 50, 100)
    veiled = data(play(game, "Bo: veil smoke", "Bo: sheet"), "sheet")
    assert "moke" not in veiled.model_dump_json() and veiled.hp == 5


def test_in_cards_each_votes_for_themself_and_anyone_may_ask(cards):
    table = cards("Ann,Bo,Cy,Dee")
    game, planner = table.game, table.view["planner"]
    other = next(name for name in ("Ann", "Bo") if name != planner)
    assert planner in refusal(game, other, "We all run for it.")
    assert play(game, f"{other}: what is the floor made of?").passages
    [voter] = play(game, f"{planner}: We all run for it.").waiting_for
    refusal(game, planner, f"{voter} agrees")
    refusal(game, voter, "all agree")
    assert play(game, f"{voter}: agree").events[0].voter == voter


TABLES = {
    "delve": ("delve", Seating((Player("Ann"), Player("Bo"), Player("Cy")), 1)),
    "fixed GM": ("delve", Seating((Player("Ann"), Player("Bo")), fixed_gm="Cy", real_dice=True)),
    "cards": ("cards", Seating((Player("Ann"), Player("Bo"), Player("Cy")), 1)),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "seating"), TABLES.values(), ids=TABLES)
def test_seats_alone_can_play_any_game_and_never_anothers_move(name, seating, seed, tmp_path):
    luck, save, rules = random.Random(seed), tmp_path / "game.jsonl", load_rules("perilous")
    with Game.start(seating, game=name, seed=str(seed), rules=rules, save=save) as game:
        for _ in range(150):
            if (now := game.reply()).over:
                break
            seat = luck.choice(now.waiting_for)
            line = luck.choice([c for c in game.reply(seat=seat).choices if c != "retire"])
            for other in {"Ann", "Bo", "Cy"} - {*now.waiting_for, now.view["gm"]}:
                if not line.startswith("overrule"):
                    refusal(game, other, line)
            reply = play(game, f"{seat}: {line}")
            assert reply.events or line == "no help" or reply.view["phase"] == "die"
    assert run("verify", str(save)).exit_code == 0


def test_lines_from_many_threads_each_get_their_own_reply(delve, tmp_path):
    game = delve("Ann,Bo", save=tmp_path / "game.jsonl").game

    def send(number):
        if number % 2:
            reply = game.send("sheet Bo", seat="Bo")
            return not reply.events and data(reply, "sheet").name == "Bo"
        return [e.value for e in game.send(f"set age {number}", seat="Ann").events] == [str(number)]

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(send, range(400)))
    assert game.steps == 201 and run("verify", str(game.path)).exit_code == 0


class StalledClient:
    def __init__(self):
        self.is_asked, self.stalls = Event(), False

    def submit(self, request, seconds, tally):
        future = Future()
        self.is_asked.set() if self.stalls else future.cancel()
        return future

    def close(self):
        pass


def test_while_a_passage_is_written_others_can_look_and_skip_the_wait(delve):
    client = StalledClient()
    model = Model(
        ModelSettings("slow", "http://127.0.0.1:9/v1", look_ahead=False, audition=False), client
    )
    game, client.stalls = delve("Ann,Bo", model=model).game, True
    with ThreadPoolExecutor(1) as pool:
        taking = pool.submit(game.send, "take owl", seat="Ann")
        assert client.is_asked.wait(30)
        assert "[3] stuffed owl" in screen(play(game, "Bo: look")) + screen(game.reply(seat="Bo"))
        assert not taking.done()
        play(game, "Bo: hurry")
        assert taking.result(30).passages[0].source == "built-in"
    assert "Nobody is waiting" in refusal(game, "Bo", "hurry")


def test_a_question_lapses_when_the_moment_that_it_was_about_is_undone(cards):
    game = cards().game
    planner = game.reply().waiting_for[0]
    voter = game.send("We run.", seat=planner).waiting_for[0]
    assert "Is that your challenge?" in game.send("that floor looks slippery", seat=voter).error
    play(game, f"{planner}: undo", f"{planner}: We crawl.")
    assert "moved on" in game.send("y", seat=voter).error


def test_a_confirmation_shows_in_the_seats_reply_and_outlasts_table_talk(game):
    game.send("retire", seat="Ann", ask_first=True)
    play(game, "Bo: say Are you sure?")
    assert game.reply(seat="Ann").choices == ("y", "n")
    assert game.send("y", seat="Ann").over


def test_the_clock_is_the_planners(cards):
    game = cards(clock=True).game
    planner = game.reply().waiting_for[0]
    voter = game.send("We run.", seat=planner).waiting_for[0]
    assert game.send("challenge Sing.", seat=voter).clock is None
    assert game.reply(seat=planner).clock == 30


def test_a_gms_name_is_tidied_as_a_players_is(delve):
    assert delve("Ann,Bo", fixed_gm=" Dee ").game.reply(seat="Dee").error is None

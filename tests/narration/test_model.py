import json
from dataclasses import replace

import pytest

from narrator import Game, Seating
from narrator.llm.requests import ModelFailed
from narrator.narration.beats import Brief, Result
from narrator.narration.checks import faults, unwrapped
from tests.chat_server import approving, is_a_read_back, obliges
from tests.tables import fake_model, play_out

ROOM = "A pewter jug and a stuffed owl share the altar, above two red boots."
STUNG = "The smoke rolls out, but one wasp finds Ann's ear."
A_ROOM = Brief({}, must_name=("pewter jug", "red boots"), untouched=("pewter jug", "red boots"))
A_FIND = Brief({}, heroes=("Ann",))
A_TALK = Brief({"monster": "hermit"}, heroes=("Ann",), untouched=("jug",), conversation=True)
A_STING = Brief(
    {"result": "The hero is hurt, but stays up."},
    heroes=("Ann",),
    result=Result("Ann", "Wasp Fountain", "hurt", 2),
    untouched=("stuffed owl",),
)


def reading(hero="hurt", threat="not_beaten", **claims):
    listed = [{"kind": kind, "quote": quote} for kind, quote in claims.items()]
    return json.dumps({"hero": hero, "threat": threat, "claims": listed})


def storyteller(*passages, read_back=None):
    queue = list(passages)

    def answer(request):
        if request.schema:
            return read_back or reading()
        if "contest" in request.user.split("\n")[0]:
            return queue.pop(0)
        return ROOM if "pewter jug" in request.user else "The cellars go on a long way."

    return fake_model(approving(answer))


def stung(delve, model):
    return delve(model=model).play("take jug", "wall: like a veil", "roll 6").reply.passages[0]


@pytest.mark.parametrize(
    ("text", "brief", "found"),
    [
        (ROOM, A_ROOM, []),
        ("A pewter jug stands on the altar.", A_ROOM, ["omitted"]),
        ("Red boots stand by a jug, which looks dangerous.", A_ROOM, ["hint"]),
        ("Sure! A jug stands by the boots.", A_ROOM, ["chatter"]),
        ("A jug stands by the boots, and", A_ROOM, ["unfinished"]),
        ('Facts: - objects: "a jug and boots" are here.', A_ROOM, ["chatter"]),
        ('The room has ["pewter jug", "red boots"] in it.', A_ROOM, ["chatter"]),
        ("A jug - dented, of course - stands by the boots.", A_ROOM, []),
        (ROOM * 12, A_ROOM, ["length"]),
        ("The wasps sting Ann. The owl is harmless.", A_STING, ["hint"]),
        ("The wasps sting Ann. (I've rewritten it.)", A_STING, ["chatter"]),
        ("The wasps sting Ann for two damage.", A_STING, []),
        ("The wasps sting Ann for 3 hit points.", A_STING, ["number"]),
        ("Ann walks through the wasps unharmed.", A_STING, ["outcome"]),
        ('Stung, Ann shouts, "Never again!"', A_STING, ["agency"]),
        ("The mace is heavy. Ann: I take the owl too.", A_FIND, ["agency"]),
        ('Ann shouts, "Never again!"', replace(A_FIND, is_reply=True), []),
        (
            "Une cruche en étain repose sur l'autel, près de deux bottes rouges usées.",
            A_ROOM,
            ["language"],
        ),
        ('The hermit nods. "Good day," he mutters.', A_TALK, []),
        ('"That jug is trapped," says the hermit.', A_TALK, ["hint"]),
        ('Flavia frowns. "No corners," she says.', replace(A_FIND, spoken=True), ["chatter"]),
        ("The wasps sting Ann. The hero is hurt, but stays up.", A_STING, ["echo"]),
    ],
)
def test_the_rule_checks(text, brief, found):
    assert [fault.kind for fault in faults(text, brief, 50)] == found


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('"It stings."', "It stings."),
        ("\u201cIt stings.\u201d \u201cIt burns.\u201d", "It stings. It burns."),
        ('Nana Lupescu: "No sand, dear."', "No sand, dear."),
        ('"The imp cries, "Begone," and bites."', 'The imp cries, "Begone," and bites.'),
        ('"Begone," cries the imp, "for good."', None),
        ('The imp has one word: "Begone."', None),
    ],
)
def test_only_quotes_round_a_whole_passage_are_taken_off(text, told):
    assert unwrapped(text, A_STING) == (told or text)
    assert unwrapped(text, A_TALK) == text


def test_quotes_round_a_passage_do_not_hide_it_from_the_checks(delve):
    model, _ = storyteller('"Ann walks through the wasps unharmed."', f'"{STUNG}"')
    assert stung(delve, model).text == STUNG


def test_a_passage_is_held_to_the_length_that_its_prompt_ends_by_asking_for(delve):
    model, client = storyteller(STUNG + " The wasps go round again." * 22, STUNG)
    assert stung(delve, model).text == STUNG
    assert "70 words" in client.requests[-2].user.splitlines()[-1]


def test_an_echo_or_a_repeat_is_a_fault():
    assert [f.kind for f in faults(ROOM, A_ROOM, 50, ROOM, [ROOM])] == ["echo", "repeat"]


def test_a_checked_passage_is_shown_and_the_read_back_is_blind(delve):
    model, client = storyteller(STUNG)
    passage = stung(delve, model)
    assert (passage.text, passage.source) == (STUNG, "model")
    telling, read_back = client.requests[-2:]
    assert '"like a veil"' in telling.user and "hurt" in telling.user
    assert STUNG in read_back.user and "stays up" not in read_back.user


def test_one_rewrite_is_allowed(delve):
    model, client = storyteller("Ann is unharmed by them all.", STUNG)
    assert stung(delve, model).text == STUNG
    assert "turned down" in client.requests[-2].user


@pytest.mark.parametrize(
    "read_back", [reading(hero="unhurt"), reading(loot="a purse"), "Fine by me."]
)
def test_a_passage_that_reads_back_wrong_gives_way_to_the_built_in_one(delve, read_back):
    assert stung(delve, storyteller(STUNG, STUNG, read_back=read_back)[0]).source == "built-in"


def test_what_the_player_typed_is_never_a_fault(delve):
    model, _ = storyteller(STUNG, read_back=reading(thing="Ann's veil"))
    assert stung(delve, model).source == "model"


def test_a_rewrite_is_told_exactly_what_was_wrong(delve):
    readings = iter([reading(exit="a secret door"), reading()])
    model, client = storyteller(STUNG, STUNG)
    answer = client.answer
    client.answer = lambda request: (
        next(readings) if "How it ends" in request.user else answer(request)
    )
    assert stung(delve, model).source == "model"
    assert 'It added a way out: "a secret door".' in client.requests[-2].user


@pytest.mark.parametrize("game", ["delve", "cards"])
def test_no_passage_of_any_kind_is_shown_without_a_clean_read_back(game):
    def answer(request):
        reply = obliges(request)
        claim = {"claims": [{"kind": "exit", "quote": "Take"}]}
        return json.dumps({**json.loads(reply), **claim}) if is_a_read_back(request) else reply

    def sources(model):
        model._record_failure = lambda *_: None
        with Game.start(Seating(auto=True), game=game, seed="3", model=model) as played:
            return {passage.source for reply in play_out(played) for passage in reply.passages}

    assert "model" in sources(fake_model(obliges)[0])
    assert sources(fake_model(answer)[0]) == {"built-in"}


def test_a_voice_in_another_language_is_named_as_the_cause(delve):
    model, client = fake_model(
        lambda _: "Les caves sentent la pluie, et une cruche dort sous des poutres noircies."
    )
    notices = [block.text for block in delve(model=model).reply.screen if block.kind == "notice"]
    assert "another language" in notices[0] and "--voice" in notices[0]
    assert not any("turned down" in request.user for request in client.requests)


def test_a_rooms_prompt_holds_no_heroes(delve):
    model, client = storyteller()
    assert delve("Annabel", model=model).reply.passages[-1].text == ROOM
    assert not any("Annabel" in each.user for each in client.requests if "pewter jug" in each.user)


def test_a_failure_is_told_once_and_the_dead_server_is_left_alone(delve):
    model, client = fake_model(lambda _: ModelFailed("unreachable"))
    table = delve(model=model)
    replies = [table.reply, *(table.play("rest").reply for _ in range(30))]
    (notice,) = [
        block.text for reply in replies for block in reply.screen if block.kind == "notice"
    ]
    assert "Cannot reach" in notice and "--base-url" in notice
    assert all(reply.passages[0].source == "built-in" for reply in replies)
    assert 2 < len(client.requests) < 8


def test_ctrl_c_takes_the_built_in_passage_and_the_model_is_asked_again_later(delve):
    model, client = fake_model(obliges)
    table = delve(model=model)
    client.answer = lambda _: KeyboardInterrupt()
    asked = len(client.requests)
    assert table.play("rest").reply.passages[0].source == "built-in"
    assert table.play("rest") and len(client.requests) == asked + 2


def test_a_dear_room_keeps_the_model_for_the_players_words(delve, monkeypatch):
    monkeypatch.setattr("narrator.session.narrators._SPARE_TOKENS", 0)
    table = delve(model=fake_model(obliges)[0])
    told = [
        table.play(line).reply.passages[0].source for line in ("rest", "rest", "I grab the owl")
    ]
    assert told == ["model", "built-in", "model"]

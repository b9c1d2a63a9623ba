import json
from dataclasses import replace
from itertools import count

import pytest

from narrator.games.delve.rules.level import PlannedObject
from narrator.llm.requests import ModelFailed
from narrator.narration.beats import Brief, Result
from narrator.narration.checks import faults, unwrapped
from tests.chat_server import passed_trial
from tests.small_level import JUG, OWL, WASPS
from tests.tables import fake_model

ROOM = "A pewter jug and a stuffed owl share the altar, above two red boots."
STUNG = "The smoke rolls out, but one wasp finds Ann's ear."
A_ROOM = Brief({"objects": ["a pewter jug", "red boots"]}, must_name=("pewter jug", "red boots"))
A_FIND = Brief({}, heroes=("Ann",))
A_TALK = Brief({"monster": "hermit"}, heroes=("Ann",), untouched=("jug",), conversation=True)
A_STING = Brief(
    {"result": "The hero is hurt, but stays up."},
    heroes=("Ann",),
    result=Result("Ann", "Wasp Fountain", "hurt", 2),
    untouched=("stuffed owl",),
)


def reading(hero="hurt", threat="not_beaten", added=False):
    return json.dumps({"hero": hero, "threat": threat, "added": added})


def storyteller(*passages, read_back=None):
    queue = list(passages)

    def answer(request):
        if request.schema:
            return passed_trial(request.user, request.schema) or read_back or reading()
        if "contest" in request.user.split("\n")[0]:
            return queue.pop(0)
        return ROOM if "pewter jug" in request.user else "The cellars go on a long way."

    return fake_model(answer)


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
        ('Ann lifts the mace. "Heavy," she mutters.', A_FIND, ["agency"]),
        ('The hermit nods. "Good day," he mutters.', A_TALK, []),
        ('"That jug is trapped," says the hermit.', A_TALK, ["hint"]),
        ('Flavia frowns. "No corners," she says.', replace(A_FIND, spoken=True), ["chatter"]),
        ("The wasps sting Ann. The hero is hurt, but stays up.", A_STING, ["echo"]),
    ],
)
def test_the_rule_checks(text, brief, found):
    assert list(faults(text, brief, 50)) == found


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
    assert "70 words" in client.requests[-3].user.splitlines()[-1]


def test_an_echo_or_a_repeat_is_a_fault():
    assert list(faults(ROOM, A_ROOM, 50, instructions=ROOM, recent=[ROOM])) == ["echo", "repeat"]


def test_a_checked_passage_is_shown_and_the_read_back_is_blind(delve):
    model, client = storyteller(STUNG)
    passage = stung(delve, model)
    assert (passage.text, passage.source) == (STUNG, "model")
    telling, read_back, _trial = client.requests[-3:]
    assert '"like a veil"' in telling.user and "hurt" in telling.user
    assert STUNG in read_back.user and "hurt" not in read_back.user


def test_one_rewrite_is_allowed(delve):
    model, client = storyteller("Ann is unharmed by them all.", STUNG)
    assert stung(delve, model).text == STUNG
    assert "turned down" in client.requests[-3].user


@pytest.mark.parametrize("read_back", [reading(hero="unhurt"), reading(added=True), "Fine by me."])
def test_a_passage_that_reads_back_wrong_gives_way_to_the_built_in_one(delve, read_back):
    assert stung(delve, storyteller(STUNG, STUNG, read_back=read_back)[0]).source == "built-in"


def dodged(table, thing):
    table.play(f"take {thing}")
    return table.play(table.choices[0], "roll 1").reply


@pytest.mark.parametrize("can_read", [True, False])
def test_a_model_that_reads_every_passage_as_a_success_tells_no_results(delve, can_read):
    takes = count()

    def answer(request):
        if request.schema is None:
            return f"Take {next(takes)}, by the jug, the owl and the boots."
        return (can_read and passed_trial(request.user, request.schema)) or reading("unhurt")

    model, client = fake_model(answer)
    table = delve(model=model, objects=[PlannedObject(look, trap=WASPS) for look in (JUG, OWL)])
    replies = [dodged(table, "jug"), dodged(table, "owl")]
    assert [r.passages[0].source for r in replies] == ["model" if can_read else "built-in"] * 2
    assert sum('"Odile"' in request.user for request in client.requests) == 1
    results = sum("- result:" in request.user for request in client.requests)
    notices = [block.text for reply in replies for block in reply.screen if block.kind == "notice"]
    assert (results, len(notices)) == ((2, 0) if can_read else (1, 1))
    assert ("not trusted" in table.play("why").reply.screen[-1].text) != can_read


def test_a_rooms_prompt_holds_no_heroes(delve):
    model, client = storyteller()
    assert delve("Annabel", model=model).reply.passages[-1].text == ROOM
    assert "Annabel" not in client.requests[-1].user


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
    model, client = fake_model(lambda _: KeyboardInterrupt())
    table = delve(model=model)
    assert ([p.source for p in table.reply.passages], len(client.requests)) == (["built-in"] * 2, 1)
    table.play("rest")
    assert len(client.requests) == 2

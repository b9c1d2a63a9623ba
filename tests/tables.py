"""Driving a Game from a test, as a table would."""

from concurrent.futures import Future

import pytest

from narrator.llm.model import Model
from narrator.llm.requests import Answer, ModelSettings
from narrator.session.reply import Audience


class Table:
    def __init__(self, game):
        self.game = game
        self.reply = game.opening
        self.events = list(self.reply.events)

    def play(self, *lines):
        for line in lines:
            self.reply = self.game.send(line)
            assert self.reply.error is None, f"{line!r}: {self.reply.error}"
            self.events += self.reply.events
        return self

    def refuses(self, line):
        """The reason given, having checked that nothing changed."""
        reply = self.game.send(line)
        assert reply.error, f"{line!r} was accepted"
        assert (reply.events, reply.view, reply.choices) == ((), self.view, self.choices)
        return reply.error

    def shows(self, line):
        return self.play(line).screen

    def all(self, kind):
        return [event for event in self.events if event.type == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def hero(self, name="Ann"):
        return next(hero for hero in self.view["heroes"] if hero["name"] == name)

    def names(self, kind, hero="Ann"):
        return [item["name"] for item in self.hero(hero)[kind]]

    @property
    def screen(self):
        return "\n".join(block.text for block in self.reply.screen)

    @property
    def view(self):
        return self.reply.view

    @property
    def choices(self):
        return self.reply.choices

    @property
    def turn(self):
        return self.view["turn"]

    @property
    def phase(self):
        return self.view["phase"]

    @property
    def monster(self):
        return self.view["room"]["monster"]["temper"]


class CardTable(Table):
    def until(self, *phases):
        """Takes the first choice, which agrees, revises, clears and allows."""
        while self.phase not in phases:
            self.play(self.choices[0])
        return self

    def resolve(self):
        """Plays on until one more plan has been drawn for."""
        return self.until("draw").play("draw")

    def character(self, player):
        return next(seat["character"] for seat in self.view["players"] if seat["name"] == player)

    @property
    def roles(self):
        seats = [seat["name"] for seat in self.view["players"]]
        return seats.index(self.view["gm"]), seats.index(self.view["planner"])

    @property
    def items(self):
        return [item["name"] for item in self.view["room"]["items"]]

    @property
    def told(self):
        return " ".join(passage.text for passage in self.reply.passages)


class Keyboard(Audience):
    """A person at a terminal."""

    at_keyboard = True
    may_see_secrets = True


class FakeClient:
    """Answers each request with `answer(request)`: some text, or an exception to raise."""

    def __init__(self, answer):
        self.answer, self.requests = answer, []

    def submit(self, request, seconds, tally):
        self.requests.append(request)
        answer, future = self.answer(request), Future()
        tally.requests += 1
        tally.tokens_in += len(request.user) // 4
        if isinstance(answer, BaseException):
            future.set_exception(answer)
        else:
            tally.tokens_out += len(answer) // 4
            future.set_result(Answer(answer))
        return future

    def close(self):
        pass


def fake_model(answer, look_ahead=False, **settings):
    client, settings = FakeClient(answer), {"audition": False, **settings}
    return Model(
        ModelSettings("fake", "http://127.0.0.1:9/v1", look_ahead=look_ahead, **settings), client
    ), client


def catch_up(model):
    """Waits until look-ahead has nothing left to do."""
    model._prefetcher.wait()


def play_out(game):
    """Every reply of a game of stand-ins."""
    replies = [game.opening]
    while not replies[-1].over:
        replies.append(game.advance())
        assert len(replies) < 20_000, "the stand-ins are stuck"
    return replies


def seeds(count):
    """The first always runs, and the rest with `-m slow`."""
    return [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, count))]

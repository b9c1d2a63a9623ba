"""What a page can ask for, and who may ask for it."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from narrator.content.entries import Pronouns
from narrator.content.wording import config_yaml
from narrator.language.refusal import Refused
from narrator.session.reply import Block, Reply
from narrator.web.links import Role, Visitor
from narrator.web.lobby import MOST_SEATS
from narrator.web.table import Table


class Outcome(NamedTuple):
    blocks: tuple[Block, ...] = ()
    """For the asker's eyes alone."""
    answers: tuple[str, ...] = ()
    """The lines that would answer a question among them."""
    is_done: bool = True
    """False keeps what was typed."""
    go_to: str = ""


class Action(BaseModel):
    roles: ClassVar[tuple[Role, ...]]

    @abstractmethod
    async def run(self, table: Table, visitor: Visitor) -> Outcome: ...


class Join(Action):
    do: Literal["join"]
    name: str
    pronouns: Pronouns = "they"
    roles = ("join",)

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        if table.is_starting:
            raise Refused("has_begun")
        name = table.gathering.join(self.name, self.pronouns)
        token = table.links.issue(name)
        table.claim(name)
        return Outcome(go_to=token)


class Claim(Action):
    do: Literal["claim"]
    name: str
    roles = ("join",)

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        if self.name not in table.open_seats:
            raise Refused("seat_taken")
        table.claim(self.name)
        return Outcome(go_to=table.links.seats[self.name])


class Start(Action):
    do: Literal["start"]
    rules: str | None = None
    stand_ins: int = Field(default=0, ge=0, le=MOST_SEATS)
    gm: str = ""
    clock: bool = False
    roles = ("host", "seat")

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        lobby, is_the_host = table.gathering, visitor.role == "host"
        if not (is_the_host or [visitor.seat] == lobby.names[:1]) or (self.gm and not is_the_host):
            raise Refused("not_allowed")
        preset = self.rules if self.rules in lobby.presets else None
        await table.start(lobby.seated(self.stand_ins, self.gm, self.clock), preset)
        return Outcome()


class Play(Action):
    do: Literal["play"]
    line: str
    at: int
    """The version of the page that it came from."""
    roles = ("seat",)

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        reply = await table.play(self.line, visitor.seat, self.at, by_person=True)
        answers = tuple(table.playing.game.answers_for(visitor.seat))
        blocks = _private(reply, table.playing.situation)
        return Outcome(blocks, answers, is_done=not (reply.error or answers))


class StopClock(Action):
    do: Literal["stop_clock"]
    roles = ("seat",)

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        table.stop_the_clock(visitor.seat)
        return Outcome()


class Substitute(Action):
    """The host hands any seat to a stand-in or to a person. A player may do so with their own."""

    do: Literal["away", "back"]
    name: str
    roles = ("host", "seat")

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        seats = [member.name for member in table.playing.board.party]
        if self.name not in seats or visitor.seat not in ("", self.name):
            raise Refused("not_allowed")
        verb = config_yaml("words/session/verbs")["seats"][self.do][0]
        reply = await table.play(f"{verb} {self.name}", None)
        # The rest of the reply is the keyboard's, and is for no page.
        return Outcome(tuple(block for block in reply.screen if block.kind == "error"))


class Relink(Action):
    """Replaces a link, and so shuts out whoever had it. Before the game, it removes the player."""

    do: Literal["relink"]
    which: Literal["seat", "join", "stage"] = "seat"
    name: str = ""
    roles = ("host",)

    async def run(self, table: Table, visitor: Visitor) -> Outcome:
        if self.which != "seat":
            table.links.replace(self.which)
        elif self.name not in table.links.seats or table.is_starting:
            raise Refused("not_allowed")
        elif table.lobby and self.name in table.lobby.names:
            table.lobby.remove(self.name)
            table.links.claimed.discard(self.name)
            del table.links.seats[self.name]
        else:
            table.links.issue(self.name)
            table.links.claimed.add(self.name)
        table.keep_links()
        return Outcome()


ACTIONS: TypeAdapter[Action] = TypeAdapter(
    Annotated[
        Join | Claim | Start | Play | StopClock | Substitute | Relink, Field(discriminator="do")
    ]
)


def _private(reply: Reply, situation: list[Block]) -> tuple[Block, ...]:
    """What a reply has that the story and the buttons do not."""
    if reply.events:
        return tuple(block for block in reply.screen if block.kind in ("notice", "error"))
    told = ("prose", "speech") if reply.passages else ()
    return tuple(b for b in reply.screen if b.kind not in told and b not in situation)

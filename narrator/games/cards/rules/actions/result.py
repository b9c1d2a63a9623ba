"""The draw, and what follows from it (C11-C15, C20)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.games.cards.rules import mentions, roles
from narrator.games.cards.rules.base import ANY_TIME, Command, GmCommand, PublicEvent
from narrator.games.cards.rules.known import Death, Known, Triumph
from narrator.language.refusal import Refused

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision


Outcome = Literal["succeeded", "failed"]

_TRIUMPHS_KEPT = 3


class Draw(Command):
    type: Literal["draw"] = "draw"
    gm_narrates: bool = False
    phases = ("draw",)

    def decide(self, decision: Decision) -> None:
        known = decision.known
        if self.gm_narrates and not known.gm_is_human:
            raise Refused("not_the_gm")
        card = decision.show_card()
        number = known.numbers[card]
        decision.emit(
            PlanResolved(
                gm=known.gm,
                planner=known.planner,
                agreed=known.plan.agreed,
                cleared=len(known.plan.cleared),
                strength=known.strength,
                card=card,
                number=number,
                outcome=outcome(number, known.strength),
            )
        )
        if not self.gm_narrates:
            Narrate().decide(decision)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(), cls(gm_narrates=True)] if known.gm_is_human else [cls()]


class PlanResolved(PublicEvent):
    type: Literal["plan_resolved"] = "plan_resolved"
    gm: str
    planner: str
    agreed: int
    cleared: int
    strength: int
    card: str
    number: int
    outcome: Outcome
    reveals = is_roll = True

    def apply(self, known: Known) -> Known:
        known = replace(known, cards=known.cards.discarding(self.card))
        return known.credited(self.planner, self.outcome).with_plan(result=self)


class Narrate(Command):
    type: Literal["narrate"] = "narrate"
    words: str = ""
    """Empty leaves it to the narrator after all."""
    phases = ("narrate",)

    def decide(self, decision: Decision) -> None:
        known = decision.known
        assert known.plan.result
        failed = known.plan.result.outcome == "failed"
        decision.emit(Narrated(words=self.words) if self.words else _crux(decision, failed=failed))
        if failed:
            character = known.seat(known.planner).playing
            minions = tuple(minion.name for minion in character.minions)
            decision.emit(
                CharacterDied(player=known.planner, character=character.name, minions=minions)
            )
            decision.emit(roles.after_failure(decision.known))
        else:
            decision.emit(RoomCleared(name=known.here.card.name))
            won = decision.known.rooms_cleared == known.rooms
            decision.emit(GameEnded(won=True) if won else roles.after_success(decision.known))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class Narrated(PublicEvent):
    type: Literal["narrated"] = "narrated"
    words: str = ""
    """The GM's own, if any."""
    blamed: str = ""
    """The thing that a failure turns on."""
    step: str = ""
    """The sentence of the plan that the telling turns on."""

    def apply(self, known: Known) -> Known:
        return known.with_items((self.blamed,), spoiled=True).with_plan(told=self)


class RoomCleared(PublicEvent):
    type: Literal["room_cleared"] = "room_cleared"
    name: str

    def apply(self, known: Known) -> Known:
        cards = known.cards.discarding(*(item.card for item in known.here.items))
        won = Triumph(self.name, known.seat(known.planner).playing.name, known.plan.words)
        triumphs = (*known.triumphs[:1], *known.triumphs[1:][-_TRIUMPHS_KEPT:], won)
        known = replace(known, room=None, attempt=None, consents={}, triumphs=triumphs)
        return replace(known, cards=cards, rooms_cleared=known.rooms_cleared + 1)


class CharacterDied(PublicEvent):
    type: Literal["character_died"] = "character_died"
    player: str
    character: str
    minions: tuple[str, ...]

    def apply(self, known: Known) -> Known:
        plan, room = known.plan, known.here
        assert plan.result and plan.told
        death = Death(self.player, room, known.seat(self.player).playing, plan.result, plan.told)
        return replace(
            known.with_seat(self.player, character=None),
            room=replace(room, failed_plans=(*room.failed_plans, plan.words)),
            attempt=None,
            consents={},
            deaths=(*known.deaths, death),
            characters=known.characters.discarding(self.character),
        )


class Retire(GmCommand):
    type: Literal["retire"] = "retire"
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        decision.emit(GameEnded(won=False))


class GameEnded(PublicEvent):
    type: Literal["game_ended"] = "game_ended"
    won: bool

    def apply(self, known: Known) -> Known:
        return replace(known, over=True)


def outcome(number: int, strength: int) -> Outcome:
    return "succeeded" if number <= strength else "failed"


def _crux(decision: Decision, *, failed: bool) -> Narrated:
    """The thing and the step of the plan that the result turns on, for either narrator."""
    known, dropped = decision.known, mentions.banned(decision.known)
    draws, steps = decision.draws.about("crux", known.plans_tried), mentions.steps(known.plan.words)
    steps = [words for words in steps if not any(mentions.names(words, p.words) for p in dropped)]
    used = mentions.in_use(known)
    if not used:
        return Narrated(step=draws.pick(steps or [""]))
    # The room's items are what a plan is built on, so they get the blame twice as often.
    piece = draws.pick(used + [piece for piece in used if piece.kind == "item"])
    named = next((words for words in steps if mentions.names(words, piece.words)), "")
    return Narrated(blamed=piece.name if failed else "", step=named)

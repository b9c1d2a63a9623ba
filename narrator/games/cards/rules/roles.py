"""Who is GM and who plans (C3, C13, C14, C21)."""

from typing import Literal

from narrator.content.copying import replace
from narrator.dice import Draws
from narrator.games.cards.rules.base import PublicEvent
from narrator.games.cards.rules.known import Known


class RolesPassed(PublicEvent):
    type: Literal["roles_passed"] = "roles_passed"
    gm: str
    planner: str

    def apply(self, known: Known) -> Known:
        return replace(known, gm=self.gm, planner=self.planner)


def first(known: Known, draws: Draws) -> RolesPassed:
    candidates = [seat.name for seat in known.seats if seat.name != _always_plans(known)]
    gm = draws.pick(candidates, "first gm")
    return RolesPassed(gm=gm, planner=_always_plans(known) or known.left_of(gm)[-1].name)


def after_success(known: Known) -> RolesPassed:
    going_right = reversed(known.left_of(known.gm))
    return _with_gm(known, next(s.name for s in going_right if s.name != _always_plans(known)))


def after_failure(known: Known) -> RolesPassed:
    # The lone human may be GM on first choosing to plan every room.
    return after_success(known) if known.gm == _always_plans(known) else _with_gm(known, known.gm)


def _with_gm(known: Known, gm: str) -> RolesPassed:
    going_left = (seat.name for seat in known.left_of(known.planner) if seat.name != gm)
    return RolesPassed(gm=gm, planner=_always_plans(known) or next(going_left))


def _always_plans(known: Known) -> str | None:
    return known.humans[0].name if "always_plan" in known.options else None

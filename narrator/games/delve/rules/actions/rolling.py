"""Throwing whichever die the table is waiting for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.dice import FACES
from narrator.games.delve.rules.actions.contests import resolve
from narrator.games.delve.rules.actions.items import equip
from narrator.games.delve.rules.actions.oracle import roll_for_ruling
from narrator.games.delve.rules.actions.probing import roll_for_probe
from narrator.games.delve.rules.actions.recovering import heal, learn
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.known import Known

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Roll(Command):
    type: Literal["roll"] = "roll"
    die: int | None = None
    phases = ("roll", "die")

    def decide(self, decision: Decision) -> None:
        if decision.known.contest:
            resolve(decision, self.die)
        else:
            roll_pending(decision, self.die)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        rolled_for = None if known.contest else known.rolling_for
        lowest = known.rules.lowest_face(rolled_for) if rolled_for in ("gear", "spell") else 1
        return [cls(die=face) for face in FACES if face >= lowest] if known.real_dice else [cls()]

    def seats(self, known: Known) -> tuple[str, ...]:
        return (known.gm,) if known.contest else (known.player_of(known.hero), known.gm)

    @property
    def irregularity(self) -> str | None:
        return "typed_die" if self.die else None


def roll_pending(decision: Decision, typed: int | None) -> None:
    """Any die but a contest's."""
    rolls = {
        "gear": equip,
        "spell": learn,
        "meal": heal,
        "test": roll_for_probe,
        "ruling": roll_for_ruling,
    }
    assert decision.known.rolling_for
    rolls[decision.known.rolling_for](decision, typed)

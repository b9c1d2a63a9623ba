"""What the table is in the middle of: a turn, a contest, or a question for the GM."""

from dataclasses import dataclass, field
from typing import Literal

from narrator.content.entries import Threat
from narrator.content.rules import Against, Bonus
from narrator.games.delve.rules.heroes import Power
from narrator.games.delve.rules.lore import Aim, Likelihood

Subject = Literal["talk", "trade", "try", "reward"]


@dataclass(frozen=True)
class Turn:
    seat: int
    has_action: bool = True
    opened_a_room: bool = False
    swapped_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Effort:
    hero: str
    power: Power | None
    how: str = ""
    edge: int = 0
    """What a saga adds for a power that suits the threat, or takes from one that does not."""

    @property
    def ep(self) -> int:
        return self.power.strength + self.edge if self.power else 0


@dataclass(frozen=True)
class Contest:
    against: Against
    threat: Threat
    trick: bool = False
    idea: str = ""
    efforts: tuple[Effort, ...] = ()
    help_closed: bool = False
    bonuses: tuple[Bonus, ...] = ()
    stays_calm: bool = False
    growth: int = 0
    """Added to the threat's roll, under a house rule."""
    declined: tuple[str, ...] = ()

    @property
    def powers(self) -> tuple[Power, ...]:
        return tuple(effort.power for effort in self.efforts if effort.power)

    @property
    def shared(self) -> bool:
        """Whether different heroes have put powers in, as synergy needs."""
        return len(self.powers) > 1

    @property
    def grantable(self) -> list[Bonus]:
        kinds: list[Bonus] = ["effectiveness", "synergy"] if self.shared else ["effectiveness"]
        return [bonus for bonus in kinds if bonus not in self.bonuses]


@dataclass(frozen=True)
class Question:
    """What the GM must rule on: words said, an item offered, an idea, or a risk that came off."""

    subject: Subject
    words: str
    aim: Aim = field(default_factory=Aim)
    odds: Likelihood | None = None
    """Set once the GM has left it to the die."""

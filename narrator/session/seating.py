"""Who sits down to a game, and how they want to play it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import get_args

from narrator.content.entries import Pronouns
from narrator.content.trouble import Trouble
from narrator.content.wording import Wording, one_line
from narrator.language.refusal import Refused

LONGEST_NAME = 40


@dataclass(frozen=True)
class Player:
    name: str
    pronouns: Pronouns = "they"

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", one_line(self.name))
        if self.pronouns not in get_args(Pronouns):
            raise Trouble(Wording("messages/session")("pronouns", sets=get_args(Pronouns)))


@dataclass(frozen=True)
class Seating:
    players: tuple[Player, ...] | None = None
    """None seats one player, under a name of the game's choosing."""
    stand_ins: int = 0
    fixed_gm: str | None = None
    first_gm: str | None = None
    real_dice: bool = False
    auto: bool = False
    """Stand-ins take the players' seats too."""
    always_plan: bool = False
    clock: bool = False

    def __post_init__(self) -> None:
        for role in ("fixed_gm", "first_gm"):
            if name := getattr(self, role):
                object.__setattr__(self, role, one_line(name) or name)

    def forbid(self, *options: str) -> None:
        """Refuses the options that belong to the other game."""
        for option in options:
            if getattr(self, option) != getattr(Seating, option):
                raise Refused("other_game", option=option)


def check_substitution(name: str, players: Collection[str], *, away: bool) -> None:
    """`players` are the seats that humans play now."""
    if (name in players) != away:
        raise Refused("no_change_of_seat", name=name, away=away)
    if away and len(players) == 1:
        raise Refused("last_human")


def called(name: str, names: Iterable[str]) -> str | None:
    return next((each for each in names if each.casefold() == one_line(name).casefold()), None)


def check_names(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if not 1 <= len(name) <= LONGEST_NAME:
            raise Refused("name_length", most=LONGEST_NAME)
        if name.casefold() in seen:
            raise Refused("name_taken", name=name)
        seen.add(name.casefold())

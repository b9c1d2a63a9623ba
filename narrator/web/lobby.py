"""Gathering the table before a game starts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from narrator.api import Game
from narrator.content.entries import Pronouns
from narrator.content.wording import one_line
from narrator.language.refusal import Refused
from narrator.session.seating import Player, Seating, called, check_names

MOST_SEATS = 8


@dataclass
class Lobby:
    game: str
    seating: Seating
    """What the command's flags asked for."""
    presets: Sequence[str]
    """Empty if the rules are settled."""
    start: Callable[[Seating, str | None], Game]
    """Is given the preset that was picked, if any."""
    players: list[Player] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def join(self, name: str, pronouns: Pronouns) -> str:
        player = Player(name, pronouns)
        if len(self.players) >= MOST_SEATS:
            raise Refused("table_full", most=MOST_SEATS)
        check_names([*self.names, *filter(None, [self.seating.fixed_gm]), player.name])
        self.players.append(player)
        return player.name

    def remove(self, name: str) -> None:
        self.players = [player for player in self.players if player.name != name]

    def seated(self, stand_ins: int, gm: str, clock: bool) -> Seating:
        """A fixed GM may be one of those who have joined."""
        fixed_gm = self.seating.fixed_gm or called(gm, self.names) or one_line(gm) or None
        players = tuple(player for player in self.players if player.name != fixed_gm)
        if not players:
            raise Refused("nobody_here")
        is_alone_at_cards = self.game == "cards" and len(self.players) == 1
        return replace(
            self.seating,
            players=players,
            stand_ins=stand_ins,
            fixed_gm=fixed_gm,
            clock=clock,
            always_plan=self.seating.always_plan or is_alone_at_cards,
        )

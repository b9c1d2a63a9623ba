"""Turns, the passing of the GM's role, and automatic steps (D8, D11, D23, D28, D29)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.copying import replace
from narrator.content.entries import Frozen
from narrator.games.delve.rules.actions.contests import defend
from narrator.games.delve.rules.actions.items import equip
from narrator.games.delve.rules.actions.quests import end_quest, follow_quest
from narrator.games.delve.rules.actions.rolling import roll_pending
from narrator.games.delve.rules.base import ANY_TIME, Command, GmCommand, HeroEvent, PublicEvent
from narrator.games.delve.rules.heroes import Deed, Hero
from narrator.games.delve.rules.known import Known
from narrator.session.seating import check_substitution

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class Wait(Command):
    type: Literal["wait"] = "wait"

    def decide(self, decision: Decision) -> None:
        decision.spend_action()
        decision.emit(Waited(hero=decision.hero.name))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class Waited(HeroEvent):
    type: Literal["waited"] = "waited"


class Retire(Command):
    type: Literal["retire"] = "retire"
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        end_delve(decision, won=None)

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()] if known.phase == "action" else []

    def seats(self, known: Known) -> tuple[str, ...]:
        return known.player_of(known.hero), known.gm


class Tally(Frozen):
    hero: str
    haul: int
    deeds: dict[Deed, int]


class Retired(PublicEvent):
    type: Literal["retired"] = "retired"
    level: int
    haul: int
    tally: tuple[Tally, ...]
    won: bool | None = None
    """How a saga ended, unless the party gave it up."""

    def apply(self, known: Known) -> Known:
        return replace(known, over=True, won=self.won, contest=None, question=None)


class TurnBegan(HeroEvent):
    type: Literal["turn_began"] = "turn_began"

    def apply(self, known: Known) -> Known:
        return known.seen_by(known.hero_called(self.hero))


class TurnLost(HeroEvent):
    type: Literal["turn_lost"] = "turn_lost"
    hp: int

    def change(self, hero: Hero) -> Hero:
        return replace(hero, hp=self.hp)


class Substitute(GmCommand):
    """Hands a hero to a stand-in, or to a human."""

    type: Literal["substitute"] = "substitute"
    hero: str
    away: bool
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        known, hero = decision.known, decision.named(self.hero)
        players = [each.name for each in known.heroes if not each.stand_in]
        check_substitution(hero.name, players, away=self.away)
        decision.emit(Substituted(hero=hero.name, away=self.away))
        if self.away and known.gm == hero.name:
            decision.emit(GmChanged(gm=decision.known.humans[-1]))


class Substituted(HeroEvent):
    type: Literal["substituted"] = "substituted"
    away: bool

    def apply(self, known: Known) -> Known:
        hero = replace(known.hero_called(self.hero), stand_in=self.away)
        return known.with_heroes(hero).without_orders([self.hero])


class GmChanged(PublicEvent):
    type: Literal["gm_changed"] = "gm_changed"
    gm: str

    def apply(self, known: Known) -> Known:
        return replace(known, gm=self.gm)


def end_delve(decision: Decision, *, won: bool | None) -> None:
    end_quest(decision, won=False)
    known = decision.known
    tally = tuple(Tally(hero=h.name, haul=h.haul, deeds=h.deeds) for h in known.heroes)
    decision.emit(Retired(level=known.level, haul=known.haul, tally=tally, won=won))


def settle(decision: Decision) -> None:
    """Plays on until somebody has a choice to make."""
    while not decision.known.over:
        follow_quest(decision)
        known = decision.known
        if known.rules.saga and (known.candles < 0 or _has_beaten_the_last_boss(decision)):
            return end_delve(decision, won=known.candles >= 0)
        if known.phase == "die" and known.rolling_for and not known.real_dice:
            roll_pending(decision, None)
        elif known.phase != "action":
            break
        elif known.finds:
            equip(decision, None)
        elif known.turn.has_action:
            break
        else:
            begin_turn(decision, known.turn.seat + 1)
    return None


def _has_beaten_the_last_boss(decision: Decision) -> bool:
    known = decision.known
    foe = known.room.foe
    is_beaten = bool(foe and foe.boss and not foe.standing)
    return (known.is_last_level or decision.level.is_last) and is_beaten


def begin_turn(decision: Decision, seat: int) -> None:
    hero = decision.known.heroes[seat % len(decision.known.heroes)]
    decision.emit(TurnBegan(hero=hero.name))
    if hero.name == decision.known.gm:
        _hand_over(decision)
    if hero.down:
        decision.emit(TurnLost(hero=hero.name, hp=decision.known.rules.hit_points_on_waking))
        decision.spend_action()
    else:
        defend(decision)


def _hand_over(decision: Decision) -> None:
    known = decision.known
    to_the_right = (known.heroes[known.turn.seat - n] for n in range(1, len(known.heroes)))
    if heir := next((hero for hero in to_the_right if not (hero.stand_in and known.humans)), None):
        decision.emit(GmChanged(gm=heir.name))

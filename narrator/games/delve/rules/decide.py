"""The way in to the rules: a command gives events, or is refused and changes nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, get_args

from narrator.content.pack import Pack
from narrator.content.rules import MOST_ROOMS, DelveRules
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import (
    contest,
    gear,
    improvise,
    moving,
    overrides,
    party,
    rest,
    turns,
)
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.events import Ordered
from narrator.games.delve.rules.features import use_room
from narrator.games.delve.rules.known import Phase
from narrator.games.delve.rules.level import Level, Prepared
from narrator.games.delve.rules.state import Event, LevelBuilt, PartyFormed, State
from narrator.language.refusal import Refused
from narrator.session.seating import Player, Seating

_FEWEST_ROOMS = 2


def check_size(rules: DelveRules) -> None:
    if not _FEWEST_ROOMS <= rules.rooms <= MOST_ROOMS:
        raise Refused("room_count", fewest=_FEWEST_ROOMS, most=MOST_ROOMS)


def begin(state: State, seating: Seating, pack: Pack, dungeon: Prepared | None) -> list[Event]:
    rules, decision = state.known.rules, Decision(state, pack)
    check_size(rules)
    formed = party.form_party(seating, pack, rules, state.seed, dungeon.heroes if dungeon else ())
    return _set_out(decision, formed, dungeon.level if dungeon else None)


def derive(state: State, command: cmd.Command | None, recorded: Sequence[Event]) -> list[Event]:
    """What the rules make of a saved step, given the content that it drew."""
    decision = Decision(state, Pack(), recorded)
    if command:
        return _follow(decision, command)
    formed, built = recorded[:2]
    assert isinstance(formed, PartyFormed) and isinstance(built, LevelBuilt)
    heroes = tuple(
        party.as_dealt(hero, state.known.rules, built.level.is_last) for hero in formed.heroes
    )
    return _set_out(decision, formed.model_copy(update={"heroes": heroes}), built.level)


def seatings(recorded: Sequence[Event]) -> Iterator[Seating]:
    """A save does not say which heroes were named by their players, so each way is given."""
    formed, built = recorded[:2]
    assert isinstance(formed, PartyFormed) and isinstance(built, LevelBuilt)
    if built.level.is_last:
        return
    heroes, gm = formed.heroes, "fixed_gm" if formed.fixed_gm else "first_gm"
    options: dict[str, Any] = {gm: formed.gm, "real_dice": formed.real_dice}
    named = [Player(hero.name, hero.pronouns) for hero in heroes if hero.traits.get("owner")]
    yield Seating(tuple(named), len(heroes) - len(named), auto=heroes[0].stand_in, **options)
    yield Seating(None, len(heroes) - 1, **options)


def _set_out(decision: Decision, formed: PartyFormed, level: Level | None) -> list[Event]:
    decision.emit(formed)
    moving.enter_level(decision, level)
    names = [hero.name for hero in decision.known.heroes]
    turns.begin_turn(decision, 0 if decision.known.fixed_gm else names.index(decision.known.gm) + 1)
    return decision.events


def decide(state: State, command: cmd.Command, pack: Pack) -> list[Event]:
    return _follow(Decision(state, pack), command)


def _follow(decision: Decision, command: cmd.Command) -> list[Event]:
    rule, phases = _RULES[type(command)]
    if decision.known.phase not in phases:
        raise Refused(f"in_{decision.known.phase}", command=command.type)
    rule(decision, command)
    turns.settle(decision)
    return decision.events


def _roll(decision: Decision, command: cmd.Roll) -> None:
    if decision.known.contest:
        contest.roll(decision, command)
    elif purpose := decision.known.rolling_for:
        turns.SMALL_ROLLS[purpose](decision, command.die)


def _tell(decision: Decision, command: cmd.Tell) -> None:
    """An order must be one that the stand-in could follow if its turn came now (D30)."""
    hero = decision.named(command.hero)
    if not hero.stand_in:
        raise Refused("not_a_stand_in", hero=hero.name)
    if hero.down:
        raise Refused("knocked_out", hero=hero.name)
    if isinstance(command.order, cmd.Errand):
        then = replace(decision.state, known=decision.known.seen_by(hero))
        if (
            not decision.is_recorded
        ):  # the trial may draw from the pack, and its draws are not saved
            decide(then, command.order, decision.pack)
    decision.emit(Ordered(hero=hero.name, order=command.order))


_ACTION: tuple[Phase, ...] = ("action",)
_ANY_TIME: tuple[Phase, ...] = tuple(phase for phase in get_args(Phase) if phase != "over")

_RULES: dict[type, tuple[Callable[[Decision, Any], None], tuple[Phase, ...]]] = {
    cmd.Go: (moving.go, _ACTION),
    cmd.Descend: (moving.descend, _ACTION),
    cmd.Take: (gear.take, _ACTION),
    cmd.Give: (gear.give, _ACTION),
    cmd.Drop: (gear.drop, ("action", "swap")),
    cmd.Leave: (gear.leave, ("swap",)),
    cmd.Attack: (contest.attack, _ACTION),
    cmd.Use: (contest.use, ("power",)),
    cmd.Help: (contest.lend_help, ("help", "roll")),
    cmd.CloseHelp: (contest.close_help, ("help",)),
    cmd.Grant: (contest.grant, ("roll",)),
    cmd.Roll: (_roll, ("roll", "die")),
    cmd.Talk: (improvise.talk, _ACTION),
    cmd.Trade: (improvise.trade, _ACTION),
    cmd.Try: (improvise.attempt, _ACTION),
    cmd.Rule: (improvise.rule, ("ruling",)),
    cmd.Rest: (rest.rest, _ACTION),
    cmd.Study: (rest.study, _ACTION),
    cmd.UseRoom: (use_room, _ACTION),
    cmd.Eat: (rest.eat, _ACTION),
    cmd.Recharge: (rest.recharge, _ACTION),
    cmd.Wait: (turns.wait, _ACTION),
    cmd.Tell: (_tell, _ACTION),
    cmd.Retire: (turns.retire, _ANY_TIME),
    cmd.Swap: (party.swap, _ANY_TIME),
    cmd.SetTrait: (party.set_trait, _ANY_TIME),
    cmd.SetHp: (overrides.set_hp, _ANY_TIME),
    cmd.Bestow: (overrides.bestow, _ANY_TIME),
    cmd.Confiscate: (overrides.confiscate, _ANY_TIME),
    cmd.Summon: (overrides.summon, _ACTION),
    cmd.RemoveMonster: (overrides.remove_monster, _ANY_TIME),
    cmd.CalmMonster: (overrides.calm_monster, _ANY_TIME),
}

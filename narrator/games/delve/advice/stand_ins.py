"""How stand-ins play (D30). They see only what a player would."""

from collections.abc import Callable
from dataclasses import replace

from narrator.content.compass import Direction, Position
from narrator.games.delve.advice import tags
from narrator.games.delve.rules.actions.contests import Help, Use
from narrator.games.delve.rules.actions.items import Drop, Leave, Take
from narrator.games.delve.rules.actions.moving import Descend, Go
from narrator.games.delve.rules.actions.orders import Balk, Errand
from narrator.games.delve.rules.actions.recovering import Eat, Recharge, Rest, Study, UseRoom
from narrator.games.delve.rules.actions.rulings import Talk, Trade
from narrator.games.delve.rules.actions.shopping import BuyCandle
from narrator.games.delve.rules.actions.turns import Retire, Wait
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.heroes import ENTRANCE, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import certain, margin_of, successes
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.rules.rooms import Room
from narrator.games.delve.rules.routes import route

_CANDLES_KEPT = 3
_WORTH_KEEPING = 3  # the EP that found gear rolls on average


def choose_power(known: Known) -> Use:
    contest = known.bout
    if not known.hero.powers:
        return Use(power=None)
    best = max(known.hero.powers, key=lambda power: _merit(power, contest, known, hopeful=True))
    return Use(power=best.name)


def offer(known: Known) -> Help | None:
    """The help from a stand-in that most improves the odds, unless none is needed."""
    contest = known.bout
    options = [(h, power) for h in known.helpers if h.stand_in for power in h.powers]
    if not options or certain(contest, known.rules):
        return None
    helper, power = max(options, key=lambda pair: _merit(pair[1], contest, known, hopeful=False))
    return Help(hero=helper.name, power=power.name)


def _merit(power: Power, contest: Contest, known: Known, *, hopeful: bool) -> tuple[int, ...]:
    """Ranks a power by its odds, then by whether it suits the threat, then the weakest first.

    A `hopeful` stand-in counts on a bonus for a power that suits.
    """
    suits = power.advantage_over(contest.threat) is not None and not known.rules.saga
    bonus = known.rules.bonuses["effectiveness"] if suits and hopeful else 0
    total = margin_of(contest, known.rules) + known.effort("", power, contest).ep + bonus
    chances = successes(total, contest.against, known.rules)
    return (chances, suits, -power.strength) if chances else (0, total)


def swap(known: Known) -> Drop | Leave:
    found = known.found
    worst = min(known.hero.worn_on(found.slot), key=lambda old: (not old.spent, old.strength))
    if worst.spent or worst.strength < (found.ep or _WORTH_KEEPING):
        return Drop(item=worst.name)
    return Leave()


def act(known: Known, why_not: Callable[[Command], str]) -> Command:
    if not known.humans:
        return wait_if_too_soon(explore(known), known)
    order = known.orders.get(known.hero.name)
    if isinstance(order, Errand):
        return Balk(why=why) if (why := why_not(order)) else order
    # Only a free rest: whether to burn a candle is for a human to decide.
    if known.at_entrance and known.rest_is_free and _would_gain_by_rest(known):
        return Rest()
    company = {other.at for other in known.heroes if not other.stand_in}
    if not known.stays(known.hero) and (way := route(known, lambda at: at in company)):
        return Go(direction=way[0], followers=())
    return Wait()


def wait_if_too_soon(wish: Command, known: Known) -> Command:
    """A second new room must wait for the next turn, and the stairs for the whole party."""
    is_a_move = isinstance(wish, Go | Descend)
    return Wait() if is_a_move and wish not in wish.options(known) else wish


def explore(known: Known) -> Command:
    return recover(known, known.rules.stand_ins_rest_at) or press_on(known, _first_object)


def recover(known: Known, rest_at: int) -> Command | None:
    hero, room = known.hero, known.room
    tired = [h for h in known.heroes if h.hp <= rest_at or not h.spells]
    if known.at_entrance and known.candles < _CANDLES_KEPT and [*BuyCandle.options(known)]:
        return BuyCandle()
    is_due = known.rest_is_free or (tired and known.can_rest)
    if known.at_entrance and is_due and _would_gain_by_rest(known):
        return Rest()
    if room.has_meal and known.is_hurt:
        return Eat()
    if known.room_offers and not room.hostile and (hero in tired or room.place.feature != "shrine"):
        return UseRoom(feature=known.room_offers)
    return _set_off(route(known, lambda at: at == ENTRANCE)) if tired and known.can_rest else None


def press_on(known: Known, pick: Callable[[Known], Command | None]) -> Command:
    """Does what there is to do here, or else goes where there is something.

    `pick` deals with a room's objects. Every hero must want the same rooms, or they would pull
    the party back and forth.
    """
    if known.room.hostile and not _given_up(known.room, known):
        return Wait()
    if found := _dealings(known) or pick(known) or _upkeep(known):
        return found

    def unfinished(at: Position) -> bool:
        there = known.rooms.get(at)
        if there is None:
            return True
        if _given_up(there, known):
            return False
        return there.hostile or bool(there.looks and pick(_standing_at(at, known)))

    if (way := route(known, unfinished)) is not None:
        return _set_off(way)
    if not known.rules.saga or known.is_last_level:
        return Retire()
    way = route(known, lambda at: known.rooms[at].stairs)
    if way is None:
        return Retire()
    return _set_off(way) if way else Descend()


def _standing_at(at: Position, known: Known) -> Known:
    return known.with_heroes(replace(known.hero, at=at))


def _dealings(known: Known) -> Command | None:
    hero = known.hero
    if foe := known.room.passive_foe:
        if not foe.talks:
            return Talk()
        wanted = [treasure for treasure in hero.treasure if tags.wanted(treasure, foe)]
        if wanted and foe.has_wares:
            return Trade(item=min(wanted, key=lambda treasure: treasure.value).name)
    return None


def _first_object(known: Known) -> Take | None:
    return next((Take(number=number) for number in known.room.looks), None)


def _upkeep(known: Known) -> Command | None:
    hero = known.hero
    if known.can_study:
        return Study()
    if known.room.place.feature == "workbench":
        for gear, spell in hero.recharges:
            if gear.ep == spell.ep and len(hero.spells) > 1:
                return Recharge(gear=gear.name, spell=spell.name)
    return None


def _would_gain_by_rest(known: Known) -> bool:
    return known.hero.hp < known.rules.hit_points or known.can_learn


def _given_up(room: Room, known: Known) -> bool:
    foe = None if known.rules.saga else room.standing_foe  # in a saga, the candles run out first
    return bool(foe and foe.boss and len(foe.felled) >= known.rules.stand_ins_give_up_after)


def _set_off(way: list[Direction] | None) -> Command:
    return Go(direction=way[0]) if way else Wait()

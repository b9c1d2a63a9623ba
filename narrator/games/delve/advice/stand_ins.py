"""How stand-ins play (D30). They see only what a player would."""

from collections.abc import Callable

from narrator.games.delve.advice import tags
from narrator.games.delve.rules.actions.contests import Help, Use
from narrator.games.delve.rules.actions.items import Drop, Leave, Take
from narrator.games.delve.rules.actions.moving import Go
from narrator.games.delve.rules.actions.orders import Errand
from narrator.games.delve.rules.actions.recovering import Eat, Recharge, Rest, Study, UseRoom
from narrator.games.delve.rules.actions.rulings import Talk, Trade
from narrator.games.delve.rules.actions.turns import Retire, Wait
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.compass import Direction
from narrator.games.delve.rules.heroes import ENTRANCE, Position, Power
from narrator.games.delve.rules.known import Contest, Known, Room
from narrator.games.delve.rules.odds import certain, margin_of, successes
from narrator.games.delve.rules.routes import route

_WORTH_KEEPING = 3  # the EP that found gear rolls on average


def choose_power(known: Known) -> Use:
    contest = known.contest
    assert contest
    if not known.hero.powers:
        return Use(power=None)
    best = max(known.hero.powers, key=lambda power: _merit(power, contest, known, hopeful=True))
    return Use(power=best.name)


def offer(known: Known) -> Help | None:
    """The help from a stand-in that most improves the odds, unless none is needed."""
    contest = known.contest
    assert contest
    options = [(h, power) for h in known.helpers if h.stand_in for power in h.powers]
    if not options or certain(contest, known.rules):
        return None
    helper, power = max(options, key=lambda pair: _merit(pair[1], contest, known, hopeful=False))
    return Help(hero=helper.name, power=power.name)


def _merit(power: Power, contest: Contest, known: Known, *, hopeful: bool) -> tuple[int, ...]:
    """The best odds; among equals what suits the threat, then the weakest that has a chance.

    A `hopeful` stand-in counts on a bonus for a power that suits.
    """
    suits = tags.edge(power, contest.threat) is not None
    bonus = known.rules.bonuses["effectiveness"] if suits and hopeful else 0
    total = margin_of(contest, known.rules) + power.strength + bonus
    chances = successes(total, contest.against, known.rules)
    return (chances, suits, -power.strength) if chances else (0, total)


def swap(known: Known) -> Drop | Leave:
    found = known.found
    worst = min(known.hero.worn_on(found.slot), key=lambda old: (not old.spent, old.strength))
    if worst.spent or worst.strength < (found.ep or _WORTH_KEEPING):
        return Drop(item=worst.name)
    return Leave()


def act(known: Known, is_legal: Callable[[Command], bool]) -> Command:
    if not known.humans:
        wish = explore(known)
        # Only a move can be refused: a second new room must wait for the next turn.
        return Wait() if isinstance(wish, Go) and not is_legal(wish) else wish
    order = known.orders.get(known.hero.name)
    if isinstance(order, Errand) and is_legal(order):
        return order
    if known.at_entrance and _would_gain_by_rest(known):
        return Rest()
    company = {other.at for other in known.heroes if not other.stand_in}
    if not known.stays(known.hero) and (way := route(known, company.__contains__)):
        return Go(direction=way[0], followers=())
    return Wait()


def explore(known: Known) -> Command:
    hero, room, rules = known.hero, known.room, known.rules
    tired = [h for h in known.heroes if h.hp <= rules.stand_ins_rest_at or not h.spells]
    if known.at_entrance and _would_gain_by_rest(known):
        return Rest()
    if room.has_meal and hero.hp < rules.hit_points:
        return Eat()
    if known.room_offers and not room.hostile and (hero in tired or room.place.feature != "shrine"):
        return UseRoom(feature=known.room_offers)
    if tired:
        return _set_off(route(known, ENTRANCE.__eq__))
    if room.hostile and not _given_up(room, known):
        return Wait()
    if chore := _chore(known):
        return chore

    def unfinished(at: Position) -> bool:
        there = known.rooms.get(at)
        return there is None or (bool(there.looks or there.hostile) and not _given_up(there, known))

    way = route(known, unfinished)
    return Retire() if way is None else _set_off(way)


def _chore(known: Known) -> Command | None:
    hero, room, foe = known.hero, known.room, known.room.standing_foe
    if foe and foe.temper == "passive":
        if not foe.talks:
            return Talk()
        wanted = [treasure for treasure in hero.treasure if tags.wanted(treasure, foe)]
        if wanted and foe.has_wares:
            return Trade(item=min(wanted, key=lambda treasure: treasure.value).name)
    if room.looks:
        return Take(number=next(iter(room.looks)))
    if known.can_study:
        return Study()
    if room.place.feature == "workbench":
        for gear, spell in hero.recharges:
            if gear.ep == spell.ep and len(hero.spells) > 1:
                return Recharge(gear=gear.name, spell=spell.name)
    return None


def _would_gain_by_rest(known: Known) -> bool:
    return known.hero.hp < known.rules.hit_points or known.can_learn


def _given_up(room: Room, known: Known) -> bool:
    foe = room.standing_foe
    return bool(foe and foe.boss and len(foe.felled) >= known.rules.stand_ins_give_up_after)


def _set_off(way: list[Direction] | None) -> Command:
    return Go(direction=way[0]) if way else Wait()

"""Two ways to play, for `simulate`. Each sees only what a player would."""

from narrator.dice import FACES
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.rules.actions.contests import Help, Use
from narrator.games.delve.rules.actions.items import Take
from narrator.games.delve.rules.actions.probing import Probe
from narrator.games.delve.rules.actions.rulings import Talk
from narrator.games.delve.rules.actions.shopping import Hone, Mend
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Aim
from narrator.games.delve.rules.odds import certain, margin_of

_WORTH_OF_AN_EP = 0.2  # in hit points, when a trap would spend it
_COST_OF_A_KNOCK_OUT = 6  # in hit points, on top of the damage
_WORTH_MENDING = 3  # EP


def careless(known: Known) -> Command | None:
    """Always uses the highest EP. Returns None for any move that it makes as a stand-in would."""
    if known.phase == "power" and known.hero.powers:
        return Use(power=_strongest(known.hero).name)
    if known.phase == "help" and known.helpers and not certain(known.bout, known.rules):
        return Help(hero=known.helpers[0].name, power=_strongest(known.helpers[0]).name)
    return None


def thoughtful(known: Known) -> Command | None:
    """Picks by the odds, asks about the boss, tests objects when hurt, and hones its powers."""
    if known.phase == "power" and known.hero.powers and known.bout.against == "trap":
        return Use(power=min(known.hero.powers, key=lambda power: _cost(power, known)).name)
    if known.phase != "action":
        return None
    wish = stand_ins.recover(known, known.rules.stand_ins_rest_at) or _purchase(known)
    wish = wish or _inquiry(known) or stand_ins.press_on(known, _pick)
    return stand_ins.wait_if_too_soon(wish, known)


def _strongest(hero: Hero) -> Power:
    return max(hero.powers, key=lambda power: power.strength)


def _cost(power: Power, known: Known) -> float:
    """What using the power on a trap costs: the expected harm, and the power itself."""
    total = margin_of(known.bout, known.rules) + known.effort("", power, known.bout).ep
    blows = [max(face + known.rules.dice["trap"] - total, 0) for face in FACES]
    harm = sum(
        blow + (_COST_OF_A_KNOCK_OUT if blow >= known.hero.hp else 0) for blow in blows
    ) / len(FACES)
    return harm + _WORTH_OF_AN_EP * power.strength


def _purchase(known: Known) -> Command | None:
    """Mends what was good, and then hones gear, which a trap cannot take away for good."""
    owned = {power.name: power for power in known.hero.numbered.values()}
    wares = [ware for kind in (Mend, Hone) for ware in kind.options(known)]
    good = [
        w for w in wares if isinstance(w, Mend | Hone) and owned[w.power].strength >= _WORTH_MENDING
    ]
    return min(good, key=lambda w: (isinstance(w, Hone), owned[w.power].strength), default=None)


def _inquiry(known: Known) -> Talk | None:
    is_worth_asking = known.foe_knows_more and not (known.knows_the_weakness or known.foe.talks)
    return Talk(aim=Aim(topic="weakness")) if is_worth_asking and known.hero.treasure else None


def _pick(known: Known) -> Command | None:
    hero, room = known.hero, known.room
    is_sought = bool(
        known.quest and known.quest.entry.kind == "fetch" and hero.at in known.quest.places
    )
    for number in room.looks:
        hidden = known.hidden_in(number)
        if hidden in ("treasure", "quest"):
            return Take(number=number)
        if hidden is None and (is_sought or not known.is_last_level):
            return Probe(number=number) if known.is_hurt or known.level > 1 else Take(number=number)
    return None

"""The commands that would move the game on now. Listed from what is known, so none hints."""

from collections.abc import Iterator

from narrator.content.rules import Bonus
from narrator.dice import FACES
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules.known import Known


def legal(known: Known) -> list[cmd.Command]:
    hero = known.hero
    match known.phase:
        case "action":
            return list(_actions(known))
        case "power":
            return [cmd.Use(power=power.name) for power in hero.powers] or [cmd.Use(power=None)]
        case "help":
            offers = (cmd.Help(hero=h.name, power=p.name) for h in known.helpers for p in h.powers)
            return [cmd.CloseHelp(), *offers]
        case "roll":
            return [*_rolls(known, 1), *(cmd.Grant(bonus=bonus) for bonus in grantable(known))]
        case "die":
            assert known.rolling_for
            return _rolls(known, known.rules.lowest_face(known.rolling_for))
        case "swap":
            found = known.found
            return [cmd.Leave(), *(cmd.Drop(item=old.name) for old in hero.worn_on(found.slot))]
        case "ruling":
            plain = (cmd.Rule(ruling=ruling) for ruling in rulings(known) if ruling != "lose")
            losable = hero.belongings if "lose" in rulings(known) else ()
            return [*plain, *(cmd.Rule(ruling="lose", item=item.name) for item in losable)]
        case "over":
            return []


def grantable(known: Known) -> list[Bonus]:
    assert known.contest
    kinds: list[Bonus] = ["effectiveness", "synergy"] if known.contest.shared else ["effectiveness"]
    return [bonus for bonus in kinds if bonus not in known.contest.bonuses]


def rulings(known: Known) -> list[cmd.Ruling]:
    """What the GM may rule on the open question. The first changes nothing."""
    assert known.question
    hero, foe, hostile = known.hero, known.room.standing_foe, known.room.hostile
    possible: dict[cmd.Ruling, object]
    if known.question.subject == "trade":
        return ["refuses", "trades"]
    if known.question.subject == "talk":
        assert foe
        possible = {
            "chats": True,
            "gives": foe.has_wares or foe.has_purse,
            "bribes": foe.has_purse,
            "threatens": True,
            "flees": True,
            "fights": True,
        }
    else:
        untried = known.question.subject == "try"
        possible = {
            "story": True,
            "contest": untried and not hostile,  # an action won by a tie is not for fighting
            "heal": True,
            "learn": known.can_learn,
            "recharge": hero.recharges,
            "gain": True,
            "lose": hero.belongings,
            "leaves": foe,
            "calms": hostile,
            "hostile": foe and not hostile,
            "disallowed": untried,
        }
    return [ruling for ruling, allowed in possible.items() if allowed]


def _rolls(known: Known, lowest: int) -> list[cmd.Command]:
    if known.real_dice:
        return [cmd.Roll(die=face) for face in FACES if face >= lowest]
    return [cmd.Roll()]


def _actions(known: Known) -> Iterator[cmd.Command]:
    hero, room, turn = known.hero, known.room, known.turn
    yield from (cmd.Take(number=number) for number in room.looks)
    for number, item in room.dropped.items():
        if item.name not in turn.swapped_out:
            yield cmd.Take(number=number)
    for direction, there in known.onward.items():
        if there or not turn.opened_a_room:
            yield cmd.Go(direction=direction)
    if room.stairs and not turn.opened_a_room and not known.stragglers:
        yield cmd.Descend()
    if room.foe and room.foe.temper == "passive":
        yield from (cmd.Talk(), cmd.Attack(), cmd.Attack(trick=True))
        if room.foe.has_wares:
            yield from (cmd.Trade(item=item.name) for item in hero.belongings)
    if known.at_entrance:
        yield cmd.Rest()
    if known.can_study:
        yield cmd.Study()
    if room.place.feature == "workbench":
        yield from (cmd.Recharge(gear=g.name, spell=s.name) for g, s in hero.recharges)
    if feature := known.room_offers:
        yield cmd.UseRoom(feature=feature)
    if room.has_meal:
        yield cmd.Eat()
    for other in known.companions:
        gifts = (piece for piece in hero.gear if other.has_room_for(piece, known.rules))
        yield from (cmd.Give(item=piece.name, to=other.name) for piece in gifts)
    yield from (cmd.Wait(), cmd.Retire())

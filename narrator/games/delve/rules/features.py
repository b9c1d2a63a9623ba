"""Rooms with something to offer, once: a spring, a shrine, an armoury (D26)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.gear import find
from narrator.games.delve.rules.state import HealingBegan
from narrator.language.refusal import Refused


def use_room(decision: Decision, command: cmd.UseRoom) -> None:
    known, hero, feature = decision.known, decision.hero, command.feature
    if known.room.place.feature != feature:
        raise Refused("no_feature", feature=feature)
    if known.room.used:
        raise Refused("room_used", feature=feature)
    if known.room_offers is None:
        raise Refused("no_offering" if feature == "shrine" and not hero.treasure else "no_need")
    decision.spend_action()
    if feature == "shrine":
        offering = min(hero.treasure, key=lambda treasure: treasure.value)
        decision.emit(ev.ItemLost(hero=hero.name, item=offering.name))
    healed = known.rules.hit_points - hero.hp if feature == "shrine" else 0
    decision.emit(ev.RoomUsed(hero=hero.name, feature=feature, healed=healed))
    if feature == "spring":
        decision.emit(HealingBegan())
    elif feature == "armoury":
        find(decision, decision.draw_item(decision.stock().gear), "improvised")

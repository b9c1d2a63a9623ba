"""What a fixed GM may ask to see. No other screen reads the level's plan."""

from narrator.games.delve.rules.state import State
from narrator.games.delve.screens.pages import info
from narrator.language.refusal import Refused
from narrator.session.reply import Block


def secrets(state: State, may_see: bool) -> Block:
    if not state.known.fixed_gm:
        raise Refused("secrets_need_a_fixed_gm")
    if not may_see:
        raise Refused("secrets_not_here")
    room, plan = state.known.room, state.planned_room
    objects = {number: plan.objects[number - 1] for number in room.looks}
    return info("secrets", objects=objects, foe=room.standing_foe, monster=plan.monster)

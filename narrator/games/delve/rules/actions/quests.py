"""Following a level's quest to its reward or its consequence (D31)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.entries import QuestKind, Treasure
from narrator.content.wording import config_yaml
from narrator.games.delve.rules.actions.common import CandlesChanged, KnockedOut
from narrator.games.delve.rules.actions.items import find
from narrator.games.delve.rules.base import HeroEvent, PublicEvent
from narrator.games.delve.rules.known import Known

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision


class QuestGiven(PublicEvent):
    type: Literal["quest_given"] = "quest_given"
    name: str
    kind: QuestKind
    goal: str


class QuestSighted(HeroEvent):
    """The room just opened is one that the quest concerns."""

    type: Literal["quest_sighted"] = "quest_sighted"

    def apply(self, known: Known) -> Known:
        return known.with_quest(places=(*known.quests[-1].places, known.hero.at))


class QuestAdvanced(HeroEvent):
    type: Literal["quest_advanced"] = "quest_advanced"
    done: int
    needed: int

    def apply(self, known: Known) -> Known:
        return known.with_quest(done=self.done)


class QuestEnded(HeroEvent):
    type: Literal["quest_ended"] = "quest_ended"
    name: str
    won: bool

    def apply(self, known: Known) -> Known:
        return known.with_quest(won=self.won)


def give_quest(decision: Decision) -> None:
    if plan := decision.level.quest:
        decision.emit(QuestGiven(name=plan.entry.name, kind=plan.entry.kind, goal=plan.entry.goal))


def sight_quest(decision: Decision) -> None:
    plan = decision.level.quest
    if plan and decision.known.quest and decision.hero.at in plan.places:
        decision.emit(QuestSighted(hero=decision.hero.name))


def follow_quest(decision: Decision) -> None:
    """Moves the quest on by whatever the command has brought about."""
    quest = decision.known.quest
    if quest is None:
        return
    done = _steps_done(decision)
    if done is None or done == quest.needed:
        end_quest(decision, won=done is not None)
    elif done > quest.done:
        decision.emit(QuestAdvanced(hero=decision.hero.name, done=done, needed=quest.needed))


def end_quest(decision: Decision, *, won: bool) -> None:
    known = decision.known
    if known.quest is None:
        return
    entry = known.quest.entry
    decision.emit(QuestEnded(hero=known.hero.name, name=entry.name, won=won))
    if won:
        reward = entry.reward or Treasure(**config_yaml("defaults/pack")["reward"])
        value = known.rules.quest_reward * known.rules.riches(known.level)
        find(decision, reward.model_copy(update={"value": value}), "quest")
    if known.rules.saga and won and not known.is_last_level:
        decision.emit(CandlesChanged(change=1, cause="quest"))


def _steps_done(decision: Decision) -> int | None:
    """None if it can no longer be done."""
    known, plan = decision.known, decision.level.quest
    quest = known.quests[-1]
    assert plan
    if quest.entry.kind == "deliver" and any(isinstance(e, KnockedOut) for e in decision.events):
        return None
    if not quest.places:
        return 0
    room = known.rooms[quest.places[0]]
    match quest.entry.kind:
        case "survey":
            return len(quest.places)
        case "fetch":
            return int(plan.number not in room.looks)
        case "beat":
            return int(not room.standing_foe)
        case "deliver":
            return int(not room.hostile)
        case "befriend":
            if room.foe and room.foe.is_a_friend:
                return 1
            return 0 if room.standing_foe else None
        case "free":
            is_at_the_stairs = known.room.stairs and not known.room.hostile
            return quest.done + is_at_the_stairs if quest.done else int(not room.hostile)

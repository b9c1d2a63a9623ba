"""What needs a GM's ruling: talk, trade and free ideas (D19, D26)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.contest import begin_fight
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.gear import belonging, find
from narrator.games.delve.rules.known import Foe
from narrator.games.delve.rules.legal import rulings
from narrator.games.delve.rules.rest import teach
from narrator.games.delve.rules.state import HealingBegan, MonsterParted
from narrator.language.refusal import Refused

_TEMPERS = {
    "flees": "gone",
    "leaves": "gone",
    "fights": "aggressive",
    "hostile": "aggressive",
    "calms": "passive",
}


def talk(decision: Decision, command: cmd.Talk) -> None:
    _passive_foe(decision)
    decision.emit(ev.RulingSought(hero=decision.hero.name, subject="talk", words=command.words))


def trade(decision: Decision, command: cmd.Trade) -> None:
    foe = _passive_foe(decision)
    if not foe.has_wares:
        raise Refused("no_wares", monster=foe.name)
    item = belonging(decision, command.item)
    decision.emit(ev.RulingSought(hero=decision.hero.name, subject="trade", words=item.name))


def attempt(decision: Decision, command: cmd.Try) -> None:
    if not command.words:
        raise Refused("try_what")
    decision.emit(ev.RulingSought(hero=decision.hero.name, subject="try", words=command.words))


def rule(decision: Decision, command: cmd.Rule) -> None:
    question, hero, ruling = decision.known.question, decision.hero, command.ruling
    assert question
    if ruling not in (allowed := rulings(decision.known)):
        raise Refused("not_a_ruling", allowed=allowed)
    decision.emit(ev.Ruled(gm=decision.known.gm, subject=question.subject, ruling=ruling))
    if ruling != "disallowed":
        decision.spend_action()
    match ruling:
        case "trades":
            decision.emit(ev.ItemLost(hero=hero.name, item=question.words))
            _part_with(decision, wares=True)
        case "gives" | "bribes":
            _part_with(decision, wares=not decision.foe().has_purse)  # its gear is kept for trading
        case "contest":
            _begin_contest(decision, question.words)
        case "heal":
            decision.emit(HealingBegan())
        case "learn":
            teach(decision)
        case "recharge":
            _recharge(decision, command.item)
        case "gain":
            find(decision, decision.draw_item(decision.stock().treasure), "improvised")
        case "lose":
            if command.item is None:
                raise Refused("lose_what")
            decision.emit(ev.ItemLost(hero=hero.name, item=belonging(decision, command.item).name))
        case _ if ruling in _TEMPERS:
            temper = _TEMPERS[ruling]
            decision.emit(
                ev.MonsterTurned(monster=decision.foe().name, temper=temper, cause="ruling")
            )


def _passive_foe(decision: Decision) -> Foe:
    foe = decision.foe()
    if foe.temper != "passive":
        raise Refused("will_not_talk", monster=foe.name)
    return foe


def _part_with(decision: Decision, *, wares: bool) -> None:
    monster = decision.state.planned_room.monster
    assert monster
    item = monster.wares if wares else monster.purse
    assert item
    decision.emit(MonsterParted(belonging="wares" if wares else "purse"))
    find(decision, item, "monster")


def _begin_contest(decision: Decision, idea: str) -> None:
    assert decision.state.level
    hero, hazard = decision.hero.name, decision.state.level.hazard
    if decision.known.room.standing_foe:
        begin_fight(decision, "trick")
    else:
        decision.emit(ev.TrapSprung(hero=hero, trap=hazard.name, text=hazard.text, idea=idea))


def _recharge(decision: Decision, name: str | None) -> None:
    """Costs the weakest spell that will do, as a workbench would."""
    for gear, spell in decision.hero.recharges:
        if name in (None, gear.name):
            decision.emit(ev.Recharged(hero=decision.hero.name, gear=gear.name, spell=spell.name))
            return
    raise Refused("cannot_recharge", item=name)

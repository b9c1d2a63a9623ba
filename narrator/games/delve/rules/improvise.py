"""What needs a GM's ruling: talk, trade and free ideas (D19, D26)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.contest import begin_fight
from narrator.games.delve.rules.decision import Step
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


def talk(step: Step, command: cmd.Talk) -> None:
    _passive_foe(step)
    step.emit(ev.RulingSought(hero=step.hero.name, subject="talk", words=command.words))


def trade(step: Step, command: cmd.Trade) -> None:
    foe = _passive_foe(step)
    if not foe.has_wares:
        raise Refused("no_wares", monster=foe.name)
    item = belonging(step, command.item)
    step.emit(ev.RulingSought(hero=step.hero.name, subject="trade", words=item.name))


def attempt(step: Step, command: cmd.Try) -> None:
    if not command.words:
        raise Refused("try_what")
    step.emit(ev.RulingSought(hero=step.hero.name, subject="try", words=command.words))


def rule(step: Step, command: cmd.Rule) -> None:
    question, hero, ruling = step.known.question, step.hero, command.ruling
    assert question
    if ruling not in (allowed := rulings(step.known)):
        raise Refused("not_a_ruling", allowed=allowed)
    step.emit(ev.Ruled(gm=step.known.gm, subject=question.subject, ruling=ruling))
    if ruling != "disallowed":
        step.spend_action()
    match ruling:
        case "trades":
            step.emit(ev.ItemLost(hero=hero.name, item=question.words))
            _part_with(step, wares=True)
        case "gives" | "bribes":
            _part_with(step, wares=not step.foe().has_purse)  # its gear is kept for trading
        case "contest":
            _begin_contest(step, question.words)
        case "heal":
            step.emit(HealingBegan())
        case "learn":
            teach(step)
        case "recharge":
            _recharge(step, command.item)
        case "gain":
            find(step, step.draw_item(step.stock().treasure), "improvised")
        case "lose":
            if command.item is None:
                raise Refused("lose_what")
            step.emit(ev.ItemLost(hero=hero.name, item=belonging(step, command.item).name))
        case _ if ruling in _TEMPERS:
            temper = _TEMPERS[ruling]
            step.emit(ev.MonsterTurned(monster=step.foe().name, temper=temper, cause="ruling"))


def _passive_foe(step: Step) -> Foe:
    foe = step.foe()
    if foe.temper != "passive":
        raise Refused("will_not_talk", monster=foe.name)
    return foe


def _part_with(step: Step, *, wares: bool) -> None:
    monster = step.state.planned_room.monster
    assert monster
    item = monster.wares if wares else monster.purse
    assert item
    step.emit(MonsterParted(belonging="wares" if wares else "purse"))
    find(step, item, "monster")


def _begin_contest(step: Step, idea: str) -> None:
    assert step.state.level
    hero, hazard = step.hero.name, step.state.level.hazard
    if step.known.room.standing_foe:
        begin_fight(step, "trick")
    else:
        step.emit(ev.TrapSprung(hero=hero, trap=hazard.name, text=hazard.text, idea=idea))


def _recharge(step: Step, name: str | None) -> None:
    """Costs the weakest spell that will do, as a workbench would."""
    for gear, spell in step.hero.recharges:
        if name in (None, gear.name):
            step.emit(ev.Recharged(hero=step.hero.name, gear=gear.name, spell=spell.name))
            return
    raise Refused("cannot_recharge", item=name)

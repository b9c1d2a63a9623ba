"""Resting, and the book's other ways to recover: study, a meal, a workbench (D24-D26)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Step
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.level import Spellbook
from narrator.games.delve.rules.state import HealingBegan, ItemDrawn
from narrator.language.refusal import Refused


def rest(step: Step, _: cmd.Rest) -> None:
    if not step.known.at_entrance:
        raise Refused("rest_at_entrance", library=step.known.room.place.feature == "library")
    step.spend_action()
    step.emit(ev.Rested(hero=step.hero.name, healed=step.known.rules.hit_points - step.hero.hp))
    if step.known.can_learn:
        teach(step)


def study(step: Step, _: cmd.Study) -> None:
    if step.known.room.place.feature != "library":
        raise Refused("no_library")
    if not step.known.can_learn:
        raise Refused("head_full", hero=step.hero.name)
    step.spend_action()
    step.emit(ev.Studied(hero=step.hero.name))
    teach(step)


def teach(step: Step) -> None:
    step.emit(ItemDrawn(item=step.draw_item(lambda: new_spell(step, step.hero))))


def new_spell(step: Step, hero: Hero) -> Power:
    spellbook = Spellbook(step.pack, step.draws("item_drawn"), step.state.dealt)
    return spellbook.deal(besides=hero.spells)


def learn(step: Step, typed: int | None) -> None:
    spell, rules = step.known.found, step.known.rules
    die = step.die("spell_learned", typed, rules.lowest_face("spell"))
    ep = die + rules.dice["spell"]
    step.emit(
        ev.SpellLearned(hero=step.hero.name, spell=spell.name, effect=spell.effect, ep=ep, die=die)
    )


def eat(step: Step, _: cmd.Eat) -> None:
    room = step.known.room
    if not (room.foe and room.has_meal):
        raise Refused("one_meal" if room.foe and room.foe.eaten else "nothing_to_eat")
    step.spend_action()
    step.emit(ev.Ate(hero=step.hero.name, monster=room.foe.name), HealingBegan())


def heal(step: Step, typed: int | None) -> None:
    die, rules = step.die("healed", typed), step.known.rules
    rolled = die + rules.dice["meal"]
    healed = min(rolled, rules.hit_points - step.hero.hp)
    step.emit(ev.Healed(hero=step.hero.name, die=die, roll=rolled, healed=healed))


def recharge(step: Step, command: cmd.Recharge) -> None:
    if step.known.room.place.feature != "workbench":
        raise Refused("no_workbench")
    gear, spell = step.carried(command.gear), step.carried(command.spell)
    if not (isinstance(gear, Power) and gear.spent):
        raise Refused("not_spent", item=gear.name)
    if (gear, spell) not in step.hero.recharges:
        raise Refused("spell_too_weak", item=gear.name, ep=gear.ep)
    step.spend_action()
    step.emit(ev.Recharged(hero=step.hero.name, gear=gear.name, spell=spell.name))

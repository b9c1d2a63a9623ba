"""Resting, and the book's other ways to recover: study, a meal, a workbench (D24-D26)."""

from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.decision import Decision
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.level import Spellbook
from narrator.games.delve.rules.state import HealingBegan, ItemDrawn
from narrator.language.refusal import Refused


def rest(decision: Decision, _: cmd.Rest) -> None:
    if not decision.known.at_entrance:
        raise Refused("rest_at_entrance", library=decision.known.room.place.feature == "library")
    decision.spend_action()
    decision.emit(
        ev.Rested(
            hero=decision.hero.name, healed=decision.known.rules.hit_points - decision.hero.hp
        )
    )
    if decision.known.can_learn:
        teach(decision)


def study(decision: Decision, _: cmd.Study) -> None:
    if decision.known.room.place.feature != "library":
        raise Refused("no_library")
    if not decision.known.can_learn:
        raise Refused("head_full", hero=decision.hero.name)
    decision.spend_action()
    decision.emit(ev.Studied(hero=decision.hero.name))
    teach(decision)


def teach(decision: Decision) -> None:
    decision.emit(ItemDrawn(item=decision.draw_item(lambda: new_spell(decision, decision.hero))))


def new_spell(decision: Decision, hero: Hero) -> Power:
    spellbook = Spellbook(decision.pack, decision.draws("item_drawn"), decision.state.dealt)
    return spellbook.deal(besides=hero.spells)


def learn(decision: Decision, typed: int | None) -> None:
    spell, rules = decision.known.found, decision.known.rules
    die = decision.die("spell_learned", typed, rules.lowest_face("spell"))
    ep = die + rules.dice["spell"]
    decision.emit(
        ev.SpellLearned(
            hero=decision.hero.name, spell=spell.name, effect=spell.effect, ep=ep, die=die
        )
    )


def eat(decision: Decision, _: cmd.Eat) -> None:
    room = decision.known.room
    if not (room.foe and room.has_meal):
        raise Refused("one_meal" if room.foe and room.foe.eaten else "nothing_to_eat")
    decision.spend_action()
    decision.emit(ev.Ate(hero=decision.hero.name, monster=room.foe.name), HealingBegan())


def heal(decision: Decision, typed: int | None) -> None:
    die, rules = decision.die("healed", typed), decision.known.rules
    rolled = die + rules.dice["meal"]
    healed = min(rolled, rules.hit_points - decision.hero.hp)
    decision.emit(ev.Healed(hero=decision.hero.name, die=die, roll=rolled, healed=healed))


def recharge(decision: Decision, command: cmd.Recharge) -> None:
    if decision.known.room.place.feature != "workbench":
        raise Refused("no_workbench")
    gear, spell = decision.carried(command.gear), decision.carried(command.spell)
    if not (isinstance(gear, Power) and gear.spent):
        raise Refused("not_spent", item=gear.name)
    if (gear, spell) not in decision.hero.recharges:
        raise Refused("spell_too_weak", item=gear.name, ep=gear.ep)
    decision.spend_action()
    decision.emit(ev.Recharged(hero=decision.hero.name, gear=gear.name, spell=spell.name))

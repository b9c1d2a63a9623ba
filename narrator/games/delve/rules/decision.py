"""One command being decided: each event is applied as it is emitted, for the next rule to see."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from narrator.content.copying import replace
from narrator.content.pack import Pack
from narrator.dice import FACES, Draws
from narrator.games.delve.rules.actions.common import ActionSpent, ItemDrawn
from narrator.games.delve.rules.actions.orders import Ordered, Stay
from narrator.games.delve.rules.base import Command, Event
from narrator.games.delve.rules.heroes import Hero, Item, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.level import Level, Spellbook, Stock, build_level
from narrator.games.delve.rules.quests import with_a_quest
from narrator.games.delve.rules.rooms import Foe
from narrator.games.delve.rules.state import LevelBuilt, State, evolve
from narrator.language.refusal import Refused

E = TypeVar("E")


class Decision:
    def __init__(self, state: State, pack: Pack, recorded: Sequence[Event] | None = None) -> None:
        """With `recorded` events from a save, content is taken from them and not the pack."""
        self._recorded = recorded
        self.state = state
        self.pack = pack
        self.events: list[Event] = []

    @property
    def known(self) -> Known:
        return self.state.known

    @property
    def hero(self) -> Hero:
        return self.known.hero

    @property
    def level(self) -> Level:
        assert self.state.level
        return self.state.level

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = evolve(self.state, event)
            self.events.append(event)

    def spend_action(self) -> None:
        if self.known.turn.has_action:
            self.emit(ActionSpent())

    def draws(self, purpose: str) -> Draws:
        """The next seeded draw for `purpose`, the type of the event that will record it."""
        return Draws(self.state.seed).about(purpose, self.state.draws.get(purpose, 0))

    def draw_item(self, draw: Callable[[], Item]) -> Item:
        if self._recorded is None:
            return draw()
        return self._next_recorded(ItemDrawn).item

    def build_level(self, prepared: Level | None) -> Level:
        state, known = self.state, self.known
        if prepared or self._recorded is not None:
            level = prepared or self._next_recorded(LevelBuilt).level
        else:
            # So that in a saga, a hero's lesser powers get their day.
            heroes = known.heroes if known.rules.saga else ()
            lesser = [p for hero in heroes for kind in (hero.spells, hero.gear) for p in kind[1:]]
            level = build_level(
                known.level + 1, self.pack, known.rules, state.seed, state.dealt, powers=lesser
            )
            level = with_a_quest(level, self.pack, known.rules, state.seed, state.dealt)
        self.emit(LevelBuilt(level=level))
        return level

    def new_spell(self, hero: Hero) -> Power:
        waiting = (item for item in self.known.finds if isinstance(item, Power))
        spellbook = Spellbook(self.pack, self.draws("item_drawn"), self.state.dealt)
        return spellbook.deal(besides=(*hero.spells, *waiting))

    def order_to_stay(self, heroes: Iterable[Hero]) -> None:
        self.emit(*(Ordered(hero=hero.name, order=Stay()) for hero in heroes))

    def rehearse(self, hero: Hero, command: Command) -> None:
        """Raises `Refused` if the hero could not give the command on a turn that began now."""
        if self._recorded is None:  # it may draw from the pack, and its draws are not saved
            command.decide(Decision(replace(self.state, known=self.known.seen_by(hero)), self.pack))

    def _next_recorded(self, kind: type[E]) -> E:
        return next(e for e in (self._recorded or ())[len(self.events) :] if isinstance(e, kind))

    def stock(self) -> Stock:
        known, draws = self.known, self.draws("item_drawn")
        return Stock(self.pack, known.rules, draws, self.state.dealt, level=known.level)

    def die(self, purpose: str, typed: int | None, lowest: int = 1) -> int:
        """A d6, thrown again on anything under `lowest`. Physical dice enter here."""
        if not self.known.real_dice:
            if typed is not None:
                raise Refused("dice_are_seeded")
            return self.draws(purpose).pick(range(lowest, FACES.stop))
        if typed is None or typed not in FACES:
            raise Refused("type_the_die")
        if typed < lowest:
            raise Refused("roll_again", die=typed)
        return typed

    def named(self, name: str) -> Hero:
        if hero := self.known.named(name):
            return hero
        raise Refused("no_such_hero", name=name)

    def companion(self, name: str) -> Hero:
        hero = self.named(name)
        if hero is self.hero:
            raise Refused("is_the_lead", hero=name)
        if hero not in self.known.companions:
            raise Refused("knocked_out" if hero.down else "elsewhere", hero=name)
        return hero

    def carried(self, name: str, by: Hero | None = None) -> Item:
        hero = by or self.hero
        if item := hero.item(name):
            return item
        raise Refused("not_carried", hero=hero.name, item=name)

    def foe(self) -> Foe:
        if foe := self.known.room.standing_foe:
            return foe
        raise Refused("no_monster")

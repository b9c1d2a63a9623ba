"""All that the players know. Narrators, advisers and screens are given this and never the level."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, cast

from narrator.content.compass import Direction, Position, beyond
from narrator.content.copying import replace
from narrator.content.entries import Boon, Theme
from narrator.content.rules import Against, DelveRules, RolledFor
from narrator.games.delve.rules.heroes import ENTRANCE, Hero, Item, Power
from narrator.games.delve.rules.lore import Rumour, Secret, Undertaking
from narrator.games.delve.rules.pending import Contest, Effort, Question, Turn
from narrator.games.delve.rules.rooms import Foe, Happening, Room

if TYPE_CHECKING:
    from narrator.games.delve.rules.actions.orders import Order

Phase = Literal["action", "power", "help", "roll", "ruling", "swap", "die", "over"]

HIT_POINTS = ""  # the subject of an override of hit points; any other is an item's name


@dataclass(frozen=True)
class Override:
    """What a GM changed, kept so that a later GM cannot change it back."""

    gm: str
    before: int
    after: int


@dataclass(frozen=True)
class Known:
    rules: DelveRules
    heroes: tuple[Hero, ...] = ()
    gm: str = ""
    fixed_gm: bool = False
    real_dice: bool = False
    level: int = 0
    theme: Theme | None = None
    rooms: dict[Position, Room] = field(default_factory=dict)
    turn: Turn = field(default=Turn(0))
    contest: Contest | None = None
    question: Question | None = None
    finds: tuple[Item, ...] = ()
    healing: bool = False
    orders: dict[str, "Order"] = field(default_factory=dict)
    overrides: dict[tuple[str, str], Override] = field(default_factory=dict)
    story: tuple[Happening, ...] = ()
    """The most notable things that have happened, on any level."""
    quests: tuple[Undertaking, ...] = ()
    """Those of the latest levels, with this level's last."""
    rumours: tuple[Rumour, ...] = ()
    probing: int | None = None
    """The object whose test waits for its die."""
    candles: int = 0
    """In a saga. It is below 0 once the run is lost."""
    camped: bool = False
    """A candle is burning at the entrance, so resting costs no other."""
    over: bool = False
    won: bool | None = None
    """How a saga ended, unless the party retired."""

    @property
    def hero(self) -> Hero:
        """The hero whose turn it is."""
        return self.heroes[self.turn.seat]

    @property
    def room(self) -> Room:
        return self.rooms[self.hero.at]

    @property
    def foe(self) -> Foe:
        """The monster in this room, for callers that know there is one."""
        assert self.room.foe
        return self.room.foe

    @property
    def bout(self) -> Contest:
        """The current contest, for callers that know there is one."""
        assert self.contest
        return self.contest

    @property
    def is_hurt(self) -> bool:
        return self.hero.hp < self.rules.hit_points

    @property
    def at_entrance(self) -> bool:
        return self.hero.at == ENTRANCE

    @property
    def companions(self) -> tuple[Hero, ...]:
        """The others in the room who are fit to help, follow or be handed things."""
        lead = self.hero
        return tuple(h for h in self.heroes if h is not lead and h.at == lead.at and not h.down)

    @property
    def followers(self) -> tuple[Hero, ...]:
        return tuple(hero for hero in self.companions if not self.stays(hero))

    @property
    def onward(self) -> dict[Direction, Room | None]:
        """Where each exit leads, if that is known."""
        return {way: self.rooms.get(beyond(self.hero.at, way)) for way in self.room.exits}

    @property
    def can_study(self) -> bool:
        return self.room.place.feature == "library" and self.can_learn

    @property
    def room_offers(self) -> Boon | None:
        """What this room could do for this hero now."""
        feature, hurt = self.room.place.feature, self.is_hurt
        wanted = {"spring": hurt, "shrine": hurt and self.hero.treasure, "armoury": True}
        return cast(Boon, feature) if wanted.get(feature or "") and not self.room.used else None

    @property
    def stragglers(self) -> tuple[Hero, ...]:
        return tuple(hero for hero in self.heroes if hero.at != self.hero.at or hero.down)

    @property
    def can_learn(self) -> bool:
        return len(self.hero.spells) < self.rules.most_spells

    @property
    def helpers(self) -> tuple[Hero, ...]:
        """Who could still add a power to the contest."""
        contest = self.contest
        busy = {*contest.declined, *(effort.hero for effort in contest.efforts)} if contest else ()
        return tuple(hero for hero in self.companions if hero.powers and hero.name not in busy)

    @property
    def depth(self) -> int:
        """What a saga adds to every threat's roll on this level."""
        return self.rules.saga.deeper * self.level if self.rules.saga else 0

    @property
    def growth(self) -> int:
        """What house rules add to a monster's roll here."""
        if self.contest and self.contest.against != "trap":
            return self.contest.growth
        return self.rules.foe_per_hero * len(self.companions) + self.depth

    @property
    def is_last_level(self) -> bool:
        return self.rules.saga is not None and self.level >= self.rules.saga.levels

    @property
    def rest_is_free(self) -> bool:
        """Whether a rest would burn no candle."""
        return self.rules.saga is None or self.camped

    @property
    def can_rest(self) -> bool:
        """Whether the party can pay for a rest, wherever it is."""
        return self.rest_is_free or self.candles > 0

    @property
    def quest(self) -> Undertaking | None:
        """This level's, until it ends."""
        return self.quests[-1] if self.quests and self.quests[-1].won is None else None

    @property
    def foe_knows_more(self) -> bool:
        foe = self.room.passive_foe
        return foe is not None and foe.told < self.rules.rumours

    @property
    def knows_the_weakness(self) -> bool:
        """Of this level's boss."""
        return any(rumour.about == "weakness" for rumour in self.rumours)

    @property
    def wins_needed(self) -> int:
        """To beat the monster here for good."""
        if not (self.rules.saga and self.foe.boss):
            return 1
        saga = self.rules.saga
        return (saga.last_boss_wins if self.is_last_level else saga.boss_wins) - self.foe.wounds

    @property
    def humans(self) -> tuple[str, ...]:
        seated = tuple(hero.name for hero in self.heroes if not hero.stand_in)
        return (*seated, self.gm) if self.fixed_gm and seated else seated

    @property
    def solo(self) -> bool:
        """Whether exactly one hero is played by a human."""
        return sum(not hero.stand_in for hero in self.heroes) == 1

    @property
    def belongings(self) -> list[Item]:
        """The gear and treasure in play, carried or dropped."""
        carried = [item for hero in self.heroes for item in hero.belongings]
        return carried + [item for room in self.rooms.values() for item in room.floor]

    @property
    def haul(self) -> int:
        return sum(hero.haul for hero in self.heroes)

    @property
    def found(self) -> Power:
        """The gear or spell that waits for a slot or for its roll."""
        power = self.finds[0]
        assert isinstance(power, Power)
        return power

    @property
    def rolling_for(self) -> RolledFor | Literal["test", "ruling"] | None:
        if self.question and self.question.odds:
            return "ruling"
        if self.probing:
            return "test"
        if self.healing:
            return "meal"
        found = self.finds[0] if self.finds else None
        if isinstance(found, Power) and found.ep is None and not self._short_of_a_slot:
            return "gear" if found.slot else "spell"
        return None

    @property
    def _short_of_a_slot(self) -> bool:
        return bool(self.finds) and not self.hero.has_room_for(self.finds[0], self.rules)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.contest:
            if not self.contest.efforts:
                return "power"
            return "roll" if self.contest.help_closed else "help"
        if self.question:
            return "die" if self.question.odds else "ruling"
        if self._short_of_a_slot:
            return "swap"
        return "die" if self.rolling_for else "action"

    def seen_by(self, hero: Hero) -> "Known":
        """What would be known if that hero's turn began now."""
        return replace(self, turn=Turn(self.heroes.index(hero)))

    def at_leisure(self, hero: Hero) -> "Known":
        """Like `seen_by`, but with no contest, ruling, find or healing pending."""
        known = replace(self.seen_by(hero), contest=None, question=None)
        return replace(known, finds=(), healing=False, probing=None)

    def hidden_in(self, number: int) -> Secret | None:
        """What has been learned of an object here."""
        told = (r for r in self.rumours if (r.at, r.number) == (self.hero.at, number))
        return next((rumour.about for rumour in told), None)

    def effort(self, hero: str, power: Power | None, contest: Contest) -> Effort:
        """As it looks beforehand, when a boss's weakness may not be known."""
        tried = self.tried(hero, power, contest)
        is_hidden = contest.against == "boss" and tried.edge > 0 and not self.knows_the_weakness
        return replace(tried, edge=0) if is_hidden else tried

    def tried(self, hero: str, power: Power | None, contest: Contest, how: str = "") -> Effort:
        saga, edge = self.rules.saga, 0
        if saga and power and power.is_shrugged_off_by(contest.threat):
            edge = -min(saga.suits, power.strength)
        elif saga and power and power.advantage_over(contest.threat):
            edge = saga.suits
        return Effort(hero, power, how, edge)

    def named(self, name: str) -> Hero | None:
        return next((hero for hero in self.heroes if hero.name == name), None)

    def hero_called(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)

    def stays(self, hero: Hero) -> bool:
        order = self.orders.get(hero.name)
        return order is not None and order.type == "stay"

    def modifier(self, against: Against) -> int:
        """What a threat here adds to its die."""
        return self.rules.dice[against] + (self.depth if against == "trap" else self.growth)

    def player_of(self, hero: Hero) -> str:
        """The seat that plays a hero: the hero's own, or the GM's for a stand-in."""
        return self.gm if hero.stand_in else hero.name

    def answers_for_helper(self, name: str) -> str:
        """The seat that decides whether a hero helps. For a stand-in, it is the lead hero's."""
        helper = self.named(name)
        return self.player_of(self.hero) if helper and helper.stand_in else name

    def with_heroes(self, *heroes: Hero) -> "Known":
        changed = {hero.name: hero for hero in heroes}
        return replace(self, heroes=tuple(changed.get(hero.name, hero) for hero in self.heroes))

    def with_room(self, room: Room) -> "Known":
        return replace(self, rooms={**self.rooms, self.hero.at: room})

    def without_object(self, number: int) -> "Known":
        looks = {n: look for n, look in self.room.looks.items() if n != number}
        return self.with_room(replace(self.room, looks=looks))

    def with_foe(self, **changes: Any) -> "Known":
        return self.with_room(replace(self.room, foe=replace(self.foe, **changes)))

    def with_contest(self, **changes: Any) -> "Known":
        return replace(self, contest=replace(self.bout, **changes))

    def with_quest(self, **changes: Any) -> "Known":
        return replace(self, quests=(*self.quests[:-1], replace(self.quests[-1], **changes)))

    def with_turn(self, **changes: Any) -> "Known":
        return replace(self, turn=replace(self.turn, **changes))

    def without_orders(self, names: Collection[str]) -> "Known":
        return replace(self, orders={n: each for n, each in self.orders.items() if n not in names})

    def after_acting(self) -> "Known":
        known = self if self.stays(self.hero) else self.without_orders([self.hero.name])
        return known.with_heroes(replace(self.hero, has_acted=True))

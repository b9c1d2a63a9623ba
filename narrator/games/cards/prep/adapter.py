"""Preparing a card game: generating its dungeon.yaml, and making a game and documents from it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from narrator.content.cards import Card, Character, Lock, Obstacle, Prop
from narrator.content.documents import AnyCase, BadFile, Document
from narrator.content.entries import Frozen, Pronouns
from narrator.content.lines import fill_sentence
from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.content.wording import config_yaml
from narrator.dice import Deck, Draws
from narrator.games.cards.narration.rooms import described
from narrator.games.cards.rules.actions.room import CardsDealt, Prepared
from narrator.games.cards.rules.engine import ENGINE
from narrator.language.veils import Veils
from narrator.narration.beats import Beat
from narrator.prep.dungeon_file import (
    USUAL_PARTY,
    Described,
    Dungeon,
    Name,
    Numbered,
    Sentence,
    repeats,
    veiled,
)
from narrator.prep.job import PrepAdapter
from narrator.prep.pack_lookup import PackLookup
from narrator.publishing.files import WORDS
from narrator.publishing.pages import page, reference
from narrator.session.seating import Player, Seating

_SPARE_CHARACTERS = 8


class Item(Described):
    suggestions: tuple[Annotated[Name, Field(max_length=60)], ...] = Field(
        default=(), max_length=20
    )


class Locked(Frozen):
    text: Sentence
    key: Annotated[Sentence, Field(min_length=1)]


class Room(Numbered):
    obstacle: Described
    lock: Locked | None = None
    items: tuple[Item, ...] = Field(min_length=1, max_length=20)
    details: dict[str, Sentence] = Field(default_factory=dict)


class Part(Described):
    role: Sentence = ""
    pronouns: Annotated[Pronouns, AnyCase] = "they"
    flaw: Sentence = ""
    gifts: tuple[Described, ...] = Field(default=(), max_length=10)
    belongings: tuple[Described, ...] = Field(default=(), max_length=10)
    minions: tuple[Described, ...] = Field(default=(), max_length=10)


class CardsDungeon(Dungeon):
    players: int = Field(default=USUAL_PARTY, ge=3, le=8)
    names: tuple[Name, ...] = Field(default=(), max_length=8)
    """The players' names, if they were given."""
    rooms: tuple[Room, ...]
    characters: tuple[Part, ...] = Field(default=(), max_length=200)


class CardsPrep:
    shape = CardsDungeon
    files: tuple[str, ...] = (
        "gm.md",
        "gm.html",
        "players.md",
        "players.html",
        "handout.html",
        "rooms.html",
    )

    def __init__(self, pack: Pack) -> None:
        self._pack, self._lookup = pack, PackLookup(pack)

    def generate(self, seed: str, rules: Rules, seating: Seating) -> CardsDungeon:
        if seating.players is None:
            seating = replace(seating, players=(), stand_ins=seating.stand_ins or USUAL_PARTY)
        blank = ENGINE.blank(seed, rules)
        known = ENGINE.after(blank, ENGINE.begin(blank, seating, self._pack, None)).known
        draws, players = Draws(seed).about("prep"), len(known.seats)
        cards, cast = Deck(self._pack.cards, draws, {}), Deck(self._pack.characters, draws, {})
        parts = min(players + _SPARE_CHARACTERS, len(self._pack.characters))
        rooms = tuple(self._deal(number, cards, rules) for number in range(1, known.rooms + 1))
        return CardsDungeon(
            game="cards",
            title=fill_sentence(
                draws.pick(config_yaml("messages/publishing")["card_titles"][: len(rooms)]),
                first=rooms[0].name,
                last=rooms[-1].name,
                count=len(rooms),
            ),
            seed=seed,
            players=players,
            names=tuple(player.name for player in seating.players or ()),
            rooms=rooms,
            characters=tuple(Part(**cast.deal().face) for _ in range(parts)),
        )

    def check(self, dungeon: CardsDungeon, document: Document) -> None:
        problems = repeats(document, ("characters",), "characters", dungeon.characters)
        for at, room in enumerate(dungeon.rooms):
            things = (*room.items, room.obstacle)
            problems += repeats(document, ("rooms", at, "items"), "things in this room", things)
        if problems:
            raise BadFile(*problems)

    def doubts(self, dungeon: CardsDungeon) -> Iterator[str]:
        if not dungeon.characters:
            yield WORDS("no_characters")

    def reroll(self, dungeon: CardsDungeon, number: int, rules: Rules) -> Room:
        old = next(room for room in dungeon.rooms if room.number == number)
        items = Counter(item.name for room in (*dungeon.rooms, old) for item in room.items)
        dealt = {card.name: items[card.item.name] for card in self._pack.cards}
        cards = Deck(self._pack.cards, Draws(repr((dungeon.seed, old))), dealt)
        return self._deal(number, cards, rules).model_copy(update={"notes": old.notes})

    def beats(self, dungeon: CardsDungeon, rules: Rules) -> list[Beat]:
        blank = (self._room(room.model_copy(update={"read_aloud": ""})) for room in dungeon.rooms)
        return [described(room.card, list(room.items.values())) for room in blank]

    def playable(self, dungeon: CardsDungeon, rules: Rules) -> Prepared:
        characters = tuple(map(self._character, dungeon.characters))
        return Prepared(rooms=tuple(map(self._room, dungeon.rooms)), characters=characters)

    def players(self, dungeon: CardsDungeon) -> tuple[Player, ...]:
        return tuple(map(Player, dungeon.names))

    def documents(self, dungeon: CardsDungeon, rules: Rules, veils: Veils) -> dict[str, str]:
        dungeon = dungeon.model_copy(update={"rooms": veiled(dungeon.rooms, veils)})
        seen = [
            {"number": room.number, "name": veils.blanked(room.name), "read_aloud": room.read_aloud}
            for room in dungeon.rooms
        ]
        numbers = sorted({card.number for card in self._pack.cards})
        rulebook = {"rules": rules.cards, "reference": reference("cards", rules.cards)}
        readers: dict[str, dict[str, Any]] = {
            "gm": {**rulebook, "title": dungeon.title, "dungeon": dungeon, "numbers": numbers},
            "players": {"title": veils.blanked(dungeon.title), "rooms": seen},
        }
        pages = {
            f"{who}.{kind}": page(f"cards/{who}.{kind}", **values)
            for who, values in readers.items()
            for kind in ("md", "html")
        }
        cast = [_veiled_part(part, veils) for part in dungeon.characters]
        handout = {**rulebook, "party": dungeon.players, "characters": cast}
        return {
            **pages,
            "handout.html": page("cards/handout.html", **handout),
            "rooms.html": page("cards/rooms.html", rooms=seen),
        }

    def _deal(self, number: int, deck: Deck[Card], rules: Rules) -> Room:
        cards = [deck.deal() for _ in range(rules.cards.cards_to_a_room)]
        top, fields = cards[0], set(Item.model_fields)
        return Room(
            number=number,
            name=top.name,
            obstacle=Described(name=top.obstacle.name, text=top.obstacle.text),
            lock=top.lock and Locked(text=top.lock.text, key=top.lock.key),
            items=tuple(Item(**card.item.model_dump(include=fields)) for card in cards),
            details=top.details,
            sound=top.sound,
        )

    def _room(self, room: Room) -> CardsDealt:
        items = {
            f"{room.number}/{at}": self._lookup.like(Prop, **dict(i))
            for at, i in enumerate(room.items)
        }
        obstacle = self._lookup.like(Obstacle, **dict(room.obstacle))
        known = self._lookup.find(Card, room.name)
        lock = room.lock and Lock(**dict(room.lock))
        facts = {"details": room.details, "read_aloud": room.read_aloud, "sound": room.sound}
        if known and known.obstacle == obstacle:
            lock = known.lock if known.lock and lock and known.lock.key == lock.key else lock
            return CardsDealt(card=known.model_copy(update={**facts, "lock": lock}), items=items)
        text = room.read_aloud or obstacle.text or WORDS("in_the_way", name=obstacle.name)
        item = next(iter(items.values()))
        card = Card(
            name=room.name, text=text, number=1, obstacle=obstacle, item=item, lock=lock, **facts
        )
        return CardsDealt(card=card, items=items)

    def _character(self, part: Part) -> Character:
        facts = dict(part)
        for kind in ("gifts", "belongings", "minions"):
            facts[kind] = tuple(self._lookup.like(Prop, **dict(prop)) for prop in facts[kind])
        return self._lookup.like(Character, **facts)


def _veiled_part(part: Part, veils: Veils) -> Part:
    def words(entry: Described) -> dict[str, Any]:
        return {"name": veils.blanked(entry.name), "text": veils.drawn_over(entry.text)}

    shown = {**words(part), "role": veils.blanked(part.role), "flaw": veils.drawn_over(part.flaw)}
    for kind in ("gifts", "belongings", "minions"):
        shown[kind] = tuple(prop.model_copy(update=words(prop)) for prop in getattr(part, kind))
    return part.model_copy(update=shown)


def adapter(pack: Pack) -> PrepAdapter:
    return CardsPrep(pack)

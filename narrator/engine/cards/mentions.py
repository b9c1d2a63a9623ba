"""Which things a player's words name. It is all that the rules read of a plan (C17, C19, C21)."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal

from narrator.content.cards import Character, Prop, Thing
from narrator.content.entries import Named
from narrator.content.nouns import Noun, Person, noun, person, typed_noun
from narrator.content.wording import key_words, listed, words_of
from narrator.engine.cards.known import Item, Known, Seat

_SLIP = 0.88
_LONG_ENOUGH_TO_MISSPELL = 6


@dataclass(frozen=True)
class Piece:
    """Anything in the room that a plan could name."""

    kind: Literal["item", "gift", "belonging", "minion", "character", "obstacle"]
    entry: Thing
    noun: Noun | Person
    words: frozenset[str]
    owner: Seat | None = None
    spoiled: bool = False

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def prop(self) -> Prop | None:
        return self.entry if isinstance(self.entry, Prop) else None


def pieces(known: Known) -> list[Piece]:
    """The room's own come first, and a word of theirs never means a character's thing."""
    obstacle = known.here.card.obstacle
    found = [*map(item_piece, known.here.items)]
    found.append(Piece("obstacle", obstacle, noun(obstacle), words_for(obstacle)))
    rooms_words = frozenset().union(*(piece.words for piece in found))
    for seat in known.seats:
        if one := seat.character:
            words = words_for(one).union(key_words(seat.name))
            found.append(Piece("character", one, who(one), words, seat))
            for prop in one.props:
                piece = Piece("belonging", prop, noun(prop), words_for(prop) - rooms_words, seat)
                if prop in one.gifts:
                    piece = replace(piece, kind="gift")
                found.append(replace(piece, kind="minion") if prop in one.minions else piece)
    return found


def piece(known: Known, name: str) -> Piece:
    return next(piece for piece in pieces(known) if piece.name == name)


def item_piece(item: Item) -> Piece:
    words = words_for(item.prop).union(key_words(item.filled))
    named = typed_noun(item.filled) if item.filled else noun(item.prop)
    return Piece("item", item.prop, named, words, spoiled=item.spoiled)


def who(character: Character) -> Person:
    return person(character.short or character.name, character.pronouns)


def named_in(text: str, known: Known) -> list[Piece]:
    """Another player's gift or belonging counts only if its owner is named too."""
    found = [piece for piece in pieces(known) if names(text, piece.words)]
    owners = {known.planner, *(p.owner.name for p in found if p.owner and p.kind == "character")}
    return [p for p in found if not p.owner or p.kind == "minion" or p.owner.name in owners]


def words_for(thing: Named) -> frozenset[str]:
    whole = thing.proper or isinstance(thing, Character)
    short = thing.short or (thing.name if whole else thing.name.split()[-1])
    return frozenset(key_words(" ".join((short, *getattr(thing, "called", ())))))


def names(text: str, words: frozenset[str]) -> bool:
    said = key_words(text)
    return not words.isdisjoint(said) or any(
        get_close_matches(word, said, 1, _SLIP)
        for word in words
        if len(word) >= _LONG_ENOUGH_TO_MISSPELL
    )


def spells_out(text: str, piece: Piece) -> bool:
    """Whether the text has the thing's own name, and not only something that it is called."""
    return set(key_words(str(piece.noun))) <= set(key_words(text))


def gets_the_key(text: str) -> bool:
    return "key" in key_words(text) and not forces_the_lock(text)


def forces_the_lock(text: str) -> bool:
    return listed("cards/words", "forcing").search(" ".join(words_of(text))) is not None


def steps(plan: str) -> list[str]:
    return re.split(r"(?<=[a-z]{3}[.!?]) ", plan)

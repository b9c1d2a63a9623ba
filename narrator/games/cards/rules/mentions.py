"""Which things a player's words name. It is all that the rules read of a plan (C17, C19, C21)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from narrator.content.cards import Character, Prop, Thing
from narrator.content.entries import Named
from narrator.content.nouns import Noun, Person, noun, person, typed_noun
from narrator.games.cards.rules import reading
from narrator.games.cards.rules.known import Item, Known, Seat
from narrator.games.cards.rules.reading import key_words, words_of

_LEAST_SIMILARITY = 0.88
_REACH = 4  # how many words after "without" may name the banned thing
_LONG_ENOUGH_TO_MISSPELL = 6

Kind = Literal["item", "gift", "belonging", "minion", "character", "obstacle"]


@dataclass(frozen=True)
class Piece:
    """Anything in the room that a plan could name."""

    kind: Kind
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
    """Everything that a plan could name, with the room's things first.

    A word that means one of those, or a player, never also means something that is carried.
    """
    obstacle = known.here.card.obstacle
    found = [*map(item_piece, known.here.items)]
    found.append(Piece("obstacle", obstacle, noun(obstacle), words_for(obstacle)))
    things = (obstacle, *(item.prop for item in known.here.items))
    players = {word for seat in known.seats for word in key_words(seat.name)}
    taken = players.union(*map(words_for, things))
    for seat in known.seats:
        if one := seat.character:
            words = words_for(one).union(key_words(f"{one.name} {seat.name}"))
            found.append(Piece("character", one, who(one), words, seat))
            found += (
                Piece(kind, prop, noun(prop), words_for(prop) - taken, seat)
                for kind, props in _carried(one).items()
                for prop in props
            )
    return found


def _carried(one: Character) -> dict[Kind, tuple[Prop, ...]]:
    return {"gift": one.gifts, "belonging": one.belongings, "minion": one.minions}


def piece(known: Known, name: str) -> Piece:
    return next(piece for piece in pieces(known) if piece.name == name)


def minions(known: Known) -> list[Piece]:
    return [piece for piece in pieces(known) if piece.kind == "minion"]


def awaited(known: Known) -> Piece | None:
    """What the revision now being asked for must name, to satisfy a stand-in."""
    subject = known.challenge.subject if known.phase == "revise" else ""
    return piece(known, subject) if subject else None


def revision_names_its_subject(known: Known) -> bool:
    """A challenge that a stand-in took over from a human has no subject to name."""
    vote = known.challenge
    if not vote.subject:
        return True
    return not vote.denies and names(vote.revision, piece(known, vote.subject).words)


def item_piece(item: Item) -> Piece:
    words = _words_for_fill(item.filled)
    named = typed_noun(item.filled) if words else noun(item.prop)
    return Piece("item", item.prop, named, words_for(item.prop) | words, spoiled=item.spoiled)


def _words_for_fill(text: str) -> frozenset[str]:
    """Words that name a fill: any in capitals, the last, and "sock" in "a sock from Leeds"."""
    head = reading.QUALIFYING.split(text)[0]
    capitals = " ".join(word for word in text.split() if word[0].isupper())
    return frozenset((*key_words(capitals), *key_words(head)[-1:], *key_words(text)[-1:]))


def who(character: Character) -> Person:
    return person(character.short or character.name, character.pronouns)


def named_in(text: str, known: Known) -> list[Piece]:
    """Another player's gift or belonging counts only if its owner is named too."""
    found = [
        piece for piece in pieces(known) if names(text, piece.words, misspelt=piece.kind == "item")
    ]
    owners = {known.planner, *(p.owner.name for p in found if p.owner and p.kind == "character")}
    return [p for p in found if not p.owner or p.kind == "minion" or p.owner.name in owners]


def words_for(thing: Named) -> frozenset[str]:
    whole = thing.proper or isinstance(thing, Character)
    short = thing.short or (thing.name if whole else thing.name.split()[-1])
    return _words_for(short, getattr(thing, "called", ()))


@lru_cache(maxsize=2000)
def _words_for(short: str, called: tuple[str, ...]) -> frozenset[str]:
    words = frozenset(key_words(short))
    return (words - reading.EVERYDAY or words).union(key_words(" ".join(called)))


def names(text: str, words: frozenset[str], *, misspelt: bool = True) -> bool:
    """Whether the text has any of the words. With `misspelt`, a long one may be misspelt."""
    said = key_words(text)
    return not words.isdisjoint(said) or any(
        get_close_matches(word, said, 1, _LEAST_SIMILARITY)
        for word in words
        if misspelt and len(word) >= _LONG_ENOUGH_TO_MISSPELL
    )


def bans(text: str, piece: Piece) -> bool:
    """Whether the text forbids or drops the thing: "you can't use the tuba", "the tuba is gone"."""
    return piece.prop is not None and not piece.words.isdisjoint(_banned_words(text))


@lru_cache(maxsize=200)
def _banned_words(text: str) -> frozenset[str]:
    before = (text[found.end() :].split()[:_REACH] for found in _found(reading.BANNING, text))
    after = (text[: found.start()].split()[-1:] for found in _found(reading.BANNED, text))
    phrases = (re.split(r"[,.;:]| and | so ", " ".join(words))[0] for words in (*before, *after))
    return frozenset(word for phrase in phrases for word in key_words(phrase))


def _found(words: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    return words.finditer(text.replace("\u2019", "'"))


def banned(known: Known) -> list[Piece]:
    """What the plan has been revised to do without."""
    texts = [text for vote in known.plan.cleared for text in (vote.condition, vote.revision)]
    texts = [*filter(_banned_words, texts)]
    return [p for p in pieces(known) if any(bans(text, p) for text in texts)] if texts else []


def in_use(known: Known) -> list[Piece]:
    plan, dropped = known.plan, {piece.name for piece in banned(known)}
    instead = [name for vote in plan.cleared for name in vote.uses] if dropped else []
    used = dict.fromkeys((*plan.uses, *instead))
    by_name = {piece.name: piece for piece in reversed(pieces(known))}  # the first of a name wins
    return [by_name[name] for name in used if name not in dropped]


def spells_out(text: str, piece: Piece) -> bool:
    """Whether the text has the thing's own name, and not only something that it is called."""
    return set(key_words(str(piece.noun))) <= set(key_words(text))


def gets_the_key(text: str) -> bool:
    return "key" in key_words(text) and not forces_the_lock(text)


def forces_the_lock(text: str) -> bool:
    return reading.FORCING.search(" ".join(words_of(text))) is not None


def steps(plan: str) -> list[str]:
    return re.split(r"(?<=[a-z]{3}[.!?]) ", plan)

"""Giving an entry from a GM's file the grammar and lines of the pack's entry of that name."""

from typing import Any, TypeVar

from narrator.content.cards import Character
from narrator.content.entries import Entry
from narrator.content.nouns import guessed_grammar
from narrator.content.pack import Pack

E = TypeVar("E", bound=Entry)

_GRAMMAR = {"short", "a", "plural", "proper", "rests", "called"}


class PackLookup:
    def __init__(self, pack: Pack) -> None:
        entries = [entry for _, kind in pack for entry in kind if isinstance(entry, Entry)]
        entries += [card.item for card in pack.cards] + [card.obstacle for card in pack.cards]
        entries += [prop for character in pack.characters for prop in character.props]
        self._entries = {(type(entry), entry.name.casefold()): entry for entry in entries}

    def find(self, kind: type[E], name: str) -> E | None:
        entry = self._entries.get((kind, name.casefold()))
        return entry if isinstance(entry, kind) else None

    def like(self, kind: type[E], /, **facts: Any) -> E:
        """Builds an entry on the pack's of that name. With a new text or temper, on its grammar."""
        known = self.find(kind, facts["name"])
        if known is None:
            grammar = {} if kind is Character else guessed_grammar(facts["name"])
            return kind(**grammar, **facts)
        if all(getattr(known, key) == facts[key] for key in ("text", "passive") if key in facts):
            return known.model_copy(update=facts)
        return kind(**known.model_dump(include=_GRAMMAR), **facts)

"""Seeded random draws. Each hashes the seed and a purpose, so there is no generator to save."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from secrets import randbelow
from typing import Generic, TypeVar

from narrator.content.entries import Entry

FACES = range(1, 7)
_THEMED_HEAD_START = 0.4
_ADDED_HEAD_START = 0.1

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Draws:
    key: str

    def about(self, *purpose: object) -> "Draws":
        return Draws(self._key_for(purpose))

    def fraction(self, *purpose: object) -> float:
        digest = blake2b(self._key_for(purpose).encode(), digest_size=6).digest()
        return int.from_bytes(digest, "big") / 2**48

    def pick(self, options: Sequence[T], *purpose: object) -> T:
        return options[int(self.fraction(*purpose) * len(options))]

    def shuffled(self, options: Iterable[T], *purpose: object) -> list[T]:
        return sorted(options, key=lambda option: self.fraction(*purpose, option))

    def _key_for(self, purpose: Iterable[object]) -> str:
        return "\0".join([self.key, *map(str, purpose)])


def head_start(entry: Entry) -> float:
    """A factor under 1 that deals themed entries, and those from users' packs, sooner."""
    return (_ADDED_HEAD_START if entry.pack else 1) * (_THEMED_HEAD_START if entry.theme else 1)


class Deck(Generic[E]):
    """Deals entries that suit the theme first, and among those the least dealt."""

    def __init__(
        self, entries: Iterable[E], draws: Draws, dealt: Mapping[str, int], theme: str | None = None
    ) -> None:
        self._entries, self._draws, self._dealt, self._theme = entries, draws, dealt, theme

    @cached_property
    def _cards(self) -> list[E]:
        """Shuffled at the first deal, since most steps deal from few of the decks at hand."""

        def place(entry: E) -> tuple[bool, int, float]:
            luck = self._draws.fraction(entry.name) * head_start(entry)
            return entry.theme not in (None, self._theme), self._dealt.get(entry.name, 0), luck

        return sorted(self._entries, key=place)

    def favour(self, is_wanted: Callable[[E], bool]) -> None:
        """Brings these to the top, apart from other themes' entries."""
        self._cards.sort(
            key=lambda card: (card.theme not in (None, self._theme), not is_wanted(card))
        )

    def deal(self, fits: Callable[[E], bool] = lambda _: True) -> E:
        """Deals the first entry that fits, or the top one if none does, and puts it last."""
        card = self._cards.pop(next((at for at, card in enumerate(self._cards) if fits(card)), 0))
        self._cards.append(card)
        return card


def lucky_seed() -> str:
    """Long enough that a seat cannot find it by trying each until its first room comes up."""
    return str(randbelow(10**12))

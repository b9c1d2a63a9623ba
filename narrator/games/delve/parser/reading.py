"""Reading the parts of one typed line against what is known."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from narrator.games.delve.parser import powers
from narrator.games.delve.rules.base import Command
from narrator.games.delve.rules.heroes import Hero, Item
from narrator.games.delve.rules.known import Known
from narrator.games.delve.screens.pages import power_numbers
from narrator.language import verbs
from narrator.language.clauses import clauses, number_in
from narrator.language.matching import (
    Unclear,
    among,
    answers,
    leading,
    matches,
    near_misses,
    one_of,
    pick,
)
from narrator.language.refusal import Puzzled, Refused
from narrator.session.definition import Intent

Plan = Intent[Command]

split_verb = partial(verbs.split_verb, "delve")
synonyms = partial(verbs.synonyms, "delve")

_LONGEST_CHOICE = 5  # words before a colon; any more, and the colon is part of a sentence


def do(*commands: Command) -> Plan:
    return Intent(commands)


def split_at(text: str, *joints: str) -> tuple[str, str]:
    """Splits at the first of these words, which may also begin the text."""
    first, *rest = re.split(rf"(?i)(?:^| )(?:{'|'.join(joints)})(?: |$)", text, maxsplit=1)
    return first, "".join(rest)


def _refuse_if_gone(number: str, hero: Hero) -> None:
    gone = {n: each for n, each in enumerate(hero.listed, 1) if n not in hero.numbered}
    if number.isdecimal() and int(number) in gone:
        raise Refused("power_is_gone", listed=gone[int(number)])


@dataclass(frozen=True)
class Reading:
    known: Known
    meant: str | None = None
    seat: str | None = None
    """None for the one keyboard."""
    earlier: str = ""
    """The seat's last line, for its pronouns."""
    told: Sequence[str] = ()
    """The passages told in this room."""
    has_model: bool = False

    @property
    def me(self) -> Hero:
        """The seat's own hero, or else the one whose turn it is."""
        return self.known.named(self.seat or "") or self.known.hero

    def from_own_room(self) -> "Reading":
        """For looking at things, which a seat does through its own hero's eyes."""
        known, me = self.known, self.me
        is_in_it = me is known.hero or (known.contest and me.at == known.hero.at)
        return self if is_in_it else replace(self, known=known.at_leisure(me))

    def hero(self, text: str) -> Hero:
        names = {hero.name: hero for hero in self.known.heroes}
        if among(text, "self") and not leading(text, names):
            return self.me
        return names[pick(text, names, Refused("no_such_hero", name=text), self.meant)]

    def whose(self, text: str, otherwise: Hero) -> tuple[Hero, str]:
        """The hero that the text starts by naming, and the rest of the text."""
        if found := leading(text, (hero.name for hero in self.known.heroes)):
            return self.hero(found[0]), found[1]
        return otherwise, re.sub(r"(?i)^(me|my) ", "", text)

    def item(self, text: str, hero: Hero, preferred: Iterable[Item] = ()) -> str:
        """One of the hero's things; a word that fits a preferred one is not ambiguous."""
        if not text:
            raise Refused("name_an_item")
        _refuse_if_gone(text, hero)
        names = [item.name for item in preferred]
        if not answers(text, names):
            names = [item.name for item in hero.items]
        owners = [h.name for h in self.known.heroes if matches(text, (i.name for i in h.items))]
        missing = Refused("not_carried", hero=hero.name, item=text, owners=owners)
        return pick(text, names, missing, self.meant, power_numbers(hero))

    def effort(self, text: str, hero: Hero) -> tuple[str, str]:
        """A power and the player's words, from "3", "3 I trip it", "smoke: ..." or a sentence."""
        numbered = power_numbers(hero)
        named = leading(text, numbered.values())
        if named and named[1][:1] in ("", ":"):
            return named[0], named[1][1:].strip()
        if by_number := re.fullmatch(r"(\d+)\b[ :,.-]*(.*)", text):
            missing = Refused("which_power", hero=hero.name, count=len(hero.listed))
            _refuse_if_gone(by_number[1], hero)
            rivals = answers(by_number[2], numbered.values())  # "4 winds"
            if (own := numbered.get(int(by_number[1]))) and rivals and own not in rivals:
                return one_of([own, *rivals], self.meant), ""
            return pick(by_number[1], (), missing, numbered=numbered), by_number[2]
        choice, colon, how = text.partition(":")
        if colon and self._is_a_choice(choice, how, hero):
            return self._power(choice, hero), how.strip()
        heard = clauses(text, [hero.name])
        if (number := number_in(heard)) in numbered:
            return numbered[number], ""
        if power := powers.by_strength(heard, hero):
            return power.name, ""
        name = self._power(text, hero)
        return name, text if " " in text and not answers(text, [name]) else ""

    def _is_a_choice(self, choice: str, how: str, hero: Hero) -> bool:
        """Whether the words before a colon pick the power, unlike "Reaction: I cast Gale"."""
        names = power_numbers(hero).values()
        if len(choice.split()) > _LONGEST_CHOICE or answers(how, names):
            return False
        first, second = (powers.likely(text, hero, self.known)[1] for text in (choice, how))
        return bool(matches(choice, names)) or first or not second

    def _power(self, text: str, hero: Hero) -> str:
        names = [power.name for power in hero.powers]
        if named := answers(text, names):
            return one_of(named, self.meant)
        if self.meant in names:
            return self.meant
        found, is_sure = powers.likely(text, hero, self.known)
        usable = [power.name for power in found if power.name in names]
        if found and not usable:
            raise Refused("winded" if found[0].winded else "not_usable", item=found[0].name)
        if is_sure:
            return usable[0]
        if len(usable) > 1 and sorted(matches(text, names)) == sorted(usable):
            raise Unclear("which", usable)
        if usable := usable[:1] or near_misses(text, names)[:1]:
            raise Unclear("did_you_mean", usable)
        raise Puzzled("which_power", hero=hero.name, count=len(hero.listed))

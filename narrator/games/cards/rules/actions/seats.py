"""Giving the table its characters, and setting its options (C1, C2, C4, C15)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from narrator.content.cards import Character, Temperament
from narrator.content.copying import replace
from narrator.content.wording import config_yaml
from narrator.games.cards.rules.base import ANY_TIME, Command, Event, GmCommand, PublicEvent
from narrator.games.cards.rules.known import Known, Option, Seat
from narrator.language.refusal import Refused
from narrator.session.seating import check_substitution

if TYPE_CHECKING:
    from narrator.games.cards.rules.decision import Decision


class Seated(PublicEvent):
    type: Literal["seated"] = "seated"
    players: tuple[str, ...]
    stand_ins: tuple[str, ...]
    rooms: int

    def apply(self, known: Known) -> Known:
        return replace(known, seats=tuple(map(Seat, self.players)), rooms=self.rooms)


class BoxOpened(Event):
    type: Literal["box_opened"] = "box_opened"
    temperaments: dict[str, Temperament]
    numbers: dict[str, int]
    """Every card's, for the odds and the draws."""

    def apply(self, known: Known) -> Known:
        for name, temperament in self.temperaments.items():
            known = known.with_seat(name, temperament=temperament)
        return replace(known, numbers=self.numbers)


class SetOption(GmCommand):
    type: Literal["set_option"] = "set_option"
    option: Option
    on: bool
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        if self.option == "always_plan" and len(decision.known.humans) != 1:
            raise Refused("not_alone")
        decision.emit(OptionSet(option=self.option, on=self.on))


class OptionSet(PublicEvent):
    type: Literal["option_set"] = "option_set"
    option: Option
    on: bool

    def apply(self, known: Known) -> Known:
        options = known.options - {self.option}
        return replace(known, options=options | {self.option} if self.on else options)


class Substitute(GmCommand):
    """Hands a seat to a stand-in, or to a human."""

    type: Literal["substitute"] = "substitute"
    player: str
    away: bool
    phases = ANY_TIME

    def decide(self, decision: Decision) -> None:
        check_substitution(self.player, decision.known.human_names, away=self.away)
        if "always_plan" in decision.known.options:
            decision.emit(OptionSet(option="always_plan", on=False))
        decision.emit(Substituted(player=self.player, away=self.away))


class Substituted(PublicEvent):
    type: Literal["substituted"] = "substituted"
    player: str
    away: bool

    def apply(self, known: Known) -> Known:
        temperament = Temperament(**config_yaml("defaults/pack")["substitute"])
        return known.with_seat(self.player, temperament=temperament if self.away else None)


class CharacterDrawn(Event):
    type: Literal["character_drawn"] = "character_drawn"
    character: Character

    def apply(self, known: Known) -> Known:
        return replace(known, offer=(*known.offer, self.character))


class CharactersOffered(PublicEvent):
    type: Literal["characters_offered"] = "characters_offered"
    player: str
    characters: tuple[str, ...]


class Choose(Command):
    type: Literal["choose"] = "choose"
    character: str
    phases = ("choose",)

    def decide(self, decision: Decision) -> None:
        if self.character not in (character.name for character in decision.known.offer):
            raise Refused("in_choose")
        decision.emit(CharacterChosen(player=decision.known.speaker.name, character=self.character))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls(character=character.name) for character in known.offer]


class CharacterChosen(PublicEvent):
    type: Literal["character_chosen"] = "character_chosen"
    player: str
    character: str

    def apply(self, known: Known) -> Known:
        offered = {character.name: character for character in known.offer}
        kept = offered.pop(self.character)
        under = (*(name for name in known.characters.under if name not in offered), *offered)
        known = replace(known, offer=(), characters=replace(known.characters, under=under))
        return known.with_seat(self.player, character=kept, introduced=False)


class Introduce(Command):
    type: Literal["introduce"] = "introduce"
    words: str = ""
    """Empty reads the card."""
    phases = ("introduce",)

    def decide(self, decision: Decision) -> None:
        seat = decision.known.speaker
        decision.emit(Introduced(player=seat.name, character=seat.playing.name, words=self.words))

    @classmethod
    def options(cls, known: Known) -> list[Command]:
        return [cls()]


class Introduced(PublicEvent):
    type: Literal["introduced"] = "introduced"
    player: str
    character: str
    words: str

    def apply(self, known: Known) -> Known:
        return known.with_seat(self.player, introduced=True)

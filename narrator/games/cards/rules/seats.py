"""Seating the table and giving it characters (C1, C2, C4, C15)."""

from typing import get_args

from narrator.content.rules import MOST_ROOMS
from narrator.content.wording import config_yaml
from narrator.dice import Deck
from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import deck, roles
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decision import Step
from narrator.language.refusal import Refused
from narrator.session.seating import Player, Seating, check_names


def seat_table(step: Step, seating: Seating) -> None:
    seating.forbid("fixed_gm", "first_gm", "real_dice")
    rules, players = step.known.rules, seating.players
    if players is None:
        players = (
            () if seating.auto else (Player(config_yaml("messages/cards/screen")["nameless"]),)
        )
    names = [player.name for player in players]
    count = max(len(names) + seating.stand_ins, min(rules.chart))
    if count not in rules.chart:
        raise Refused("table_size", most=max(rules.chart), count=count)
    rooms = rules.chart[count].rooms if rules.rooms is None else rules.rooms
    if step.known.prepared:
        rooms = len(step.known.prepared.rooms)
    if not 1 <= rooms <= MOST_ROOMS:
        raise Refused("room_count", fewest=1, most=MOST_ROOMS)
    check_names(names)
    deck.check_size(step, count)

    taken = {name.casefold() for name in names}
    stand_ins = Deck(step.pack.temperaments, step.draws.about("temperaments"), {})
    temperaments = {name: stand_ins.deal() for name in names if seating.auto}
    while len(names) < count:
        temperament = stand_ins.deal(lambda entry: entry.name.casefold() not in taken)
        names.append(temperament.name)
        temperaments[temperament.name] = temperament
    numbers = {card.name: card.number for card in step.pack.cards}
    step.emit(ev.Seated(players=tuple(names), stand_ins=tuple(temperaments), rooms=rooms))
    step.emit(ev.BoxOpened(temperaments=temperaments, numbers=numbers))
    for option in get_args(cmd.Option):
        if getattr(seating, option):
            set_option(step, cmd.SetOption(option=option, on=True))
    step.emit(roles.first(step.known, step.draws))


def set_option(step: Step, command: cmd.SetOption) -> None:
    if command.option == "always_plan" and len(step.known.humans) != 1:
        raise Refused("not_alone")
    step.emit(ev.OptionSet(option=command.option, on=command.on))


def choose(step: Step, command: cmd.Choose) -> None:
    if command.character not in (character.name for character in step.known.offer):
        raise Refused("in_choose")
    step.emit(ev.CharacterChosen(player=step.known.speaker.name, character=command.character))


def introduce(step: Step, command: cmd.Introduce) -> None:
    seat = step.known.speaker
    step.emit(ev.Introduced(player=seat.name, character=seat.playing.name, words=command.words))

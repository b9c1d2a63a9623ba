"""Seating the table (C1, C15)."""

from typing import get_args

from narrator.content.rules import MOST_ROOMS
from narrator.content.wording import config_yaml
from narrator.dice import Deck
from narrator.games.cards.rules import deck, roles
from narrator.games.cards.rules.actions.seats import BoxOpened, Seated, SetOption
from narrator.games.cards.rules.decision import Decision
from narrator.games.cards.rules.known import Option
from narrator.language.refusal import Refused
from narrator.session.seating import Player, Seating, check_names


def seat_table(decision: Decision, seating: Seating) -> None:
    seating.forbid("fixed_gm", "first_gm", "real_dice")
    rules, players = decision.known.rules, seating.players
    if players is None:
        players = (
            () if seating.auto else (Player(config_yaml("messages/cards/screen")["nameless"]),)
        )
    names = [player.name for player in players]
    count = max(len(names) + seating.stand_ins, min(rules.chart))
    if count not in rules.chart:
        raise Refused("table_size", most=max(rules.chart), count=count)
    rooms = rules.chart[count].rooms if rules.rooms is None else rules.rooms
    if decision.known.prepared:
        rooms = len(decision.known.prepared.rooms)
    if not 1 <= rooms <= MOST_ROOMS:
        raise Refused("room_count", fewest=1, most=MOST_ROOMS)
    check_names(names)
    deck.check_size(decision, count)

    taken = {name.casefold() for name in names}
    stand_ins = Deck(decision.pack.temperaments, decision.draws.about("temperaments"), {})
    temperaments = {name: stand_ins.deal() for name in names if seating.auto}
    while len(names) < count:
        temperament = stand_ins.deal(lambda entry: entry.name.casefold() not in taken)
        names.append(temperament.name)
        temperaments[temperament.name] = temperament
    numbers = {card.name: card.number for card in decision.pack.cards}
    decision.emit(Seated(players=tuple(names), stand_ins=tuple(temperaments), rooms=rooms))
    decision.emit(BoxOpened(temperaments=temperaments, numbers=numbers))
    for option in get_args(Option):
        if getattr(seating, option):
            SetOption(option=option, on=True).decide(decision)
    decision.emit(roles.first(decision.known, decision.draws))

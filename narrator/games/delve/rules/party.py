"""Seating the table and filling in its sheets (D1-D4, D8)."""

from collections.abc import Sequence

from narrator.content.copying import replace
from narrator.content.pack import Pack
from narrator.content.rules import DelveRules
from narrator.dice import Deck, Draws
from narrator.games.delve.rules.heroes import Hero, Power, Trait
from narrator.games.delve.rules.level import Spellbook, Stock
from narrator.games.delve.rules.state import PartyFormed
from narrator.language.refusal import Refused
from narrator.session.seating import Seating, check_names


def form_party(
    seating: Seating, pack: Pack, rules: DelveRules, seed: str, sheets: Sequence[Hero] = ()
) -> PartyFormed:
    """Makes the heroes. A ready-made sheet goes to the player of its name, or an unnamed seat."""
    seating.forbid("always_plan", "clock")
    draws = Draws(seed).about("party")
    companions = Deck(pack.companions, draws.about("companions"), {})
    players = seating.players
    taken = {name.casefold() for name in (seating.fixed_gm or "", *(p.name for p in players or ()))}

    ready = {sheet.name.casefold(): sheet for sheet in sheets}

    def recruit(*, stand_in: bool) -> Hero:
        if name := next((name for name in ready if name not in taken), None):
            taken.add(name)
            owner = "" if stand_in else ready[name].name
            return replace(ready[name], traits={"owner": owner}, stand_in=stand_in)
        entry = companions.deal(lambda entry: entry.name.casefold() not in taken)
        traits: dict[Trait, str] = {"owner": "" if stand_in else entry.name, "gender": entry.gender}
        return Hero(entry.name, rules.hit_points, traits, entry.pronouns, stand_in, entry.text)

    count = (1 if players is None else len(players)) + seating.stand_ins
    if not 1 <= count <= rules.most_heroes:
        raise Refused("party_size", most=rules.most_heroes, count=count)
    heroes = [recruit(stand_in=seating.auto)] if players is None else []
    heroes += [
        Hero(player.name, rules.hit_points, {"owner": player.name}, player.pronouns, seating.auto)
        for player in players or ()
    ]
    heroes += [recruit(stand_in=True) for _ in range(seating.stand_ins)]
    fixed_gm = [] if seating.fixed_gm is None else [seating.fixed_gm]
    check_names([*(hero.name for hero in heroes), *fixed_gm])

    spells = Spellbook(pack, draws.about("spells"), {})
    stock = Stock(pack, rules, draws, {})
    for seat, hero in enumerate(heroes):
        if sheet := ready.get(hero.name.casefold()):
            pronouns = sheet.pronouns if hero.pronouns == "they" else hero.pronouns
            hero = replace(hero, spells=sheet.spells, gear=sheet.gear, pronouns=pronouns)
            hero = replace(hero, introduction=sheet.introduction)
            hero = _describe(hero, seat, pack, draws)
            heroes[seat] = replace(hero, traits={**hero.traits, **sheet.traits})
        else:
            heroes[seat] = _describe(_kit_out(hero, spells, stock, rules), seat, pack, draws)
    return PartyFormed(
        heroes=tuple(heroes),
        gm=seating.fixed_gm or _first_gm(heroes, seating.first_gm),
        fixed_gm=seating.fixed_gm is not None,
        real_dice=seating.real_dice,
    )


def as_dealt(hero: Hero, rules: DelveRules, is_prepared: bool) -> Hero:
    """The hero with the rules' starting hit points and EPs. A prepared sheet keeps its EPs."""
    fresh = Hero(
        hero.name, rules.hit_points, hero.traits, hero.pronouns, hero.stand_in, hero.introduction
    )
    for powers, eps in ((hero.spells, rules.starting_spells), (hero.gear, rules.starting_gear)):
        numbers = [power.ep for power in powers] if is_prepared else sorted(eps, reverse=True)
        for power, ep in zip(powers, numbers, strict=True):
            fresh = fresh.gaining(replace(power, ep=ep))
    return fresh


def _first_gm(heroes: list[Hero], picked: str | None) -> str:
    eligible = [hero.name for hero in heroes if not hero.stand_in] or [heroes[-1].name]
    if picked is None:
        return eligible[-1]
    for name in eligible:
        if name.casefold() == picked.casefold():
            return name
    raise Refused("gm_not_seated", name=picked, players=eligible)


def _kit_out(hero: Hero, spells: Spellbook, stock: Stock, rules: DelveRules) -> Hero:
    for ep in rules.starting_spells:
        hero = hero.gaining(spells.deal(ep, besides=hero.spells))
    for ep in rules.starting_gear:
        hero = hero.gaining(_gear_that_fits(hero, ep, stock, rules))
    return hero


def _gear_that_fits(hero: Hero, ep: int, stock: Stock, rules: DelveRules) -> Power:
    look = stock.looks.deal(lambda look: hero.has_slot(look.slot, rules))
    fits = hero.has_slot(look.slot, rules)
    return stock.gear(look if fits else look.model_copy(update={"slot": "trinket"}), ep)


def _describe(hero: Hero, seat: int, pack: Pack, draws: Draws) -> Hero:
    options: dict[Trait, tuple[str, ...]] = {
        "race": pack.races,
        "class": pack.classes,
        "build": pack.builds,
        "age": pack.ages,
    }
    drawn = {t: draws.shuffled(words, t)[seat % len(words)] for t, words in options.items()}
    return replace(hero, traits={"gender": "", **hero.traits, **drawn})

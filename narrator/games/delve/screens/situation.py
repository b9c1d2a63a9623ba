"""What is shown while the table waits for a human: the options, the proposals, the prompt."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from narrator.content.wording import Wording, prompts_yaml
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.advice.outlook import outlook
from narrator.games.delve.rules.actions.contests import Help, Use
from narrator.games.delve.rules.actions.items import Drop
from narrator.games.delve.rules.actions.rulings import Rule, rulings
from narrator.games.delve.rules.catalogue import legal
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.odds import best_odds
from narrator.games.delve.rules.prospects import ANSWERS, offering, prospect
from narrator.games.delve.screens.pages import (
    SCREEN,
    chance,
    helpers_note,
    info,
    line_for,
    numbered_power,
    power_option,
    spread,
    stakes,
    surroundings,
)
from narrator.session.definition import Context
from narrator.session.displays import Menu, Odds, Option
from narrator.session.reply import Advice, Block, table

_LONGEST_MENU = 8
_TIPS = Wording("messages/delve/tips")


def situation(context: Context[Known], advice: Sequence[Advice]) -> list[Block]:
    known = context.known
    match known.phase:
        case "action":
            return [surroundings(known)]
        case "power":
            return _powers(known)
        case "help":
            return [stakes(known), *_helpers(known)]
        case "roll":
            return _proposals(advice, known) or [stakes(known, unproposed=not known.bout.bonuses)]
        case "ruling":
            allowed, meanings = rulings(known), prompts_yaml("delve/rulings")
            options = (
                Option(
                    kind="ruling", name=each.ruling, text=meanings[each.ruling], line=line_for(each)
                )
                for each in legal(known)
                if isinstance(each, Rule)
            )
            menu = info("rulings", Menu(options=tuple(options)), allowed=allowed)
            return [*_proposals(advice, known), menu]
        case "swap":
            return [info("no_slot", hero=known.hero, found=known.found), _in_the_way(known)]
    return []


def prompt(context: Context[Known]) -> str:
    known, seat = context.known, context.seat
    if known.phase != "help":
        return SCREEN(f"prompt_{known.phase}", known=known) + " "
    humans = [hero.name for hero in known.helpers if not hero.stand_in]
    offer = stand_ins.offer(known)
    offered = offer is not None and seat in (None, *offer.seats(known))
    helper = "" if seat in humans else next(iter(humans), None)
    return SCREEN("prompt_help", known=known, offered=offered, helper=helper) + " "


def tips(known: Known) -> Iterator[str]:
    hero, room = known.hero, known.room
    acting = known.phase == "action"
    applies = {
        "begin": acting,
        "power": known.phase == "power",
        "help": known.phase == "help" and not known.solo,
        "roll": known.phase == "roll",
        "ruling": known.phase == "ruling",
        "passive": acting and room.standing_foe and not room.hostile,
        "held_off": acting and room.hostile,
        "hurt": acting and hero.hp <= known.rules.stand_ins_rest_at and not known.at_entrance,
        "stand_ins": acting and any(other.stand_in for other in known.companions),
        "map": acting and len(known.rooms) > 2,
        "stairs": acting and room.stairs,
        "test": acting and room.looks and (known.is_hurt or len(known.rooms) > 1),
        "invites": acting and room.place.invites and not room.answered,
    }
    return (_TIPS(tip, known=known) for tip, due in applies.items() if due)


def _powers(known: Known) -> list[Block]:
    hero, contest = known.hero, known.bout
    against, spends = contest.against, contest.against == "trap"
    noted = contest.growth or (spends and hero.powers)
    note = [info("menu_note", spends=spends, known=known)] if noted else []
    if against == "boss" and known.rules.saga and not known.knows_the_weakness:
        note.append(info("weakness_unknown"))
    if not hero.powers:
        bare = outlook(known, contest, None)
        odds = chance(bare.margin, against, known)
        told = info("bare_handed", Odds(chances=(odds,)), hero=hero, odds=spread(odds))
        return [told, *note, *helpers_note([bare])]
    rows, options, outlooks, numbered = [], [], [], hero.numbered
    for number, (name, is_gear) in enumerate(hero.listed, 1):
        if power := numbered.get(number):
            option = power_option(number, power, hero)
        else:
            option = Option(
                kind="lost", name=name, number=number, out="gone" if is_gear else "spent"
            )
        if power and not option.out:
            seen = outlook(known, contest, power)
            outlooks.append(seen)
            sure, helped = (chance(m, against, known).win for m in (seen.margin, seen.best_margin))
            usable = {"line": line_for(Use(power=name)), "odds": sure, "odds_with_help": helped}
            option = option.model_copy(update=usable)
            edge = known.effort(hero.name, power, contest).edge
            cells = [
                SCREEN("ep_against", power=power, edge=edge),
                SCREEN("chance", against=against, option=option),
            ]
            rows.append([str(number), name, *cells, _remark(power, edge, seen.margin, known)])
        else:
            rows.append([str(number), name, "", SCREEN("out", out=option.out, power=power), ""])
        options.append(option)
    if known.rules.saga and len(rows) > _LONGEST_MENU and any(o.odds for o in options):
        idle = [option for option in options if not option.odds]
        rows = [row for row, option in zip(rows, options, strict=True) if option.odds]
        if idle:
            note.insert(0, info("no_chance", options=idle))
    if against == "boss" and known.wins_needed > 1:
        note.append(info("wins_needed", wins=known.wins_needed))
    return [table(rows, Menu(options=tuple(options))), *note, *helpers_note(outlooks)]


def _remark(power: Power, edge: int, margin: int, known: Known) -> str:
    """Why a power suits the threat, if that is known, or else its tags."""
    contest, reason = known.bout, power.advantage_over(known.bout.threat)
    is_told = contest.against == "boss" and known.knows_the_weakness
    if reason and is_told and not known.rules.saga:
        helped = chance(margin + known.rules.bonuses["effectiveness"], contest.against, known)
        return SCREEN("bonus_likely", odds=helped.win)
    if edge:
        return reason or SCREEN("shrugged_off")
    return ", ".join(power.tags)


def _helpers(known: Known) -> list[Block]:
    rows: list[Sequence[str]] = []
    options: list[Option] = []
    for helper in (helper for helper in known.helpers if not helper.stand_in):
        own = [_help_option(known, helper, *each) for each in helper.numbered.items()]
        cells = [SCREEN("help_option", option=option) for option in own]
        half = (len(cells) + 1) // 2
        rows += zip_longest([helper.name], cells[:half], cells[half:], fillvalue="")
        options += own
    blocks = [table(rows, Menu(options=tuple(options)))] if rows else []
    if offer := stand_ins.offer(known):
        helper = known.hero_called(offer.hero)
        option = _help_option(known, helper, *numbered_power(helper, offer.power))
        text = SCREEN("offer", option=option, odds_without=best_odds(known))
        blocks.append(Block(kind="proposal", text=text, data=Menu(options=(option,))))
    return blocks


def _help_option(known: Known, helper: Hero, number: int, power: Power) -> Option:
    option = power_option(number, power, helper)
    line = line_for(Help(hero=helper.name, power=power.name))
    ep = known.effort(helper.name, power, known.bout).ep
    usable = {"line": line, "odds": best_odds(known, ep), "strength": ep}
    return option if option.out else option.model_copy(update=usable)


def _in_the_way(known: Known) -> Block:
    worn = list(enumerate(known.hero.worn_on(known.found.slot), 1))
    options = (
        power_option(n, p, known.hero).model_copy(update={"line": line_for(Drop(item=p.name))})
        for n, p in worn
    )
    rows = [[str(n), p.name, SCREEN("ep", power=p), p.effect] for n, p in worn]
    return table(rows, Menu(options=tuple(options)))


def _proposals(advice: Sequence[Advice], known: Known) -> list[Block]:
    meanings = prompts_yaml("delve/rulings")
    lines = [SCREEN("proposal", proposal=each, known=known, meanings=meanings) for each in advice]
    hopes = {each.kind for each in advice}
    if "die" in hopes:
        hope, odds = prospect(known)
        lines.append(SCREEN("stake", hope=hope, odds=odds, answers=ANSWERS[odds]))
        hopes.add(hope)
    if "answers" in hopes and (price := offering(known)):
        lines.append(SCREEN("offering", price=price))
    if len(advice) > 1:
        lines.append(SCREEN("both", best=best_odds(known, sum(known.rules.bonuses.values()))))
    return [Block(kind="proposal", text=line) for line in lines]

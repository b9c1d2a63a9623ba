"""What is shown while the table waits for a human: the options, the proposals, the prompt."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import cast

from narrator.content.rules import Bonus
from narrator.content.wording import Wording, prompts_yaml
from narrator.games.delve.advice import stand_ins
from narrator.games.delve.advice.outlook import outlook
from narrator.games.delve.rules.known import Contest, Known
from narrator.games.delve.rules.legal import rulings
from narrator.games.delve.rules.odds import margin_of
from narrator.games.delve.screens.pages import (
    SCREEN,
    chances,
    helpers_note,
    info,
    spread,
    stakes,
    surroundings,
)
from narrator.journal.records import Proposal
from narrator.session.reply import Advice, Block, table

_TIPS = Wording("messages/delve/tips")


def situation(known: Known, advice: Sequence[Advice]) -> list[Block]:
    contest = known.contest
    match known.phase:
        case "action":
            return [surroundings(known)]
        case "power" if contest:
            return _powers(contest, known)
        case "help" if contest:
            return [stakes(known), *_helpers(contest, known)]
        case "roll" if contest:
            return _proposals(advice, known) or [stakes(known, unproposed=not contest.bonuses)]
        case "ruling":
            return [*_proposals(advice, known), info("rulings", allowed=rulings(known))]
        case "swap":
            found = known.found
            worn = enumerate(known.hero.worn_on(found.slot), 1)
            menu = [[str(n), p.name, SCREEN("ep", power=p), p.effect] for n, p in worn]
            return [info("no_slot", hero=known.hero, found=found), table(menu)]
    return []


def prompt(known: Known) -> str:
    offered = known.phase == "help" and stand_ins.offer(known) is not None
    return SCREEN(f"prompt_{known.phase}", known=known, offered=offered) + " "


def with_odds(proposal: Proposal, known: Known) -> Advice:
    bonus = known.rules.bonuses[cast(Bonus, proposal.kind)]
    return Advice(**dict(proposal), odds_without=_best(known, 0), odds_with=_best(known, bonus))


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
    }
    return (_TIPS(tip, known=known) for tip, due in applies.items() if due)


def _best(known: Known, extra: int) -> int:
    assert known.contest
    total = margin_of(known.contest, known.rules) + extra
    return chances(total, known.contest.against, known)["best"]


def _powers(contest: Contest, known: Known) -> list[Block]:
    hero, against = known.hero, contest.against
    noted = contest.growth or (against == "trap" and hero.powers)
    note = [info("menu_note", known=known)] * bool(noted)
    if not hero.powers:
        bare = outlook(known, contest, None)
        odds = spread(bare.margin, against, known)
        return [info("bare_handed", hero=hero, odds=odds), *note, *helpers_note([bare])]
    rows, outlooks, numbered = [], [], hero.numbered
    for number, listed in enumerate(hero.listed, 1):
        power = numbered.get(number)
        if power is None or power.spent or power.winded:
            rows.append(
                [str(number), listed.name, "", SCREEN("out", power=power, listed=listed), ""]
            )
            continue
        outlooks.append(seen := outlook(known, contest, power))
        best, helped = (chances(m, against, known)["best"] for m in (seen.margin, seen.best_margin))
        chance = SCREEN("chance", against=against, best=best, helped=helped)
        ep = SCREEN("ep", power=power)
        rows.append([str(number), power.name, ep, chance, ", ".join(power.tags)])
    return [table(rows), *note, *helpers_note(outlooks)]


def _helpers(contest: Contest, known: Known) -> list[Block]:
    rows: list[Sequence[str]] = []
    for helper in (helper for helper in known.helpers if not helper.stand_in):
        cells = [SCREEN("help_option", number=n, power=p) for n, p in helper.numbered.items()]
        half = (len(cells) + 1) // 2
        rows += zip_longest([helper.name], cells[:half], cells[half:], fillvalue="")
    blocks = [table(rows)] if rows else []
    if offer := stand_ins.offer(known):
        power = next(h.power(offer.power) for h in known.helpers if h.name == offer.hero)
        assert power
        odds = {"odds_without": _best(known, 0), "odds_with": _best(known, power.strength)}
        text = SCREEN("offer", hero=offer.hero, power=power, **odds)
        blocks.append(Block(kind="proposal", text=text))
    return blocks


def _proposals(advice: Sequence[Advice], known: Known) -> list[Block]:
    meanings = prompts_yaml("delve/rulings")
    lines = [SCREEN("proposal", proposal=each, known=known, meanings=meanings) for each in advice]
    if len(advice) > 1:
        lines.append(SCREEN("both", best=_best(known, sum(known.rules.bonuses.values()))))
    return [Block(kind="proposal", text=line) for line in lines]

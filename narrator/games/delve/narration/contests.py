"""Beats for traps and fights. Those before the roll always use the built-in narrator."""

from narrator.content.entries import Look
from narrator.content.nouns import noun
from narrator.content.wording import as_sentence, series
from narrator.games.delve.narration.cast import (
    MEANINGS,
    brief,
    described,
    foe_cue,
    in_words,
    thing,
    who,
)
from narrator.games.delve.rules.actions.common import TrapSprung
from narrator.games.delve.rules.actions.contests import ContestResolved, FightBegan
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.pending import Contest, Effort
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Cue, Result

_MOST_TOLD = 3  # powers that each get a line of their own
_CRUSHING = 3


def sprung(event: TrapSprung, look: Look | None, known: Known) -> Beat:
    text = f"{event.trap.upper()}: {event.text}"
    if look is None:
        return Beat("trap", (text,))
    nouns = {"hero": who(known.hero), "object": noun(look)}
    return Beat("trap", (Cue("sprung", nouns, known.bout.threat.lines), text))


def fight_began(event: FightBegan, known: Known) -> Beat:
    hero, foe = known.hero, known.foe
    if event.opening != "defence":
        return Beat("fight", (foe_cue("challenges", hero, foe, event.opening),))
    if foe.felled[-1:] == (hero.name,) and foe.last_outcome == "knocked_out":
        return Beat("fight", (foe_cue("old_enemy", hero, foe),))
    facts = ["again"] if foe.last_outcome else []
    return Beat("fight", (foe_cue("attacks", hero, foe, *facts),))


def contest(result: ContestResolved, known: Known) -> Beat:
    """The beat for a contest's result. `known` is from before the roll."""
    bout, hero, foe = known.bout, known.hero, known.room.foe
    trap = result.against == "trap"
    outcome = result.told_as
    moment = "outwitted" if bout.trick and outcome == "won" else outcome
    facts = _facts(result, bout, known)
    script: list[Cue | str] = [*_efforts(bout, known)]
    if "synergy" in result.bonuses:
        script.append(Cue("synergy", optional=True))
    if len(bout.efforts) > 1:
        script.append(NEW_PARAGRAPH)
    lead = {"hero": who(hero)}
    if trap or foe is None:
        script.append(Cue(outcome, lead, bout.threat.lines, frozenset(facts)))
    else:
        script.append(foe_cue("staggered" if result.wins_left else moment, hero, foe, *facts))

    power = bout.efforts[0].power
    if outcome == "knocked_out":
        earlier_falls = hero.deeds.get("knock_outs", 0)
        script.append(Cue("third_fall" if earlier_falls >= 2 else "whisked", lead))
    elif outcome == "won" and foe and hero.name in foe.felled:
        script.append(foe_cue("revenge", hero, foe))
    elif outcome in ("won", "evaded") and power and power.name == hero.let_down_by:
        script.append(Cue("redeemed", {**lead, "power": thing(power)}, optional=True))

    earlier = [] if trap else [each for each in known.room.past[-2:] if each.what == result.threat]
    told = {
        "hero": hero.name,
        "trap" if trap else "monster": f"{bout.threat.name}: {bout.threat.text}",
        "it_is_a_trick": bout.trick,
        "the_risk_is_from_trying": bout.idea,
        "earlier_rounds": in_words(earlier),
        "powers": [_account(effort) for effort in bout.efforts[:_MOST_TOLD]],
        "also_helping": [effort.hero for effort in bout.efforts[_MOST_TOLD:]],
        "result": MEANINGS(moment, damage=result.damage, trap=trap),
    }
    heroes = tuple(known.hero_called(effort.hero) for effort in bout.efforts)
    truth = Result(hero.name, result.threat, outcome, result.damage)
    is_reply = any(effort.how for effort in bout.efforts)
    for_model = brief(known, told, heroes=heroes, result=truth, is_reply=is_reply)
    return Beat("contest", tuple(script), for_model)


def _facts(result: ContestResolved, bout: Contest, known: Known) -> set[str]:
    margin, foe = abs(result.total - result.roll), known.room.foe
    holds = {
        "trap": result.against == "trap",
        "fight": result.against != "trap",
        "narrow": margin <= 1,
        "crushing": margin >= _CRUSHING,
        "helped": len(bout.efforts) > 1,
        "bonus": bool(result.bonuses),
        "again": result.against != "trap" and bool(foe and foe.last_outcome),
    }
    # A line for a tag tells how such a power works, which a player may have put otherwise.
    tags = {tag for each in bout.efforts if each.power and not each.how for tag in each.power.tags}
    return tags | {fact for fact, true in holds.items() if true}


def _efforts(bout: Contest, known: Known) -> list[Cue]:
    lead, *helping = bout.efforts
    if len(bout.efforts) <= _MOST_TOLD:
        return [_effort(effort, known) for effort in bout.efforts]
    return [_effort(lead, known), Cue("crowd", {"helpers": series(e.hero for e in helping)})]


def _effort(effort: Effort, known: Known) -> Cue:
    hero, power = known.hero_called(effort.hero), effort.power
    if power is None:
        return Cue("bare_hands", {"hero": who(hero)})
    if effort.how:  # the power's own line could contradict the player
        words = as_sentence(effort.how)
        return Cue("used_so", {"hero": who(hero), "power": thing(power), "words": words})
    kind = frozenset({"gear" if power.slot else "spell"})
    return Cue("use", {"hero": who(hero), "power": thing(power)}, power.lines, kind)


def _account(effort: Effort) -> dict[str, str]:
    uses = described(effort.power) if effort.power else MEANINGS("bare_hands")
    return {"hero": effort.hero, "uses": uses, "player says": effort.how}

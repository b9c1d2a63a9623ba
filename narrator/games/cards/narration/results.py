"""Beats for a plan that works, a plan that kills its planner, and the end."""

import re

from narrator.content.entries import Line
from narrator.content.nouns import noun
from narrator.content.wording import Wording, as_sentence, prompts_yaml, series
from narrator.games.cards.narration import methods
from narrator.games.cards.narration.rooms import scene
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.result import GameEnded, Narrated
from narrator.games.cards.rules.known import Death, Known, Vote
from narrator.games.cards.rules.mentions import Piece, in_use, who
from narrator.language.words import key_words
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Brief, Cue, Result

_MEANINGS = Wording("cards/meanings", prompts_yaml)
_MOST_THINGS = 2
_MOST_TOLD = 3  # cleared challenges, deaths or survivors that each get a line of their own
_LONGEST_QUOTE = 240


def result(told: Narrated, known: Known) -> Beat:
    plan, planner = known.plan, known.seat(known.planner).playing
    assert plan.result
    outcome, hero, used = plan.result.outcome, who(planner), in_use(known)
    facts: dict[str, object] = {
        **scene(known.here.card),
        "planner": hero.name,
        "plan": plan.words,
        "revisions": [
            {"condition": vote.condition, "met by": vote.revision}
            for vote in plan.cleared[:_MOST_TOLD]
        ],
        "it_uses": [f"{p.noun}: {p.entry.text}" for p in used[: _MOST_THINGS + 1]],
    }
    if outcome == "succeeded":
        script, must_name = _success(told, known), [str(p.noun) for p in used[:1]]
    else:
        blamed = mentions.piece(known, told.blamed) if told.blamed else None
        script, must_name = _failure(told, blamed, known), [hero.name]
        must_name += [str(blamed.noun)] if blamed else []
        facts["what_goes_wrong"] = str(blamed.noun) if blamed else told.step
        facts["how_it_will_be_remembered"] = known.here.card.fate
    facts["result"] = _MEANINGS(outcome, hero=hero)
    brief = Brief(
        facts,
        tuple(must_name),
        heroes=tuple(who(seat.playing).name for seat in known.seats),
        result=Result(hero.name, known.here.card.obstacle.name, outcome),
        sheets=(_MEANINGS("sheet", one=planner, deaths=known.deaths[-1:]),),
        recalls=True,
        is_reply=known.planner_is_human,
    )
    return Beat("result", tuple(script), brief)


def _success(told: Narrated, known: Known) -> list[Cue | str]:
    card, plan, used = known.here.card, known.plan, in_use(known)
    is_whole = len(plan.words) <= _LONGEST_QUOTE and not mentions.banned(known)
    script: list[Cue | str] = [*_quoted("step_works", plan.words if is_whole else told.step, known)]
    script += [_own("works", piece) for piece in used[:_MOST_THINGS]]
    script += [_met(vote, known) for vote in plan.cleared[:_MOST_TOLD]]
    if others := [who(known.seat(vote.voter).playing) for vote in plan.cleared[_MOST_TOLD:]]:
        script.append(Cue("met_too", {"challengers": series(others)}))
    script.append(NEW_PARAGRAPH)
    as_planned = [piece.name for piece in used[:1]] == list(plan.uses[:1])
    if as_planned and plan.knack in card.ways and (works := card.ways[plan.knack].works):
        script.append(_authored("way", works, item=used[0].noun, obstacle=noun(card.obstacle)))
    else:
        script.append(Cue("cleared", {"obstacle": noun(card.obstacle)}, card.lines))
    if card.lock:
        words = (plan.words, *(vote.revision for vote in plan.cleared))
        planned = "planned" if any("key" in key_words(each) for each in words) else "unplanned"
        script.append(Cue("unlocked", facts=frozenset({planned})))
    if minions := mentions.minions(known):
        minion = minions[known.rooms_cleared % len(minions)]
        if minion not in used:
            script.append(_own("follows", minion, optional=True))
    return script


def _failure(told: Narrated, blamed: Piece | None, known: Known) -> list[Cue | str]:
    card, planner = known.here.card, known.seat(known.planner).playing
    nouns = {"hero": who(planner), "obstacle": noun(card.obstacle)}
    script: list[Cue | str] = [
        _how_it_was_met("met_in_vain", vote, known) for vote in known.plan.cleared[:_MOST_TOLD]
    ]
    script += _quoted("step_fails", told.step, known) or [Cue("begins_well", nouns, optional=True)]
    script.append(_own("fails", blamed) if blamed else Cue("flops", nouns))
    method = known.plan.knack or next(
        iter(methods.methods(told.step or known.plan.words, known)), None
    )
    if method:
        script.append(Cue("backfires", nouns, facts=frozenset({method})))
    script += [NEW_PARAGRAPH, Cue("death", nouns, card.lines)]
    script.append(Cue("remains", nouns, planner.lines, optional=True))
    return script + [_own("leaves", mentions.piece(known, m.name)) for m in planner.minions]


def _quoted(moment: str, step: str, known: Known) -> list[Cue]:
    """Quotes a step of a human's plan. A stand-in's steps are told by authored lines instead."""
    if not known.planner_is_human or not 0 < len(step) <= _LONGEST_QUOTE:
        return []
    return [Cue(moment, {"words": as_sentence(step)})]


def _own(moment: str, piece: Piece, optional: bool = False) -> Cue:
    nouns = {"item": piece.noun, "hero": piece.owner and who(piece.owner.playing)}
    return Cue(moment, nouns, piece.entry.lines, optional=optional)


def _met(vote: Vote, known: Known) -> Cue:
    if vote.dare and vote.dare.met and vote.dare.answer and not known.planner_is_human:
        subject, obstacle = mentions.piece(known, vote.subject).noun, known.here.card.obstacle
        return _authored("dare", vote.dare.met, item=subject, who=subject, obstacle=noun(obstacle))
    return _how_it_was_met("met", vote, known)


def _how_it_was_met(moment: str, vote: Vote, known: Known) -> Cue:
    """A stand-in's revision may open by quoting the condition, which is not quoted again."""
    challenger = who(known.seat(vote.voter).playing)
    words = vote.revision if known.planner_is_human else re.sub(r'^"[^"]*" ', "", vote.revision)
    words = words if len(words) <= _LONGEST_QUOTE else vote.condition
    if len(words) > _LONGEST_QUOTE:
        return Cue("met_too", {"challengers": challenger})
    return Cue(moment, {"who": challenger, "words": as_sentence(words)})


def _authored(moment: str, text: str, **nouns: object) -> Cue:
    return Cue(moment, nouns, {moment: (Line(text=text),)})


def ending(event: GameEnded, known: Known) -> Beat:
    seats = sorted(known.seats, key=lambda seat: seat.stand_in)
    survivors = [seat.character for seat in seats if seat.character]
    best = best_deaths(known)
    script: list[Cue | str] = [Cue("won" if event.won else "retired")]
    if event.won:
        told = survivors[: max(_MOST_TOLD, sum(not seat.stand_in for seat in seats))]
        script += [Cue("retires", {"hero": who(one)}, one.lines) for one in told]
    script += [NEW_PARAGRAPH, Cue("memorial" if best else "deathless")]
    for earlier, death in zip([None, *best], best, strict=False):
        told_by_gm = death.told.words or (earlier and earlier.told.words)
        same = earlier and earlier.room.card == death.room.card and not told_by_gm
        script.append(Cue("likewise", {"hero": who(death.character)}) if same else _recalled(death))
    facts = {
        "how_it_ends": _MEANINGS("won" if event.won else "retired"),
        "plans_that_worked": [_MEANINGS("triumph", won=won) for won in known.triumphs],
        "survivors": [f"{one.name}, {one.role}" for one in survivors],
        "best_deaths": [_MEANINGS("death", death=death) for death in best],
    }
    must_name = tuple(who(death.character).name for death in best)
    return Beat("ending", tuple(script), Brief(facts, must_name))


def best_deaths(known: Known) -> list[Death]:
    """Prefers deaths that the GM told, then the strongest plans, and one from each room first."""
    ranked = sorted(known.deaths, key=lambda d: (not d.told.words, -d.result.strength))
    firsts = {death.room.card.name: death for death in reversed(ranked)}
    best = sorted(ranked, key=lambda death: firsts[death.room.card.name] is not death)[:_MOST_TOLD]
    return sorted(best, key=known.deaths.index)


def _recalled(death: Death) -> Cue:
    card, told = death.room.card, death.told
    nouns: dict[str, object] = {"hero": who(death.character), "room": card.name}
    if told.words and len(told.words) <= _LONGEST_QUOTE:
        return Cue("recalled_by_gm", {**nouns, "words": as_sentence(told.words)})
    if told.words or not card.fate:
        return Cue("recalled_plainly", nouns)
    nouns["fate"] = card.fate
    if blamed := next((item for item in death.room.items if item.name == told.blamed), None):
        nouns["item"] = mentions.item_piece(blamed).noun
    return Cue("recalled", nouns, facts=frozenset(nouns))

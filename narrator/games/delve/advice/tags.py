"""The adviser with no model: it goes by authored tags and word lists, and never by secrets."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from narrator.content.entries import Pairing, Threat, Treasure
from narrator.content.wording import config_yaml, fill
from narrator.dice import Draws
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.heroes import Item, Power
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import SECRETS
from narrator.games.delve.rules.pending import Contest
from narrator.games.delve.rules.prospects import prospect
from narrator.games.delve.rules.rooms import Foe
from narrator.journal.records import Proposal
from narrator.language import lexicon
from narrator.language.words import key_words, main_words, stem, words_of

_FEWEST_WORDS = 4  # of a plan, as opposed to a password
_TESTING = ("touch", "force", "listen", "smell", "search")


def bonuses(contest: Contest, pairings: Sequence[Pairing], *, is_a_saga: bool) -> list[Proposal]:
    """In a saga, a power that suits has had its bonus already."""
    threat = contest.threat
    advantages = (power.advantage_over(threat) for power in contest.powers if not is_a_saga)
    reasons = {
        "effectiveness": next(filter(None, advantages), None) or _insight(contest),
        "synergy": synergy(contest.powers, threat, pairings),
    }
    return [_proposal(kind, reason) for kind, reason in reasons.items() if reason]


def _insight(contest: Contest) -> str | None:
    """A player's words that make use of something in the threat's description or its weakness."""
    threat = contest.threat
    about = " ".join((threat.text, *threat.weak_to, *threat.weak_to.values()))
    for effort in (each for each in contest.efforts if len(words_of(each.how)) >= _FEWEST_WORDS):
        if effort.power and effort.power.is_shrugged_off_by(threat):
            continue
        given = f"{threat.name} {effort.power.name if effort.power else ''}"
        telling = {*key_words(about)} - {*key_words(given)}
        for word in main_words(effort.how):
            if stem(word) in telling and lexicon.can_be(word, "n"):
                return fill(_advice()["reasons"]["insight"], word=word)
    return None


def synergy(powers: Sequence[Power], threat: Threat, pairings: Sequence[Pairing]) -> str | None:
    for first, second in permutations((p for p in powers if not p.is_shrugged_off_by(threat)), 2):
        for pairing in pairings:
            if pairing.tags[0] in first.tags and pairing.tags[1] in second.tags:
                return pairing.reason
    return None


def wanted(item: Item | None, foe: Foe) -> bool:
    return isinstance(item, Treasure) and not set(item.tags).isdisjoint(foe.entry.wants)


def is_small_talk(words: str) -> bool:
    """Whether the words hold no threat, insult, flattery or request that a GM should weigh."""
    advice = _advice()
    cues = [*advice["weighty"], *advice["tones"]["menacing"], *advice["tones"]["rude"]]
    return {stem(word) for word in words_of(words)}.isdisjoint(map(stem, cues))


def ruling(known: Known, draws: Draws) -> Proposal:
    assert known.question
    question, foe, reasons = known.question, known.room.standing_foe, _advice()["reasons"]
    if foe and question.subject == "trade":
        kind = "trades" if wanted(known.hero.item(question.words), foe) else "refuses"
    elif foe and question.subject == "talk":
        kind = _reaction(known, foe, draws)
    else:
        kind = _effect(known) if question.subject == "try" else "gain"
    reason = kind
    if kind == "story" and question.aim.is_invited and not known.room.answered:
        reason = "no_offering"
    elif kind == "story" and known.room.chanced:
        reason = "luck_spent"
    return _proposal(kind, reasons[reason])


def _reaction(known: Known, foe: Foe, draws: Draws) -> str:
    assert known.question
    topic, said = known.question.aim.topic, {*key_words(known.question.words)}
    tones = [tone for tone, cues in _advice()["tones"].items() if said & {*map(stem, cues)}]
    is_up_to_chance = len(known.humans) == 1 and not foe.chanced
    if topic in SECRETS:
        if not known.foe_knows_more:
            return "chats"
        if foe.is_a_friend and not foe.told:
            return "tells"
        is_charming = is_up_to_chance and "friendly" in tones
        return "sells" if known.hero.treasure and not is_charming else "die"
    if topic in ("threat", "favour") and is_up_to_chance:
        return "die"
    usual = "rude" if topic == "threat" else "plain" if foe.talks else "greeting"
    tone = next((tone for tone in tones if topic != "threat" or tone != "friendly"), usual)
    likely = [reaction for reaction in _advice()["reactions"][tone] if reaction in rulings(known)]
    return str(
        draws.pick([r for r in likely if r != "gives" or foe.has_purse], foe.name, foe.talks)
    )


def _effect(known: Known) -> str:
    """The ruling for an idea. A lone player's goes to the die if anything is at stake."""
    assert known.question
    aim, allowed, hope = known.question.aim, rulings(known), prospect(known).hope
    has_a_foe = known.room.standing_foe is not None
    plain = {
        "answers": True,
        "disallowed": aim.manner == "cheat",
        "story": aim.is_invited and not known.room.answered,
        "test": aim.manner in _TESTING,
        "hostile": aim.manner == "taunt" or (aim.at == "foe" and aim.manner in ("force", "burn")),
        "contest": aim.manner == "trick" and has_a_foe,
        "die": hope != "story" and len(known.humans) == 1,
    }
    if fitting := [effect for effect, fits in plain.items() if fits and effect in allowed]:
        return fitting[0]
    if hope == "gain":  # with several players, treasure must be earned in a contest
        return "contest" if aim.manner in ("search", "force") and not has_a_foe else "story"
    return hope if hope in allowed else "story"


def _advice() -> Any:
    return config_yaml("words/delve/advice")


def _proposal(kind: str, reason: str) -> Proposal:
    return Proposal(kind=kind, reason=reason, source="built-in")

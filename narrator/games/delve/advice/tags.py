"""The adviser with no model: it goes by authored tags and word lists, and never by secrets."""

from collections.abc import Sequence
from itertools import permutations

from narrator.content.entries import Pairing, Threat, Treasure
from narrator.content.wording import config_yaml
from narrator.dice import Draws
from narrator.games.delve.rules.actions.rulings import rulings
from narrator.games.delve.rules.heroes import Item, Power
from narrator.games.delve.rules.known import Contest, Foe, Known
from narrator.journal.records import Proposal
from narrator.language.words import stem, words_of


def bonuses(contest: Contest, pairings: Sequence[Pairing]) -> list[Proposal]:
    threat = contest.threat
    reasons = {
        "effectiveness": next(filter(None, (edge(p, threat) for p in contest.powers)), None),
        "synergy": synergy(contest.powers, threat, pairings),
    }
    return [_proposal(kind, reason) for kind, reason in reasons.items() if reason]


def edge(power: Power, threat: Threat) -> str | None:
    """Why this power is tailor-made for the threat, if it is."""
    if _shrugged_off(power, threat):
        return None
    return next((threat.weak_to[tag] for tag in power.tags if tag in threat.weak_to), None)


def synergy(powers: Sequence[Power], threat: Threat, pairings: Sequence[Pairing]) -> str | None:
    for first, second in permutations((p for p in powers if not _shrugged_off(p, threat)), 2):
        for pairing in pairings:
            if pairing.tags[0] in first.tags and pairing.tags[1] in second.tags:
                return pairing.reason
    return None


def wanted(item: Item | None, foe: Foe) -> bool:
    return isinstance(item, Treasure) and not set(item.tags).isdisjoint(foe.entry.wants)


def is_small_talk(words: str) -> bool:
    """Whether the words hold no threat, insult, flattery or request that a GM should weigh."""
    advice = config_yaml("words/delve/advice")
    cues = [*advice["weighty"], *advice["tones"]["menacing"], *advice["tones"]["rude"]]
    return {stem(word) for word in words_of(words)}.isdisjoint(map(stem, cues))


def ruling(known: Known, draws: Draws) -> Proposal:
    assert known.question
    subject, foe = known.question.subject, known.room.standing_foe
    advice = config_yaml("words/delve/advice")
    said = {stem(word) for word in words_of(known.question.words)}

    def heard(cues: dict[str, list[str]]) -> list[str]:
        return [key for key, words in cues.items() if not said.isdisjoint(map(stem, words))]

    allowed = rulings(known)
    if foe and subject == "trade":
        kind = "trades" if wanted(known.hero.item(known.question.words), foe) else "refuses"
    elif foe and subject == "talk":
        tone = next(iter(heard(advice["tones"])), "plain" if foe.talks else "greeting")
        likely = [reaction for reaction in advice["reactions"][tone] if reaction in allowed]
        kind = draws.pick([r for r in likely if r != "gives" or foe.has_purse], foe.name, foe.talks)
    else:
        otherwise = "story" if subject == "try" else "gain"
        kind = next((effect for effect in heard(advice["ideas"]) if effect in allowed), otherwise)
    return _proposal(kind, advice["reasons"][kind])


def _shrugged_off(power: Power, threat: Threat) -> bool:
    return not set(power.tags).isdisjoint(threat.immune_to)


def _proposal(kind: str, reason: str) -> Proposal:
    return Proposal(kind=kind, reason=reason, source="built-in")

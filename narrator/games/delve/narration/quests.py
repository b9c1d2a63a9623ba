"""Beats for a quest. They are the quest's own lines, so no model tells them."""

from narrator.games.delve.narration.cast import who
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import Undertaking
from narrator.narration.beats import Beat, Cue


def given(known: Known) -> Beat:
    return Beat("quest", (known.quests[-1].entry.text,))


def told(moment: str, known: Known) -> Beat:
    return Beat("quest", (cue(moment, known.quests[-1], hero=who(known.hero)),))


def cue(moment: str, quest: Undertaking, **nouns: object) -> Cue:
    return Cue(moment, nouns, quest.entry.lines, frozenset({quest.entry.kind}))

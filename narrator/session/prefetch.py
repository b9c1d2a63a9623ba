"""The beats that the next command may bring, found by playing it out unseen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice, zip_longest
from typing import Any

from narrator.journal.records import Proposal
from narrator.language.refusal import Refused
from narrator.narration.beats import Beat
from narrator.session.playbook import Playbook, Prediction, beats_of

_MOST_BEATS = 3


def predicted_beats(
    playbook: Playbook[Any, Any, Any], state: Any, proposals: Sequence[Proposal]
) -> list[tuple[Beat, bool]]:
    """Each with whether it tells a result not yet rolled. Every future's first beat comes first."""
    futures = [
        [(beat, likely.rolls) for beat in islice(_played_out(playbook, likely), _MOST_BEATS)]
        for likely in playbook.likely(state, proposals)
    ]
    return [each for beats in zip_longest(*futures) for each in beats if each]


def _played_out(playbook: Playbook[Any, Any, Any], likely: Prediction[Any, Any]) -> Iterator[Beat]:
    state, commands = likely.state, list(likely.commands)
    with suppress(Refused):
        while commands:
            events = playbook.decide(state, commands.pop(0))
            yield from (beat for beat in beats_of(playbook, state, events) if beat.brief)
            state = reduce(playbook.evolve, events, state)
            if likely.stand_ins_follow and not commands:
                commands = [
                    command for command, _ in filter(None, [playbook.automatic(state, brisk=False)])
                ]

"""The beats that are to come, found by playing commands on a copy of the state."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest

from narrator.content.pack import Pack
from narrator.journal.records import Proposal
from narrator.language.refusal import Refused
from narrator.narration.beats import Beat
from narrator.session.definition import C, E, GameDefinition, K, Prediction, S

_MOST_BEATS = 3


def predicted_beats(
    game: GameDefinition[S, K, C, E], pack: Pack, state: S, proposals: Sequence[Proposal]
) -> list[tuple[Beat, bool]]:
    """Each with whether it tells a result not yet rolled. Every future's first beat comes first."""
    futures = [
        [(beat, future.rolls) for beat in islice(_predicted(game, pack, future), _MOST_BEATS)]
        for future in game.turns.predict(state, proposals)
    ]
    return [each for beats in zip_longest(*futures) for each in beats if each]


def _predicted(
    game: GameDefinition[S, K, C, E], pack: Pack, future: Prediction[S, C]
) -> Iterator[Beat]:
    state = future.state
    with suppress(Refused):
        for command in future.commands:
            events = game.engine.decide(state, command, pack)
            yield from (beat for beat in game.beats(state, events) if beat.brief)
            state = game.engine.after(state, events)
        if future.stand_ins_follow:
            yield from automatic_beats(game, pack, state, is_brisk=False)[0]


def automatic_beats(
    game: GameDefinition[S, K, C, E], pack: Pack, state: S, *, is_brisk: bool
) -> tuple[list[Beat], S]:
    """Those of the steps that will follow before a human is asked, and the state by then."""
    beats: list[Beat] = []
    while move := game.turns.automatic(state, pack, is_brisk):
        events = game.engine.decide(state, move[0], pack)
        beats += (beat for beat in game.beats(state, events) if beat.brief)
        state = game.engine.after(state, events)
    return beats, state

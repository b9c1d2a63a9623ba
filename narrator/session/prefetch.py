"""The beats that the next command may bring, found by playing it on a copy of the state."""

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
        [(beat, future.rolls) for beat in islice(_played_out(game, pack, future), _MOST_BEATS)]
        for future in game.turns.predict(state, proposals)
    ]
    return [each for beats in zip_longest(*futures) for each in beats if each]


def _played_out(
    game: GameDefinition[S, K, C, E], pack: Pack, future: Prediction[S, C]
) -> Iterator[Beat]:
    state, commands = future.state, list(future.commands)
    with suppress(Refused):
        while commands:
            events = game.engine.decide(state, commands.pop(0), pack)
            yield from (beat for beat in game.beats(state, events) if beat.brief)
            state = game.engine.after(state, events)
            if future.stand_ins_follow and not commands:
                move = game.turns.automatic(state, pack, False)
                commands = [move[0]] if move else []

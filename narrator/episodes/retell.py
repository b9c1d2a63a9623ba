"""Rewriting a saved game's passages, while its events stay the same."""

from collections import defaultdict
from collections.abc import Iterator

from narrator.journal.history import Record
from narrator.journal.records import FORMAT, Told, Usage
from narrator.narration.beats import Beat
from narrator.narration.memory import recalled
from narrator.publishing.writer import Writer
from narrator.session.timeline import Take, Timeline


def retold(timeline: Timeline, writer: Writer) -> tuple[str, int]:
    """The new save's text, and how many passages are new in it."""
    header = timeline.header.model_copy(update={"format": FORMAT})
    wanted = [each for each in _open_to_retelling(timeline) if each[1].brief or not writer.model]
    takes, beats, answers = zip(*wanted, strict=True) if wanted else ((), (), ())
    passages = writer.write(header.game, beats, f"{header.seed} retold", answers)
    records: dict[int, Record] = {
        at: r for at, r in enumerate(timeline.records) if not isinstance(r, Usage)
    }
    count = 0
    for take, told in zip(takes, passages, strict=True):
        if told.text and (told.source == "model" or not writer.model):
            first, *later = take.records
            records[first], count = told, count + 1
            for at in later:
                del records[at]
    spent = [Usage(**vars(writer.spent))] if writer.spent.requests else []
    setup = []
    if writer.model:
        told_by = {"voice": writer.style.voice, "model": writer.model.settings.name}
        setup.append(timeline.setup.model_copy(update=told_by))
    whole = (header, *records.values(), *spent, *setup)
    return "".join(f"{record.model_dump_json()}\n" for record in whole), count


def _open_to_retelling(timeline: Timeline) -> Iterator[tuple[Take, Beat, list[Told]]]:
    """Yields each passage, except the GM's own and answers, which later plans may rely on.

    Each comes with its beat and the passages that it must agree with, so that names stay the same.
    """
    game = timeline.game
    state = game.engine.blank(timeline.header.seed, timeline.header.rules)
    established: defaultdict[str, list[Told]] = defaultdict(list)
    for entry in timeline.entries:
        beats = game.beats(state, entry.step.events, entry.step.words)
        for take, beat in zip(entry.takes, beats, strict=False):
            told, here = take.told, established[beat.place]
            if told.beat == "room":
                here.clear()
            elif told.question and (told.beat == "answer" or told.source != "built-in"):
                here.append(told)
            if told.beat == beat.kind != "answer" and told.source != "gm":
                brief = beat.brief
                yield take, beat, recalled(here, brief.words) if brief and brief.recalls else []
        state = game.engine.after(state, entry.step.events)

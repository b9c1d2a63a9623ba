"""The built-in narrator: it selects authored lines, and Jinja fills them in."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from narrator.content.entries import Line, Lines
from narrator.content.wording import digest, fill_sentence, read_yaml
from narrator.engine.dice import Draws
from narrator.journal.records import Told
from narrator.prose.beats import NEW_PARAGRAPH, Beat, Cue

Uses = Mapping[str, Sequence[int]]


@cache
def phrasebook(game: str) -> Lines:
    folder = files("narrator.prompts") / game / "phrasebook"
    moments = {moment: lines for f in folder.iterdir() for moment, lines in read_yaml(f).items()}
    return TypeAdapter(Lines).validate_python(moments)


def tell(beat: Beat, general: Lines, uses: Uses, draws: Draws) -> Told:
    sentences: list[str] = []
    used: list[str] = []
    for part in beat.script:
        if isinstance(part, str):
            sentences.append(part)
        elif line := _choose(part, general, uses, used, draws):
            sentences.append(fill_sentence(line.text, **part.nouns))
            used.append(digest(line.text))
    text = " ".join(filter(None, sentences)).replace(f" {NEW_PARAGRAPH} ", NEW_PARAGRAPH).strip()
    return beat.told(text, "gm" if beat.by_gm else "built-in", tuple(used))


def _choose(cue: Cue, general: Lines, uses: Uses, used: list[str], draws: Draws) -> Line | None:
    """Rests the most recently used half, then takes the least used, then the most specific."""
    own = cue.own.get(cue.moment, ())

    def told(line: Line) -> Sequence[int]:
        return uses.get(digest(line.text), ())

    fitting = [
        line
        for line in (*own, *general.get(cue.moment, ()))
        if cue.facts.issuperset(line.when) and digest(line.text) not in used
        if not (told(line) and (line.joke or cue.optional))
    ]
    recent = sorted(filter(told, fitting), key=lambda line: -told(line)[-1])
    resting = recent[: len(fitting) // 2]

    def rank(line: Line) -> tuple[float, ...]:
        specific = (line not in own, -len(line.when))
        return line in resting, len(told(line)), *specific, draws.fraction(line.text)

    return min(fitting, key=rank, default=None)

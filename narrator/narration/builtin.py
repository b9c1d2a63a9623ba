"""The built-in narrator: it selects authored lines and fills them in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from narrator.content.entries import Line, Lines
from narrator.content.lines import BadLine, fill_sentence
from narrator.content.wording import digest, read_yaml
from narrator.dice import Draws
from narrator.journal.records import Told
from narrator.language.veils import Veils
from narrator.language.words import key_words
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Cue

Uses = Mapping[str, Sequence[int]]

_TOPIC_SHARE = 1 / 3  # an entry is about a topic if more than this share of its lines name it


@cache
def phrasebook(game: str) -> Lines:
    folder = files("narrator.prompts") / game / "phrasebook"
    moments = {moment: lines for f in folder.iterdir() for moment, lines in read_yaml(f).items()}
    return TypeAdapter(Lines).validate_python(moments)


def tell(beat: Beat, general: Lines, uses: Uses, draws: Draws, veils: Veils) -> Told:
    sentences: list[str] = []
    used: list[str] = []
    for part in beat.script:
        if isinstance(part, str):
            sentences.append(part if beat.by_gm else veils.drawn_over(part))
            continue
        cue = _veiled(part, veils) if veils else part
        for line in _ranked(cue, general, uses, used, draws):
            try:
                sentence = fill_sentence(line.text, **cue.nouns)
            except BadLine:  # a pack's lines are checked on loading, but a save's are not
                continue
            if not veils.touch(sentence):
                sentences.append(sentence)
                used.append(digest(line.text))
                break
    text = " ".join(filter(None, sentences)).replace(f" {NEW_PARAGRAPH} ", NEW_PARAGRAPH).strip()
    return beat.told(text, "gm" if beat.by_gm else "built-in", tuple(used))


def under_veils(told: Told, beat: Beat | None, game: str, veils: Veils) -> str:
    """Applies veils to an earlier passage. One that is about a veiled topic is told afresh."""
    if veils and beat and told.source != "gm" and _is_about_a_topic(told, beat, veils):
        return tell(beat, phrasebook(game), {}, Draws(told.text), veils).text
    return veils.drawn_over(told.text)


def _is_about_a_topic(told: Told, beat: Beat, veils: Veils) -> bool:
    """Whether the passage may describe a veiled thing without naming it."""
    if told.source == "model":
        return beat.brief is not None and veils.touch(beat.brief.words)
    cues = (part for part in beat.script if isinstance(part, Cue))
    on_topic = (cue for cue in cues if not _veiled(cue, veils).own)
    own = {digest(line.text) for cue in on_topic for line in cue.own.get(cue.moment, ())}
    return not own.isdisjoint(told.lines)


def _veiled(cue: Cue, veils: Veils) -> Cue:
    """Hides a cue's veiled nouns, and drops all of its own lines if it is about a veiled topic."""
    nouns = {name: veils.unnamed(value) for name, value in cue.nouns.items()}
    touching = [veils.touch(line.text) for lines in cue.own.values() for line in lines]
    is_on_topic = nouns != cue.nouns or sum(touching) > len(touching) * _TOPIC_SHARE
    return replace(cue, nouns=nouns, own={} if is_on_topic else cue.own)


def _ranked(cue: Cue, general: Lines, uses: Uses, used: list[str], draws: Draws) -> Iterator[Line]:
    """The fitting lines, best first: not recently used, then least used, then most specific."""
    own = cue.own.get(cue.moment, ())

    def told(line: Line) -> Sequence[int]:
        return uses.get(digest(line.text), ())

    fitting = [
        line
        for line in (*own, *general.get(cue.moment, ()))
        if cue.facts.issuperset(line.when) and digest(line.text) not in used
        if not (told(line) and (line.joke or cue.optional))
        if not cue.changed or cue.changed.isdisjoint(key_words(line.text))
    ]
    recent = sorted(filter(told, fitting), key=lambda line: -told(line)[-1])
    resting = {line.text for line in recent[: len(fitting) // 2]}
    own_texts = {line.text for line in own}

    def rank(line: Line) -> tuple[float, ...]:
        specific = (line.text not in own_texts, -len(line.when))
        return line.text in resting, len(told(line)), *specific, draws.fraction(line.text)

    return iter(sorted(fitting, key=rank))

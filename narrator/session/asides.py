"""Reading `say` and `mark`, which are for the script and no part of the game."""

from collections.abc import Sequence
from typing import Literal, cast

from narrator.journal.records import Aside
from narrator.language.matching import leading
from narrator.language.refusal import Refused
from narrator.language.verbs import split_verb, synonyms
from narrator.language.words import words_of


def mark_in(aside: Aside) -> Literal["chapter", "note", "cut", "resume", "sync"]:
    """`mark cut` is an order, and so is `mark cut: a reason`. `mark cut this bit` is a note."""
    if aside.kind == "chapter":
        return "chapter"
    order = " ".join(words_of(aside.text.partition(":")[0]))
    return cast(Literal["cut", "resume", "sync"], synonyms("session", "marks").get(order, "note"))


def aside_in(line: str, speakers: Sequence[str]) -> Aside | None:
    """`speakers` are the humans, the one whose turn it is first."""
    speaker = speakers[0] if speakers else ""
    named = leading(line, speakers)
    if named and split_verb("session", named[1].lstrip(": "), "asides")[0] == "say":
        speaker, line = named[0], named[1].lstrip(": ")
    elif named:
        return None  # a player may be called Mark
    kind, words = split_verb("session", line, "asides")
    if kind == "say":
        if (named := leading(words, speakers)) and named[1].startswith(":"):
            speaker, words = named[0], named[1].lstrip(": ")
        words = words[1:-1] if words.count('"') == 2 and words[0] == words[-1] == '"' else words
    elif kind == "note" and split_verb("session", words, "asides")[0] == "chapter":
        kind, words = split_verb("session", words, "asides")
    if kind is None:
        return None
    if not words.strip():
        raise Refused("aside_needs_words")
    return Aside.model_validate(
        {"kind": kind, "speaker": speaker if kind == "say" else "", "text": words}
    )

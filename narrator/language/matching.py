"""Finding the name that a player means: by number, in part, or inside a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from narrator.content.wording import config_yaml
from narrator.language.refusal import Refused
from narrator.language.words import key_words, main_words, stem

_NEAR = 0.72
_FRAGMENTS = 2  # any more words make a sentence, whose words must match whole


class Unclear(Refused):
    """Asks which name was meant, or suggests one. `retry` is the line to read if it is agreed."""

    def __init__(
        self,
        reason: str,
        options: Sequence[str],
        retry: str | None = None,
        *,
        is_a_guess: bool = False,
    ) -> None:
        super().__init__(reason, options=options)
        self.is_a_guess = is_a_guess
        self.options = options
        self.retry = retry


def offering(line: str) -> Unclear:
    """Asks whether this exact command was meant."""
    return Unclear("did_you_mean", [f"`{line}`"], line)


def among(text: str, word_list: str) -> bool:
    return text.casefold().strip(" .!") in config_yaml("words/common")[word_list]


def matches(text: str, names: Iterable[str]) -> list[str]:
    """The names that fit best. More than one means that the text is ambiguous."""
    words = {name: key_words(name) for name in names}
    if exact := [name for name in words if name.casefold() == text.casefold()]:
        return exact[:1]
    said = key_words(text)

    def fit(name: str) -> tuple[int, bool]:
        shared = len(set(words[name]).intersection(said))
        return shared, bool(shared) and set(words[name]) == set(said)

    best = max(map(fit, words), default=(0, False))
    if best[0]:
        return [name for name in words if fit(name) == best]
    if not 0 < len(said) <= _FRAGMENTS:
        return []
    parts = main_words(text)
    return [n for n in words if all(any(_begins(p, w) for w in main_words(n)) for p in parts)]


def answers(text: str, names: Iterable[str]) -> list[str]:
    """As `matches`, for a text that is nothing but a name or part of one."""

    def is_in(name: str, part: str) -> bool:
        return any(w.startswith(part) or stem(w) == stem(part) for w in main_words(name))

    said = [word for word in main_words(text) if word != "one"]
    return [name for name in matches(text, names) if all(is_in(name, part) for part in said)]


def pick(
    text: str,
    names: Iterable[str],
    missing: Refused,
    meant: str | None = None,
    numbered: Mapping[int, str] | None = None,
) -> str:
    options = list(dict.fromkeys(names))
    if numbered is not None and text.isdecimal():
        if int(text) in numbered:
            return numbered[int(text)]
        raise missing
    if found := matches(text, options):
        return one_of(found, meant)
    near = near_misses(text, options)
    if meant and meant in near:
        return meant
    raise Unclear("did_you_mean", near) if near else missing


def one_of(names: Sequence[str], meant: str | None) -> str:
    if len(names) == 1:
        return names[0]
    if meant and meant in names:
        return meant
    raise Unclear("which", names)


def near_misses(text: str, names: Sequence[str]) -> list[str]:
    vocabulary = {word for name in names for word in main_words(name)}
    said = main_words(text)
    cutoff = _NEAR if len(said) <= _FRAGMENTS else 0.8
    close = {word for typo in said for word in get_close_matches(typo, vocabulary, 1, cutoff)}
    return [name for name in names if close.intersection(main_words(name))]


def leading(text: str, names: Iterable[str]) -> tuple[str, str] | None:
    """The name that the text starts with, and what follows it."""
    for name in sorted(names, key=len, reverse=True):
        head, rest = text[: len(name)], text[len(name) :]
        if head.casefold() == name.casefold() and not rest[:1].isalnum():
            return name, rest.removeprefix("'s").lstrip(" ,")
    return None


def _begins(part: str, word: str) -> bool:
    return (len(part) > 1 and word.startswith(part)) or (len(part) > 3 and part in word)

"""Topics that the table would rather not hear about."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from narrator.content.nouns import Noun, Series
from narrator.content.wording import Wording, key_words, listed, prompts_yaml, sentences, words_of

LONGEST_TOPIC = 40
MOST_VEILS = 20

_WORDS = Wording("table/veils")
_ENDINGS = r"(?:e|s|es|ed|ing|y|ies|ied|ish|ly|like|lings?)?"
_PLURALS = (("y|ie", "y|ie|ies|ied"), ("fe?|ve", "fe?s?|ves?"))
_LONG_ENOUGH_TO_JOIN = 4
_LONG_ENOUGH_TO_COMPOUND = 6


def topics_in(text: str) -> list[str]:
    text = listed("table/veils", "politeness").sub("", text.casefold())
    parts = (part.strip(" .!\"'") for part in re.split(r",|;| and | or ", text))
    return [part for part in parts if key_words(part)]


def was_drawn_over(text: str) -> bool:
    return _WORDS("drawn") in text


@dataclass(frozen=True)
class Veils:
    topics: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.topics)

    def touch(self, text: str) -> bool:
        """Whether the text has every word of some topic, in any form, or a close relative of it."""
        if not self.topics:
            return False
        said = " ".join(words_of(text))
        return any(all(word.search(said) for word in topic) for topic in self._patterns)

    def drawn_over(self, text: str) -> str:
        """The text without the sentences that touch a topic."""
        if not self.touch(text):
            return text
        kept = [sentence for sentence in sentences(text) if not self.touch(sentence)]
        return " ".join([*kept, _WORDS("drawn")])

    def blanked(self, text: str) -> str:
        """For the engine's own lines, which cannot do without a sentence."""
        if not self.touch(text):
            return text
        words = [word for topic in self._patterns for word in topic]

        def blank(found: re.Match[str]) -> str:
            plain = " ".join(words_of(found[0]))
            return _WORDS("blank") if any(word.search(plain) for word in words) else found[0]

        return re.sub(r"[^\W_]+", blank, text)

    def unnamed(self, value: object) -> object:
        """A noun for a line, or one to stand for it."""
        if isinstance(value, Series):
            return Series(_WORDS("a") if self.touch(each) else each for each in value)
        if isinstance(value, Noun) and self.touch(f"{value.name} {value.short}"):
            words = {"name": _WORDS("a"), "a": _WORDS("a"), "short": _WORDS("the")}
            return replace(value, **words, the=_WORDS("the"), plural=False, rests=_WORDS("rests"))
        return value

    @cached_property
    def _patterns(self) -> list[list[re.Pattern[str]]]:
        return [[_pattern(word) for word in key_words(topic)] for topic in self.topics]


def _pattern(word: str) -> re.Pattern[str]:
    kin = {word}
    for group in prompts_yaml("table/veils")["kin"]:
        if any(re.fullmatch(_forms(name), word) for name in group["topics"]):
            kin.update(group["topics"], group["also"])
    forms = list(map(_forms, sorted(kin)))
    if len(word) >= _LONG_ENOUGH_TO_JOIN:  # as in "campfire" and "firelight"
        forms += [rf"\w{{3,}}{word}s?", rf"{word}\w{{3,}}"]
    return re.compile(rf"\b(?:{'|'.join(forms)})\b")


def _forms(word: str) -> str:
    if not word.isascii():  # endings are English, and some scripts put no space between words
        return rf"\w*{re.escape(word)}\w*"
    root = re.sub(r"(?<=\w{4})(?:ing|ed|ie|y|e)$|(?<=x|z)e$", "", word)
    root = re.sub(r"(?<=\w\w)([bdgmnpt])\1$", r"\1", root)
    endings = rf"{root[-1]}(?:ed|ing|y)|d|{_ENDINGS}"
    forms = [rf"{root}\w*" if len(root) >= _LONG_ENOUGH_TO_COMPOUND else f"{root}(?:{endings})"]
    for ending, others in _PLURALS:
        if found := re.fullmatch(rf"(\w{{3,}}?)(?:{ending})", word):
            forms.append(f"{found[1]}(?:{others})")
    return "|".join(forms)

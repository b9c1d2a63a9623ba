"""Cheap, local checks on a model's passage. They see the brief, and so no secret."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from narrator.content.wording import config_yaml
from narrator.language import lexicon
from narrator.language.grammar import word_set
from narrator.language.words import key_words, stem, words_of
from narrator.narration.beats import Brief, Result
from narrator.narration.claims import claims, form_faults, hints_at, pattern, says
from narrator.narration.read_back import Fault

_LONGEST_WORD = 12  # letters, on average
_ENOUGH_TO_TELL = 8  # words, whether a passage is English
_ECHO = 9  # words in a row
_PART_OF_A_WORD = 4  # letters, as "bath" is of "bathtub"
_QUOTE = r'["\u201c\u201d]'
# Perhaps after a speaker's name. A quote mark inside must open, unlike that in `"Go," he says`.
_WRAPPED = re.compile(
    rf"(?:[A-Z][\w'-]*(?: [A-Z][\w'-]*){{0,3}}: )?"
    rf'{_QUOTE}([^"\u201c\u201d]*(?:(?<= ){_QUOTE}.*)?){_QUOTE}'
)
_SPEECH_TAG = re.compile(r'[,!?]["\u201d] s?he \w')


def unwrapped(text: str, brief: Brief) -> str:
    """Removes quotes around a whole passage, which the checks would otherwise skip as speech."""
    found = _WRAPPED.fullmatch(re.sub(f"{_QUOTE} {_QUOTE}", " ", text))
    return found[1] if found and not brief.conversation else text


def faults(
    text: str, brief: Brief, words: int, instructions: str = "", recent: Sequence[str] = ()
) -> Iterator[Fault]:
    """`words` is the length that was asked for."""
    most_words = words * 3 // 2 + 10
    if len(text) > most_words * _LONGEST_WORD:  # the checks run outside the deadline
        yield Fault("length")
    elif _is_foreign(text, brief):
        yield Fault("language")
    else:
        yield from map(Fault, form_faults(text, most_words, spoken=brief.spoken))
        yield from map(Fault, _slips(text, brief, instructions, recent))
        if missing := unnamed(text, brief):
            yield Fault("omitted", ", ".join(missing))


def _is_foreign(text: str, brief: Brief) -> bool:
    said = set(words_of(text)).difference(words_of(brief.words))
    english = [word for word in said if word in word_set("little_word") or lexicon.entries(word)]
    is_unspaced = sum(character > "\u2e7f" for character in text) * 2 > len(text)
    return is_unspaced or (len(said) >= _ENOUGH_TO_TELL and len(english) * 2 < len(said))


def _slips(text: str, brief: Brief, instructions: str, recent: Sequence[str]) -> Iterator[str]:
    if not re.search(r"""[.!?\u2026]["'\u201d\u2019)]*$""", text):
        yield "unfinished"
    if brief.spoken and _SPEECH_TAG.search(text):
        yield "chatter"
    if _runs(text) & _runs(instructions) or _recites_the_result(text, brief):
        yield "echo"
    if repeats(text, recent):
        yield "repeat"
    if not brief.spoken and _speaks_for_a_hero(text, brief):
        yield "agency"
    if any(amount != (brief.result.damage if brief.result else 0) for amount in _damage(text)):
        yield "number"
    if hints_at(brief.untouched, re.sub(_QUOTE, "", text), brief.words):  # even in speech
        yield "hint"
    if brief.result and _contradicts(text, brief.result, brief.players_words):
        yield "outcome"


def repeats(text: str, recent: Sequence[str]) -> bool:
    runs = _runs(text)
    return any(len(runs & _runs(passage)) * 2 > len(runs) for passage in recent)


def unnamed(text: str, brief: Brief) -> list[str]:
    return [name for name in brief.must_name if not _is_named(name, brief.must_name, text)]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = words_of(text)
    return {tuple(words[at : at + _ECHO]) for at in range(len(words) - _ECHO + 1)}


def _recites_the_result(text: str, brief: Brief) -> bool:
    meaning = str(brief.facts.get("result") or brief.facts.get("response") or "")
    return bool(meaning) and meaning.casefold().rstrip(".") in text.casefold()


def _is_named(name: str, among: Sequence[str], text: str) -> bool:
    """Whether the text has a word unique to this name, or a part or synonym of its last word."""
    own = key_words(name)
    theirs = {word for other in among if other != name for word in key_words(other)}
    said = {stem(word) for word in words_of(text)} - (theirs - set(own[-1:]))
    if not own or said.intersection(_synonyms(own[-1]).union(own)):
        return True
    heads = (own[-1], words_of(name)[-1])  # "whetstone" ends with "stone", but its stem does not
    parts = (word for word in said if len(word) >= _PART_OF_A_WORD)
    return any(h.startswith(p) or h.endswith(p) or p.endswith(h) for p in parts for h in heads)


@cache
def _synonyms(word: str) -> frozenset[str]:
    groups = (key_words(line) for line in config_yaml("words/synonyms"))
    return frozenset(each for group in groups if word in group for each in group)


def _damage(text: str) -> Iterator[int]:
    in_words, harm = config_yaml("words/checks")["amounts"], pattern("harm").pattern
    amount = rf"\b(\d{{1,6}}|{'|'.join(in_words)})\b"
    between = r"more|whole|full|points?(?:' worth)? of(?: \w+)?|of (?:\w+|\w+'s)"
    before = rf"{amount} (?:(?:{between}) )?{harm}"
    after = rf"{harm}(?: \w+)?(?:: ?-?| by | to | is | -){amount}"
    for found in re.findall(f"{before}|{after}", text.lower()):
        words = "".join(found)
        yield int(in_words.get(words, words))


def _speaks_for_a_hero(text: str, brief: Brief) -> bool:
    """Repeating what the player said is no fault, so given such words a hero may speak."""
    parts = (part for hero in brief.heroes for part in (hero, *hero.split()[-1:]))
    names, verbs = "|".join(map(re.escape, ("you", *parts))), pattern("speaking").pattern
    ways = [rf"(?<!\w)(?:{names}): [\"\u201c]?(?:I|We)\b"]
    if not brief.hero_may_speak:
        ways += [rf"(?<!\w)(?:{names})(?: \w+ly)? {verbs}", rf"[\"\u201d] {verbs} (?:{names})\b"]
    return re.search("|".join(ways), text, re.IGNORECASE) is not None


def _contradicts(text: str, result: Result, players_words: str) -> bool:
    lists = config_yaml("words/checks")
    needed = lists["always"].get(result.outcome)
    if needed and not any(says(claim, text) for claim in needed):
        return True
    # With the damage stated, whatever is unscathed must be something other than the hero.
    ruled_out = set(lists["never"][result.outcome]) - ({"unhurt"} if any(_damage(text)) else set())
    return any(claims(claim, text, f"{result.threat} {players_words}") for claim in ruled_out)

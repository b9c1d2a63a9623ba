"""Commands about the telling and not the game: retake, edit, why, veil and usage."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from narrator.content.wording import Wording
from narrator.journal.records import Veiled
from narrator.language.grammar import Phrase
from narrator.language.refusal import Refused
from narrator.language.spelling import spelt
from narrator.language.topics import forms, topics_in, words_in
from narrator.language.veils import LONGEST_TOPIC, MOST_VEILS, Veils
from narrator.language.verbs import split_verb
from narrator.narration.model import Draft
from narrator.session.recorder import Recorder
from narrator.session.reply import Block, shown, table

_WORDS = Wording("messages/narration")
_IN_SIGHT = 3  # passages
_LISTED = 10
_EXCERPT = 90
_WHY = re.compile(r"(?i)((?:proposal|advice)? ?[0-9]{0,9})\?*")


@dataclass(frozen=True)
class Caller:
    seat: str | None
    """None for the one keyboard."""
    gms: Sequence[str]
    humans: Sequence[str]
    veiled_by: dict[str, str]
    """Who asked for each topic. It is never saved or shown."""

    @property
    def is_gm(self) -> bool:
        return self.seat is None or self.seat in self.gms


def is_a_deed(line: str) -> bool:
    """Whether a line only begins like one of these commands, or like `mark`: "veil my face"."""
    verbs = (split_verb("session", line, group) for group in ("verbs", "asides"))
    if not any((verb and " " in rest) or verb == "veil" for verb, rest in verbs) or ":" in line:
        return False
    return Phrase(spelt(line)).is_a("not_a_direction")


def hear(recorder: Recorder, line: str, caller: Caller) -> bool:
    """Returns whether the line was one of these commands."""
    verb, rest = split_verb("session", line)
    if verb == "why" and (about := _WHY.fullmatch(rest)):
        recorder.output.show(*_why(recorder, about[1]))
    elif verb in _PAGES and not rest.strip("?"):
        recorder.output.show(*_PAGES[verb](recorder))
    elif verb in ("retake", "edit"):
        if not caller.is_gm:
            raise Refused("not_yours", seats=caller.gms)
        (_retake if verb == "retake" else _edit)(recorder, rest)
    elif verb in ("veil", "unveil"):
        (_veil if verb == "veil" else _unveil)(recorder, rest, caller)
    else:
        return False
    return True


def _info(key: str, **values: object) -> Block:
    return Block(kind="info", text=_WORDS(key, **values))


def _places(recorder: Recorder) -> list[int]:
    """Of the passages that were shown. A player counts these from 1."""
    return [place for place, told in enumerate(recorder.history.passages) if told.text]


def _chosen(recorder: Recorder, text: str) -> tuple[int, str]:
    """The passage meant by `12: words`, `12` or `words`, and the words."""
    places = _places(recorder)
    numbered = re.fullmatch(r"([0-9]{1,9})(?: ?: ?(.*)|( .*))?", text)
    if numbered is None:
        return places[-1], text.removeprefix(":").strip()
    if numbered[3]:
        raise Refused("number_or_words", number=numbered[1])
    if not 1 <= int(numbered[1]) <= len(places):
        raise Refused("no_such_passage", most=len(places))
    return places[int(numbered[1]) - 1], numbered[2] or ""


def _retake(recorder: Recorder, text: str) -> None:
    place, note = _chosen(recorder, text)
    if place not in recorder.history.origins:
        raise Refused("too_long_ago")
    before = recorder.history.passages[place]
    if not _told_again(recorder, place, note):
        raise Refused("gms_own_words")
    told = recorder.history.passages[place]
    if told.source != "model" and (note or told.text == before.text):
        recorder.output.show(_info("no_other_way" if told.text == before.text else "note_unread"))


def _told_again(recorder: Recorder, place: int, note: str = "") -> bool:
    beat = next(iter(recorder.beats_from(recorder.history.origins[place])), None)
    if beat is None or beat.by_gm:  # another release may have told a step in more beats
        return False
    told, before = recorder.narrators.tell(beat, place, note), recorder.history.passages[place]
    if not told.text:  # its lines are used up, and the passage must keep its number
        told = before.model_copy(update={"text": recorder.narrators.veils.drawn_over(before.text)})
    recorder.tell(told.model_copy(update={"replaces": place}))
    return True


def _edit(recorder: Recorder, text: str) -> None:
    place, words = _chosen(recorder, text)
    told = recorder.history.passages[place]
    if not text:
        return recorder.output.show(*_passages(recorder))
    number = _places(recorder).index(place) + 1
    if not words:
        return recorder.show(shown(told), _info("how_to_edit", number=number))
    changes = {"text": words, "source": "gm", "lines": (), "replaces": place}
    recorder.tell(told.model_copy(update=changes))
    return recorder.output.show(_info("edited", number=number))


def _veil(recorder: Recorder, text: str, caller: Caller) -> None:
    topics, narrators = topics_in(text, caller.humans), recorder.narrators
    if text and not topics:
        raise Refused("name_a_topic")
    if any(len(topic) > LONGEST_TOPIC for topic in topics):
        raise Refused("topic_length", most=LONGEST_TOPIC)
    if len({*topics, *narrators.veils.topics}) > MOST_VEILS:
        raise Refused("too_many_veils", most=MOST_VEILS)
    for topic in topics:
        recorder.keep(Veiled(topic=topic))
        # Of two seats that ask for one topic, neither may lift it alone.
        is_first = caller.veiled_by.setdefault(topic, caller.seat or "") == caller.seat
        caller.veiled_by[topic] = caller.seat if caller.seat and is_first else ""
    hidden = (Veils(tuple(topics)) if topics else narrators.veils).hidden
    recorder.output.show(_info("veils", topics=narrators.veils.topics, hidden=hidden))
    places = _places(recorder)[-_IN_SIGHT:] if topics else []
    for place in (place for place in places if place in recorder.history.origins):
        told = recorder.history.passages[place]
        # The GM's edit stands, unless it is the trouble.
        if narrators.veils.touch(told.text) or (place == places[-1] and told.source != "gm"):
            _told_again(recorder, place)


def _unveil(recorder: Recorder, text: str, caller: Caller) -> None:
    """Lifts just the words that are named, so `unveil spiders` leaves the snakes of one topic."""
    named = [forms(word) for topic in topics_in(text, caller.humans) for word in words_in(topic)]
    lifted, veiled = frozenset().union(*named), list(recorder.history.veils)
    words = {topic: words_in(topic) or [topic] for topic in veiled}
    left = {topic: [w for w in words[topic] if lifted.isdisjoint(forms(w))] for topic in veiled}
    changed = [topic for topic in veiled if left[topic] != words[topic] or topic == text.casefold()]
    if not changed:
        raise Refused("not_veiled", topics=veiled)
    if not (caller.is_gm or all(caller.veiled_by.get(t) == caller.seat for t in changed)):
        raise Refused("not_your_veil")
    for topic in changed:
        asked_by = caller.veiled_by.pop(topic, "")
        recorder.keep(Veiled(topic=topic, lifted=True))
        if left[topic] and topic != text.casefold():
            recorder.keep(Veiled(topic=" ".join(left[topic])))
            caller.veiled_by[" ".join(left[topic])] = asked_by
    recorder.output.show(_info("veils", topics=recorder.narrators.veils.topics, hidden={}))


def _passages(recorder: Recorder) -> list[Block]:
    rows = [
        [str(number), _WORDS("excerpt", told=recorder.history.passages[place], most=_EXCERPT)]
        for number, place in list(enumerate(_places(recorder), 1))[-_LISTED:]
    ]
    return [table(rows).under(recorder.narrators.veils), _info("how_to_edit", number=rows[-1][0])]


def _why(recorder: Recorder, about: str) -> list[Block]:
    """`about` is a passage's number, or `proposal` with a count back. The latest is the default."""
    advice, back = recorder.narrators.advice, int(re.sub(r"\D", "", about) or 1)
    if about[:1].isalpha():
        if not 1 <= back <= len(advice):
            return [_info("why_no_proposal")]
        made = advice[-back]
        verdict = _info(f"why_advice_{made.trouble or 'given'}", proposals=made.proposals)
        return [*_drafts(made.drafts, recorder, is_advice=True), verdict]
    place = _chosen(recorder, about)[0]
    told, working = recorder.history.passages[place], recorder.narrators.provenance.get(place)
    if told.source == "gm" or working is None or working.told.text != told.text:
        return [_info("why_gm" if told.source == "gm" else "why_forgotten", told=told)]
    verdict = _info(f"why_{working.trouble or 'told'}", told=told)
    return [*_drafts(working.drafts, recorder, is_advice=False), verdict]


def _drafts(drafts: Sequence[Draft], recorder: Recorder, *, is_advice: bool) -> list[Block]:
    blocks = [_info("system", request=draft.request) for draft in drafts[:1]]
    for number, draft in enumerate(drafts, 1):
        blocks.append(_info("draft", number=number, draft=draft, is_advice=is_advice))
    return [block.under(recorder.narrators.veils) for block in blocks]


def _usage(recorder: Recorder) -> list[Block]:
    recorder.narrators.save_usage()
    history, model = recorder.history, recorder.narrators.model
    sources = [told.source for told in history.passages if told.text]
    counts = {"passages": len(sources), "by_model": sources.count("model")}
    return [_info("usage", usage=history.usage, settings=model and model.settings, **counts)]


_PAGES: dict[str | None, Callable[[Recorder], list[Block]]] = {
    "usage": _usage,
    "passages": _passages,
}

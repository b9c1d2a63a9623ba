"""Commands about the telling and not the game: retake, edit, why, veil and usage."""

import re
from collections.abc import Callable

from narrator.content.wording import Wording
from narrator.journal.records import Veiled
from narrator.language.refusal import Refused
from narrator.language.topics import forms, topics_in, words_in
from narrator.language.veils import LONGEST_TOPIC, MOST_VEILS, Veils
from narrator.language.verbs import split_verb
from narrator.narration.model import FAULTS
from narrator.session.recorder import Teller
from narrator.session.reply import Block, shown, table

_WORDS = Wording("messages/narration")
_IN_SIGHT = 3  # passages
_LISTED = 10
_EXCERPT = 90


def hear(teller: Teller, line: str) -> bool:
    """Returns whether the line was one of these."""
    verb, rest = split_verb("session", line)
    if verb in _PAGES and not rest.strip("?"):
        teller.show_as_is(*_PAGES[verb](teller))
    elif verb in _CHANGES:
        _CHANGES[verb](teller, rest)
    else:
        return False
    return True


def _info(key: str, **values: object) -> Block:
    return Block(kind="info", text=_WORDS(key, **values))


def _places(teller: Teller) -> list[int]:
    """Of the passages that were shown. A player counts these from 1."""
    return [place for place, told in enumerate(teller.history.passages) if told.text]


def _chosen(teller: Teller, text: str) -> tuple[int, str]:
    """The passage meant by `12: words`, `12` or `words`, and the words."""
    places = _places(teller)
    numbered = re.fullmatch(r"([0-9]{1,9})(?: ?: ?(.*)|( .*))?", text)
    if numbered is None:
        return places[-1], text.removeprefix(":").strip()
    if numbered[3]:
        raise Refused("number_or_words", number=numbered[1])
    if not 1 <= int(numbered[1]) <= len(places):
        raise Refused("no_such_passage", most=len(places))
    return places[int(numbered[1]) - 1], numbered[2] or ""


def _retake(teller: Teller, text: str) -> None:
    place, note = _chosen(teller, text)
    if place not in teller.history.origins:
        raise Refused("too_long_ago")
    before = teller.history.passages[place]
    if not _told_again(teller, place, note):
        raise Refused("gms_own_words")
    told = teller.history.passages[place]
    if told.source != "model" and (note or told.text == before.text):
        teller.show_as_is(_info("no_other_way" if told.text == before.text else "note_unread"))


def _told_again(teller: Teller, place: int, note: str = "") -> bool:
    beat = next(iter(teller.beats_from(teller.history.origins[place])), None)
    if beat is None or beat.by_gm:  # another release may have told a step in more beats
        return False
    told, before = teller.narrators.tell(beat, place, note), teller.history.passages[place]
    if not told.text:  # its lines are used up, and the passage must keep its number
        told = before.model_copy(update={"text": teller.narrators.veils.drawn_over(before.text)})
    teller.tell(told.model_copy(update={"replaces": place}))
    return True


def _edit(teller: Teller, text: str) -> None:
    place, words = _chosen(teller, text)
    told = teller.history.passages[place]
    if not text:
        return teller.show_as_is(*_passages(teller))
    number = _places(teller).index(place) + 1
    if not words:
        return teller.show(shown(told), _info("how_to_edit", number=number))
    changes = {"text": words, "source": "gm", "lines": (), "replaces": place}
    teller.tell(told.model_copy(update=changes))
    return teller.show_as_is(_info("edited", number=number))


def _veil(teller: Teller, text: str) -> None:
    topics, narrators = topics_in(text, teller.names), teller.narrators
    if text and not topics:
        raise Refused("name_a_topic")
    if any(len(topic) > LONGEST_TOPIC for topic in topics):
        raise Refused("topic_length", most=LONGEST_TOPIC)
    if len({*topics, *narrators.veils.topics}) > MOST_VEILS:
        raise Refused("too_many_veils", most=MOST_VEILS)
    for topic in topics:
        teller.keep(Veiled(topic=topic))
    hidden = (Veils(tuple(topics)) if topics else narrators.veils).hidden
    teller.show_as_is(_info("veils", topics=narrators.veils.topics, hidden=hidden))
    places = _places(teller)[-_IN_SIGHT:] if topics else []
    for place in (place for place in places if place in teller.history.origins):
        told = teller.history.passages[place]
        # The GM's edit stands, unless it is the trouble.
        if narrators.veils.touch(told.text) or (place == places[-1] and told.source != "gm"):
            _told_again(teller, place)


def _unveil(teller: Teller, text: str) -> None:
    """Lifts just the words that are named, so `unveil spiders` leaves the snakes of one topic."""
    named = [forms(word) for topic in topics_in(text, teller.names) for word in words_in(topic)]
    lifted, veiled = frozenset().union(*named), list(teller.history.veils)
    words = {topic: words_in(topic) or [topic] for topic in veiled}
    left = {topic: [w for w in words[topic] if lifted.isdisjoint(forms(w))] for topic in veiled}
    changed = [topic for topic in veiled if left[topic] != words[topic] or topic == text.casefold()]
    if not changed:
        raise Refused("not_veiled", topics=veiled)
    for topic in changed:
        teller.keep(Veiled(topic=topic, lifted=True))
        if left[topic] and topic != text.casefold():
            teller.keep(Veiled(topic=" ".join(left[topic])))
    teller.show_as_is(_info("veils", topics=teller.narrators.veils.topics, hidden={}))


def _passages(teller: Teller) -> list[Block]:
    rows = [
        [str(number), _WORDS("excerpt", told=teller.history.passages[place], most=_EXCERPT)]
        for number, place in list(enumerate(_places(teller), 1))[-_LISTED:]
    ]
    return [table(rows).under(teller.narrators.veils), _info("how_to_edit", number=rows[-1][0])]


def _why(teller: Teller) -> list[Block]:
    place, veils = _places(teller)[-1], teller.narrators.veils
    told, working = teller.history.passages[place], teller.narrators.workings.get(place)
    if told.source == "gm" or working is None or working.told.text != told.text:
        return [_info("why_gm" if told.source == "gm" else "why_forgotten", told=told)]
    blocks = [_info("system", request=draft.request) for draft in working.drafts[:1]]
    for number, draft in enumerate(working.drafts, 1):
        faults = [FAULTS(fault) for fault in draft.faults]
        blocks.append(_info("draft", number=number, draft=draft, faults=faults))
    verdict = _info(f"why_{working.trouble or 'told'}", told=told)
    return [*(block.under(veils) for block in blocks), verdict]


def _usage(teller: Teller) -> list[Block]:
    teller.narrators.settle_up()
    history, model = teller.history, teller.narrators.model
    sources = [told.source for told in history.passages if told.text]
    counts = {"passages": len(sources), "by_model": sources.count("model")}
    return [_info("usage", usage=history.usage, settings=model and model.settings, **counts)]


_PAGES: dict[str | None, Callable[[Teller], list[Block]]] = {
    "why": _why,
    "usage": _usage,
    "passages": _passages,
}
_CHANGES: dict[str | None, Callable[[Teller, str], None]] = {
    "retake": _retake,
    "edit": _edit,
    "veil": _veil,
    "unveil": _unveil,
}

"""Checks on a pack's entries beyond their types, such as unknown tags and bad placeholders."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from narrator.content import entries
from narrator.content.cards import Card, Character, Dare, Prop, Retort
from narrator.content.documents import Place, nearest
from narrator.content.entries import (
    Entry,
    Frozen,
    Invitation,
    Line,
    Look,
    Monster,
    Named,
    Pairing,
    Threat,
    Treasure,
)
from narrator.content.lines import BadLine, fill_sentence
from narrator.content.nouns import noun, person
from narrator.content.wording import config_yaml

Fault = tuple[Place, str, Mapping[str, object]]

_FACTS = (
    "narrow", "crushing", "boss", "helped", "bonus", "again", "trap", "fight", "spell", "gear",
    "aggressive", "passive", "alive", "lifeless", "item", "wounded", "robbed", "boss_beaten",
    "quest_won", "fallen",
)  # fmt: skip


@dataclass(frozen=True)
class Vocabulary:
    tags: Collection[str]
    goods: Collection[str]
    themes: Collection[str]


def faults(kind: str, entry: Frozen, words: Vocabulary) -> Iterator[Fault]:
    if isinstance(entry, Entry):
        yield from _entry(kind, entry, words)
    match entry:
        case Pairing():
            yield from _known(("tags",), "tag", entry.tags, words.tags)
        case Threat():
            yield from _known(("weak_to",), "tag", entry.weak_to, words.tags)
            yield from _known(("immune_to",), "tag", entry.immune_to, words.tags)
            if isinstance(entry, Monster):
                yield from _known(("wants",), "good", entry.wants, words.goods)
        case Look():
            yield from _known(("goods",), "good", entry.goods, words.goods)
        case entries.Place():
            yield from invitation(entry.invites)
        case Dare():
            yield from _dare((), entry, "item" if entry.about == "item" else "who")
        case Retort():
            for at, line in enumerate(entry.answers):
                yield from _line(("answers", at), line, ["item", "obstacle"], words)
        case Card():
            yield from _card(entry, words)
        case Character():
            for at, dare in enumerate(entry.dares):
                yield from _dare(("dares", at), dare, "who")
            for field in ("gifts", "belongings", "minions"):
                for at, prop in enumerate(getattr(entry, field)):
                    yield from _within((field, at), _prop(field, prop, words))


def invitation(invites: Invitation | None) -> Iterator[Fault]:
    if invites:
        yield from _template(("invites", "answer"), invites.answer, ["hero"])


def _entry(kind: str, entry: Entry, words: Vocabulary) -> Iterator[Fault]:
    if isinstance(entry, Treasure):
        yield from _known(("tags",), "good", entry.tags, words.goods)
    else:
        yield from _known(("tags",), "tag", entry.tags, words.tags)
    if entry.theme:
        yield from _known(("theme",), "theme", [entry.theme], words.themes)
    if "{{" in entry.text:
        yield ("text",), "text_is_plain", {}
    moments = config_yaml("defaults/moments").get(kind, {})
    yield from _known(("lines",), "moment", entry.lines, moments)
    for moment in entry.lines.keys() & moments.keys():
        for at, line in enumerate(entry.lines[moment]):
            # An "agrees" line may name the item only if it is limited to plans that use one.
            nouns = moments[moment] if moment != "agrees" or "item" in line.when else []
            yield from _line(("lines", moment, at), line, nouns, words)


def _card(card: Card, words: Vocabulary) -> Iterator[Fault]:
    yield from _within(("item",), _prop("item", card.item, words))
    for knack, way in card.ways.items():
        for field, text in way:
            yield from _template(("ways", knack, field), text, ["item", "obstacle"])
    for at, dare in enumerate(card.dares):
        yield from _dare(("dares", at), dare, "item" if dare.about == "item" else "who")
    if card.lock and card.lock.fetch:
        yield from _template(("lock", "fetch"), card.lock.fetch, ["item", "obstacle"])
        if not re.search(r"(?i)\bkeys?\b", card.lock.fetch):
            yield ("lock", "fetch"), "fetch_no_key", {}


def _prop(kind: str, prop: Prop, words: Vocabulary) -> Iterator[Fault]:
    yield from _entry(kind, prop, words)
    for knack, text in prop.uses.items():
        yield from _template(("uses", knack), text, ["item", "obstacle"])
    for at, dare in enumerate(prop.dares):
        yield from _dare(("dares", at), dare, "item")


def _dare(place: Place, dare: Dare, subject: str) -> Iterator[Fault]:
    yield from _known((*place, "when"), "fact", dare.when, ("alive", "lifeless"))
    for field in ("ask", "answer", "met"):
        yield from _template((*place, field), getattr(dare, field), [subject, "obstacle"])


def _line(place: Place, line: Line, nouns: list[str], words: Vocabulary) -> Iterator[Fault]:
    yield from _known((*place, "when"), "fact", line.when, (*_FACTS, *words.tags))
    yield from _template((*place, "text"), line.text, nouns)


@cache
def _samples() -> tuple[object, object]:
    return person("Ann", "she"), noun(Named(name="jug", text=""))


def _template(place: Place, text: str, nouns: list[str]) -> Iterator[Fault]:
    someone, something = _samples()
    samples = {name: someone if name in ("hero", "who", "subject") else something for name in nouns}
    room = {"room": "the hall"} if "room" in nouns else {}
    try:
        fill_sentence(text, **(samples | room))
    except BadLine as fault:
        yield place, fault.problem, fault.details
    if any(re.search(rf"(?<!\{{)\{{ ?{name}\b", text) for name in nouns):
        yield place, "single_braces", {}


def _known(
    place: Place, what: str, given: Collection[str], known: Collection[str]
) -> Iterator[Fault]:
    for at, word in enumerate(given):
        if word not in known:
            step = word if isinstance(given, Mapping) else at
            near = nearest(word, known)
            details = {"what": what, "given": word, "near": near, "known": list(known)}
            yield (*place, step), "unknown", details


def _within(place: Place, found: Iterator[Fault]) -> Iterator[Fault]:
    return (((*place, *inner), problem, details) for inner, problem, details in found)

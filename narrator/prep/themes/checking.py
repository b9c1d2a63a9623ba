"""Whether a model's names and entries are fit for a pack."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from narrator.content import lint
from narrator.content.user_packs import faults_in
from narrator.content.wording import one_line
from narrator.language.veils import Veils
from narrator.language.words import main_words
from narrator.prep.themes import forms
from narrator.prep.themes.asking import FAULTS, Fields, Reading

_LONGEST_NAME = 50
_LONGEST_TEXT = 500
_MOST_LISTED = 8
_DEEPEST = 5
_ARTICLE = re.compile(r"(?i)^(?:an?|the|some) ")
_NAME = re.compile(r"[^\W\d_][\w '\u2019.,&!?-]*")


def as_yaml(data: Mapping[str, Any]) -> str:
    return yaml.safe_dump(dict(data), sort_keys=False, allow_unicode=True, width=96)


def plain(name: str) -> str:
    """What two names share if a player could not tell them apart."""
    return " ".join(main_words(name))


@dataclass(frozen=True)
class Checker:
    words: lint.Vocabulary
    veils: Veils
    taken: Collection[str]
    """The `plain` names in use. An entry with one of them would replace the entry that has it."""

    def names(self, counts: Mapping[str, int], titled: Collection[str], reply: Fields) -> Reading:
        """The usable names of each list. Only those in a `titled` list keep their articles."""
        lists: dict[str, list[str]] = {}
        seen, faults = set[str](), []
        for key, count in counts.items():
            given, lists[key] = reply.get(key), []
            for each in given if isinstance(given, list) else [given] if given else []:
                name = one_line(each) if isinstance(each, str) else ""
                name = name if key in titled else _ARTICLE.sub("", name)
                if fault := self._name_fault(name, seen):
                    faults.append(fault)
                elif len(lists[key]) < count:
                    lists[key].append(name)
                    seen.add(plain(name))
        short = {key: count for key, count in counts.items() if len(lists[key]) < count}
        return lists, FAULTS("too_few", short=short, faults=faults[:3]) if short else ""

    def entry(self, kind: str, schema: forms.Schema, given: Fields, reply: Fields) -> Reading:
        """The entry that a reply makes with the fields that were `given`, or else its fault."""
        written = forms.taken(schema, reply)
        if fault := next(self._faults(schema, written), ""):
            return {}, fault
        entry = _joined(given, forms.with_placeholders(written))
        if any(map(forms.has_a_mark, forms.texts_in(entry))):
            return {}, FAULTS("stray_mark")
        problems = faults_in(Path(kind), as_yaml({kind: [entry]}), self.words)
        # Each begins with a file and a line, which would mean nothing to the model.
        fault = " ".join(problem.partition(": ")[2] for problem in problems[:3])
        return ({}, fault) if fault else (entry, "")

    def _faults(self, schema: forms.Schema, written: Fields) -> Iterator[str]:
        if _is_oversized(written):
            yield FAULTS("too_many", most=_MOST_LISTED)
        for text in forms.texts_in(written):
            if "{" in text or "}" in text:
                yield FAULTS("braces")
            if len(text) > _LONGEST_TEXT:
                yield FAULTS("too_long", most=_LONGEST_TEXT)
            if self.veils.touch(text):
                yield FAULTS("veiled")
        yield from self._essentials(schema, written)

    def _essentials(self, schema: forms.Schema, written: Any) -> Iterator[str]:
        """Checks the name and text of an entry and its parts, which a pack would make up."""
        for key, shape in schema["properties"].items():
            value = written.get(key)
            if key in ("name", "text") and not isinstance(value, str):
                yield FAULTS("missing", name=key)
            elif key == "name":
                yield from filter(None, [self._name_fault(value, ())])
            elif "text" in shape.get("properties", ()):
                if isinstance(value, dict):
                    yield from self._essentials(shape, value)
                else:
                    yield FAULTS("missing", name=key)

    def _name_fault(self, name: str, seen: Collection[str]) -> str:
        if len(name) > _LONGEST_NAME or not (_NAME.fullmatch(name) and plain(name)):
            return FAULTS("not_a_name", most=_LONGEST_NAME)
        if self.veils.touch(name):
            return FAULTS("veiled")
        is_taken = plain(name) in self.taken or plain(name) in seen
        return FAULTS("name_taken", name=name) if is_taken else ""


def _is_oversized(value: Any, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    is_long = depth > 0 and len(value) > _MOST_LISTED
    return is_long or depth > _DEEPEST or any(_is_oversized(each, depth + 1) for each in inner)


def _joined(given: Fields, written: Fields) -> Fields:
    both = {k: _joined(v, written[k]) for k, v in given.items() if isinstance(v, dict)}
    return {**given, **written, **both}

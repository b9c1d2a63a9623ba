"""Reading a user's YAML or TOML file, and reporting each fault with its line number."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar
from unicodedata import normalize

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError

from narrator.content.trouble import Trouble
from narrator.content.wording import Wording, one_line

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]

MOST_BYTES = 5_000_000
MOST_TOML_BYTES = 100_000
MOST_DEPTH = 16
MOST_VALUES = 400_000
"""A YAML alias counts as all the values that it expands to."""
LONGEST_TEXT = 4000

PROBLEMS = Wording("messages/problems")
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")

_TITLE = re.compile(r"\A((?:\s*+#.*\n)*+\s*+)([^\s#:\-{\[%][^:\n]*\n)(?=\s*[#\-]|\s*[^\n]*:)")
_NUMBER_SIGN = re.compile(r" #\d")
_MOST_TOLD = 200
_NOTHING = ("", "~", "null")
_LONGER_TEXTS: dict[str | int, int] = {"read_aloud": 25_000, "notes": MOST_BYTES}
_OWN_KEYS = ("details", "voices", "server_voices", "say")


class BadFile(Trouble):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


@dataclass(frozen=True, slots=True)
class Span:
    line: int
    column: int
    end_line: int
    end_column: int
    flow: bool = False


@dataclass
class Document:
    path: Path
    text: str
    data: Any = None
    spans: dict[Place, Span] = field(default_factory=dict)
    key_lines: dict[Place, int] = field(default_factory=dict)

    @cached_property
    def lines(self) -> list[str]:
        return [*LINE_BREAK.split(self.text), ""]

    def problem(self, place: Place, key: str, /, **values: object) -> str:
        """An error message with the line of `place`, or of its nearest parent in the file."""
        known: Place = ()
        for step in place:
            if (*known, step) in self.spans:
                known = (*known, step)
        line = self.key_lines.get(known, self.spans[known].line if self.spans else 0)
        return problem_at(self.path, line + 1, key, **values)

    def validate(self, model: type[M], data: Any = None) -> M:
        valid, problems = self.salvage(model, self.data if data is None else data, ())
        if problems or valid is None:
            raise BadFile(*problems)
        return valid

    def salvage(self, model: type[M], data: Any, under: Place) -> tuple[M | None, list[str]]:
        """Returns the model built without any faulty keys, if possible, and the problems."""
        try:
            return model.model_validate(data), []
        except ValidationError as error:
            faulty = {each["loc"][0] for each in error.errors() if each["loc"]}
            problems = list(islice(self._explained(error, model, under), _MOST_TOLD))
        with suppress(ValidationError, AttributeError):
            sound = {key: value for key, value in data.items() if key not in faulty}
            return model.model_validate(sound), problems
        return None, problems

    def _explained(self, error: ValidationError, model: type[M], under: Place) -> Iterator[str]:
        keys = _keys_of(model)
        for each in error.errors():
            place = (*under, *each["loc"])
            name = next((s for s in reversed(place) if isinstance(s, str) and s != "[key]"), "")
            kind, context = each["type"], each.get("ctx", {})
            options = re.findall(r"'(\w+)'", str(context.get("expected", "")))
            given = name if kind == "extra_forbidden" else str(each["input"])
            near = nearest(given, options or keys - {given})
            values = {"name": name, "given": given, "near": near, "options": options}
            if place[-2:] == ("lock", "key") or (name, kind) == ("lock", "model_type"):
                kind = "no_key"
            yield self.problem(place, kind if kind in PROBLEMS else "invalid", **values, error=each)


@cache
def _keys_of(model: type[BaseModel]) -> frozenset[str]:
    schema = model.model_json_schema()
    shapes = (schema, *schema.get("$defs", {}).values())
    return frozenset(key for shape in shapes for key in shape.get("properties", ()))


def problem_at(path: Path, line: int, key: str, /, **values: object) -> str:
    return PROBLEMS("at", path=path, line=line, problem=one_line(PROBLEMS(key, **values)))


def nearest(word: str, options: Iterable[str]) -> str:
    return next(iter(get_close_matches(word[:100], sorted(options), 1)), "")


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
        if len(data) > most:
            raise BadFile(PROBLEMS("too_big", path=path, most=most))
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadFile(PROBLEMS("unreadable", path=path, cause=error.strerror)) from None
    except UnicodeDecodeError as error:
        raise BadFile(problem_at(path, data.count(b"\n", 0, error.start) + 1, "not_utf8")) from None


def read_toml(path: Path) -> dict[str, Any]:
    """Reads a TOML file. Keys are put in lower case, and their hyphens become underscores."""
    text = LINE_BREAK.sub("\n", read_text(path, MOST_TOML_BYTES)).replace("\xa0", " ")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_TEXT:  # tomllib's work grows with the square of a dotted key
            raise BadFile(problem_at(path, number, "long_text", most=LONGEST_TEXT))
    try:
        return _keyed_alike(tomllib.loads(text))
    except RecursionError:
        raise BadFile(PROBLEMS("toml_too_deep", path=path)) from None
    except ValueError as error:
        raise BadFile(PROBLEMS("not_toml", path=path, error=error)) from None


def _keyed_alike(table: dict[str, Any]) -> dict[str, Any]:
    return {
        key.casefold().replace("-", "_"): _keyed_alike(value) if isinstance(value, dict) else value
        for key, value in table.items()
    }


def read_document(path: Path) -> Document:
    return parse(path, read_text(path))


def parse(
    path: Path, text: str, most_values: int = MOST_VALUES, *, is_notes: bool = False
) -> Document:
    """Parses YAML. Scalars stay text, so `no` and `12` can be names. Keys may be in any case.

    A GM's notes may have long texts, a `#` in a sentence, and a key twice, which gives a list.
    """
    document = Document(path, text)
    untitled = _TITLE.sub(r"\1#\2", text.replace("\r\n", "\n").replace("\xa0", " "))
    builder = _Builder(document, yaml.parse(untitled, yaml.CBaseLoader), most_values, is_notes)
    try:
        document.data = builder.whole()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = mark.line + 1 if mark else 1
        typed = "".join(document.lines[line - 1 : line])
        problem = "tab" if re.match(" *\t", typed) else "fence" if "```" in typed else "not_yaml"
        raise BadFile(problem_at(path, line, problem, cause=error.problem)) from None
    except yaml.reader.ReaderError as error:
        line = untitled.encode().count(b"\n", 0, error.position) + 1
        raise BadFile(problem_at(path, line, "not_yaml", cause=error.reason)) from None
    return document


def tidy(text: str) -> str:
    """Normalises Unicode and spaces, and drops blank lines."""
    return "\n".join(filter(None, map(one_line, normalize("NFC", text).splitlines())))


class _Builder:
    """Builds data from YAML events. PyYAML's own builder has no depth limit or line numbers."""

    def __init__(
        self, document: Document, events: Iterator[Any], most_values: int, is_notes: bool
    ) -> None:
        self._is_notes = is_notes
        self._document, self._events, self._most_values = document, events, most_values
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0
        self._end: Any = None

    def whole(self) -> Any:
        roots = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (root := self._value(event, ())) is not None:
                roots.append(root)
                if len(roots) > 1:
                    raise self._fault(event, "two_documents")
        return roots[0] if roots else None

    def _value(self, event: Any, place: Place) -> Any:
        size_before, self._end = self._size, event.end_mark
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, "no_anchor")
            value, size = self._anchors[event.anchor]
            self._size += size
        elif isinstance(event, yaml.ScalarEvent):
            value = self._text(event, place)
            self._size += 1 + len(event.value) // 100
        elif len(place) >= MOST_DEPTH:
            raise self._fault(event, "too_deep", most=MOST_DEPTH)
        else:
            self._size += 1
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._list(place) if is_list else self._mapping(place)
        if self._size > self._most_values:
            raise self._fault(event, "too_many", most=self._most_values)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._size - size_before
        start, end, flow = event.start_mark, self._end, bool(getattr(event, "flow_style", False))
        self._document.spans[place] = Span(start.line, start.column, end.line, end.column, flow)
        return value

    def _text(self, event: Any, place: Place) -> str | None:
        text, line = event.value, self._document.lines[self._end.line]
        most = _LONGER_TEXTS.get(place[-1] if place else "", LONGEST_TEXT)
        if len(text) > most and not self._is_notes:
            raise self._fault(event, "long_text", most=most)
        if text and not event.style and _NUMBER_SIGN.match(line, self._end.column):
            if not self._is_notes:
                raise self._fault(event, "number_sign")
            text += line[self._end.column :]
        return None if not event.style and text in _NOTHING else tidy(text)

    def _children(self) -> Iterator[Any]:
        for event in self._events:
            if type(event) in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
                # A block's end is marked after the comments that follow it, which are not its own.
                if event.end_mark.index > event.start_mark.index:
                    self._end = event.end_mark
                return
            yield event

    def _list(self, place: Place) -> list[Any]:
        values: list[Any] = []
        for event in self._children():
            if (value := self._value(event, (*place, len(values)))) is not None:
                values.append(value)
        return values

    def _mapping(self, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for event in self._children():
            if type(event) in (yaml.SequenceStartEvent, yaml.MappingStartEvent, yaml.AliasEvent):
                raise self._fault(event, "odd_key")
            key = one_line(normalize("NFC", event.value))
            if not place or place[-1] not in _OWN_KEYS:
                key = re.sub(r"[ -]", "_", key.casefold())
            if key in values and not self._is_notes:
                raise self._fault(event, "key_twice", name=key)
            self._document.key_lines[(*place, key)] = event.start_mark.line
            value = self._value(next(self._events), (*place, key))
            if key in values:
                value = [*_as_a_list(values[key]), *_as_a_list(value)]
            values[key] = value
        return {key: value for key, value in values.items() if value is not None}

    def _fault(self, event: Any, key: str, **values: object) -> BadFile:
        return BadFile(problem_at(self._document.path, event.start_mark.line + 1, key, **values))


def _as_a_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _lower(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    """Accepts `fire, cold` for `[fire, cold]`."""
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


def _on_one_line(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower)
OneLine = BeforeValidator(_on_one_line)
Words = Annotated[tuple[Annotated[str, AnyCase], ...], BeforeValidator(_listed)]

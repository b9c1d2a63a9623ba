"""Loading and filling in the screen text in config/ and the model's prompts in prompts/."""

import json
import re
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context

from narrator.content.precompiled import precompiled

# C0 and C1 controls, the marks that reorder text on screen, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def read_yaml(file: Traversable) -> Any:
    """Reads a built-in YAML file. Every scalar stays text, so `no` and `12` can be names."""
    source = file.read_bytes()
    return precompiled(source, lambda: _plain(yaml.compose(source, yaml.CBaseLoader)))


def _plain(node: Any) -> Any:
    """Turns YAML nodes into plain data, several times faster than PyYAML's constructor."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(each) for each in node.value]
    return {key.value: _plain(value) for key, value in node.value}


@cache
def prompts_yaml(name: str) -> Any:
    return read_yaml(files("narrator.prompts") / f"{name}.yaml")


@cache
def config_yaml(name: str) -> Any:
    return read_yaml(files("narrator.config") / f"{name}.yaml")


@cache
def listed(name: str, word_list: str) -> re.Pattern[str]:
    """A pattern that matches any entry of a word list in config/, as whole words in any case."""
    return re.compile(rf"\b(?:{'|'.join(config_yaml(name)[word_list])})\b", re.IGNORECASE)


@lru_cache(maxsize=20_000)
def digest(line: str) -> str:
    """A short hash of a text. Saves use it to identify authored lines."""
    return blake2b(line.encode(), digest_size=5).hexdigest()


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())


def cap(text: object) -> str:
    """Capitalises the first letter. Jinja's `capitalize` would also lower the rest."""
    words = str(text)
    return words[:1].upper() + words[1:]


def as_sentence(words: str) -> str:
    """Adds a capital and a full stop, and makes double quotes single so that it can be quoted."""
    sentence = cap(words.replace('"', "'"))
    return sentence if words[-1] in ".!?\u2026" else f"{sentence}."


def series(items: Any, joint: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


@pass_context
def _quoted(context: Context, value: object, whole: bool = False) -> str:
    """Quotes a value as JSON, so that it cannot be mistaken for part of the prompt around it."""
    most = None if whole else context.get("longest_quote")
    return json.dumps(_clipped(value, most), ensure_ascii=False)


def _clipped(value: object, most: int | None) -> object:
    if isinstance(value, dict):
        return {name: _clipped(each, most) for name, each in value.items() if each}
    if isinstance(value, list | tuple):
        return [_clipped(each, most) for each in value]
    return value.encode()[:most].decode(errors="ignore") if isinstance(value, str) else value


# Only built-in templates are compiled. A pack's lines go through content/lines.py.
_JINJA = Environment(
    loader=PackageLoader("narrator.prompts", "."),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_JINJA.filters.update(cap=cap, series=series, quoted=_quoted, signed="{:+d}".format)


@cache
def _compiled(source: str) -> Template:
    code = precompiled(source.encode(), lambda: _JINJA.compile(source))
    return Template.from_code(_JINJA, code, dict(_JINJA.globals))


def fill(source: str, /, **values: object) -> str:
    return _compiled(source).render(values) if "{" in source else source


def fill_file(name: str, /, **values: object) -> str:
    return _JINJA.get_template(f"{name}.j2").render(values).strip()


class Wording:
    """One YAML file of message templates, by key. It is read from config/ by default."""

    def __init__(self, name: str, read: Callable[[str], Any] = config_yaml) -> None:
        self.name, self._read = name, read

    @cached_property
    def templates(self) -> Any:
        return self._read(self.name)

    def __contains__(self, key: str) -> bool:
        return key in self.templates

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(self.templates[key], **values).rstrip()

"""Filling in the document templates in config/pages, with every value escaped."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from narrator.content.wording import cap, config_yaml, fill, printable, series
from narrator.publishing.fountain import dialogue, fountain

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#~$&^{}]|%(?=%)|=(?==)|:(?=//)|(?<=www)\.|@")
_STARTS_A_BLOCK = re.compile(r"^( ?\d+(?=[.)])| ?(?=[-+=]))")


class _Escaped(str):
    pass


def markdown(value: object) -> str:
    """Puts a value on one line, and escapes anything that Markdown would treat as markup."""
    text = _MARKDOWN.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))
    return _STARTS_A_BLOCK.sub(r"\1\\", text)


@cache
def _jinja(suffix: str) -> Environment:
    escape = {"md": markdown, "fountain": fountain}.get(suffix)

    def finalize(value: object) -> object:
        return escape(value) if escape and not isinstance(value, _Escaped) else value

    jinja = Environment(
        loader=PackageLoader("narrator.config", "pages"),
        undefined=StrictUndefined,
        autoescape=suffix in ("html", "svg"),
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(cap=cap, series=series, paragraphs=str.splitlines, markdown=_Escaped)
    jinja.filters["dialogue"] = lambda text: _Escaped(dialogue(text))
    return jinja


def macros(name: str) -> object:
    """A template's macros. One with no kind in its name gives plain text, to be escaped later."""
    return _jinja(name.rpartition(".")[2]).get_template(f"{name}.j2").module


def page(name: str, /, **values: object) -> str:
    text = _jinja(name.rpartition(".")[2]).get_template(f"{name}.j2").render(values)
    # U+FFFE and U+FFFF are no characters, and would make an SVG file ill-formed.
    return re.sub(r"\n{3,}", "\n\n", re.sub("[\ufffe\uffff]", "", printable(text))).strip()


def reference(game: str, rules: object) -> dict[str, str]:
    sheet = config_yaml(f"messages/{game}/reference")
    filled = {topic: fill(rule, rules=rules).strip() for topic, rule in sheet.items()}
    return {topic: rule for topic, rule in filled.items() if rule}

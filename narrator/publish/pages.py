"""Filling in the templates for documents, so that every value stays text."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from narrator.content.wording import cap, fill, printable, prompts_yaml, series

_MARKDOWN = re.compile(
    r"[\\`*_\[\]<>|#~$&^{}]|%(?=%)|=(?==)|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)|(?<=www)\.|@"
)


class _Markdown(str):
    """Is escaped already."""


def markdown(value: object) -> str:
    """On one line, with anything that a Markdown reader would act on escaped."""
    if isinstance(value, _Markdown):
        return value
    return _MARKDOWN.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))


@cache
def _jinja(suffix: str) -> Environment:
    jinja = Environment(
        loader=PackageLoader("narrator.prompts", "publish"),
        undefined=StrictUndefined,
        autoescape=suffix in ("html", "svg"),
        finalize=markdown if suffix == "md" else None,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(cap=cap, series=series, paragraphs=str.splitlines, markdown=_Markdown)
    return jinja


def shared(name: str) -> object:
    """Macros for both HTML and Markdown. They give plain text, to be escaped where it is used."""
    return _jinja("").get_template(f"{name}.j2").module


def page(name: str, /, **values: object) -> str:
    text = _jinja(name.rpartition(".")[2]).get_template(f"{name}.j2").render(values)
    # U+FFFE and U+FFFF are no characters, and would make an SVG file ill-formed.
    return re.sub(r"\n{3,}", "\n\n", re.sub("[\ufffe\uffff]", "", printable(text))).strip()


def reference(game: str, rules: object) -> dict[str, str]:
    sheet = prompts_yaml(f"publish/{game}/reference")
    return {topic: fill(rule, rules=rules) for topic, rule in sheet.items()}

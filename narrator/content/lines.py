"""Filling in an authored line, which may come from a stranger's pack or save.

Jinja parses it, but nothing is compiled or run: even its sandbox would compute 9**(9**7).
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, TemplateSyntaxError, nodes

from narrator.content.nouns import Noun, Person
from narrator.content.wording import cap

LONGEST_LINE = 1000

_FILTERS = {"cap": cap, "upper": str.upper, "lower": str.lower}
_FORMS = {
    Noun: ("name", "a", "the", "rests", "verb", "spot", "it", "them", "its", "is", "has", "s"),
    Person: ("name", "them", "their", "themself"),
}
_ENDS_A_SENTENCE = re.compile(r'(?:^"?|[.!?] "?|\." )\Z')
_PARSER = Environment()


class BadLine(ValueError):
    def __init__(self, problem: str, **details: object) -> None:
        super().__init__(problem)
        self.problem, self.details = problem, details


@dataclass(frozen=True)
class _Blank:
    name: str
    form: str = ""
    filters: tuple[str, ...] = ()


def fill_sentence(line: str, /, **nouns: object) -> str:
    """Fills in a line's placeholders, and capitalises any that begins a sentence."""
    text = ""
    for part in _parts(line):
        if isinstance(part, str):
            text += part
        else:
            words = _filled(part, nouns)
            text += cap(words) if _ENDS_A_SENTENCE.search(text) else words
    return text


def _filled(blank: _Blank, nouns: Mapping[str, object]) -> str:
    if blank.name not in nouns:
        raise BadLine("no_such_noun", name=blank.name, nouns=list(nouns))
    value = nouns[blank.name]
    if blank.form:
        forms = _FORMS.get(type(value), ())
        if blank.form not in forms:
            raise BadLine("no_such_form", name=blank.name, form=blank.form, forms=forms)
        value = value.form(blank.form) if isinstance(value, Noun) else getattr(value, blank.form)
    words = str(value)
    for name in blank.filters:
        words = _FILTERS[name](words)
    return words


@cache
def _parts(line: str) -> tuple[str | _Blank, ...]:
    if "{" not in line:
        return (line,)
    if len(line) > LONGEST_LINE:
        raise BadLine("long_text", most=LONGEST_LINE)
    try:
        body = _PARSER.parse(line).body
    except (TemplateSyntaxError, RecursionError, ValueError):
        raise BadLine("bad_template") from None
    if not all(isinstance(node, nodes.Output) for node in body):
        raise BadLine("only_placeholders", filters=list(_FILTERS))
    parts = (part for node in body for part in node.iter_child_nodes())
    return tuple(
        part.data if isinstance(part, nodes.TemplateData) else _blank(part) for part in parts
    )


def _blank(node: nodes.Node | None) -> _Blank:
    filters: tuple[str, ...] = ()
    while (
        isinstance(node, nodes.Filter)
        and node.name in _FILTERS
        and len([*node.iter_child_nodes()]) == 1
    ):
        filters, node = (node.name, *filters), node.node
    match node:
        case nodes.Name():
            return _Blank(node.name, filters=filters)
        case nodes.Getattr(node=nodes.Name() as noun):
            return _Blank(noun.name, node.attr, filters)
    raise BadLine("only_placeholders", filters=list(_FILTERS))

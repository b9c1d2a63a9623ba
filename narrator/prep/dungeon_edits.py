"""Changing one part of dungeon.yaml while every other byte, and every comment, stays.

A round trip through ruamel.yaml would indent and fold the GM's whole file afresh, and takes
seconds on a big dungeon. So new text is spliced in at the places that the parser gives.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

import yaml

from narrator.content.documents import LINE_BREAK, Document, Place, Span, problem_at
from narrator.prep.dungeon_file import BlockMapping, Numbered, dumped, plain

_COMMENT = re.compile(r"(?<!\S)#.*")


# In a block of text, "door #3" is text, but "#3 has the key" after a sentence is a comment.
_COMMENT_IN_TEXT = re.compile(
    r"""(?<!\S)#(?!\d)|(?:\A|[.!?"'])(?:\s*\n\s*#\d.*(?:\Z|\n(?!\s*[a-z]))| +#\d[^.!?\n]*\Z)"""
)


def comments_read_aloud(document: Document) -> list[str]:
    """Reports comments inside read-aloud blocks, which YAML would keep as text for players."""
    problems = []
    for place, span in document.spans.items():
        if not place or place[-1] not in ("read_aloud", "opening"):
            continue
        first, *lines = _lines_of(document, span)
        if first.startswith((">", "|")):
            text = "\n".join(["", *lines]).rstrip()
            for found in _COMMENT_IN_TEXT.finditer(text):
                line = span.line + 1 + text.count("\n", 0, text.index("#", found.start()))
                problems.append(problem_at(document.path, line, "comment_read_aloud"))
    return problems


def edited(
    document: Document,
    rooms: Mapping[int, Numbered],
    texts: Mapping[int, str],
    paths: Mapping[str, object],
) -> str:
    """Replaces whole rooms, gives others their read-aloud text, and sets `rules` and `packs`."""
    edits: list[tuple[Span, str]] = []
    for at, room in rooms.items():
        span = document.spans["rooms", at]
        text = dumped(BlockMapping(plain(room)), span.column, span.flow)
        edits.append((span, _kept_comments(document, span) + text))
    for at, text in texts.items():
        edits.append(_read_aloud(document, ("rooms", at), text))
    for key, value in paths.items():
        edits.append(_setting(document, key, dumped(value, flow=True)))
    source = document.text
    starts = [0, *(found.end() for found in LINE_BREAK.finditer(source)), len(source)]
    line_end = "\r\n" if "\r\n" in source else "\n"
    pieces, done = [], 0
    for span, text in sorted(edits, key=lambda edit: (edit[0].line, edit[0].column)):
        start, end = starts[span.line] + span.column, starts[span.end_line] + span.end_column
        end = start + len(source[start:end].rstrip())
        # A comment cannot follow a folded block on its last line.
        if source[end:].lstrip(" ").startswith("#") and not span.flow:
            text += "\n"
        pieces += [source[done:start], text.replace("\n", line_end)]
        done = end
    return "".join(pieces) + source[done:]


def _comments_in(document: Document, span: Span) -> list[str]:
    """The YAML comments within a span."""
    lines = _lines_of(document, span)
    source = " " * span.column + "\n".join(lines) + "\n"
    outside, done = [], 0
    for token in yaml.scan(source, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in (">", "|"):  # a comment may follow the sign, on its line
                start = source.index("\n", start)
            outside.append(source[done:start])
            done = end
    return [each for part in (*outside, source[done:]) for each in _COMMENT.findall(part)]


def _lines_of(document: Document, span: Span) -> list[str]:
    lines = document.lines[span.line : span.end_line + 1]
    lines[-1] = lines[-1][: span.end_column]
    return [lines[0][span.column :], *lines[1:]]


def _kept_comments(document: Document, span: Span) -> str:
    return "".join(f"{each}\n{' ' * span.column}" for each in _comments_in(document, span))


def _setting(document: Document, key: str, value: str) -> tuple[Span, str]:
    whole = document.spans[()]
    if old := document.spans.get((key,)):
        is_below = old.line > document.key_lines[key,]
        indented = "" if is_below and old.column > whole.column else " "
        return replace(old, flow=True), f"{_kept_comments(document, old)}{indented}{value}"
    column = whole.column + 1 if whole.flow else whole.column  # inside any opening brace
    start = Span(whole.line, column, whole.line, column, True)
    return start, f"{key}: {value}" + (", " if whole.flow else f"\n{' ' * whole.column}")


def _read_aloud(document: Document, place: Place, text: str) -> tuple[Span, str]:
    room, old = document.spans[place], document.spans.get((*place, "read_aloud"))
    pair = dumped(BlockMapping(read_aloud=text), room.column, room.flow)
    if old:
        value = pair.partition(":")[2]
        return replace(old, flow=room.flow), value.removesuffix("}") if room.flow else value
    if room.flow:
        return Span(room.line, room.column + 1, room.line, room.column + 1, True), f"{pair[1:-1]}, "
    end = Span(room.end_line, room.end_column, room.end_line, room.end_column)
    if room.end_column == 0:  # after a folded block, which takes its line end with it
        return end, f"{' ' * room.column}{pair}\n"
    return Span(room.line, room.column, room.line, room.column), f"{pair}\n{' ' * room.column}"

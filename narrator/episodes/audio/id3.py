"""An ID3v2.3 tag with chapters, as in id3.org's chapter frame addendum."""

from collections.abc import Sequence
from struct import pack

from narrator.episodes.timing import Chapter

_NO_OFFSET = 0xFFFFFFFF
_TOP_LEVEL_AND_ORDERED = 3


def tag(texts: dict[str, str], comment: str, chapters: Sequence[Chapter], seconds: float) -> bytes:
    """`texts` are by their frames' names, such as TIT2 for the title."""
    frames = [_frame(name, b"\1" + _utf16(text)) for name, text in texts.items()]
    frames.append(_frame("COMM", b"\1eng" + _utf16("") + b"\0\0" + _utf16(comment)))
    names = [f"chapter{number}\0".encode() for number in range(len(chapters))]
    flags = bytes([_TOP_LEVEL_AND_ORDERED, len(names)])
    frames.append(_frame("CTOC", b"contents\0" + flags + b"".join(names)))
    ends = [*(chapter.start for chapter in chapters[1:]), seconds]
    for name, chapter, end in zip(names, chapters, ends, strict=True):
        times = pack(">4I", round(chapter.start * 1000), round(end * 1000), _NO_OFFSET, _NO_OFFSET)
        frames.append(_frame("CHAP", name + times + _frame("TIT2", b"\1" + _utf16(chapter.title))))
    body = b"".join(frames)
    return b"ID3\3\0\0" + bytes(len(body) >> shift & 0x7F for shift in (21, 14, 7, 0)) + body


def _frame(name: str, body: bytes) -> bytes:
    return name.encode() + pack(">IH", len(body), 0) + body


def _utf16(text: str) -> bytes:
    return text.encode("utf-16", "replace")

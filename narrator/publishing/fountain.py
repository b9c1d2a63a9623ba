"""Text for a Fountain screenplay, where almost any symbol can be markup."""

import re

_JOINER = "\u2060"  # invisible
_LOW_LINE = "\uff3f"  # stands in for an underscore, which screenplain cannot escape
_READERS_OWN = re.compile("[\ue700-\ue706]")  # screenplain marks emphasis with these


def fountain(value: object) -> str:
    """Escapes a value as one line. Templates force each element's type, so any start is safe."""
    text = _escaped(value)
    return text.replace("_", _LOW_LINE) if text.count("_") > 1 else text


def dialogue(text: str) -> str:
    """A joiner goes before an opening bracket, which would start a stage direction.

    Underlining stops at the end of a line, so where it can, an underscore is kept by starting one.
    """
    lines = [""]
    for word in _escaped(text).split(" "):
        if "_" in word and "_" in lines[-1] and word[0].isalnum():
            lines.append("")
        clashes = f"{lines[-1]}{word}".count("_") > 1
        lines[-1] += f" {word.replace('_', _LOW_LINE) if clashes else word}"
    spoken = "\n".join(line.strip() for line in lines)
    return spoken if spoken[:1].isalnum() or spoken[:1] == '"' else _JOINER + spoken


def _escaped(value: object) -> str:
    text = _READERS_OWN.sub("", re.sub(r"\s+", " ", str(value))).replace("*", r"\*")
    return re.sub(r"(?<=\[)(?=\[)|(?<=\])(?=\])|(?<=\^)(?= *$)|(?<=\*)(?=/)", _JOINER, text)

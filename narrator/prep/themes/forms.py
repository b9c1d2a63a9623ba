"""The JSON that a model fills in for an entry, and the way from that to a pack's own fields.

A server's strict mode allows no optional keys and no open mappings, so every field that is asked
for is required, and a mapping is asked for as a list of keys and values.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from narrator.content.pack import Pack
from narrator.content.wording import one_line

Schema = dict[str, Any]
Notes = Mapping[str, Any]
"""What to write in each field that is asked for. A field with fields of its own has `Notes`."""

_TEXT: Schema = {"type": "string"}
_TEMPLATES = ("lines", "ways", "uses")
_MARK = re.compile(r"(?i)\[(hero|item)\]")


def entry_schema(kind: str, notes: Notes, words: Mapping[str, Sequence[str]]) -> Schema:
    """The noted fields of a kind's model. `words` has the choices for fields that hold tags."""
    whole = get_args(Pack.model_fields[kind].annotation)[0].model_json_schema()

    def narrowed(shape: Schema, note: Any, field: str = "") -> Schema:
        shape = shape.get("anyOf", [shape])[0]
        shape = whole["$defs"][shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
        choices = {"enum": list(words[field])} if field in words else {}
        if field == "lines":
            return record({moment: {**_TEXT, "description": note[moment]} for moment in note})
        if "properties" in shape:
            return record({key: narrowed(shape["properties"][key], note[key], key) for key in note})
        if shape["type"] == "object":
            key = narrowed({**_TEXT, **shape.get("propertyNames", {})}, note["key"], field)
            value = narrowed(shape["additionalProperties"], note["value"])
            return {"type": "array", "items": record({"key": key, "value": value})}
        if shape["type"] == "array":
            return {"type": "array", "items": narrowed(shape["items"], note, field)}
        kept = {key: shape[key] for key in ("type", "enum") if key in shape}
        return {**kept, **choices, "description": note}

    return narrowed(whole, notes)


def names_schema(note: str, count: int) -> Schema:
    items = {**_TEXT, "description": note}
    return {"type": "array", "items": items, "minItems": count, "maxItems": count}


def record(fields: Mapping[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": dict(fields),
        "required": list(fields),
        "additionalProperties": False,
    }


def outline(schema: Schema) -> Any:
    """The reply with a note in place of each value, since a server may not show the schema."""
    if "properties" in schema:
        return {key: outline(shape) for key, shape in schema["properties"].items()}
    if "items" in schema:
        return [outline(schema["items"])]
    choices = ["true", "false"] if schema["type"] == "boolean" else schema.get("enum")
    return f"{schema['description']} ({'|'.join(choices)})" if choices else schema["description"]


def taken(schema: Schema, value: Any) -> Any:
    """A reply as a pack's fields, less any that were not asked for. Wrong types are left in."""
    if isinstance(value, str):
        return one_line(value)
    fields, items = schema.get("properties"), schema.get("items", {})
    if fields and isinstance(value, dict):
        found = {key: taken(fields[key], value[key]) for key in fields if key in value}
        return {key: each for key, each in found.items() if each not in (None, "", [], {})}
    if "key" in items.get("properties", ()):
        if isinstance(value, dict):
            value = [{"key": key, "value": each} for key, each in value.items()]
        if isinstance(value, list) and all(isinstance(pair, dict) for pair in value):
            pairs = [taken(items, pair) for pair in value]
            return {str(pair.get("key", "")).casefold(): pair.get("value", "") for pair in pairs}
    if items and isinstance(value, list):
        return [taken(items, each) for each in value if each != ""]
    return value


def texts_in(value: Any, field: str = "") -> Iterator[str]:
    """Every text in an entry, with the keys of `details`, which are a model's words too."""
    if isinstance(value, dict):
        yield from value if field == "details" else ()
        for key, each in value.items():
            yield from texts_in(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each)
    elif isinstance(value, str):
        yield value


def with_placeholders(value: Any, is_template: bool = False) -> Any:
    """Turns the marks [hero] and [item] into placeholders. A model may write no braces itself."""
    if isinstance(value, dict):
        return {k: with_placeholders(v, is_template or k in _TEMPLATES) for k, v in value.items()}
    if isinstance(value, str) and is_template:
        return _MARK.sub(lambda mark: f"{{{{ {mark[1].lower()} }}}}", value)
    return value


def has_a_mark(text: str) -> bool:
    return bool(_MARK.search(text))

"""The JSON Schema of a pack's file, for editors."""

from typing import Any

from narrator.content.pack import Pack, core_pack
from narrator.content.user_packs import Manifest
from narrator.content.wording import config_yaml

_TEXT = {"type": ["string", "number", "boolean"]}


def pack_schema() -> dict[str, Any]:
    """Pydantic's schema, plus the loader's shorthands and the core pack's tags as suggestions."""
    schema = Pack.model_json_schema()
    shapes, core = schema["$defs"], core_pack()
    del schema["properties"]["folders"], schema["properties"]["digest"]
    schema["properties"] |= Manifest.model_json_schema()["properties"]
    shapes["Card"]["required"] = ["name", "text"]
    moments = config_yaml("defaults/moments")
    for kind, entries in schema["properties"].items():
        if kind in moments:
            shape = shapes[entries["items"]["$ref"].rpartition("/")[2]]["properties"]
            line = {"anyOf": [_TEXT, {"type": "array", "items": {"$ref": "#/$defs/Line"}}]}
            shape["lines"] = {
                "type": "object",
                "properties": dict.fromkeys(moments[kind], line),
                "additionalProperties": False,
            }
    for name, shape in shapes.items():
        fields = shape["properties"]
        lists = {
            "tags": core.goods if name == "Treasure" else core.tags,
            "immune_to": core.tags,
            "wants": core.goods,
        }
        for key in lists.keys() & fields.keys() - ({"tags"} if name == "Pairing" else set()):
            fields[key]["items"] = {"anyOf": [{"enum": list(lists[key])}, {"type": "string"}]}
        if "weak_to" in fields:
            fields["weak_to"]["properties"] = dict.fromkeys(core.tags, _TEXT)
        if "name" in fields:
            fields["name"] = _TEXT
    for name in ("Line", "Prop", "Obstacle"):
        shapes[name] = {"anyOf": [_TEXT, shapes[name]]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}

"""JSON Schemas of a story's files, for an editor to complete and check keys with."""

import json
from pathlib import Path
from typing import Any

from kinfolk.story.schema.common import Model
from kinfolk.story.schema.people import Person
from kinfolk.story.schema.rules import Rules
from kinfolk.story.schema.world import World

_FILES: dict[str, type[Model]] = {"world": World, "npc": Person, "mechanics": Rules}
_SCALAR = {"type": ["string", "number", "boolean"]}
_LINES = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
_HAVE_SHORT_FORMS = {"Part", "Topic", "Reply", "ScriptLine", "Exit", "Declaration"}
_BY_MOOD = ("say", "why", "more", "how", "really")


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        (folder / f"{name}.json").write_text(f"{json.dumps(schema_of(name))}\n", encoding="utf-8")


def schema_of(name: str) -> dict[str, Any]:
    """Files are merged, so a key that one lacks may be in another, and none is required."""
    schema: dict[str, Any] = _as_written(_FILES[name].model_json_schema())
    for kind in {"Beat", "Version", "Reply"} & schema["$defs"].keys():
        for key, spoken in schema["$defs"][kind]["properties"].items():
            if key in _BY_MOOD:
                schema["$defs"][kind]["properties"][key] = {"anyOf": [spoken, _LINES]}
    if script_line := schema["$defs"].get("ScriptLine"):
        script_line["additionalProperties"] = _SCALAR  # The speaker's id is a key.
    for short in _HAVE_SHORT_FORMS & schema["$defs"].keys():
        schema["$defs"][short] = {"anyOf": [schema["$defs"][short], _LINES]}
    for lines in filter(None, map(schema["properties"].get, ("lines", "openings"))):
        lines["additionalProperties"] = {"anyOf": [lines["additionalProperties"], _LINES]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_written(schema: Any) -> Any:
    """One item may stand for a list, and text may look like a number."""
    if isinstance(schema, list):
        return [_as_written(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    found: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            found[key] = {name: _as_written(item) for name, item in value.items()}
        elif key not in ("required", "title", "default", "propertyNames"):
            found[key] = _as_written(value)
    if found.get("type") == "string" and "enum" not in found:
        return found | _SCALAR
    if found.get("type") == "array" and "items" in found:
        return {"anyOf": [found, found["items"]]}
    return found

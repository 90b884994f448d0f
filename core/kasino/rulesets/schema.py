"""A JSON Schema for rule files, which gives editors completion and the web table its form."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import Field, create_model

from .plugins import Plugin
from .resolving import Head


def json_schema(plugins: Iterable[Plugin]) -> dict[str, Any]:
    """The schema of a rule file that uses these plugins, with its references written out."""
    top_level: dict[str, Any] = {}
    sections: dict[str, Any] = {}
    for plugin in plugins:
        model = plugin.manifest.options
        if model and model.top_level:
            top_level |= {
                name: (field.annotation, field) for name, field in model.model_fields.items()
            }
        elif model:
            about = Field(None, alias=plugin.name, description=f"Options of {plugin.name}.")
            sections[f"plugin_{len(sections)}"] = (model, about)
    rule_file: type[Head] = create_model("RuleFile", __base__=Head, **top_level, **sections)
    schema = rule_file.model_json_schema()
    written_out: dict[str, Any] = _write_out(schema, schema.pop("$defs", {}))
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **written_out, "description": "A Kasino rule file."}


def for_editors(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema as a file that extends another may use it: any key may be null."""
    result = dict(schema)

    def nullable(inner: dict[str, Any]) -> dict[str, Any]:
        about = {"description": inner["description"]} if "description" in inner else {}
        options = [for_editors(inner), *inner.get("x-shorthand", ()), {"type": "null"}]
        return about | {"anyOf": options}

    if "properties" in schema:
        result["properties"] = {key: nullable(each) for key, each in schema["properties"].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        result["additionalProperties"] = nullable(schema["additionalProperties"])
    return result


def options_in(schema: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each option's dotted key and its schema."""
    for key, inner in schema["properties"].items():
        if "properties" in inner:
            yield from options_in(inner, f"{prefix}{key}.")
        else:
            yield prefix + key, inner


def _write_out(schema: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_write_out(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = dict(schema)
    choices = schema.get("anyOf", [])
    if {"type": "null"} in choices and len(choices) == 2:
        schema = choices[0] | {key: each for key, each in schema.items() if key != "anyOf"}
    if isinstance(schema.get("$ref"), str):
        schema = definitions[schema.pop("$ref").rpartition("/")[2]] | schema
    if isinstance(schema.get("required"), list):
        del schema["required"]  # The file that this one extends may set it.
    return {key: _write_out(each, definitions) for key, each in schema.items()}

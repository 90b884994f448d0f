"""The option reference in Markdown, generated from the options models."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from ..engine.wording import listed
from .starter import one_line

_INTRODUCTION = """\
# Options

Every key that a rule file can have. `scoring.sweep` is written `scoring: {sweep: 2}` in a file, and
`--set scoring.sweep=2` on the command line. A default applies when no file in the chain of
`extends` sets the key; `kasino rules show NAME --yaml` prints the values that a rule set has. A
section that is named after a plugin needs that plugin in `plugins`.
[House rules](house-rules.md) has recipes.

`kasino rules options > docs/options.md` writes this page from the installed plugins."""
_KINDS = {"boolean": "`true` or `false`", "string": "text", "object": "mapping", "number": "number"}


def option_reference(schemas: Mapping[str, Mapping[str, Any]]) -> list[str]:
    """The page's lines, from each option's dotted key and its schema."""
    options = sorted(schemas.items(), key=lambda option: "." in option[0])
    lines = _INTRODUCTION.splitlines()
    for section, rows in groupby(options, key=lambda option: _section(option[0])):
        lines += ["", f"## {section}", "", "| Key | Takes | Default | Meaning |", "|---" * 4 + "|"]
        lines += (f"| {' | '.join(_cells(key, option))} |" for key, option in rows)
    return lines


def _section(key: str) -> str:
    return key.partition(".")[0] if "." in key else "Top level"


def _cells(key: str, option: Mapping[str, Any]) -> Iterator[str]:
    default = option.get("default")
    yield f"`{key}`"
    yield _kind(option)
    yield "not set" if default in (None, "", [], {}) else f"`{one_line(default)}`"
    yield option.get("description", "").replace("|", r"\|")


def _kind(option: Mapping[str, Any]) -> str:
    if "enum" in option:
        return listed((f"`{choice}`" for choice in option["enum"]), "or")
    if "minimum" in option and "maximum" in option:
        return f"{option['minimum']} to {option['maximum']}"
    kinds = [each.get("type") for each in option.get("anyOf", [option])]
    return "list" if "array" in kinds else _KINDS.get(kinds[0], "whole number")

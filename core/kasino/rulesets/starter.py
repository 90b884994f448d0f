"""The text of a new house-rule file: every option of its parent, ready to switch on."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

_INTRODUCTION = """\
# These rules are the same as the ones they extend, until you change something.
# To change a setting, delete the # at the start of it, and edit the value.
# Then try the file with: kasino rules check {name}
"""


def starter_text(
    name: str, parent: str, settings: Mapping[str, Any], schema: Mapping[str, Any]
) -> str:
    head = {"name": name, "description": "Our house rules.", "extends": parent}
    lines = [_INTRODUCTION.format(name=one_line(name))]
    lines += (f"{key}: {one_line(value)}" for key, value in head.items())
    lines += ["# More plugins, like [krypkasino].", "#plugins: []"]
    for key, option in schema["properties"].items():
        if key not in (*head, "plugins"):
            lines += ["", *_option(key, option, settings.get(key), "")]
    return "\n".join(lines) + "\n"


def one_line(value: object) -> str:
    """A value as YAML on one line."""
    text = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000
    )
    return text.strip()[1:-1]


def _option(key: str, option: Mapping[str, Any], value: Any, indent: str) -> Iterator[str]:
    if "properties" in option:
        yield f"{indent}{key}:"
        for inner, each in option["properties"].items():
            yield from _option(inner, each, (value or {}).get(inner), indent + "  ")
        return
    about = option.get("description", "") + (" Not set now." if value is None else "")
    yield from textwrap.wrap(
        about, 88, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# "
    )
    if isinstance(value, dict) and value:
        yield f"{indent}{key}:"
        yield from (
            f"{indent}  #{one_line(inner)}: {one_line(each)}" for inner, each in value.items()
        )
    else:
        yield f"{indent}#{key}:" + ("" if value is None else f" {one_line(value)}")

"""Validation failures, reworded for someone who edits a rule file, with the line at fault."""

import re
from collections.abc import Iterator, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..engine.wording import quoted
from .document import Node, Origin
from .options import OptionError, suggestion
from .shape import Shape
from .syntax import is_cramped

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list, like [1, 2]",
    "tuple": "a list, like [1, 2]",
    "dict": "settings, like {KEY: ...}",
    "model": "settings, like {KEY: ...}",
}
_NOT_TEXT = {dict: "settings", list: "a list", type(None): "null"}
_BOUNDS = {
    "greater_than_equal": "must be at least {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be at most {le}",
    "less_than": "must be less than {lt}",
    "string_too_long": "must have at most {max_length} characters",
    "string_too_short": "must not be empty",
    "too_long": "must have at most {max_length} entries",
    "too_short": "must not be empty",
}


def reword(
    error: ValidationError, section: Node, shape: Shape, prefix: str, sources: Sequence[str]
) -> Iterator[str]:
    """One `FILE:LINE: what is wrong` for each failure in a section."""
    for details in error.errors(include_url=False):
        node, parent, inner, path = section, shape, shape, [prefix] if prefix else []
        for step in details["loc"]:
            if isinstance(node.value, list) and isinstance(step, int):
                node = node.value[step]
            elif str(step) in node.entries or details["type"] == "missing":
                if not _is_shorthand(node, inner):
                    path.append(str(step))
                node = node.entries.get(str(step), node)
                parent, inner = inner, inner.child(str(step))
        cause = details.get("ctx", {}).get("error")
        if isinstance(cause, OptionError):
            yield blame(cause, node, sources).says(str(cause))
        elif details["type"] == "extra_forbidden":
            yield node.origin.says(unknown_key(path[-1], ".".join(path[:-1]), parent))
        else:
            subject = ".".join(path) or "the file"
            yield node.origin.says(_sentence(details, subject, cause, inner))


def unknown_key(key: str, section: str, shape: Shape) -> str:
    where = f" in {section}" if section else ""
    problem = f"unknown key {quoted(key)}{where}"
    *parents, last = key.split(".")
    if parents and parents[0] in shape.fields:
        nested = ": {".join([*parents, last]) + ": ..." + "}" * len(parents)
        return f"{problem}; in a file, write {nested}"
    if home := _home_of(key, shape):
        return f"{problem}; it belongs under '{home}'"
    return problem + (suggestion(key, shape.fields) or f"; use {', '.join(shape.fields)}")


def blame(error: OptionError, section: Node, sources: Sequence[str]) -> Origin:
    """Of the keys that conflict, the one that was set last: that is the change that broke it."""
    leaves: list[Node] = []
    for key in error.keys:
        node: Node | None = section
        for step in key.split("."):
            node = node and node.entries.get(step)
        leaves += node.leaves() if node else ()
    origins = [leaf.origin for leaf in leaves] or [section.origin]
    return max(origins, key=lambda origin: sources.index(origin.source))


def _is_shorthand(node: Node, shape: Shape) -> bool:
    """Whether merging made this mapping out of the one value that the file gave."""
    values = {id(node.entries.get(key)) for key in shape.shorthand}
    return len(values) == 1 and shape.shorthand[0] in node.entries


def _home_of(key: str, shape: Shape, depth: int = 2) -> str | None:
    """The section further in that has this key."""
    for name in shape.fields:
        if key in shape.child(name).fields:
            return name
    for name in shape.fields if depth > 1 else ():
        if inner := _home_of(key, shape.child(name), depth - 1):
            return f"{name}.{inner}"
    return None


def _sentence(details: ErrorDetails, subject: str, cause: object, shape: Shape) -> str:
    kind, given, context = details["type"], details["input"], details.get("ctx", {})
    shown = _NOT_TEXT.get(type(given)) or quoted(str(given))
    if kind == "missing":
        return f"{subject} is missing"
    if cause is not None:
        return f"{subject}: {cause}"
    if kind in _BOUNDS:
        figure = f", not {shown}" if "than" in kind else ""
        return f"{subject} {_BOUNDS[kind].format(**context)}{figure}"
    if kind in ("literal_error", "enum"):
        hint = suggestion(str(given), re.findall("'(.*?)'", context["expected"]))
        return f"{subject} must be {context['expected']}, not {shown}{hint}"
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        expected = expected.replace("KEY", next(iter(shape.fields), "key"))
        hint = "; put a space after the colon" if is_cramped(given) and "{" in expected else ""
        return f"{subject} must be {expected}, not {shown}{hint}"
    return f"{subject}: {details['msg'].replace('Input', 'the value')}"

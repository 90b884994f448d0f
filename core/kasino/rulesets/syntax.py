"""YAML's syntax errors, reworded for someone who has never heard of YAML."""

import re

import yaml

# The start of the parser's message, and what to say in its place.
_PLAIN_WORDS = {
    "mapping values": "a colon is out of place; check the indent, and quote text that has a colon",
    "did not find expected key": "this line does not line up with the settings around it",
    "could not find expected ':'": "expected a setting, like 'key: value'",
    "did not find expected ',' or '}'": "a { is not closed, or a comma is missing",
    "did not find expected ',' or ']'": "a [ is not closed, or a comma is missing",
    "found unexpected end of stream": "a quote is not closed",
    "found character that cannot": "text that starts with `, @ or % must be in quotes",
    "exceeded maximum nesting": "nested too deep",
}
_ANYTHING_ELSE = "cannot read this line; check its indent, brackets, colons and quotes"


def is_cramped(text: object) -> bool:
    """Whether this is `key:value`, which YAML takes for one word."""
    return isinstance(text, str) and bool(re.match(r"\w+:[^ ]", text))


def explain_syntax(error: yaml.YAMLError, data: bytes, last_event: object) -> tuple[int, str]:
    """The line at fault, and what is wrong with it."""
    if not isinstance(error, yaml.MarkedYAMLError):
        before = _lines(data[: getattr(error, "position", 0)] + b".")
        return len(before), "this line is not plain Unicode text; save the file as UTF-8"
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    lines = _lines(data)
    line = min(marks[0].line + 1, len(lines))
    if lines[line - 1].lstrip(b" ").startswith(b"\t"):
        return line, "this line is indented with a tab; use spaces"
    if isinstance(last_event, yaml.ScalarEvent) and is_cramped(last_event.value):
        assert last_event.start_mark
        return last_event.start_mark.line + 1, "put an ordinary space after the colon"
    if "block" not in (error.context or ""):
        # Something that was opened and never finished is at fault where it began.
        line = min(marks[-1].line + 1, line)
    problem = error.problem or ""
    known = (words for start, words in _PLAIN_WORDS.items() if problem.startswith(start))
    return line, next(known, _ANYTHING_ELSE)


def _lines(data: bytes) -> list[bytes]:
    """Only good for finding line ends and tabs, which UTF-16 pads with zeros."""
    return data.replace(b"\0", b"").splitlines() or [b""]

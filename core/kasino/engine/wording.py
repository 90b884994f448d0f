"""Small pieces of English that messages share."""

from collections.abc import Iterable


def listed(items: Iterable[object], last_word: str = "and") -> str:
    """`2, 3 and 4`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_word} {last}" if others else last


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (abs(count) != 1)}"


def quoted(text: str) -> str:
    """A person's text, made short and harmless for an error message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")

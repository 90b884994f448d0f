"""Writing to the terminal. Nothing is read as markup, and control characters are disarmed."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from textwrap import TextWrapper
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from ..matches.players import as_text

INTERRUPTED = 130
"""The exit status after Ctrl-C."""

_SUIT_STYLES = {"S": "bold", "H": "bold red", "D": "bold yellow", "C": "bold green"}
_WIDEST_LABEL = 36
_CARD = re.compile(r"\b(?:10|[2-9AJQK])([SHDC])\b")

console = Console(markup=False, emoji=False, highlight=False)


def styled(text: str, style: str = "") -> Text:
    """Text with a colour for each suit. The suit's letter stays, for those without colour."""
    result = Text(as_text(text), style)
    for card in _CARD.finditer(result.plain):
        result.stylize(_SUIT_STYLES[card[1]], *card.span())
    return result


def say(text: str = "", style: str = "") -> None:
    """One line, which only the terminal may break, so that a path can be copied whole."""
    console.print(styled(text, style), soft_wrap=True)


def say_items(items: Iterable[tuple[str, str]], indent: int = 2) -> None:
    """Labels on the left, and text that wraps beside them."""
    items = [(as_text(" " * indent + label), as_text(text)) for label, text in items]
    margin = min(max((cell_len(label) for label, _ in items), default=0), _WIDEST_LABEL) + 2
    wrapper = TextWrapper(max(console.width - margin, 20), break_on_hyphens=False)
    lines = []
    for label, text in items:
        start = styled(label, "cyan").append(" " * max(margin - cell_len(label), 2))
        for part in wrapper.wrap(text) or [""]:
            lines.append(Text.assemble(start, styled(part)))
            start = Text(" " * margin)
    _print_lines(lines)


def say_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, bold_rows: int = 0, text: int = 1
) -> None:
    """Figures under a header, after `text` columns of words. The last `bold_rows` stand out."""
    from rich.table import Table  # Slow to import, and lists do without it.

    table = Table(box=None, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(
            styled(title), justify="left" if index < text else "right", overflow="fold"
        )
    rows = list(rows)
    for index, row in enumerate(rows):
        style = "bold" if index >= len(rows) - bold_rows else ""
        table.add_row(*(styled(str(cell), style) for cell in row))
    _print_lines(
        Text.assemble(*((segment.text, segment.style or "") for segment in line))
        for line in console.render_lines(table, pad=False)
    )


def say_lines(lines: Iterable[str]) -> None:
    """Many lines at once. Styling is most of the cost, so it is skipped where nobody sees it."""
    if console.is_terminal:
        _print_lines(map(styled, lines))
    else:
        print("\n".join(map(as_text, lines)))


def say_heading(text: str) -> None:
    say()
    say(f"── {text} ".ljust(min(console.width, 80) - 1, "─"), "bold")


def say_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def complain(*problems: str) -> None:
    for problem in problems:
        for line in problem.split("\n"):
            print(as_text(line), file=sys.stderr)


def ask(prompt: str) -> str:
    """Read a line. Raises EOFError at the end of input."""
    answer = input(as_text(prompt))
    if not sys.stdin.isatty():
        print(as_text(answer))  # A terminal echoes what is typed, and a pipe does not.
    return answer.strip()


def clear_screen() -> None:
    """Leave nothing to be seen, even by scrolling back."""
    console.clear()
    console.file.write("\x1b[3J")


def _print_lines(lines: Iterable[Text]) -> None:
    lines = list(lines)
    for line in lines:
        line.rstrip()
    if lines:
        console.print(Text("\n").join(lines), soft_wrap=True)

"""Writing to the terminal. Nothing is read as markup, and control characters are disarmed."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..matches.players import as_text

_SUIT_STYLES = {"S": "bold", "H": "bold red", "D": "bold yellow", "C": "bold green"}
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
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, max_width=36, overflow="fold")
    grid.add_column(overflow="fold")
    for label, text in items:
        grid.add_row(styled(" " * indent + label, "cyan"), styled(text))
    _print_trimmed(grid)


def say_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, bold_rows: int = 0, text: int = 1
) -> None:
    """Figures under a header, after `text` columns of words. The last `bold_rows` stand out."""
    table = Table(box=None, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(
            styled(title), justify="left" if index < text else "right", overflow="fold"
        )
    rows = list(rows)
    for index, row in enumerate(rows):
        style = "bold" if index >= len(rows) - bold_rows else ""
        table.add_row(*(styled(str(cell), style) for cell in row))
    _print_trimmed(table)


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


def _print_trimmed(table: Table) -> None:
    lines = []
    for segments in console.render_lines(table, pad=False):
        lines.append(Text.assemble(*((each.text, each.style or "") for each in segments)))
        lines[-1].rstrip()
    console.print(Text("\n").join(lines), soft_wrap=True)


def say_lines(lines: Iterable[str]) -> None:
    """Many lines at once. Styling is most of the cost, so it is skipped where nobody sees it."""
    if console.is_terminal:
        console.print(Text("\n").join(map(styled, lines)), soft_wrap=True)
    else:
        print("\n".join(map(as_text, lines)))

"""Arguments that several commands share."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ..engine.errors import RulesError
from ..engine.rules import Rules
from ..engine.wording import quoted
from ..rulesets.document import read_yaml
from ..rulesets.library import Library


def number_option(low: int, high: int, about: str, *, show_default: bool | str = True) -> Any:
    """An option that takes a whole number. typer's own refuses others in pydantic's words."""

    def parse(given: object) -> int:
        text = str(given).strip()
        if not (re.fullmatch("-?[0-9]{1,30}", text) and low <= int(text) <= high):
            raise typer.BadParameter(
                f"give a whole number from {low} to {high}, not {quoted(text)}"
            )
        return int(text)

    return typer.Option(parser=parse, metavar="N", help=about, show_default=show_default)


RulesName = Annotated[
    str, typer.Argument(metavar="RULES", help="A rule set's name, or the path of a YAML file.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change a rule for now, like scoring.most_spades=2."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, number_option(0, 2**63 - 1, "The same seed gives the same shuffles.")]


def load(library: Library, name: str, changes: Sequence[str] | None) -> Rules:
    """The rule set with every `--set` on top."""
    settings: dict[str, Any] = {}
    problems: list[str] = []
    for change in changes or ():
        key, equals, value = (part.strip() for part in change.partition("="))
        if not (key and equals and value):
            raise RulesError(f"--set takes KEY=VALUE, like match.rounds=3, not {quoted(change)}")
        data = value.encode(errors="replace")
        settings[key] = read_yaml(data, f"--set {key}", problems, is_file=False).plain()
    if problems:
        raise RulesError("\n".join(problems))
    return library.load(name, settings, source="--set")

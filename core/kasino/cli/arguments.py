"""Arguments that several commands share."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ..engine.errors import RulesError
from ..engine.rules import Rules
from ..engine.wording import quoted
from ..rulesets.document import read_yaml
from ..rulesets.library import Library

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
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same shuffles.")]


def load(library: Library, name: str, changes: Sequence[str] | None) -> Rules:
    """The rule set with every `--set` on top."""
    settings: dict[str, Any] = {}
    problems: list[str] = []
    for change in changes or ():
        key, equals, value = (part.strip() for part in change.partition("="))
        if not (key and equals and value):
            raise RulesError(f"--set takes KEY=VALUE, like match.rounds=3, not {quoted(change)}")
        settings[key] = read_yaml(value.encode(errors="replace"), f"--set {key}", problems).plain()
    if problems:
        raise RulesError("\n".join(problems))
    return library.load(name, settings, source="--set")

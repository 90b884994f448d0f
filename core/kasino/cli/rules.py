"""`kasino rules`."""

import re
from pathlib import Path
from typing import Annotated

import typer
import yaml

from ..engine.errors import KasinoError, RulesError
from ..engine.wording import listed, quoted
from ..folders import house_rules_dir
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.explaining import differences, explain
from ..rulesets.library import Library
from ..rulesets.reference import option_reference
from ..rulesets.schema import for_editors, json_schema, options_in
from ..rulesets.starter import one_line, starter_text
from .arguments import AsJson, Changes, RulesName, load
from .files import creating
from .output import complain, say, say_items, say_json, say_lines, say_table
from .screen import show_rules

app = typer.Typer(help="Work with rule sets and house rules.", no_args_is_help=True)


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the installed rule sets and your house rules."""
    rule_sets, problems = Library().survey()
    complain(*problems)
    if as_json:
        say_json([
            {"name": entry.name, "title": title, "description": description,
             "players": player_counts, "file": str(entry.path), "installed": entry.is_installed}
            for entry, title, description, player_counts in rule_sets
        ])  # fmt: skip
    else:
        say_items(((each.entry.name, each.description) for each in rule_sets), indent=0)


@app.command()
def show(
    rules: RulesName = DEFAULT_RULES,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Print every setting, resolved.")] = False,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Explain a rule set in plain sentences."""
    loaded = load(Library(), rules, changes)
    if as_json:
        say_json({"settings": loaded.settings, "explanation": explain(loaded)})
    elif as_yaml:
        text = yaml.safe_dump(
            loaded.settings, sort_keys=False, allow_unicode=True, default_flow_style=None
        )
        print(text, end="")
    else:
        show_rules(loaded)


@app.command()
def diff(
    first: Annotated[str, typer.Argument(metavar="A")],
    second: Annotated[str, typer.Argument(metavar="B")],
    as_json: AsJson = False,
) -> None:
    """Show the settings in which two rule sets differ."""
    library = Library()
    found = differences(library.load(first), library.load(second))
    if as_json:
        say_json([{"key": key, "a": ours, "b": theirs} for key, ours, theirs in found])
    elif found:
        rows = [
            [key, *("-" if value is None else one_line(value) for value in values)]
            for key, *values in found
        ]
        say_table(["", first, second], rows, text=3)
    else:
        say("They play the same.")


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Paths or names.")],
    as_json: AsJson = False,
) -> None:
    """Report every problem in rule files, and play a few rounds at each player count."""
    from ..testing import check_conformance

    library = Library()
    verdicts = []
    for file in files:
        problems: list[str] = []
        counts: tuple[int, ...] = ()
        try:
            rules = library.load(file)
            check_conformance(rules, matches=1, rounds=2)
        except KasinoError as error:
            place = "" if isinstance(error, RulesError) else f"{file}: "
            problems = f"{place}{error}".split("\n")
        else:
            counts = rules.player_counts
        verdicts.append({"file": file, "ok": not problems, "problems": problems, "players": counts})
        if not as_json:
            complain(*problems)
            if not problems:
                say(f"{file}: plays with {listed(counts, 'or')} players")
    if as_json:
        say_json(verdicts)
    if not all(verdict["ok"] for verdict in verdicts):
        raise typer.Exit(1)


@app.command()
def schema(_as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True) -> None:
    """Print a JSON Schema for rule files, which gives editors completion."""
    catalog = Library().catalog
    complain(*catalog.plugin_problems)
    say_json(for_editors(json_schema(catalog.working_plugins)))


@app.command()
def options(as_json: AsJson = False) -> None:
    """Print a reference to every option, in Markdown."""
    catalog = Library().catalog
    complain(*catalog.plugin_problems)
    found = dict(options_in(json_schema(catalog.working_plugins)))
    if as_json:
        say_json(found)
    else:
        say_lines(option_reference(found))


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="What the menu will call it.")],
    extends: Annotated[str, typer.Option(help="The rules to start from.")] = DEFAULT_RULES,
    as_json: AsJson = False,
) -> None:
    """Write a commented starter file where the menu finds it."""
    name = re.sub(r"(?i)\.ya?ml$", "", name)
    if not re.fullmatch(r"[^\W_][\w -]{0,39}(?<! )", name) or name.isdecimal():
        raise KasinoError(f"use up to 40 letters, digits and hyphens as a name, not {quoted(name)}")
    library = Library()
    if entry := library.catalog.get(name):
        raise KasinoError(f"there is already a rule set called '{entry.name}': {entry.path}")
    parent = library.load(extends)
    known = library.catalog.get(extends)
    reference = known.name if known else str(Path(extends).expanduser().resolve())
    text = starter_text(name, reference, parent.settings, json_schema(library.plugins_of(parent)))
    path = house_rules_dir() / f"{name}.yaml"
    with creating(path):
        path.write_text(text, encoding="utf-8")
    if as_json:
        say_json({"name": name, "file": str(path)})
    else:
        say(f"Wrote {path}")
        say(f"Edit it, and then choose {name} in the menu.")

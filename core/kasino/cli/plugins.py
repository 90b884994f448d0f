"""`kasino plugins`."""

import re
from pathlib import Path
from string import Template
from typing import Annotated, Any

import typer

from ..engine.errors import KasinoError, PluginError
from ..engine.wording import quoted
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.library import Library
from ..rulesets.plugins import Plugin
from .arguments import AsJson
from .files import creating
from .output import say, say_items, say_json

TEMPLATES = Path(__file__).parent / "plugin_template"
# Each template, and where it goes in the new package.
LAYOUT = {
    "pyproject.toml.txt": "pyproject.toml",
    "README.md.txt": "README.md",
    "plugin.py.txt": "src/$module/__init__.py",
    "rules.yaml.txt": "src/$module/$name.yaml",
    "test.py.txt": "tests/test_$module.py",
}

app = typer.Typer(help="See and start plugins.", no_args_is_help=True)


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show each plugin's package, version, hooks and rule sets."""
    library = Library()
    plugins = [_facts(plugin, library) for plugin in library.plugins.values()]
    if as_json:
        say_json(plugins)
        return
    for facts in plugins:
        say(f"{facts['name']} ({facts['package']} {facts['version']})", "bold")
        rows = [
            (key.replace("_", " "), ", ".join(facts[key])) for key in ("hooks", "rule_sets", "bots")
        ]
        say_items(row for row in [*rows, ("broken", facts["error"])] if row[1])


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="The name of the plugin and of its rule set.")],
    as_json: AsJson = False,
) -> None:
    """Write a complete small plugin package in ./kasino-NAME."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > 40:
        raise KasinoError(f"use up to 40 of a-z, digits and hyphens as a name, not {quoted(name)}")
    library = Library()
    # A plugin's options go under its name, and its package is called kasino-NAME.
    reserved = {*library.load(DEFAULT_RULES).settings, "extends", "framework"}
    if name in library.plugins or name in reserved or library.catalog.get(name):
        raise KasinoError(f"the name '{name}' is taken by a plugin, a rule set or a setting")
    root = Path(f"kasino-{name}")
    words = {"name": name, "module": f"kasino_{name.replace('-', '_')}", "title": name.capitalize()}
    with creating(root, is_folder=True):
        for template, destination in LAYOUT.items():
            path = root / Template(destination).substitute(words)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = (TEMPLATES / template).read_text(encoding="utf-8")
            path.write_text(Template(text).substitute(words), encoding="utf-8")
    if as_json:
        say_json({"name": name, "folder": str(root)})
    else:
        say(f"Wrote {root}. Its README says how to install, play and test it.")


def _facts(plugin: Plugin, library: Library) -> dict[str, Any]:
    package, version = plugin.package
    entries = library.catalog.entries.values()
    facts: dict[str, Any] = {
        "name": plugin.name,
        "package": package,
        "version": version,
        "hooks": [],
        "rule_sets": [entry.name for entry in entries if entry.plugin == plugin.name],
        "bots": [],
        "error": None,
    }
    try:
        return facts | {"hooks": plugin.hooks, "bots": list(plugin.manifest.bots)}
    except PluginError as error:
        return facts | {"error": str(error)}

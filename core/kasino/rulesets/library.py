"""The way in: rule sets by name, by path, or from the settings in a saved game."""

import json
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import KasinoError, RulesError
from ..engine.rules import Rules
from .assembling import assemble
from .catalog import Catalog, Entry
from .document import Node, Origin, from_data, read_file
from .plugins import Plugin, find_plugins
from .resolving import Resolved

MOST_ANCESTORS = 20
MOST_RULES_KEPT = 16


class Listed(NamedTuple):
    """A rule set that loads, as a menu shows it."""

    entry: Entry
    title: str
    description: str
    player_counts: tuple[int, ...]


class Library:
    """The plugins and rule files of this machine, each read once."""

    def __init__(self, plugins: Mapping[str, object] | None = None) -> None:
        self.plugins = find_plugins(plugins or {})
        self._documents: dict[Path, tuple[Node, list[str]]] = {}
        # Games with the same rules share one `Rules`, and with it its caches.
        self._restore = lru_cache(MOST_RULES_KEPT)(self._from_json)

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(self.plugins.values())

    def load(
        self, rules: str | Path, changes: Mapping[str, Any] | None = None, source: str = "changes"
    ) -> Rules:
        """A rule set with `changes` on top. Problems in those are reported as `source`'s."""
        problems: list[str] = []
        layers = self._lineage(self.catalog.locate(rules, Path()), problems)
        if changes:
            layers.append(from_data(changes, Origin(source)))
            if "extends" in layers[-1].entries:
                problems.append(Origin(source).says("only a file can have 'extends'"))
        return assemble(Resolved(layers, self.plugins, problems))

    def restore(self, settings: Mapping[str, Any]) -> Rules:
        """The rules that once resolved to these settings, whatever their files say now."""
        return self._restore(json.dumps(settings))

    def survey(self) -> tuple[list[Listed], list[str]]:
        """Every rule set that loads, and the problems of those that do not."""
        listed, problems = [], list(self.catalog.problems)
        for entry in self.catalog.entries.values():
            try:
                rules = self.load(entry.path)
            except KasinoError as error:
                problems += str(error).splitlines()
            else:
                listed.append(Listed(entry, rules.name, rules.description, rules.player_counts))
        return listed, list(dict.fromkeys(problems))

    def plugins_of(self, rules: Rules) -> list[Plugin]:
        return [self.plugins[name.casefold()] for name in rules.settings["plugins"]]

    def _from_json(self, settings: str) -> Rules:
        layer = from_data(json.loads(settings), Origin("its rules"))
        return assemble(Resolved([layer], self.plugins, [], is_complete=True))

    def _lineage(self, path: Path, problems: list[str]) -> list[Node]:
        """A file and all that it extends, the oldest ancestor first."""
        chain: dict[Path, Node] = {}
        while True:
            if path not in self._documents:
                found: list[str] = []
                self._documents[path] = read_file(path, found), found
            document, found = self._documents[path]
            chain[path.resolve()] = document
            problems += found
            if (parent := document.entries.get("extends")) is None:
                return list(reversed(chain.values()))
            try:
                if not (isinstance(parent.value, str) and parent.value):
                    raise RulesError("extends must be one rule set's name, or a path")
                path = self.catalog.locate(parent.value, path.parent)
                if path.resolve() in chain:
                    circle = " -> ".join(link.name for link in (*chain, path))
                    raise RulesError(f"extends goes in a circle: {circle}")
                if len(chain) > MOST_ANCESTORS:
                    raise RulesError(f"extends goes more than {MOST_ANCESTORS} files deep")
            except RulesError as error:
                raise RulesError("\n".join([*problems, parent.origin.says(str(error))])) from None


def load_rules(
    rules: str | Path,
    changes: Mapping[str, Any] | None = None,
    *,
    plugins: Mapping[str, object] | None = None,
) -> Rules:
    """Load a rule set by its name or its path.

    `changes` go on top, as in `{"scoring.most_spades": 2}`. `plugins` names modules to treat as
    installed, which lets a test try a plugin that is not.
    """
    return Library(plugins).load(rules, changes)

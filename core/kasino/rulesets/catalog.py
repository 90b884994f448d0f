"""Which rule files exist, and what they are called."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import PluginError, RulesError
from ..engine.wording import quoted
from ..folders import bundled_rules_dir, house_rules_dir
from .listing import files_in
from .options import suggestion
from .plugins import Plugin

DEFAULT_RULES = "kasino"
SUFFIXES = (".yaml", ".yml")
_RENAMED_BY_EDITORS = (".yaml.txt", ".yml.txt", ".yaml.rtf", ".yml.rtf")


class Entry(NamedTuple):
    """A rule file that goes by its stem."""

    name: str
    path: Path
    plugin: str | None = None
    is_installed: bool = True


class Catalog:
    """The bundled rule sets, those of plugins, and the user's house rules, in menu order."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.entries: dict[str, Entry] = {}
        self.problems: list[str] = []
        self.working_plugins: list[Plugin] = []
        self.plugin_problems: list[str] = []
        # Many files may extend one missing name, and each search looks at every name.
        self._suggestion = lru_cache(self._closest)
        self._add_folder(bundled_rules_dir())
        for plugin in plugins:
            try:
                if folder := plugin.manifest.rule_files:
                    self._add_folder(folder, plugin.name)
                self.working_plugins.append(plugin)
            except PluginError as error:
                self.plugin_problems.append(str(error))
        self.problems += self.plugin_problems
        self._add_folder(house_rules_dir(), is_installed=False)
        self.entries = dict(
            sorted(
                self.entries.items(),
                key=lambda item: (item[0] != DEFAULT_RULES, not item[1].is_installed, item[0]),
            )
        )

    def get(self, name: str) -> Entry | None:
        return self.entries.get(_folded(name))

    def locate(self, name: str | Path, folder: Path) -> Path:
        """The file for a rule set's name, or for a path from `folder`."""
        if isinstance(name, str) and (entry := self.get(name)):
            return entry.path
        try:
            path = folder / Path(name).expanduser()
            if path.is_file():
                return path
        except OSError, RuntimeError:
            path = Path(name)
        text = str(name)
        is_path = path.suffix.lower() in SUFFIXES or len(Path(name).parts) > 1
        problem = f"there is no rule file {str(path)!r}" if is_path else None
        problem = problem or f"there is no rule set called {quoted(text)}"
        causes = [] if is_path else self.plugin_problems
        if causes:
            problem += ", unless it belongs to a broken plugin"
        raise RulesError("\n".join([problem + self._suggestion(Path(name).stem), *causes]))

    def _closest(self, name: str) -> str:
        return suggestion(name, (entry.name for entry in self.entries.values()))

    def _add_folder(
        self, folder: Path, plugin: str | None = None, *, is_installed: bool = True
    ) -> None:
        for path in files_in(folder, self.problems):
            if path.suffix.lower() in SUFFIXES:
                entry = Entry(path.stem, path, plugin, is_installed)
                first = self.entries.setdefault(_folded(path.stem), entry)
                if first is not entry:
                    holder = "an installed rule set" if first.is_installed else first.path.name
                    problem = f"the name '{first.name}' is taken by {holder}; rename this file"
                    self.problems.append(f"{path}:1: {problem}")
            elif path.name.lower().endswith(_RENAMED_BY_EDITORS):
                self.problems.append(f"{path}:1: save this as plain text named {path.stem}")


def _folded(name: str) -> str:
    # macOS stores å as two characters in a file name, and a keyboard types it as one.
    return unicodedata.normalize("NFC", name).casefold()

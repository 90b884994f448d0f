"""The rule sets that a browser may choose from, and its form for house rules."""

import logging
import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import yaml

from ..bots.registry import DEFAULT_BOT, available_bots
from ..engine.errors import KasinoError, RulesError
from ..engine.rules import Rules
from ..engine.wording import quoted
from ..rulesets.catalog import Entry
from ..rulesets.document import read_yaml
from ..rulesets.explaining import explain
from ..rulesets.library import Library
from ..rulesets.resolving import Head
from ..rulesets.schema import json_schema, options_in
from .messages import Json

SOURCE = "House rules"

_log = logging.getLogger(__name__)


class Rulebook:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._schemas: dict[tuple[str, ...], dict[str, Json]] = {}

    @cached_property
    def menu(self) -> Json:
        """The user's own files may be thousands, so each is read only when it is chosen."""
        installed, own = [], []
        for entry in self._library.catalog.entries.values():
            if not entry.is_installed:
                own.append(entry.name)
                continue
            try:
                rules = self._library.load(entry.path)
            except KasinoError as error:
                _log.warning("%s", error)
            else:
                installed.append(
                    {"name": entry.name, "title": rules.name, "description": rules.description}
                )
        bots = list(available_bots(self._library))
        return {"installed": installed, "own": own, "bots": bots, "default_bot": DEFAULT_BOT}

    def rules(self, name: str, options: Mapping[str, str]) -> Rules:
        entry = self._entry(name)
        rules = self._library.load(entry.path)
        if changes := self._changes(rules, options):
            title = f"{rules.name[:60]} (house rules)"
            rules = self._library.load(entry.path, {"name": title, **changes}, SOURCE)
        return self._library.restore(rules.settings)

    def describe(self, name: str, options: Mapping[str, str]) -> Json:
        """The rules in words, as a form, and as a file."""
        rules = self.rules(name, options)
        schemas = self._options(rules)
        return explanation(rules) | {
            "player_counts": rules.player_counts,
            "fields": [_field(key, schemas[key], _setting(rules, key)) for key in schemas],
            "yaml": self._file(self._entry(name), rules, list(options)),
        }

    def _entry(self, name: str) -> Entry:
        entry = self._library.catalog.get(name)
        if entry is None:
            raise RulesError(f"there is no rule set called {quoted(name)}")
        return entry

    def _options(self, rules: Rules) -> dict[str, Json]:
        """The schema of each option. `extends` and `plugins` are not options."""
        plugins = tuple(rules.settings["plugins"])
        if plugins not in self._schemas:
            found = options_in(json_schema(self._library.plugins_of(rules)))
            self._schemas[plugins] = {
                key: schema for key, schema in found if key not in Head.model_fields
            }
        return self._schemas[plugins]

    def _changes(self, base: Rules, options: Mapping[str, str]) -> Json:
        values: Json = {}
        problems: list[str] = []
        for key, text in options.items():
            if key not in self._options(base):
                raise RulesError(f"{base.name} has no option {quoted(key)}")
            values[key] = read_yaml(text.encode(), key, problems).plain()
        if problems:
            raise RulesError("\n".join(problems))
        return _overriding(base, values)

    def _file(self, entry: Entry, rules: Rules, keys: list[str]) -> str:
        base = self._library.load(entry.path)
        document: Json = {"extends": entry.name}
        for key, value in _overriding(base, {key: _setting(rules, key) for key in keys}).items():
            *sections, option = key.split(".")
            place = document
            for section in sections:
                place = place.setdefault(section, {})
            place[option] = value
        return yaml.safe_dump(document, sort_keys=False, allow_unicode=True)


def explanation(rules: Rules) -> Json:
    return {"title": rules.name, "description": rules.description, "sections": explain(rules)}


def _setting(rules: Rules, key: str) -> Any:
    value: Any = rules.settings
    for step in key.split("."):
        value = None if value is None else value.get(step)
    return value


def _overriding(base: Rules, values: Json) -> Json:
    """The changes that give options these values. None empties an option."""
    return {
        key: _replacing(_setting(base, key), value)
        for key, value in values.items()
        if value is not None or _setting(base, key) not in (None, [], {})
    }


def _replacing(old: Any, new: Any) -> Any:
    """A form shows a whole mapping but rule files merge, so a deleted key has to become null."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return dict.fromkeys(old) | {key: _replacing(old.get(key), each) for key, each in new.items()}


def _field(key: str, schema: Json, value: Any) -> Json:
    *sections, option = key.replace("_", " ").split(".")
    return {
        "key": key,
        "section": (sections[0] if sections else option).capitalize(),
        "label": ": ".join([*sections[1:], option]).capitalize(),
        "description": schema.get("description", ""),
        "type": schema.get("type"),
        "choices": [_as_yaml(choice) for choice in schema.get("enum", ())],
        "minimum": schema.get("minimum"),
        "maximum": schema.get("maximum"),
        "value": _as_yaml(value),
    }


def _as_yaml(value: Any) -> str:
    """A value on one line, as it is typed in the form."""
    if value is None:
        return ""
    # Alone, a scalar would be written as a whole document, with an end marker.
    listed = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, width=math.inf, allow_unicode=True
    )
    return listed.strip()[1:-1]

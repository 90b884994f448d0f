"""From a chain of rule files to validated options for each plugin."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from ..engine.errors import PluginError, RulesError, blaming
from ..engine.wording import quoted
from .document import Node, Origin, from_data
from .merging import merge, nothing_to_remove
from .options import OptionError, Options, as_list, suggestion
from .plugins import Plugin
from .problems import blame, reword, unknown_key
from .shape import Shape, shape_of

_Names = Annotated[list[str], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]


class Head(Options):
    """The keys that belong to no plugin."""

    name: str = Field("", max_length=80, description="The name to show. Defaults to the file's.")
    description: str = Field("", max_length=400, description="One line for the menu.")
    extends: str = Field("", description="A rule set's name, or a path from this file.")
    plugins: _Names = Field([], description="Plugins to add to the inherited ones, in order.")


def sections_of(plugin: Plugin) -> dict[str, Any]:
    """The top-level keys that a plugin owns, with their types."""
    model = plugin.manifest.options
    if model is None:
        return {}
    return dict(shape_of(model).fields) if model.top_level else {plugin.name: model}


class Resolved:
    """A rule set's plugins, their options, and all of it again as plain `settings`.

    `layers` are the files from the oldest ancestor on. Every problem is reported at once. A layer
    that `is_complete` was resolved before, so plugins bring no settings to it.
    """

    def __init__(
        self,
        layers: Sequence[Node],
        installed: Mapping[str, Plugin],
        problems: list[str],
        *,
        is_complete: bool = False,
    ) -> None:
        self._installed, self._problems, self._is_complete = installed, problems, is_complete
        self._sources: list[str] = []
        self.plugins: list[Plugin] = []
        self.options: dict[str, Options | None] = {}
        self.settings: dict[str, Any] = {"name": "", "description": ""}
        self.origin = layers[-1].origin

        self._is_missing_plugins = False
        steps = [step for layer in layers for step in self._unfold(layer)]
        self.settings["plugins"] = [plugin.name for plugin in self.plugins]
        shape = self._shape()
        self._merged = Node({}, self.origin)
        for step in steps:
            self._merged = merge(self._merged, step, shape, problems)
        if not self._is_missing_plugins:
            self._refuse_strays(shape)
        for plugin in self.plugins:
            self._validate(plugin)
        if problems:
            raise RulesError("\n".join(dict.fromkeys(problems)))

    def refusal(self, plugin: Plugin, error: OptionError) -> RulesError:
        """A hook's objection to its options, placed at the line that caused it."""
        return RulesError(blame(error, self._section(plugin), self._sources).says(str(error)))

    def _unfold(self, layer: Node) -> list[Node]:
        """The settings that a file's new plugins bring, and then the file's own."""
        head = self._head(layer)
        steps = []
        listing = layer.entries.get("plugins", layer)
        items = listing.value if isinstance(listing.value, list) else []
        for index, name in enumerate(head.plugins):
            origin = (items[index] if items else listing).origin
            if (plugin := self._add_plugin(name, origin)) and not self._is_complete:
                self._sources.append(origin.says(f"plugin '{plugin.name}'"))
                steps.append(from_data(plugin.manifest.settings, Origin(self._sources[-1])))
        self._sources.append(layer.origin.source)
        body = {key: node for key, node in layer.entries.items() if key not in Head.model_fields}
        return [*steps, Node(body, layer.origin)]

    def _head(self, layer: Node) -> Head:
        """Check the keys that belong to no plugin, and take the name and description."""
        given = {}
        for key, node in layer.entries.items():
            if key in Head.model_fields and node.value is None:
                problem = "plugins cannot be removed; extend rules that lack them"
                problem = problem if key == "plugins" else nothing_to_remove(key)
                self._problems.append(node.origin.says(problem))
            elif key in Head.model_fields:
                given[key] = node
        head = self._checked(Head, Node(given, layer.origin), "")
        if head is None:
            self._is_missing_plugins |= "plugins" in given
            return Head()
        if layer.origin.is_file:
            # A file's name can hold bytes that are not text, and a saved game cannot.
            stem = os.fsencode(Path(layer.origin.source).stem).decode(errors="replace")
            self.settings |= {"name": stem[:80], "description": ""}
        for key, text in (("name", head.name), ("description", head.description)):
            self.settings[key] = " ".join(text.split()) or self.settings[key]
        return head

    def _add_plugin(self, name: str, origin: Origin) -> Plugin | None:
        plugin = self._installed.get(name.casefold())
        if plugin in self.plugins:
            return None
        try:
            if plugin is None:
                hint = suggestion(name, self._installed)
                raise PluginError(f"the plugin {quoted(name)} is not installed{hint}")
            present = {earlier.name for earlier in self.plugins}
            if missing := [need for need in plugin.manifest.needs if need not in present]:
                needs = " and ".join(f"'{need}'" for need in missing)
                raise PluginError(f"the plugin '{plugin.name}' needs {needs} listed before it")
        except PluginError as error:
            self._is_missing_plugins = True
            self._problems.append(origin.says(str(error)))
            return None
        self.plugins.append(plugin)
        return plugin

    def _shape(self) -> Shape:
        fields = dict(shape_of(Head).fields)
        for plugin in self.plugins:
            sections = sections_of(plugin)
            if taken := sections.keys() & fields.keys():
                raise PluginError(f"plugin '{plugin.name}' claims '{min(taken)}', which is taken")
            fields |= sections
        return Shape(fields)

    def _refuse_strays(self, shape: Shape) -> None:
        if not self.plugins:
            problem = "no plugin gives these rules a game; start with 'extends: kasino'"
            self._problems.append(self.origin.says(problem))
        for key, node in self._merged.entries.items():
            if key in shape.fields or (not self.plugins and not suggestion(key, shape.fields)):
                continue
            problem = unknown_key(key, "", shape)
            if (plugin := self._installed.get(key)) and plugin not in self.plugins:
                problem = f"'{key}' holds options for a plugin that is not in 'plugins'"
            self._problems.append(node.origin.says(problem))

    def _section(self, plugin: Plugin) -> Node:
        entries, model = self._merged.entries, plugin.manifest.options
        if model and model.top_level:
            own = {key: node for key, node in entries.items() if key in model.model_fields}
            return Node(own, self.origin)
        return entries.get(plugin.name, Node({}, self.origin))

    def _validate(self, plugin: Plugin) -> None:
        model = plugin.manifest.options
        self.options[plugin.name] = None
        if model is None:
            return
        prefix = "" if model.top_level else plugin.name
        with blaming(plugin.name, "checking its options"):
            options = self._checked(model, self._section(plugin), prefix)
            if options is not None:
                self.options[plugin.name] = options
                data = options.model_dump(mode="json", exclude_none=True)
                self.settings |= {prefix: data} if prefix else data

    def _checked[M: Options](self, model: type[M], section: Node, prefix: str) -> M | None:
        try:
            return model.model_validate(shape_of(model).plain(section))
        except ValidationError as error:
            self._problems += reword(error, section, shape_of(model), prefix, self._sources)
            return None

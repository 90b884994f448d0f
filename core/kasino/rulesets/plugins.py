"""Finding plugins, and calling their hooks so that every failure names the plugin."""

from annotationlib import Format
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from inspect import signature
from pathlib import Path
from typing import Any

import pluggy

from .. import hooks
from ..engine.errors import PluginError, blaming, failure
from ..engine.wording import listed
from ..hooks import Manifest
from .options import OptionError, Options, suggestion

HOOKS = tuple(name for name in vars(hooks) if name.startswith("kasino_"))


class Plugin:
    """A plugin, imported on first use. Each has a pluggy manager to itself.

    That lets the rule set decide the order of calls, and keeps one plugin's failure its own.
    """

    def __init__(self, name: str, source: EntryPoint | object) -> None:
        self.name = name
        self._source = source

    @property
    def package(self) -> tuple[str, str]:
        """The name and version of the distribution that holds it."""
        dist = self._source.dist if isinstance(self._source, EntryPoint) else None
        return (dist.name, dist.version) if dist else ("", "")

    @cached_property
    def hooks(self) -> list[str]:
        return [name for name in HOOKS if getattr(self._manager.hook, name).get_hookimpls()]

    @cached_property
    def manifest(self) -> Manifest:
        manifest = self.refine("kasino_manifest", Manifest())
        with blaming(self.name, "kasino_manifest"):
            model = manifest.options
            if model is not None and not (isinstance(model, type) and issubclass(model, Options)):
                raise TypeError(f"options must be a subclass of kasino.Options, not {model!r}")
            if not isinstance(manifest.needs, list | tuple):
                raise TypeError("needs must be a list of plugin names")
            if not isinstance(manifest.rule_files, Path | None):
                raise TypeError("rule_files must be a pathlib.Path")
            if not all(isinstance(each, Mapping) for each in (manifest.settings, manifest.bots)):
                raise TypeError("settings and bots must be mappings")
            if not all(isinstance(name, str) for name in (*manifest.needs, *manifest.bots)):
                raise TypeError("plugins and bots go by names, which are text")
        return manifest

    def refine[T](self, hook: str, so_far: T, **arguments: Any) -> T:
        """Call a hook that returns a changed value, or None to keep it."""
        result = self._call(hook, arguments)
        if result is None:
            return so_far
        if not isinstance(result, type(so_far)):
            raise self._wrong(hook, f"a {type(so_far).__name__}", result)
        return result

    def collect(self, hook: str, kinds: tuple[type, ...], **arguments: Any) -> list[Any]:
        """Call a hook that returns, or yields, any number of rules."""
        result = self._call(hook, arguments)
        expected = f"a list of {', '.join(kind.__name__ for kind in kinds)}"
        if not isinstance(result, Iterable | None):
            raise self._wrong(hook, expected, result)
        with self._running(hook):  # A generator's code runs only now.
            items = list(result or ())
        for item in items:
            if not isinstance(item, kinds):
                raise self._wrong(hook, expected, item)
            for text in (getattr(item, name, "") for name in ("label", "sentence")):
                if not isinstance(text, str):
                    raise self._wrong(hook, "text as each label and sentence", text)
        return items

    def _call(self, hook: str, arguments: dict[str, Any]) -> object:
        if hook not in self.hooks:
            return None
        with self._running(hook):
            results = getattr(self._manager.hook, hook)(**arguments)
        return results[0] if results else None

    @contextmanager
    def _running(self, hook: str) -> Iterator[None]:
        """An objection to the options is the rule file's fault, and all else is the plugin's."""
        try:
            yield
        except Exception as error:
            if isinstance(error, OptionError) and hook != "kasino_manifest":
                raise
            raise failure(self.name, hook, error) from error

    def _wrong(self, hook: str, expected: str, result: object) -> PluginError:
        given = f"a value of type {type(result).__name__}"
        return PluginError(
            f"plugin '{self.name}' returned {given} from {hook}, which must give {expected}"
        )

    @cached_property
    def _manager(self) -> pluggy.PluginManager:
        manager = pluggy.PluginManager("kasino")
        manager.add_hookspecs(hooks)
        try:
            module = self._source.load() if isinstance(self._source, EntryPoint) else self._source
        except (Exception, SystemExit) as error:
            raise failure(self.name, "its import", error) from error
        for name in dir(module):
            marks = manager.parse_hookimpl_opts(module, name)
            hook = marks and (marks.get("specname") or name)
            if hook and hook not in HOOKS:
                problem = f"implements {hook}, which is not a hook{suggestion(hook, HOOKS)}"
                raise PluginError(f"plugin '{self.name}' {problem}")
            if name in HOOKS and not hook:
                raise PluginError(f"plugin '{self.name}' needs @kasino.hookimpl on {name}")
            if hook:
                self._check_arguments(hook, getattr(module, name))
        with blaming(self.name, "registering its hooks"):
            manager.register(module, self.name)
        return manager

    def _check_arguments(self, hook: str, function: Callable[..., object]) -> None:
        offered = getattr(hooks, hook).__code__.co_varnames
        for name, argument in signature(
            function, annotation_format=Format.FORWARDREF
        ).parameters.items():
            if name not in offered and argument.default is argument.empty:
                choices = f"use {listed(offered, 'or')}" if offered else "it has none"
                problem = f"{hook} has no argument '{name}'; {choices}"
                raise PluginError(f"plugin '{self.name}' is wrong: {problem}")


def find_plugins(extra: Mapping[str, object]) -> dict[str, Plugin]:
    """Every installed plugin by name, with `extra` modules standing in as if installed."""
    sources = {point.name: point for point in entry_points(group="kasino")} | dict(extra)
    return {name.casefold(): Plugin(name, source) for name, source in sorted(sources.items())}

"""Every error that Kasino raises on purpose. Each message is written for a player."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class KasinoError(Exception):
    """The base of all errors that can be shown to a person as they are."""


class NotationError(KasinoError, ValueError):
    """Text that cannot be read as a card, a move or a position."""


class IllegalMoveError(KasinoError, ValueError):
    """A readable move that the rules do not allow."""


class AmbiguousMoveError(KasinoError, ValueError):
    """Text that fits more than one move."""


class RulesError(KasinoError):
    """A rule set that cannot be played, with one problem on each line."""


class PluginError(KasinoError):
    """A plugin that is broken. The message names it."""


class NoMoveError(PluginError):
    """Plugins that together leave a player with no legal move."""


class SaveError(KasinoError):
    """A saved game that cannot be written or opened."""


@contextmanager
def blaming(plugin: str, task: str) -> Iterator[None]:
    """Report whatever goes wrong in a plugin's code as that plugin's failure."""
    try:
        yield
    except PluginError:
        raise
    except Exception as error:
        raise failure(plugin, task, error) from error


def failure(plugin: str, task: str, error: BaseException) -> PluginError:
    message = f"plugin '{plugin}' failed in {task}: {type(error).__name__}: {error}"
    return PluginError(message + _place(error))


def _place(error: BaseException) -> str:
    """The last line outside Kasino that an error passed through, which is the plugin's."""
    place, trace = "", error.__traceback__
    while trace:
        module = trace.tb_frame.f_globals.get("__name__", "")
        if module.partition(".")[0] not in ("kasino", "pluggy", *sys.stdlib_module_names):
            place = f" ({module}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return place

"""Bots by name: our own, and those that plugins bring."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from ..engine.errors import KasinoError, blaming
from ..engine.moves import Move
from ..engine.view import View
from ..engine.wording import listed, quoted
from ..rulesets.library import Library
from .base import Bot
from .search import CASUAL, SearchBot
from .simple import GreedyBot, RandomBot

DEFAULT_BOT = "expert"

type MakeBot = Callable[[int], Bot]

_BUILT_IN: dict[str, MakeBot] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "casual": partial(SearchBot, effort=CASUAL),
    "expert": SearchBot,
}


class _PluginBot:
    """Holds a plugin's bot to the rules, and names the plugin if it fails."""

    def __init__(self, plugin: str, name: str, make: MakeBot, seed: int) -> None:
        self._blame = partial(blaming, plugin, f"its bot '{name}'")
        with self._blame():
            self._bot = make(seed)

    def choose(self, view: View) -> Move:
        with self._blame():
            return view.check(self._bot.choose(view))


def available_bots(library: Library) -> dict[str, MakeBot]:
    """What makes each bot from a seed. Ours come first, weakest first."""
    bots = dict(_BUILT_IN)
    for plugin in library.catalog.working_plugins:
        for name, make in plugin.manifest.bots.items():
            bots.setdefault(name.casefold(), partial(_PluginBot, plugin.name, name, make))
    return bots


def find_bot(library: Library, name: str) -> MakeBot:
    make = _BUILT_IN.get(name.casefold()) or available_bots(library).get(name.casefold())
    if make is None:
        known = listed(available_bots(library), "or")
        raise KasinoError(f"there is no bot called {quoted(name)}; choose {known}")
    return make


def make_bot(library: Library, name: str, seed: int) -> Bot:
    return find_bot(library, name)(seed)


def load_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its name. The same seed gives the same moves."""
    return make_bot(Library(), name, SystemRandom().getrandbits(63) if seed is None else seed)

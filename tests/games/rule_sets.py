"""The rule sets that ship with the project. They are found, so that no list can miss one."""

from functools import cache
from pathlib import Path

import kasino

_ROOT = Path(__file__).parents[2]
_FILES = {
    path.stem: path
    for pattern in ("rules/**/*.yaml", "plugins/*/src/*/*.yaml")
    for path in _ROOT.glob(pattern)
}


@cache
def bundled(name):
    return kasino.load_rules(_FILES[name])


NAMES = sorted(_FILES)
SEATINGS = [(name, players) for name in NAMES for players in bundled(name).player_counts]

"""Standard kasino, the reference variant. It uses only what any plugin can.

Each module implements the hooks for one part of the game, and `options` describes the rule file.
The figures themselves are in `rules/kasino.yaml`.
"""

import kasino

from .captures import kasino_capture_rules
from .dealing import kasino_setup
from .options import StandardOptions
from .scoring import kasino_scoring
from .valuation import kasino_card_valuation
from .winning import kasino_win_condition

__all__ = [
    "kasino_capture_rules",
    "kasino_card_valuation",
    "kasino_manifest",
    "kasino_scoring",
    "kasino_setup",
    "kasino_win_condition",
]


@kasino.hookimpl
def kasino_manifest() -> kasino.Manifest:
    return kasino.Manifest(options=StandardOptions)

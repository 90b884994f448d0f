"""The hooks that a plugin may implement. It takes only the arguments that it needs.

Hooks are called once, when a rule set loads, one plugin at a time in the rule set's order.
`options` is the plugin's own validated options. Returning None changes nothing.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy

from .engine.capture_rules import CaptureRule
from .engine.cards import Card, CardValue
from .engine.dealing import Setup
from .engine.scoring import Scoring
from .engine.winning import WinCondition

if TYPE_CHECKING:
    from .bots import Bot
    from .rulesets.options import Options

hookimpl = pluggy.HookimplMarker("kasino")
hookspec = pluggy.HookspecMarker("kasino")


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """What a plugin brings besides its rules."""

    options: type[Options] | None = None
    """The model of the plugin's section in a rule file."""
    needs: Sequence[str] = ()
    """Plugins that a rule set must list before this one."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Applied when a file adds this plugin, unless that file says otherwise."""
    rule_files: Path | None = None
    """A folder whose YAML files are installed rule sets."""
    bots: Mapping[str, Callable[[int], Bot]] = field(default_factory=dict)
    """For each name, what makes the bot from a seed."""


@hookspec
def kasino_card_valuation(card: Card, value: CardValue, options: Any) -> CardValue | None:
    """Refine what one card counts. The first plugin sees its rank, from 1 to 13."""


@hookspec
def kasino_capture_rules(
    values: Mapping[Card, CardValue], setup: Setup, options: Any
) -> Iterable[CaptureRule] | None:
    """Give rules that say which moves exist and which are refused."""


@hookspec
def kasino_scoring(
    values: Mapping[Card, CardValue], setup: Setup, options: Any
) -> Iterable[Scoring] | None:
    """Give awards and lines. Those of all plugins add up."""


@hookspec
def kasino_win_condition(condition: WinCondition, options: Any) -> WinCondition | None:
    """Refine when the match ends and who wins."""


@hookspec
def kasino_setup(setup: Setup, options: Any) -> Setup | None:
    """Refine the deck, the deal, and what happens between deals."""


@hookspec
def kasino_manifest() -> Manifest | None:
    """Declare options, needs, settings, rule files and bots."""

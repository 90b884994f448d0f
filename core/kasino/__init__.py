"""Kasino: the Nordic card game, as an engine that plugins and rule files shape.

Everything public is named here, and described in docs/api.md and docs/hooks.md.
"""

from .bots import Bot, load_bot
from .engine.capture_rules import Allow, Amend, CaptureRule, Duty, Forbid, Lock, Veto
from .engine.cards import DECK, MOST_VALUE, Card, CardValue, cards_of, parse_cards, select
from .engine.dealing import MOST_DECKS, MOST_PLAYERS, Deal, SetAside, Setup
from .engine.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    KasinoError,
    NotationError,
    PluginError,
    RulesError,
)
from .engine.game import Game
from .engine.moves import Move, Pile
from .engine.offers import Groups, Offer
from .engine.position import Position
from .engine.results import RoundResult
from .engine.rules import Rules
from .engine.scoring import Award, Earned, Line, Majority, PerCard, Scoring, Tally, Threshold
from .engine.view import View
from .engine.winning import MOST_ROUNDS, WinCondition
from .hooks import Manifest, hookimpl
from .rulesets.library import load_rules
from .rulesets.options import OptionError, Options, Selector, Selectors

__all__ = [
    "DECK",
    "MOST_DECKS",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "MOST_VALUE",
    "Allow",
    "AmbiguousMoveError",
    "Amend",
    "Award",
    "Bot",
    "CaptureRule",
    "Card",
    "CardValue",
    "Deal",
    "Duty",
    "Earned",
    "Forbid",
    "Game",
    "Groups",
    "IllegalMoveError",
    "KasinoError",
    "Line",
    "Lock",
    "Majority",
    "Manifest",
    "Move",
    "NotationError",
    "Offer",
    "OptionError",
    "Options",
    "PerCard",
    "Pile",
    "PluginError",
    "Position",
    "RoundResult",
    "Rules",
    "RulesError",
    "Scoring",
    "Selector",
    "Selectors",
    "SetAside",
    "Setup",
    "Tally",
    "Threshold",
    "Veto",
    "View",
    "WinCondition",
    "cards_of",
    "hookimpl",
    "load_bot",
    "load_rules",
    "parse_cards",
    "select",
]

"""Calling the hooks, once, to turn validated options into `Rules`."""

from types import MappingProxyType
from typing import Any, get_args

from ..engine.capture_rules import CaptureRule
from ..engine.cards import DECK, CardValue
from ..engine.dealing import Setup
from ..engine.errors import RulesError
from ..engine.rules import Rules
from ..engine.scoring import Scoring
from ..engine.winning import WinCondition
from .options import OptionError
from .resolving import Resolved


def assemble(resolved: Resolved) -> Rules:
    setup, condition = Setup(), WinCondition()
    values = {card: CardValue(card.number, card.number) for card in DECK}
    capture_rules: list[CaptureRule] = []
    scoring: list[Scoring] = []
    # The plugin behind each callable that runs during play, so that a failure can name it.
    authors: dict[int, str] = {}
    # Keeps replaced parts alive, since a freed object's id can come back as another's.
    parts: list[Any] = []

    def credit(*new_parts: object) -> None:
        parts.extend(new_parts)
        for part in new_parts:
            authors.setdefault(id(part), plugin.name)

    try:
        for plugin in resolved.plugins:
            options = resolved.options[plugin.name]
            setup = plugin.refine("kasino_setup", setup, setup=setup, options=options)
            for card, value in values.items():
                values[card] = plugin.refine(
                    "kasino_card_valuation", value, card=card, value=value, options=options
                )
            condition = plugin.refine(
                "kasino_win_condition", condition, condition=condition, options=options
            )
            credit(*setup.between_deals, condition.decide, condition.tie_break)
        for plugin in resolved.plugins:
            options = resolved.options[plugin.name]
            facts = {"values": MappingProxyType(values), "setup": setup, "options": options}
            capture_rules += plugin.collect("kasino_capture_rules", _kinds(CaptureRule), **facts)
            scoring += plugin.collect("kasino_scoring", _kinds(Scoring), **facts)
            credit(*capture_rules, *scoring)
    except OptionError as error:
        raise resolved.refusal(plugin, error) from None

    if not setup.player_counts:
        problem = "these plugins leave no number of players that the deck can be dealt to"
        raise RulesError(resolved.origin.says(problem))
    return Rules(
        settings=resolved.settings,
        setup=setup,
        values=values,
        capture_rules=capture_rules,
        scoring=scoring,
        win_condition=condition,
        authors=authors,
    )


def _kinds(alias: Any) -> tuple[type, ...]:
    return get_args(alias.__value__)

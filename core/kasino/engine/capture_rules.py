"""The kinds of rule that the capture hook returns, and the order in which they run."""

import inspect
from annotationlib import Format
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, overload

from .cards import Card
from .moves import Move
from .offers import Offer

if TYPE_CHECKING:
    from .position import Position


@dataclass(frozen=True, eq=False)
class Allow:
    """Offers that a card always has. They are worked out once, when the rules load."""

    sentence: str
    offers: Callable[[Card], Iterable[Offer]]
    replaces: bool = field(default=False, kw_only=True)
    """Whether these take the place of earlier ones with the same action, and of their sentence."""


@dataclass(frozen=True, eq=False)
class OfferRule:
    """Turns a turn's offers into new ones, leaving the list that it was given unchanged."""

    sentence: str
    apply: Callable[[Sequence[Offer], Position], Sequence[Offer]]
    explain: Callable[[Move, Position], str | None] | None = None


class Amend(OfferRule):
    """First phase: adds or replaces offers, given the position."""


class Veto(OfferRule):
    """Second phase: removes offers."""


@dataclass(frozen=True, eq=False)
class Duty(OfferRule):
    """Last phase: compels a choice among the offers that still hold a legal move."""

    each_card: bool = field(default=False, kw_only=True)
    """A promise that what is left for a card depends on that card's offers and nothing else.

    The engine may then remember the answer.
    """


class Forbid:
    """Refuses every move for which `test(move)`, or `test(move, position)`, is true."""

    @overload
    def __init__(self, sentence: str, test: Callable[[Move], object]) -> None: ...
    @overload
    def __init__(self, sentence: str, test: Callable[[Move, Position], object]) -> None: ...
    def __init__(self, sentence: str, test: Callable[..., object]) -> None:
        self.sentence = sentence
        required = [
            parameter
            for parameter in inspect.signature(
                test, annotation_format=Format.FORWARDREF
            ).parameters.values()
            if parameter.default is parameter.empty
        ]
        self.test: Callable[[Move, Any], object] = (
            test if len(required) > 1 else lambda move, _position: test(move)
        )


@dataclass(frozen=True, eq=False)
class Lock:
    """Locks the pile that a build makes, if `test(move)` is true."""

    sentence: str
    test: Callable[[Move], bool]


type CaptureRule = Allow | Amend | Veto | Duty | Forbid | Lock

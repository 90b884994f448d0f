"""Moves and piles as plain data."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .cards import Card, spell

type Action = Literal["trail", "capture", "build"]

# Skips the generated constructor of a named tuple, which costs as much again.
new_tuple = tuple.__new__


class Pile(NamedTuple):
    """Cards that lie together under one declared value. The owner is a seat."""

    value: int
    cards: tuple[Card, ...]
    owner: int
    locked: bool = False
    has_lookalike: bool = False

    def __str__(self) -> str:
        value = f"{self.value}: " if self.has_lookalike else ""
        return f"[{value}{spell(self.cards)}]"


def lay_out(piles: Iterable[Pile]) -> tuple[Pile, ...]:
    """Sort a table's piles, and mark those that their cards alone do not name."""
    ordered = sorted(piles)
    if len(ordered) < 2 and not (ordered and ordered[0].has_lookalike):
        return tuple(ordered)
    contents = [pile.cards for pile in ordered]
    for index, pile in enumerate(ordered):
        if (contents.count(pile.cards) > 1) != pile.has_lookalike:
            ordered[index] = pile._replace(has_lookalike=not pile.has_lookalike)
    return tuple(ordered)


class Move(NamedTuple):
    """The card played, the loose cards and piles that it touches, and a build's value."""

    card: Card
    action: Action
    loose: tuple[Card, ...] = ()
    piles: tuple[Pile, ...] = ()
    value: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card in the move, the played one first."""
        cards = (self.card, *self.loose)
        for pile in self.piles:
            cards += pile.cards
        return cards

    def __str__(self) -> str:
        if self.action == "trail":
            return f"{self.card} trails"
        verb = "takes" if self.action == "capture" else f"builds {self.value} with"
        return " ".join(map(str, (self.card, verb, *self.piles, *self.loose)))

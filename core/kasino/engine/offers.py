"""Offers: plain data for a family of moves, which only the engine expands or tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import Card
from .moves import Action, Move, Pile, new_tuple


class Groups(NamedTuple):
    """Any loose cards that split into groups, each adding up to `value`."""

    value: int
    optional: bool = False
    """Whether a move may use no group at all, as when it takes a pile."""
    gap: int = 0
    """If set, the played card leads one more group, which loose cards fill with this sum."""
    size: int | None = None
    """The most cards in a group."""
    most: int | None = None
    """The most groups in a move."""
    exhaustive: bool = False
    """Whether a move must go on until no group is left, or it has `most` groups."""


@dataclass(slots=True, eq=False)
class Offer:
    """This card, with these piles, and either these exact loose cards or any `groups`.

    Offers are shared between turns: make a changed one with `but`, never by assignment.
    """

    card: Card
    action: Action
    groups: Groups | None = None
    piles: tuple[Pile, ...] = ()
    value: int = 0
    loose: tuple[Card, ...] = ()
    _move: Move | None = field(default=None, init=False, repr=False)
    # The total that the table must reach, as a bit; the most cards that may make it; and whether
    # any cards that make it prove a move.
    _needs: int = field(default=1, init=False, repr=False)
    _within: int | None = field(default=None, init=False, repr=False)
    _is_simple: bool = field(default=True, init=False, repr=False)
    # For a standing offer: a mask for a table's key, its usable cards, and their moves.
    _known: tuple[int, Mapping[int, int], Mapping[int, Sequence[Move]]] | None = field(
        default=None, init=False, repr=False
    )

    def __post_init__(self) -> None:
        if len(self.piles) > 1:
            self.piles = tuple(sorted(self.piles))
        groups = self.groups
        if groups is None:
            loose = tuple(sorted(self.loose))
            self._move = new_tuple(Move, (self.card, self.action, loose, self.piles, self.value))
            self._is_simple = not loose
        elif self.loose:
            raise ValueError("an offer has either exact loose cards or groups, not both")
        elif groups.gap or not groups.optional:
            self._needs = 1 << (groups.gap or groups.value)
            if groups.size is not None:
                self._within = groups.size and groups.size - bool(groups.gap)
                self._is_simple = False

    def but(self, *, groups: Groups | None = None, piles: tuple[Pile, ...] | None = None) -> Offer:
        """A copy with other groups or other piles."""
        piles = self.piles if piles is None else piles
        return Offer(self.card, self.action, groups or self.groups, piles, self.value, self.loose)

    def frames(self, move: Move) -> bool:
        """Whether the move agrees with this offer in all but its loose cards."""
        return (
            self.card is move.card
            and self.action == move.action
            and self.value == move.value
            and self.piles == move.piles
        )

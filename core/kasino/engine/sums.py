"""What a table's cards can add up to, cached by their packed counts.

Each answer is built from the answer for the same cards less the highest. That one is nearly
always cached, so even a table that has never been seen costs a step or two.
"""

from collections.abc import Callable
from functools import partial

from .cards import Card
from .memo import Budget, Memo
from .packing import Packing

type Goal = tuple[int, int | None]
"""A group's value, and the most cards in it."""


class Sums:
    """The sums of one rule set."""

    def __init__(self, packing: Packing) -> None:
        self.packing = packing
        self._budget = Budget()
        self.search_budget = Budget()
        """Room for answers that took a search, apart so that cheap ones never evict them."""
        self.cards = self.memo(self._cards)
        """From a key to its cards, highest kind first."""
        self.reach = self.memo(self._reach_for)
        """From a most number of cards, and then counts, to every total that they make, as bits."""
        self.totals = self.memo(_totals)
        """From those bits to their numbers."""
        self.usable = self.memo(self._usable_for)
        """From a goal, and then counts, to a mask for the cards that are in some group."""
        self.groups = self.memo(self._groups_for)
        """From a goal, and then counts, to the counts of every group, highest cards first."""
        self.up_to = self.memo(packing.up_to)

    def memo[K, V](self, compute: Callable[[K], V]) -> Memo[K, V]:
        return Memo(compute, self._budget)

    def _cards(self, key: int) -> tuple[Card, ...]:
        if not key:
            return ()
        card = self.packing.card_at[key.bit_length()]
        return (card, *self.cards[key - self.packing.weights[card]])

    def _reach_for(self, size: int | None) -> Memo[int, int]:
        return self.memo(partial(self._reach, size))

    def _reach(self, size: int | None, counts: int) -> int:
        if not counts or size == 0:
            return 1
        unit, values, _ = self.packing.kind_at[counts.bit_length()]
        reach = self.reach[size][counts - unit]
        others = reach if size is None else self.reach[size - 1][counts - unit]
        for value in values:
            reach |= others << value
        return reach

    def _usable_for(self, goal: Goal) -> Memo[int, int]:
        return self.memo(partial(self._usable, *goal))

    def _usable(self, total: int, size: int | None, counts: int) -> int:
        if not counts or size == 0:
            return 0
        unit, values, span = self.packing.kind_at[counts.bit_length()]
        counts -= unit
        mask = self.usable[total, size][counts]
        for value in values:
            if value == total:
                mask |= span
            elif value < total:
                gap = total - value
                if others := self.usable[gap, size and size - 1][counts & self.up_to[gap]]:
                    mask |= span | others
        return mask

    def _groups_for(self, goal: Goal) -> Memo[int, tuple[int, ...]]:
        return Memo(partial(self._groups, *goal), self.search_budget)

    def _groups(self, total: int, size: int | None, counts: int) -> tuple[int, ...]:
        if not counts:
            return ()
        unit, values, _ = self.packing.kind_at[counts.bit_length()]
        counts -= unit
        groups = set(self.groups_among(counts, total, size))
        for value in values:
            if value == total:
                groups.add(unit)
            elif value < total:
                others = self.groups_among(counts, total - value, size and size - 1)
                groups.update([group + unit for group in others])
        return tuple(sorted(groups, reverse=True))

    def groups_among(self, counts: int, total: int, size: int | None) -> tuple[int, ...]:
        counts &= self.up_to[total]
        return self.groups[total, size][counts & self.usable[total, size][counts]]


def _totals(reach: int) -> frozenset[int]:
    return frozenset([total for total in range(reach.bit_length()) if reach >> total & 1])

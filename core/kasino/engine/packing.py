"""Sets of cards packed into one integer, so that sums can be cached and compared cheaply.

Sums depend on values alone, so cards with the same table values are one *kind*. The low bits of
a *key* count the cards of each kind, and are called *counts*. The high bits count each card.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product, repeat

from .cards import Card, CardValue


class Packing:
    """The bit layout for one deck and its card values."""

    def __init__(self, deck: Sequence[Card], values: Mapping[Card, CardValue]) -> None:
        sizes = Counter(values[card].table for card in deck)
        self.kinds = sorted(sizes)
        # Each count has a spare top bit, which a subtraction clears when it runs out of cards.
        self.width = max(sizes.values()).bit_length() + 1
        self.full = (1 << self.width) - 1
        self.units = [1 << kind * self.width for kind in range(len(self.kinds))]
        self.guards = sum(self.units) << self.width - 1
        self.counts = sum(self.units) * self.full

        # Cards in the order of their kinds, highest first. That is usually how moves list them.
        copies = Counter(sorted(sorted(deck), key=lambda card: values[card].table, reverse=True))
        card_width = max(copies.values()).bit_length()
        self.kind_of = {card: self.kinds.index(values[card].table) for card in copies}
        self.weights: dict[Card, int] = {}
        self.card_at: dict[int, Card] = {}
        """The highest card of a key, by the key's bit length."""
        spans = [unit * self.full for unit in self.units]
        for index, card in enumerate(reversed(copies)):
            unit, kind = self.counts + 1 << index * card_width, self.kind_of[card]
            self.weights[card] = unit + self.units[kind]
            self.card_at |= {unit.bit_length() + bit: card for bit in range(card_width)}
            spans[kind] |= unit * ((1 << card_width) - 1)
        twins = (1 << max(self.card_at)) - 1 & ~(self.counts | sum(self.weights.values()))
        self.untidy = twins if list(copies) == sorted(copies) else -1
        """A mask for the keys whose subsets may come twice, or in another order than a move's."""
        self.kind_at = {
            unit.bit_length() + bit: (unit, table_values, span)
            for unit, table_values, span in zip(self.units, self.kinds, spans, strict=True)
            for bit in range(self.width)
        }
        """The highest kind in some counts, by their bit length: one card of it, its values, and
        a mask for all its bits in a key."""

    def key(self, cards: Sequence[Card]) -> int:
        return sum(map(self.weights.__getitem__, cards))

    def up_to(self, value: int) -> int:
        """A mask for the counts of the kinds that can be worth `value` or less."""
        return (1 << bisect(self.kinds, (value + 1,)) * self.width) - 1

    def unpack(self, counts: int) -> Iterator[tuple[int, int]]:
        """Each kind that is present and its count, highest kind first."""
        width = self.width
        while counts:
            kind = (counts.bit_length() - 1) // width
            count = counts >> kind * width
            counts -= count << kind * width
            yield kind, count

    def size(self, counts: int) -> int:
        return sum([count for _, count in self.unpack(counts)])

    def subsets(self, counts: int) -> list[int]:
        """The counts of every subset of these cards. An index has a bit for each, highest first."""
        subsets = [0]
        while counts:
            unit = self.kind_at[counts.bit_length()][0]
            counts -= unit
            subsets += [subset + unit for subset in subsets]
        return subsets

    def choose[T](self, items: Sequence[T], counts: int, wanted: int) -> Iterable[tuple[T, ...]]:
        """Every way to take the `wanted` counts from items that lie as `counts` does."""
        ways, start, width = [], 0, self.width
        while wanted:
            shift = (counts.bit_length() - 1) // width * width
            count, taken = counts >> shift, wanted >> shift
            counts -= count << shift
            if taken:
                wanted -= taken << shift
                # Twins are one card, so equal combinations are one choice.
                combined = combinations(items[start : start + count], taken)
                ways.append(dict.fromkeys(combined) if 1 < count > taken else combined)
            start += count
        return map(sum, product(*ways), repeat(()))

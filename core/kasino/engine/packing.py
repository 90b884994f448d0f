"""Sets of cards packed into one integer, so that sums can be cached and compared cheaply.

Sums depend on values alone, so cards with the same table values are one *kind*. The low bits of
a *key* count the cards of each kind, and are called *counts*. The high bits count each card.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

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

        copies = Counter(deck)
        card_width = max(copies.values()).bit_length()
        self.kind_of = {card: self.kinds.index(values[card].table) for card in copies}
        self.weights: dict[Card, int] = {}
        self.spans = [unit * self.full for unit in self.units]
        for index, (card, kind) in enumerate(self.kind_of.items()):
            unit = self.counts + 1 << index * card_width
            self.weights[card] = unit + self.units[kind]
            self.spans[kind] |= unit * ((1 << card_width) - 1)

    def key(self, cards: Sequence[Card]) -> int:
        return sum(map(self.weights.__getitem__, cards))

    def unpack(self, counts: int) -> Iterator[tuple[int, int]]:
        """Each kind that is present and its count, highest kind first."""
        width = self.width
        while counts:
            kind = (counts.bit_length() - 1) // width
            count = counts >> kind * width
            counts -= count << kind * width
            yield kind, count

    def groups(self, counts: int, value: int, size: int | None) -> list[int]:
        """Every group of at most `size` cards that adds up to `value`, fewest cards first."""
        partial = [(0, 0, 0)]
        for kind, count in self.unpack(counts):
            unit, choices = self.units[kind], self.kinds[kind]
            grown = partial
            for _ in range(count):
                grown = [
                    (cards + 1, total + choice, group + unit)
                    for cards, total, group in grown
                    for choice in choices
                    if total + choice <= value and cards != size
                ]
                if len(choices) > 1:
                    grown = list(dict.fromkeys(grown))
                partial += grown
        complete = sorted(entry for entry in partial if entry[1] == value)
        return [group for _, _, group in complete]

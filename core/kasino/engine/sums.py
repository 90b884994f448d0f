"""Which loose cards satisfy a `Groups`: listed, tested, and cached within a bound."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, product

from .cards import MOST_VALUE, Card
from .grouping import Grouping
from .offers import Groups
from .packing import Packing

MOST_CACHED = 250_000
# With more usable cards than this, a list of choices is too long and too rare to keep.
MOST_CARDS_LISTED = 8

type Pick = tuple[Card, ...]


class Memo[K, V](dict[K, V]):
    """A dict that computes what it lacks. A hit costs a third of an `lru_cache` hit."""

    __slots__ = ("_compute", "_spend")

    def __init__(self, compute: Callable[[K], V], spend: Callable[[dict[K, V]], None]) -> None:
        self._compute = compute
        self._spend = spend

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        self._spend(self)
        self[key] = value
        return value


class Sums:
    """All sums of one rule set. Its caches share one budget, and are emptied together."""

    def __init__(self, packing: Packing) -> None:
        self.packing = packing
        self._filled: list[dict[object, object]] = []
        self._entries = 0
        self.finders: Memo[Groups, Finder] = self.memo(lambda groups: Finder(self, groups))
        self.usable: Memo[tuple[int, int | None], Memo[int, int]] = self.memo(self._usable_for)
        self.totals: Memo[int, frozenset[int]] = self.memo(_bits_to_numbers)

    def memo[K, V](self, compute: Callable[[K], V]) -> Memo[K, V]:
        return Memo(compute, self.spend)

    def spend(self, cache: dict) -> None:  # type: ignore[type-arg]
        """Count an entry that is about to go into one of the caches."""
        if self._entries >= MOST_CACHED:
            filled, self._filled, self._entries = self._filled, [], 0
            for old in filled:
                old.clear()
        if not cache:
            self._filled.append(cache)
        self._entries += 1

    def reachable(self, cards: Iterable[Card]) -> frozenset[int]:
        """Every total that one or more of the cards can make."""
        kinds, kind_of = self.packing.kinds, self.packing.kind_of
        reach = 1
        for card in cards:
            before = reach
            for value in kinds[kind_of[card]]:
                reach |= before << value
        return self.totals[reach & (2 << MOST_VALUE) - 2]

    def _usable_for(self, goal: tuple[int, int | None]) -> Memo[int, int]:
        """From counts to a mask for the cards that are in some group."""
        packing = self.packing

        def mask(counts: int) -> int:
            grouped = usable = 0
            for group in packing.groups(counts, *goal):
                grouped |= group
            for kind, _ in packing.unpack(grouped):
                usable |= packing.spans[kind]
            return usable

        return self.memo(mask)


class Finder:
    """Answers for one `Groups`. A table comes as its cards and their packed key."""

    __slots__ = ("_first", "_groups", "_others", "_packing", "_picks", "_selections", "_sums",
                 "gate", "mask")  # fmt: skip

    def __init__(self, sums: Sums, groups: Groups) -> None:
        self._sums, self._groups = sums, groups
        self._packing = packing = sums.packing
        # Cards above the value never matter, so cache keys leave them out.
        self.mask = sum(
            unit * packing.full
            for unit, values in zip(packing.units, packing.kinds, strict=True)
            if values and values[0] <= max(groups.value, groups.gap)
        )
        self._first = self._others = sums.usable[groups.value, groups.size]
        if groups.gap:
            self._first = sums.usable[groups.gap, groups.size and groups.size - 1]
        # `gate[key & mask]` is true if the table holds any move. None means that it always does.
        self.gate = None if groups.optional and not groups.gap else self._first
        self._picks: dict[int, tuple[Pick, ...]] = {}
        self._selections = sums.memo(self._list_selections)

    def picks(self, key: int, table: Sequence[Card]) -> Iterable[Pick]:
        """Every choice of loose cards: a tuple if they are few, and otherwise lazy."""
        counts = key & self.mask
        usable = self._first[counts]
        if self._others is not self._first:
            usable |= self._others[counts]
        key &= usable
        picks = self._picks.get(key)
        if picks is not None:
            return picks
        weights = self._packing.weights
        cards = sorted([card for card in table if weights[card] & usable])
        if len(cards) > MOST_CARDS_LISTED:
            return self._fill(self.selections(key), cards)
        picks = tuple(self._fill(self._selections[key & self.mask], cards))
        self._sums.spend(self._picks)
        self._picks[key] = picks
        return picks

    def largest_picks(self, key: int, table: Sequence[Card]) -> Iterator[Pick]:
        return self._fill(self.selections(key, largest_first=True), sorted(table))

    def selections(self, key: int, *, largest_first: bool = False) -> Iterator[int]:
        grouping = Grouping(self._packing, self._groups, self._usable(key))
        return grouping.selections(largest_first=largest_first)

    def admits(self, key: int, chosen: int) -> bool:
        """Whether a move may use exactly the `chosen` cards of the table."""
        groups, counts = self._groups, chosen & self._packing.counts
        if self._usable(counts) != counts:
            return False
        fewest = 0
        if groups.exhaustive and self._others[key - chosen & self.mask]:
            if not groups.most:
                return False
            fewest = groups.most
        return Grouping(self._packing, groups, counts).splits(fewest=fewest)

    def _usable(self, key: int) -> int:
        counts = key & self.mask
        return counts & (self._first[counts] | self._others[counts])

    def _list_selections(self, counts: int) -> tuple[int, ...]:
        return tuple(self.selections(counts))

    def _fill(self, selections: Iterable[int], cards: list[Card]) -> Iterator[Pick]:
        """Turn counts of values into each choice of the sorted cards that has those counts."""
        packing = self._packing
        by_kind: dict[int, list[Card]] = {}
        for card in cards:
            by_kind.setdefault(packing.kind_of[card], []).append(card)
        for selection in selections:
            # Twins are one card, so equal combinations are one choice.
            options = [
                dict.fromkeys(combinations(by_kind[kind], count))
                for kind, count in packing.unpack(selection)
            ]
            for parts in product(*options):
                yield tuple(sorted(chain.from_iterable(parts), key=cards.index))


def _bits_to_numbers(bits: int) -> frozenset[int]:
    return frozenset(number for number in range(bits.bit_length()) if bits >> number & 1)

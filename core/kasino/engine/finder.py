"""Which loose cards satisfy one `Groups`: listed, searched for, or tested."""

from collections.abc import Iterable, Iterator

from .cards import Card, Picker
from .grouping import Grouping
from .memo import Memo
from .moves import Move
from .offers import Groups, Offer
from .sums import Sums

# With more usable cards than this, a list of choices is too long and too rare to keep.
FEW_CARDS = 9

type Pick = tuple[Card, ...]


class Finder:
    """A table comes as its packed key."""

    __slots__ = ("_gap_mask", "_groups", "_mask", "_others", "_packing", "_pickers", "_splits",
                 "_sums", "_with_card")  # fmt: skip

    def __init__(self, sums: Sums, groups: Groups) -> None:
        self._sums, self._groups, self._packing = sums, groups, sums.packing
        # Cards above the value never matter, so cache keys leave them out.
        self._mask = sums.up_to[max(groups.value, groups.gap)]
        self._gap_mask = sums.up_to[groups.gap]
        self._others = sums.usable[groups.value, groups.size]
        self._with_card = None
        if groups.gap:
            self._with_card = sums.usable[groups.gap, groups.size and groups.size - 1]
        self._pickers = Memo(self._list_pickers, sums.search_budget)
        self._splits = Memo(self._can_split, sums.search_budget)

    def usable(self, key: int) -> int:
        """The key of the cards that some move can use."""
        if self._with_card is None:
            return key & self._others[key & self._mask]
        own_group = self._with_card[key & self._gap_mask]
        return own_group and key & (own_group | self._others[key & self._mask])

    def listed(self, usable: int) -> Iterable[Pick]:
        """Every choice among the usable cards, at once."""
        cards = self._sums.cards[usable]
        picks = [pick(cards) for pick in self._pickers[usable & self._mask]]
        return picks if self._packing.is_plain else self._packing.tidied(picks)

    def remembering(self, offer: Offer) -> Offer:
        """A private copy of a standing offer, which keeps its moves for each set of cards."""
        copy = offer.but()
        if self._with_card is None:

            def moves(usable: int) -> tuple[Move, ...]:
                return tuple(offer._moves(self.listed(usable)))

            copy._known = (self._mask, self._others, self._sums.memo(moves))
        return copy

    def search(self, key: int, largest_first: bool) -> Iterable[Pick]:
        """The same choices, found only as they are asked for if they may be many."""
        key = self.usable(key)
        cards = self._sums.cards[key]
        if len(cards) <= FEW_CARDS:
            picks = self.listed(key)
            return sorted(picks, key=len, reverse=True) if largest_first else picks
        return self._choices(key, largest_first)

    def admits(self, key: int, chosen: int) -> bool:
        """Whether a move may use exactly the `chosen` cards of the table."""
        groups, counts = self._groups, chosen & self._packing.counts
        if counts > self._mask or self.usable(counts) != counts:
            return False
        if groups.exhaustive and key != chosen and self._others[key - chosen & self._mask]:
            most = groups.most
            return bool(most and Grouping(self._sums, groups, counts).splits(fewest=most))
        return self._splits[counts]

    def _can_split(self, counts: int) -> bool:
        return Grouping(self._sums, self._groups, counts).splits()

    def _list_pickers(self, counts: int) -> tuple[Picker, ...]:
        """The choices as places among the usable cards, which serve for any suits."""
        pickers: list[Picker] = []
        places = range(FEW_CARDS)
        for selection in Grouping(self._sums, self._groups, counts).selections():
            choices = self._packing.choose(places, counts, selection)
            pickers += map(self._sums.pickers.__getitem__, choices)
        return tuple(pickers)

    def _choices(self, key: int, largest_first: bool) -> Iterator[Pick]:
        counts, cards = key & self._mask, self._sums.cards[key]
        grouping = Grouping(self._sums, self._groups, counts)
        for selection in grouping.largest_first() if largest_first else grouping.selections():
            for pick in self._packing.choose(cards, counts, selection):
                yield tuple(sorted(pick))

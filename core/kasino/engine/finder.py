"""Which loose cards satisfy one `Groups`: listed, searched for, or tested."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress

from .cards import Picker, picker
from .grouping import Grouping
from .memo import Memo
from .moves import Move, new_tuple
from .offers import Groups, Offer
from .sums import Sums

# With more usable cards than this, a list of choices is too long and too rare to keep.
FEW_CARDS = 9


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

    def moves(self, offer: Offer, usable: int) -> list[Move]:
        """Every move of the offer among the usable cards, at once."""
        cards, pickers = self._sums.cards[usable], self._pickers[usable & self._mask]
        card, action, piles, value = offer.card, offer.action, offer.piles, offer.value
        if usable & self._packing.untidy:
            picks = dict.fromkeys([tuple(sorted(pick(cards))) for pick in pickers])
            return [new_tuple(Move, (card, action, pick, piles, value)) for pick in picks]
        return [new_tuple(Move, (card, action, pick(cards), piles, value)) for pick in pickers]

    def remembering(self, offer: Offer) -> Offer:
        """A private copy of a standing offer, which keeps its moves for each set of cards."""
        copy = offer.but()
        if self._with_card is None:

            def moves(usable: int) -> tuple[Move, ...]:
                return tuple(self.moves(offer, usable))

            copy._known = (self._mask, self._others, self._sums.memo(moves))
        return copy

    def search(self, offer: Offer, key: int, largest_first: bool) -> Iterable[Move]:
        """The same moves, found only as they are asked for if they may be many."""
        key = self.usable(key)
        if len(self._sums.cards[key]) > FEW_CARDS:
            return self._found(offer, key, largest_first)
        moves = self.moves(offer, key)
        if largest_first:
            moves.sort(key=lambda move: -len(move.loose))
        return moves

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
        selections = set(Grouping(self._sums, self._groups, counts).selections())
        is_selected = map(selections.__contains__, self._packing.subsets(counts))
        return tuple(compress(_subset_pickers(), is_selected))

    def _found(self, offer: Offer, key: int, largest_first: bool) -> Iterator[Move]:
        counts, cards = key & self._mask, self._sums.cards[key]
        card, action, piles, value = offer.card, offer.action, offer.piles, offer.value
        grouping = Grouping(self._sums, self._groups, counts)
        for selection in grouping.largest_first() if largest_first else grouping.selections():
            for pick in self._packing.choose(cards, counts, selection):
                yield new_tuple(Move, (card, action, tuple(sorted(pick)), piles, value))


@cache
def _subset_pickers() -> list[Picker]:
    """A picker for each subset of a few cards, in the order of `Packing.subsets`."""
    places = range(FEW_CARDS)
    return [picker([p for p in places if subset >> p & 1]) for subset in range(1 << FEW_CARDS)]

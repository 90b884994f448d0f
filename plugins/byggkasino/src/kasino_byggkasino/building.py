"""Making piles, adding to them, and changing their value."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

import kasino
from kasino import Card, CardValue, Groups, Move, Offer, Pile, Position

from .explaining import explain_build
from .options import ByggOptions


class Building:
    def __init__(self, values: Mapping[Card, CardValue], options: ByggOptions) -> None:
        self._values = values
        self._options = options

    def rules(self) -> Iterator[kasino.CaptureRule]:
        explain = partial(explain_build, options=self._options)
        yield kasino.Amend(self._sentence(), self._add_builds, explain)
        yield kasino.Lock(
            "A pile of one group is open. A pile of more is locked, and keeps its value.",
            self._has_several_groups,
        )

    def _sentence(self) -> str:
        options = self._options
        size = f", with at most {options.group_size} in each group" if options.group_size else ""
        helpers = "with or without loose cards" if options.loose_cards_raise else "alone"
        return (
            "You may build: your card and table cards become one pile with a declared value. They "
            f"count their table values, and must split into groups of that value{size}. Your card "
            f"{helpers} may raise an open pile{', or lower it' if options.lowering else ''}. "
            "A build to the value of another pile joins it."
        )

    def _add_builds(self, offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
        hand, values, size = position.hand, self._values, self._options.group_size
        if len(hand) == 1 or not (position.table or position.piles):
            return offers
        amended, gaps = list(offers), position.sums(size and size - 1)
        # An owner must keep a card that takes the pile, so other values are not worth offering.
        held = [value for card in hand for value in values[card].hand]
        wanted = set(held)
        for card in hand:
            played = values[card]
            for own in played.table:
                for value in wanted:
                    if value - own in gaps and (value not in played.hand or held.count(value) > 1):
                        amended.append(self._build(card, (), value - own, value, position))
        for pile in position.piles:
            if not pile.locked:
                for card, gap, value in self._changes(pile, hand, gaps, wanted):
                    if value not in values[card].hand or held.count(value) > 1:
                        amended.append(self._build(card, (pile,), gap, value, position))
        return amended

    def _changes(
        self, pile: Pile, hand: Sequence[Card], gaps: frozenset[int], wanted: set[int]
    ) -> Iterator[tuple[Card, int, int]]:
        """Each card that changes the pile, what loose cards add to it, and the new value."""
        for card in hand:
            for own in self._values[card].table:
                for gap in gaps if self._options.loose_cards_raise else (0,):
                    if (value := pile.value + own + gap) in wanted:
                        yield card, gap, value
                if self._options.lowering and (value := pile.value - own) in wanted:
                    yield card, 0, value

    def _build(
        self, card: Card, piles: tuple[Pile, ...], gap: int, value: int, position: Position
    ) -> Offer:
        """The card, on these piles and with loose cards worth `gap`, makes `value`."""
        for pile in position.piles:
            if pile.value == value:
                piles += (pile,)
        size = self._options.group_size
        if piles:
            return Offer(card, "build", _groups(value, not gap, gap, size), piles, value)
        return _new_pile(card, value, gap, size)

    def _has_several_groups(self, build: Move) -> bool:
        if len(build.piles) == 1 and not build.loose and build.piles[0].value != build.value:
            return False  # Raised or lowered, and nothing joined it.
        totals = {sum(pile.value for pile in build.piles)}
        for card in (build.card, *build.loose):
            totals = {total + value for total in totals for value in self._values[card].table}
        return build.value not in totals


@lru_cache(4096)
def _groups(value: int, optional: bool, gap: int, size: int | None) -> Groups:
    return Groups(value, optional=optional, gap=gap, size=size)


@lru_cache(4096)
def _new_pile(card: Card, value: int, gap: int, size: int | None) -> Offer:
    return Offer(card, "build", Groups(value, gap=gap, size=size), value=value)

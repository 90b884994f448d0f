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
        self._offer = lru_cache(4096)(self._new_offer)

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
        if not (position.table or position.piles):
            return offers
        amended, options = list(offers), self._options
        room = options.group_size and options.group_size - 1
        # An owner must hold a card that takes the pile, so other values are not worth offering.
        held = [value for card in position.hand for value in self._values[card].hand]
        wanted = set(held)
        open_piles = [pile for pile in position.piles if not pile.locked]

        def add(card: Card, total: int, value: int, under: tuple[Pile, ...] = ()) -> None:
            """The card, on the pile `under` it, makes `total`. Loose cards fill up to `value`."""
            if value not in self._values[card].hand or held.count(value) > 1:
                for pile in position.piles:
                    if pile.value == value:
                        under += (pile,)
                amended.append(self._offer(card, value, value - total, under))

        for card in position.hand:
            for own in self._values[card].table:
                for value in wanted & position.sums(own, room):
                    add(card, own, value)
                for pile in open_piles:
                    total = pile.value + own
                    if options.loose_cards_raise:
                        for value in wanted & position.sums(total, room):
                            add(card, total, value, (pile,))
                    elif total in wanted:
                        add(card, total, total, (pile,))
                    if options.lowering and (total := pile.value - own) in wanted:
                        add(card, total, total, (pile,))
        return amended

    def _new_offer(self, card: Card, value: int, gap: int, piles: tuple[Pile, ...]) -> Offer:
        groups = Groups(value, optional=bool(piles), gap=gap, size=self._options.group_size)
        return Offer(card, "build", groups, piles, value)

    def _has_several_groups(self, build: Move) -> bool:
        if len(build.piles) == 1 and not build.loose and build.piles[0].value != build.value:
            return False  # Raised or lowered, and nothing joined it.
        totals = {sum(pile.value for pile in build.piles)}
        for card in (build.card, *build.loose):
            totals = {total + value for total in totals for value in self._values[card].table}
        return build.value not in totals

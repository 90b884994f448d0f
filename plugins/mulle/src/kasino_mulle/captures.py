"""The high cards, and taking a twin."""

from collections.abc import Iterator, Sequence

import kasino
from kasino import Offer, Position

from .options import MulleOptions

HIGH_CARDS = kasino.cards_of("A", "2S", "10D")


@kasino.hookimpl
def kasino_capture_rules(options: MulleOptions) -> Iterator[kasino.CaptureRule]:
    if options.high_cards_need_pile:
        yield kasino.Amend(
            "An ace, 2S or 10D captures only a pile of its value, and nothing along with it.",
            _limit_high_cards,
            lambda move, _: (
                f"{move.card} captures only a pile of its value, and nothing along with it"
                if move.action == "capture" and move.card in HIGH_CARDS
                else None
            ),
        )
    yield kasino.Amend(
        "A card whose twin lies loose takes the twin alone, unless it is an ace, 2S or 10D. It may "
        "make an ordinary capture instead only when a pile of its value is on the table.",
        _take_twins,
        lambda move, position: (
            f"the twin of {move.card} lies loose, so it takes that card alone"
            if move.action == "capture" and move.card in position.table
            else None
        ),
    )


def _limit_high_cards(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    if HIGH_CARDS.isdisjoint(position.hand):
        return offers
    return [
        Offer(offer.card, "capture", piles=offer.piles) if is_limited else offer
        for offer in offers
        if not (is_limited := offer.action == "capture" and offer.card in HIGH_CARDS) or offer.piles
    ]


def _take_twins(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    for card in position.hand:
        if card in position.table and card not in HIGH_CARDS:
            takes = position.rules.values[card].hand
            if not any(pile.value in takes for pile in position.piles):
                offers = [o for o in offers if o.card is not card or o.action != "capture"]
            offers = [*offers, Offer(card, "capture", loose=(card,))]
    return offers

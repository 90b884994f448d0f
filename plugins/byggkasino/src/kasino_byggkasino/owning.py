"""The duties of the player who last built on a pile."""

from collections.abc import Iterator, Mapping, Sequence

import kasino
from kasino import Card, CardValue, Move, Offer, Pile, Position

from .options import ByggOptions


class Owning:
    def __init__(self, values: Mapping[Card, CardValue], options: ByggOptions) -> None:
        self._values = values
        self._options = options

    def rules(self) -> Iterator[kasino.CaptureRule]:
        yield kasino.Veto(
            "Whoever last built on a pile owns it, and may not trail.",
            _refuse_trails,
            lambda _, position: (
                f"you own the pile of {_owned(position)[0].value}, so you may not trail"
            ),
        )
        if not self._options.change_own:
            yield kasino.Veto(
                "An owner may not raise or lower their own pile.",
                _refuse_changes,
                lambda *_: "you own that pile, so you may not raise or lower it",
            )
        yield kasino.Veto(
            "An owner must always keep a card that takes the pile, a different card for each.",
            self._refuse_spending,
            self._name_the_piles,
        )

    def _refuse_spending(self, offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
        owned = _owned(position)
        if not owned:
            return offers  # A first pile is offered only at a value that another card takes.
        return [
            offer
            for offer in offers
            if self._can_take(_owed(owned, offer), _without(position.hand, offer.card))
        ]

    def _can_take(self, piles: Sequence[int], hand: tuple[Card, ...]) -> bool:
        """Whether the hand has a different card for each of these values."""
        if not piles:
            return True
        for card in hand:
            if piles[0] in self._values[card].hand and (
                len(piles) == 1 or self._can_take(piles[1:], _without(hand, card))
            ):
                return True
        return False

    def _name_the_piles(self, move: Move, position: Position) -> str:
        owed, kept = sorted(_owed(_owned(position), move)), _without(position.hand, move.card)
        for value in owed:
            if not self._can_take([value], kept):
                return f"you own the pile of {value}, so you must keep a card that takes it"
        piles = " and ".join(map(str, owed))
        return f"you would own piles of {piles}, so you must keep a different card for each"


def _owned(position: Position) -> list[Pile]:
    return [pile for pile in position.piles if pile.owner == position.seat]


def _owed(owned: Sequence[Pile], move: Offer | Move) -> list[int]:
    """The values of the piles that the player owns after the move."""
    values = [pile.value for pile in owned if pile not in move.piles]
    return [*values, move.value] if move.action == "build" else values


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def _refuse_trails(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    return [offer for offer in offers if offer.action != "trail"] if _owned(position) else offers


def _refuse_changes(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    for pile in _owned(position):
        offers = [
            offer
            for offer in offers
            if not (offer.action == "build" and pile in offer.piles and pile.value != offer.value)
        ]
    return offers

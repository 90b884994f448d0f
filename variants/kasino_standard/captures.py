"""Which moves exist: trails and captures, and the duty to capture."""

from collections.abc import Iterator, Mapping, Sequence

import kasino
from kasino import Card, CardValue, Groups, Move, Offer, Position

from .options import StandardOptions


@kasino.hookimpl
def kasino_capture_rules(
    values: Mapping[Card, CardValue], options: StandardOptions
) -> Iterator[kasino.CaptureRule]:
    takes_all = options.capture.take == "all"

    def captures(card: Card) -> list[Offer]:
        return [
            Offer(card, "capture", Groups(value, exhaustive=takes_all))
            for value in values[card].hand
        ]

    yield kasino.Allow(
        "A card captures table cards of its value, and groups that add up to it. "
        + ("It must take all that it can." if takes_all else "It may leave some behind."),
        captures,
    )
    yield kasino.Allow(
        "A card that is laid on the table trails.", lambda card: [Offer(card, "trail")]
    )
    if options.capture.duty == "hand":
        yield kasino.Duty(
            "You may trail only when no card in your hand can capture.",
            _hand_must_capture,
            _name_a_capture,
        )
    elif options.capture.duty == "card":
        yield kasino.Duty(
            "A card that can capture may not be trailed.",
            _card_must_capture,
            lambda move, _: f"{move.card} can capture, so you may not trail it",
            each_card=True,
        )


def _hand_must_capture(offers: Sequence[Offer], _: Position) -> Sequence[Offer]:
    for offer in offers:
        if offer.action == "capture":
            return [offer for offer in offers if offer.action != "trail"]
    return offers


def _card_must_capture(offers: Sequence[Offer], _: Position) -> Sequence[Offer]:
    capturers = [offer.card for offer in offers if offer.action == "capture"]
    if not capturers:
        return offers
    return [offer for offer in offers if offer.action != "trail" or offer.card not in capturers]


def _name_a_capture(_: Move, position: Position) -> str | None:
    for move in position.shortlist(1):
        if move.action == "capture":
            return f"your {move.card} can capture, so you may not trail"
    return None

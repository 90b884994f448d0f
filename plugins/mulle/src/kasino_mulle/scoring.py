"""Mullar and intag."""

from collections.abc import Iterator, Mapping

import kasino
from kasino import Card, CardValue, Move, Position

from .options import MulleOptions


@kasino.hookimpl
def kasino_scoring(
    values: Mapping[Card, CardValue], setup: kasino.Setup, options: MulleOptions
) -> Iterator[kasino.Scoring]:
    def mullar(move: Move, _: Position) -> int:
        cards = move.cards
        distinct = set(cards)
        if len(distinct) == len(cards):
            return 0
        points = 0
        for card in distinct:
            pairs, value = cards.count(card) // 2, values[card]
            if pairs and card is move.card:
                points += max(value.hand)
                pairs -= 1
            points += pairs * max(value.table)
        return points

    yield kasino.Award(
        "Mulle",
        "Two twins in one capture are a mulle. It scores the hand value if the played card is one "
        "of them, and otherwise the table value.",
        mullar,
    )
    if options.intag and options.intag_points:
        yield _intag(setup, options)


def _intag(setup: kasino.Setup, options: MulleOptions) -> kasino.Threshold:
    weights = kasino.select(options.intag)
    total = sum(weights.get(card, 0) for card in setup.deck)

    def over(sides: int) -> int:
        return total // sides if options.intag_over is None else options.intag_over

    cards = ", ".join(f"{selector} {weight}" for selector, weight in options.intag.items())
    side_counts = sorted({setup.sides(players) for players in setup.player_counts})
    bars = ", or ".join(f"{over(sides)} with {sides} sides" for sides in side_counts)
    return kasino.Threshold(
        "Intag",
        options.intag_points,
        of=options.intag,
        over=over,
        sentence=f"Intag counts captured cards ({cards}), {total} in all. A side scores "
        f"{options.intag_points} for each point over {bars}.",
    )

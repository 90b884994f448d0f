"""Points for sweeps, majorities, cards and the last capture."""

from collections.abc import Iterator

import kasino
from kasino import Move, Position, Tally

from .options import Scoring, StandardOptions

SWEEP = "Sweep"
LABELS = {"A": "Aces", "J": "Jacks", "Q": "Queens", "K": "Kings"}


@kasino.hookimpl
def kasino_scoring(options: StandardOptions) -> Iterator[kasino.Scoring]:
    scoring = options.scoring
    if scoring.sweep:
        yield from _sweeps(scoring)
    if scoring.most_cards:
        yield kasino.Majority("Most cards", scoring.most_cards, tie=scoring.tied_majority)
    if scoring.most_spades:
        yield kasino.Majority(
            "Most spades", scoring.most_spades, of="spades", tie=scoring.tied_majority
        )
    if (spades := scoring.spades_over).points:
        yield kasino.Threshold("Spades", spades.points, of="spades", over=spades.count)
    yield from _card_points(scoring.cards)
    if scoring.last_capture:
        yield _last_capture(scoring.last_capture)


def _sweeps(scoring: Scoring) -> Iterator[kasino.Scoring]:
    sweeps = scoring.sweeps

    def counts(_: Move, position: Position) -> bool:
        stage = position.stage
        if sweeps.until_score is not None and max(stage.scores) >= sweeps.until_score:
            return False
        if stage.is_last_deal:
            return sweeps.last_deal and (sweeps.last_card or not position.is_last_card)
        return True

    def cancelled(tally: Tally) -> list[int]:
        points = tally.awarded(SWEEP)
        return [-min(points, key=abs)] * len(points)

    sentence = f"A capture that empties the table is a sweep, and scores {scoring.sweep}."
    if not sweeps.last_deal:
        sentence += " Not in the last deal."
    elif not sweeps.last_card:
        sentence += " Not with the round's last card."
    if sweeps.until_score is not None:
        sentence += f" Not once a side starts a round with {sweeps.until_score} points."
    yield kasino.Award(SWEEP, sentence, scoring.sweep, on="sweep", when=counts)
    if sweeps.cancel:
        sentence = "Every side loses as many sweeps as the side with fewest has."
        yield kasino.Line("Cancelled sweeps", sentence, cancelled)


def _card_points(points_by_selector: dict[str, int]) -> Iterator[kasino.PerCard]:
    """A line for each selector, over the cards that no more exact selector claims."""
    claims = kasino.select({selector: selector for selector in points_by_selector})
    for selector, points in points_by_selector.items():
        cards = {card for card, claimant in claims.items() if claimant == selector}
        label = LABELS.get(selector) or (f"{selector}s" if selector.isdigit() else selector)
        if cards != kasino.cards_of(selector):
            label = f"Other {label.lower()}"
        if points and cards:
            yield kasino.PerCard(label[0].upper() + label[1:], points, of=cards)


def _last_capture(points: int) -> kasino.Line:
    def count(tally: Tally) -> list[int]:
        return [points if side == tally.last_capturer else 0 for side in range(len(tally.cards))]

    return kasino.Line("Last capture", f"The round's last capture scores {points}.", count)

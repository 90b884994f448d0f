"""The bots that do not look ahead."""

from ..engine.moves import Move
from ..engine.view import View
from .appraisal import Appraiser
from .base import candidates, seeded


class RandomBot:
    """Plays any legal move."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        moves = candidates(view)
        return moves[int(seeded(self._seed, view).random() * len(moves))]


class GreedyBot:
    """Takes what gains most at once, and otherwise gives away the least."""

    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance, so it has no use for the seed."""

    def choose(self, view: View) -> Move:
        moves, appraiser = candidates(view), Appraiser(view)
        return max(moves, key=lambda move: merit(move, view, appraiser))


def merit(move: Move, view: View, appraiser: Appraiser) -> tuple[float, ...]:
    """Points first, then progress on majorities. Without a gain, a build goes before a trail."""
    awards = appraiser.awarded(view.position.awards(move), view.side)
    points, progress, card = appraiser.points, appraiser.progress, move.card
    figures: tuple[float, ...]
    if move.action == "capture":
        cards = move.cards
        gained = sum(map(points.__getitem__, cards)), sum(map(progress.__getitem__, cards))
        figures = (awards + gained[0], gained[1], 2, 0, len(cards))
    else:
        figures = (awards, 0, move.action == "build", -points[card], -progress[card])
    # Among equals, the lowest card goes first, which measures stronger than the highest.
    return (*[round(appraiser.direction * figure, 6) for figure in figures], -card.number)

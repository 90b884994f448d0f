"""Playing an imagined round onwards: quickly and greedily, or exactly to its end."""

from itertools import islice
from math import inf

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.round import Round
from .appraisal import Appraiser
from .base import few_moves

MOST_MOVES = 60
MOST_EXACT_MOVES = 240
# The share of a card's worth that its player is taken to lose by laying it on the table.
TRAIL_RISK = 0.3
BUILD_PROMISE = 0.2
LOW_CARD_FIRST = 1e-4
CLEARLY_BETTER = 0.05
SURPRISE = 0.1


class OutOfWorkError(Exception):
    """An exact search has used up its budget."""


class Playouts:
    """Counts its `work`, in rough microseconds, so that a search never needs a clock."""

    def __init__(self, appraiser: Appraiser, side: int) -> None:
        self._appraiser = appraiser
        self._side = side
        self._worth = {
            card: appraiser.direction * (points + appraiser.progress[card])
            for card, points in appraiser.points.items()
        }
        self._gains: dict[Move, float] = {}
        self.work = 0.0

    def gain(self, move: Move, position: Position) -> float:
        """What a move is worth at a glance to the player who makes it."""
        gain = self._gains.get(move)
        if gain is None:
            gain = sum(map(self._worth.__getitem__, move.cards))
            if move.action != "capture":
                gain *= BUILD_PROMISE if move.action == "build" else -TRAIL_RISK
            gain -= move.card.number * LOW_CARD_FIRST
            self._gains[move] = gain
        if awards := position.awards(move):
            appraiser = self._appraiser
            side = position.seat % position.stage.sides
            return gain + appraiser.direction * appraiser.awarded(awards, side)
        return gain

    def likelihood(self, move: Move, position: Position) -> float:
        """Players seldom pass over a move that looks clearly better, but it happens."""
        moves = few_moves(position, MOST_MOVES)
        best = max([self.gain(other, position) for other in moves])
        return SURPRISE if best > self.gain(move, position) + CLEARLY_BETTER else 1

    def greedily(self, round_: Round, first: Move, plies: int) -> float:
        """The lead after this move and up to `plies` greedy ones."""
        round_ = round_.copy()
        round_.apply(first)
        for _ in range(plies):
            if round_.is_over:
                break
            round_.apply(self._greedy_move(round_.position))
        self.work += self._appraiser.work
        return self._appraiser.lead(round_, self._side)

    def against_greed(self, round_: Round, first: Move, budget: float) -> float:
        """The lead at the round's end if we play perfectly and the opponent greedily."""
        round_ = round_.copy()
        round_.apply(first)
        if not round_.is_over:
            round_.apply(self._greedy_move(round_.position))
        if round_.is_over:
            self.work += 30
            return self._appraiser.lead(round_, self._side)
        moves = self._all_moves(round_.position, budget)
        return max([self.against_greed(round_, move, budget) for move in moves])

    def exactly(
        self, round_: Round, first: Move, floor: float, ceiling: float, budget: float
    ) -> float:
        """The lead after this move if both sides play perfectly, found by alpha-beta."""
        round_ = round_.copy()
        round_.apply(first)
        if round_.is_over:
            self.work += 30
            return self._appraiser.lead(round_, self._side)
        position = round_.position
        moves = self._all_moves(position, budget)
        moves.sort(key=lambda move: -self.gain(move, position))
        is_ours = position.seat % position.stage.sides == self._side
        for move in moves:
            lead = self.exactly(round_, move, floor, ceiling, budget)
            if is_ours:
                floor = max(floor, lead)
            else:
                ceiling = min(ceiling, lead)
            if floor >= ceiling:
                break
        return floor if is_ours else ceiling

    def _greedy_move(self, position: Position) -> Move:
        moves = few_moves(position, MOST_MOVES)
        self._spend(position, len(moves))
        best, most = moves[0], -inf
        if len(moves) > 1:
            for move in moves:
                if (gain := self.gain(move, position)) > most:
                    best, most = move, gain
        return best

    def _all_moves(self, position: Position, budget: float) -> list[Move]:
        moves = list(islice(position.legal_moves(), MOST_EXACT_MOVES + 1))
        self._spend(position, len(moves))
        if self.work > budget or len(moves) > MOST_EXACT_MOVES:
            raise OutOfWorkError
        return moves

    def _spend(self, position: Position, moves: int) -> None:
        rules = len(position.rules._book.amends) + len(position.rules._book.vetoes)
        crowding = 1 + (len(position.table) / 8) ** 3
        self.work += (4 + 2 * moves + rules * len(position.hand)) * crowding

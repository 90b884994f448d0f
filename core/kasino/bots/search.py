"""The bots that look ahead, by playing their best-looking moves out in imagined games."""

from contextlib import suppress
from math import ceil, inf, log2
from random import Random
from typing import NamedTuple

from ..engine.errors import NoMoveError
from ..engine.moves import Move
from ..engine.view import View
from .appraisal import Appraiser
from .base import candidates, seeded
from .playout import OutOfWorkError, Playouts

# With few cards left to play, a playout goes on into the next deal, to see what the last table
# gives away. From further off, that adds more noise than knowledge.
PLIES_INTO_NEXT_DEAL = 2
# How many imagined deals a move's first impression counts for. It steadies a short search.
FIRST_GLANCE = 3


class Effort(NamedTuple):
    """How many moves a search weighs, how far it looks, and its work (see `Playouts`)."""

    moves: int
    plies: int
    work: int
    exact_work: int


CASUAL = Effort(moves=4, plies=1, work=800, exact_work=0)
EXPERT = Effort(moves=12, plies=12, work=135_000, exact_work=250_000)


class Verdict(NamedTuple):
    """A chosen move. `deals` is how many imagined deals it was tried in."""

    move: Move
    is_forced: bool = False
    is_exact: bool = False
    deals: int = 0


class SearchBot:
    def __init__(self, seed: int, effort: Effort = EXPERT) -> None:
        self._seed = seed
        self._effort = effort

    def choose(self, view: View) -> Move:
        return self.weigh(view).move

    def weigh(self, view: View) -> Verdict:
        moves = candidates(view)
        if len(moves) == 1:
            return Verdict(moves[0], is_forced=True)
        rng = seeded(self._seed, view)
        playouts = Playouts(Appraiser(view), view.side)
        moves.sort(key=lambda move: -playouts.gain(move, view.position))
        is_all_known = view.stage.players == 2 and view.stage.is_last_deal
        if is_all_known and self._effort.exact_work and sum(view.hand_sizes) <= 10:
            with suppress(OutOfWorkError):
                return Verdict(self._solve(view, moves, playouts, rng), is_exact=True)
        return self._sample(view, _promising(moves, self._effort.moves), playouts, rng)

    def _solve(self, view: View, moves: list[Move], playouts: Playouts, rng: Random) -> Move:
        round_ = view.imagine(rng)._round
        budget, most = self._effort.exact_work, -inf
        best: list[Move] = []
        for move in moves:
            # Just under the best so far, so that an equal move gets its true value too.
            lead = playouts.exactly(round_, move, most - 0.5, inf, budget)
            if lead > most:
                most, best = lead, []
            if lead == most:
                best.append(move)
        # Among perfect moves, the one that gains most if the opponent is not perfect.
        with suppress(OutOfWorkError):
            return max(best, key=lambda move: playouts.against_greed(round_, move, budget))
        return best[0]

    def _sample(self, view: View, moves: list[Move], playouts: Playouts, rng: Random) -> Verdict:
        """Try every move in the same deals, and drop the worse half after each share of work."""
        left = sum(view.hand_sizes)
        beyond = PLIES_INTO_NEXT_DEAL if left <= view.stage.players + 1 else 0
        plies = min(left - 1 + beyond, self._effort.plies)
        if view.stage.is_last_deal and self._effort.exact_work:
            plies = left
        # Reading the others' moves is done once, and is no part of the budget.
        view.imagine(rng, playouts.likelihood)
        playouts.work = 0
        totals = {move: FIRST_GLANCE * playouts.gain(move, view.position) for move in moves}
        heats, deals = ceil(log2(len(moves))), 0
        for heat in range(1, heats + 1):
            while playouts.work < self._effort.work * heat / heats:
                round_ = view.imagine(rng, playouts.likelihood)._round
                playouts.work += 40
                try:
                    leads = [playouts.greedily(round_, move, plies) for move in moves]
                except NoMoveError:
                    continue  # These imagined hands cannot be the real ones.
                deals += 1
                for move, lead in zip(moves, leads, strict=True):
                    totals[move] += lead
            moves = sorted(moves, key=lambda move: -totals[move])[: ceil(len(moves) / 2)]
        return Verdict(moves[0], deals=deals)


def _promising(ranked: list[Move], count: int) -> list[Move]:
    """The best moves, but first the best of each kind with each card, for variety."""
    leaders = {(move.card, move.action, move.value): move for move in reversed(ranked)}
    first = set(leaders.values())
    return sorted(ranked, key=lambda move: move not in first)[:count]

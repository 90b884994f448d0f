"""What a bot is, and what all of ours share."""

from itertools import islice
from random import Random
from typing import Protocol

from ..engine.errors import KasinoError
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.view import View

MOST_CANDIDATES = 2000


class Bot(Protocol):
    """Anything that chooses a legal move from a view."""

    def choose(self, view: View) -> Move: ...


def seeded(seed: int, view: View) -> Random:
    """Chance for one turn. A bot keeps no state, so undo and resume cannot change its moves."""
    return Random(f"{seed}/{view.stage.round}/{view.stock_size + sum(view.hand_sizes)}")


def candidates(view: View) -> list[Move]:
    """Every legal move or, on a table too crowded for that, a spread of them and the largest."""
    moves = list(islice(view.legal_moves(), MOST_CANDIDATES + 1))
    if not moves:
        raise KasinoError("the match is over" if view.is_over else "it is not this seat's turn")
    if len(moves) <= MOST_CANDIDATES:
        return moves
    largest = view.position.shortlist(30, largest_captures=True)
    return list(dict.fromkeys([*largest, *view.position.shortlist(30)]))


def few_moves(position: Position, most: int) -> list[Move]:
    """Every legal move or, if there are more than `most`, a few from each offer."""
    moves = list(islice(position.legal_moves(), most + 1))
    return moves if len(moves) <= most else position.shortlist(3)

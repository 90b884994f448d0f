"""What has happened: turns, and finished rounds. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .cards import Card
from .moves import Move, Pile
from .scoring import Earned, ScoreLine

# A round's turns as a linked list, newest first, so that copies of a game can share it.
type Log = tuple[Log, int, Move, tuple[Card, ...], tuple[Pile, ...], tuple[Earned, ...]] | None


class Turn(NamedTuple):
    """One move, the table before it, and the awards that it earned."""

    seat: int
    move: Move
    table: tuple[Card, ...]
    piles: tuple[Pile, ...]
    awards: tuple[Earned, ...]

    @property
    def is_sweep(self) -> bool:
        move = self.move
        cleared = len(move.loose) == len(self.table) and len(move.piles) == len(self.piles)
        return move.action == "capture" and cleared


def unroll(log: Log) -> tuple[Turn, ...]:
    turns = []
    while log is not None:
        turns.append(Turn(*log[1:]))
        log = log[0]
    return tuple(reversed(turns))


@dataclass
class RoundResult:
    """A finished round. Sequences have one entry for each side."""

    number: int
    lines: tuple[ScoreLine, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    """The match's totals, this round included."""
    cards: Sequence[Sequence[Card]]
    """The captured cards, with any leftovers."""
    sweeps: tuple[int, ...] = ()
    leftovers: tuple[Card, ...] = ()
    leftovers_to: int | None = None
    _log: Log = field(default=None, repr=False, compare=False)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return unroll(self._log)

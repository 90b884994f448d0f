"""When a match ends, and who wins it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from .results import RoundResult

MOST_ROUNDS: Final = 1000
# Every match ends: this bounds a target that nobody reaches, and a tie that is played on.
MOST_OPEN_ROUNDS: Final = 100


@dataclass(frozen=True)
class WinCondition:
    """A match ends after `rounds`, or when a side reaches `target`, whichever comes first."""

    rounds: int | None = None
    target: int | None = None
    lowest_wins: bool = False
    play_on: bool = False
    """Whether a tie for the win means another round."""
    tie_break: Callable[[RoundResult], Sequence[int]] | None = None
    """A figure for each side from the last round. The highest among the leaders wins."""
    decide: Callable[[Sequence[RoundResult]], Iterable[int] | None] | None = None
    """Asked first after each round. Any sides that it returns win at once."""
    sentences: tuple[str, ...] = ()
    """What `tie_break` and `decide` do, in a player's words."""

    def __post_init__(self) -> None:
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise ValueError(f"a match has 1 to {MOST_ROUNDS} rounds, not {self.rounds}")
        if not isinstance(self.target, int | None):
            raise TypeError(f"a target is a whole number, not {self.target!r}")
        if not isinstance(self.sentences, tuple | list):
            raise TypeError("sentences must be a tuple of text")

    @property
    def most_rounds(self) -> int:
        if self.rounds is None:
            return MOST_OPEN_ROUNDS
        return self.rounds + MOST_OPEN_ROUNDS * self.play_on

    def winners(self, results: Sequence[RoundResult]) -> tuple[int, ...]:
        """The sides that have won, or none while the match goes on."""
        last = results[-1]
        sides = range(len(last.scores))
        if self.decide and (decided := tuple(sorted(set(self.decide(results) or ())))):
            if not all(type(side) is int and side in sides for side in decided):
                raise TypeError(f"expected side numbers, got {decided}")
            return decided
        must_end = last.number >= self.most_rounds
        has_rounds = self.rounds is not None and last.number >= self.rounds
        has_target = self.target is not None and max(last.scores) >= self.target
        if not (must_end or has_rounds or has_target):
            return ()
        best = min(last.scores) if self.lowest_wins else max(last.scores)
        leaders = [side for side in sides if last.scores[side] == best]
        if len(leaders) > 1 and self.tie_break:
            figures = self.tie_break(last)
            highest = max(figures[side] for side in leaders)
            leaders = [side for side in leaders if figures[side] == highest]
        return () if len(leaders) > 1 and self.play_on and not must_end else tuple(leaders)

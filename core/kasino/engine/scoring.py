"""Awards, which one move earns, and lines, which are counted when a round ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from .cards import DECK, Card, cards_of, select
from .moves import Action, Move
from .wording import plural

if TYPE_CHECKING:
    from .position import Position
    from .results import RoundResult

type Cards = str | Iterable[Card] | Mapping[str, int] | None
"""A selector, some cards, a weight for each selector, or None for all cards."""


@dataclass(frozen=True, eq=False)
class Award:
    """Named points for a move of the kind `on`, if `when(move, position)` is true."""

    label: str
    sentence: str
    points: int | Callable[[Move, Position], int]
    _: KW_ONLY
    on: Action | Literal["sweep"] = "capture"
    when: Callable[[Move, Position], object] | None = None
    from_previous: bool = False
    """Whether the player before loses the points that this one gets."""

    def __post_init__(self) -> None:
        if self.on not in ("trail", "capture", "build", "sweep"):
            raise ValueError(f"an award is on trail, capture, build or sweep, not {self.on!r}")

    def shares(self, points: int, seat: int, sides: int) -> tuple[Earned, ...]:
        """Who gets what when `seat` earns this award."""
        earned = Earned(self.label, seat % sides, points)
        if self.from_previous:
            return earned, Earned(self.label, (seat - 1) % sides, -points)
        return (earned,)


class Earned(NamedTuple):
    """An award that a side has been given."""

    label: str
    side: int
    points: int


class Tally(NamedTuple):
    """What a round's lines are counted from."""

    cards: Sequence[Sequence[Card]]
    """Each side's captured cards."""
    awards: Sequence[Earned] = ()
    last_capturer: int | None = None
    """The side that captured last."""
    earlier: Sequence[RoundResult] = ()

    def awarded(self, label: str) -> list[int]:
        """Each side's points from the awards with this label."""
        points = [0] * len(self.cards)
        for award in self.awards:
            if award.label == label:
                points[award.side] += award.points
        return points


class ScoreLine(NamedTuple):
    """One row of a score table: each side's points and, if any, what was counted for them."""

    label: str
    points: tuple[int, ...]
    counts: tuple[int, ...] | None = None


@dataclass(frozen=True, eq=False)
class Line:
    """A line that `count(tally)` works out, as the points for each side."""

    label: str
    sentence: str
    count: Callable[[Tally], Sequence[int]]

    def score(self, tally: Tally) -> ScoreLine:
        points = tuple(self.count(tally))
        if len(points) != len(tally.cards) or not all(isinstance(each, int) for each in points):
            raise TypeError(f"expected a whole number for each side, got {points}")
        return ScoreLine(self.label, tuple(map(int, points)))


class CardLine:
    """A line that is plain data about captured cards, so that bots can value it half won."""

    def __init__(self, label: str, points: int, of: Cards, sentence: str) -> None:
        if type(points) is not int:
            raise TypeError(f"points are a whole number, not {points!r}")
        self.label, self.points, self.sentence = label, points, sentence
        if isinstance(of, Mapping):
            weights = select(of)
        else:
            cards = cards_of(str(of)) if isinstance(of, str | Card) else DECK if of is None else of
            weights = dict.fromkeys(cards, 1)
        self.weights = dict.fromkeys(DECK, 0) | weights
        if len(self.weights) != len(DECK) or not all(
            type(each) is int for each in weights.values()
        ):
            raise TypeError(f"`of` takes a selector, cards or weights, not {of!r}")
        self.score = lru_cache(1024)(self._row)
        """The row for sides whose cards come to `counts` by the weights, given the stake."""

    def stake(self, earlier: Sequence[RoundResult]) -> int:
        """What `points` comes to after these rounds."""
        return self.points

    def _row(self, counts: tuple[int, ...], stake: int) -> ScoreLine:
        return ScoreLine(self.label, tuple(self._points(counts, stake)), counts)

    def _points(self, counts: Sequence[int], stake: int) -> list[int]:
        raise NotImplementedError


class PerCard(CardLine):
    """`points` for each captured card among `of`."""

    def __init__(self, label: str, points: int, of: Cards = None, *, sentence: str = "") -> None:
        super().__init__(label, points, of, sentence)
        each = " each" if sum(map(bool, self.weights.values())) > 1 else ""
        self.sentence = sentence or f"{label}: {plural(points, 'point')}{each}."

    def _points(self, counts: Sequence[int], stake: int) -> list[int]:
        return [count * stake for count in counts]


class Threshold(CardLine):
    """`points` for each card among `of` beyond the first `over`."""

    def __init__(
        self,
        label: str,
        points: int,
        of: Cards = None,
        *,
        over: int | Callable[[int], int],
        sentence: str = "",
    ) -> None:
        bar = "the threshold" if callable(over) else over
        usual = f"{label}: {plural(points, 'point')} for each over {bar}."
        super().__init__(label, points, of, sentence or usual)
        self.over: Callable[[int], int] = over if callable(over) else lambda _sides: over
        """The threshold for a number of sides."""

    def _points(self, counts: Sequence[int], stake: int) -> list[int]:
        over = self.over(len(counts))
        return [max(count - over, 0) * stake for count in counts]


type Tie = Literal["nobody", "split", "carry_over"]

_TIES = {
    "nobody": "A tie scores nothing.",
    "split": "A tie splits the points if they divide evenly, and otherwise scores nothing.",
    "carry_over": "A tie carries the points over to the next round.",
}


class Majority(CardLine):
    """`points` for the side with the most cards among `of`."""

    def __init__(
        self, label: str, points: int, of: Cards = None, *, tie: Tie = "nobody", sentence: str = ""
    ) -> None:
        usual = f"{label}: {plural(points, 'point')}. {_TIES[tie]}"
        super().__init__(label, points, of, sentence or usual)
        self.tie = tie

    def stake(self, earlier: Sequence[RoundResult]) -> int:
        """The points to be won after these rounds, with any that were carried over."""
        stake = self.points
        if self.tie == "carry_over":
            for result in reversed(earlier):
                if any(any(line.points) for line in result.lines if line.label == self.label):
                    break
                stake += self.points
        return stake

    def _points(self, counts: Sequence[int], stake: int) -> list[int]:
        most = max(counts)
        leaders = counts.count(most)
        share, remainder = divmod(stake, leaders)
        if not most or remainder or (leaders > 1 and self.tie != "split"):
            share = 0
        return [share if count == most else 0 for count in counts]


class Scales:
    """Weighs cards for many lines in one pass: each line has its own digit in one integer."""

    def __init__(self, lines: Sequence[CardLine], deck: Sequence[Card]) -> None:
        self._digits = []
        self._weights = dict.fromkeys(DECK, 0)
        self._zero = shift = 0
        for line in lines:
            heaviest = len(deck) * max(map(abs, line.weights.values()))
            # A digit starts half full, since weights can be negative.
            self._digits.append((shift, (1 << (2 * heaviest).bit_length()) - 1, heaviest))
            self._zero += heaviest << shift
            for card, weight in line.weights.items():
                self._weights[card] += weight << shift
            shift += (2 * heaviest).bit_length()

    def weigh(self, cards: Iterable[Card]) -> list[int]:
        total = sum(map(self._weights.__getitem__, cards), self._zero)
        return [(total >> shift & mask) - zero for shift, mask, zero in self._digits]


type Scoring = Award | Line | PerCard | Threshold | Majority

"""What cards and half-played rounds are worth, learned from a rule set's scoring alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from math import erf, exp, pi, sqrt
from random import Random

from ..engine.cards import Card
from ..engine.round import Round
from ..engine.rules import Rules
from ..engine.scoring import CardLine, Earned, Line, Majority, PerCard, Tally, Threshold
from ..engine.view import View

# Cards are captured in bunches, so counts spread more than if each card fell by itself.
BUNCHING = 1.4
TRIALS_PER_LINE = 60


class Appraiser:
    """Worth as seen from one view. It is in points, and more is always better."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self._results = view.results
        self._sides = view.stage.sides
        self._seen = [len(cards) for cards in view.captured]
        self.direction = -1 if rules.win_condition.lowest_wins else 1
        self._opaque = [line for line in rules.lines if isinstance(line, Line)]
        self.work = 15 + 50 * len(self._opaque)
        """What one `lead` costs, in rough microseconds."""
        remaining = list(rules.setup.deck)
        for card in chain.from_iterable(view.captured):
            remaining.remove(card)

        self._fixed = dict.fromkeys(rules.setup.deck, 0.0)
        self._races: list[Race] = []
        for line in rules.lines:
            if isinstance(line, PerCard):
                for card in self._fixed:
                    self._fixed[card] += line.points * line.weights[card]
            elif isinstance(line, CardLine):
                self._races.append(Race(line, view, remaining))

        self.points = dict(self._fixed)
        """What capturing each card scores by itself."""
        self.progress = dict(_opaque_worth(rules, self._sides))
        """What each card adds to the chance of winning a majority, or any other line."""
        for race in self._races:
            worth = self.points if isinstance(race.line, Threshold) else self.progress
            slope = race.slope(view.side)
            for card in worth:
                worth[card] += slope * race.line.weights[card]

    def awarded(self, awards: Sequence[Earned], side: int) -> float:
        """How far awards put a side ahead of the average opponent, before `direction`."""
        total = 0.0
        for award in awards:
            total += award.points if award.side == side else -award.points / (self._sides - 1)
        return total

    def lead(self, round_: Round, side: int) -> float:
        """How far ahead a side can expect to end a round that has gone on from the view."""
        if round_.is_over:
            points: Sequence[float] = round_.result(self._results).points
        else:
            points = self._expected(round_)
        return self.direction * _lead(points, side)

    def _expected(self, round_: Round) -> list[float]:
        new = [cards[seen:] for cards, seen in zip(round_.captured, self._seen, strict=True)]
        points = [sum(map(self._fixed.__getitem__, cards), 0.0) for cards in new]
        for award in round_.awards:
            points[award.side] += award.points
        rows: list[Sequence[float]] = [race.expected(new) for race in self._races]
        if self._opaque:
            # A callable can only count a whole round, so share out the rest as it happens to lie.
            rest = [*round_.position.table, *chain(*round_.hands), *round_.shuffle[round_.dealt :]]
            rest.reverse()
            cards = [
                (*captured, *rest[side :: self._sides])
                for side, captured in enumerate(round_.captured)
            ]
            tally = Tally(cards, round_.awards, None, self._results)
            rows += [_count(round_.position.rules, line, tally) for line in self._opaque]
        for row in rows:
            for side, each in enumerate(row):
                points[side] += each
        return points


class Race:
    """A majority or a threshold, valued smoothly while it is still open."""

    def __init__(self, line: Majority | Threshold, view: View, remaining: Sequence[Card]) -> None:
        self.line = line
        self._weigh = line.weights.__getitem__
        self._counts = [sum(map(self._weigh, cards)) for cards in view.captured]
        weights = [abs(weight) for weight in map(self._weigh, remaining)]
        self._remaining = sum(weights)
        self._typical = sum(weight * weight for weight in weights) / max(self._remaining, 1)
        self._stake = line.stake(view.results)
        self._known: dict[tuple[int, ...], list[float]] = {}

    def expected(self, new_cards: Sequence[Sequence[Card]]) -> list[float]:
        """Each side's expected points once it has also captured these cards."""
        gains = tuple([sum(map(self._weigh, cards)) for cards in new_cards])
        if gains not in self._known:
            self._known[gains] = self._points(gains)
        return self._known[gains]

    def slope(self, side: int) -> float:
        """What one more counted card adds to a side's lead."""
        sides = range(len(self._counts))
        gained = self._points([int(each == side) for each in sides])
        return _lead(gained, side) - _lead(self._points([0 for _ in sides]), side)

    def _points(self, gains: Sequence[int]) -> list[float]:
        counts = [count + gain for count, gain in zip(self._counts, gains, strict=True)]
        remaining, sides = max(self._remaining - sum(gains), 0), len(counts)
        spread = BUNCHING * sqrt(remaining * self._typical * (sides - 1)) / sides + 0.1
        if isinstance(self.line, Threshold):
            par = self.line.over(sides) - remaining / sides
            return [self._stake * _expected_excess(count - par, spread) for count in counts]
        most = max(counts)
        odds = [
            exp(0.85 * (count - most) / spread) if count + remaining >= most else 0.0
            for count in counts
        ]
        return [self._stake * each / sum(odds) for each in odds]


def _count(rules: Rules, line: Line, tally: Tally) -> Sequence[int]:
    try:
        return line.score(tally).points
    except Exception as error:
        raise rules._failure(line, error) from error


def _lead(points: Sequence[float], side: int) -> float:
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def _expected_excess(mean: float, spread: float) -> float:
    """The mean of max(x, 0) for a normally distributed x."""
    z = mean / spread
    return mean * (1 + erf(z / sqrt(2))) / 2 + spread * exp(-z * z / 2) / sqrt(2 * pi)


@lru_cache(8)
def _opaque_worth(rules: Rules, sides: int) -> dict[Card, float]:
    """What each card adds to the lines that are callables, found by trying random rounds."""
    deck, rng = list(rules.setup.deck), Random(0)
    worth = dict.fromkeys(deck, 0.0)
    for line in (line for line in rules.lines if isinstance(line, Line)):
        for _ in range(TRIALS_PER_LINE):
            deck.sort(key=lambda _: rng.random())
            shares = [deck[side::sides] for side in range(sides)]
            before = _lead(_count(rules, line, Tally(shares)), 0)
            for place, card in enumerate(shares[1]):
                theirs = shares[1][:place] + shares[1][place + 1 :]
                tally = Tally([[*shares[0], card], theirs, *shares[2:]])
                change = _lead(_count(rules, line, tally), 0) - before
                worth[card] += change * (sides - 1) / TRIALS_PER_LINE
    return worth

"""Running statistics that take the same memory however many matches they have seen."""

from collections import Counter
from math import log, sqrt
from typing import Any

Z_95 = 1.959964
FEWEST_SAMPLES = 5


class Ratio:
    """A total over a count, like points per round, from independent samples of both."""

    def __init__(self) -> None:
        self.samples = 0
        self.total = self.count = self._totals_squared = self._products = self._counts_squared = 0.0

    def add(self, total: float, count: float) -> None:
        self.samples += 1
        self.total += total
        self.count += count
        self._totals_squared += total * total
        self._products += total * count
        self._counts_squared += count * count

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% interval, if there are enough samples for one."""
        if self.samples < FEWEST_SAMPLES:
            return None
        value, freedom = self.value, self.samples - 1
        scatter = self._totals_squared - 2 * value * self._products
        scatter = max(scatter + value * value * self._counts_squared, 0)
        return _student(freedom) * sqrt(scatter * self.samples / freedom) / self.count

    def report(self, name: str) -> dict[str, Any]:
        return with_interval(name, self.value, self.margin)


def with_interval(name: str, value: float, margin: float | None) -> dict[str, Any]:
    ends = None if margin is None else [round(value - margin, 4), round(value + margin, 4)]
    return {name: round(value, 4), f"{name}_interval": ends}


def win_rate(wins: Ratio) -> dict[str, Any]:
    """With Wilson's interval, which stays honest when a player wins every match.

    Matches on the same shuffles tend to agree, so they count for only what their scatter shows.
    """
    rate, z2 = wins.value, Z_95**2
    worth = z2 * rate * (1 - rate) / wins.margin**2 if wins.margin else wins.samples
    matches = max(min(worth, wins.count), wins.samples, 1)
    centre = (rate * matches + z2 / 2) / (matches + z2)
    margin = Z_95 * sqrt(max(rate * (1 - rate), 0) * matches + z2 / 4) / (matches + z2)
    return with_interval("win_rate", centre, margin) | {"win_rate": round(rate, 4)}


class Timings:
    """Durations in buckets that are 2% wide."""

    _STEP = 1.02

    def __init__(self) -> None:
        self.buckets: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self.buckets[round(log(max(seconds, 1e-7) * 1000, self._STEP))] += 1

    def milliseconds(self, quantile: float) -> float:
        remaining = quantile * self.buckets.total()
        for bucket, count in sorted(self.buckets.items()):
            remaining -= count
            if remaining <= 0:
                return round(self._STEP**bucket, 3)
        return 0.0


def _student(freedom: int) -> float:
    """Student's t for 95%, by its series around the normal: within 0.2% from 4 degrees."""
    z = Z_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))

"""Caches for the engine's sums, under one bound."""

from collections.abc import Callable
from typing import Any

MOST_CACHED = 250_000


class Memo[K, V](dict[K, V]):
    """A dict that computes what it lacks. A hit costs less than an `lru_cache` hit."""

    __slots__ = ("_budget", "_compute")

    def __init__(self, compute: Callable[[K], V], budget: Budget) -> None:
        self._compute = compute
        self._budget = budget

    def __missing__(self, key: K) -> V:
        value, budget = self._compute(key), self._budget
        budget.left -= 1
        if budget.left < 0:
            budget.start_over()
        if not self:
            budget.memos.append(self)
        self[key] = value
        return value


class Budget:
    """The room that many memos share. When it runs out, all of them are emptied."""

    def __init__(self) -> None:
        self.memos: list[Memo[Any, Any]] = []
        self.left = MOST_CACHED

    def start_over(self) -> None:
        memos, self.memos, self.left = self.memos, [], MOST_CACHED
        for memo in memos:
            memo.clear()

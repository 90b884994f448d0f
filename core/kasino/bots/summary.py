"""Trials added up into the simulator's report."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from .estimates import Ratio, Timings, win_rate, with_interval
from .trials import Plan, Takings, Trial


class Totals:
    """One player's, or one seat's, takings over all trials."""

    def __init__(self) -> None:
        self.wins = self.shared_wins = 0
        self.win_share, self.points, self.lead, self.sweeps = Ratio(), Ratio(), Ratio(), Ratio()
        self.lines: Counter[str] = Counter()
        self.timings = Timings()

    def add(self, takings: Takings, trial: Trial) -> None:
        self.wins += takings.wins
        self.shared_wins += takings.shared_wins
        self.win_share.add(takings.win_share, trial.matches)
        self.points.add(takings.points, trial.rounds)
        self.lead.add(takings.lead, trial.rounds)
        self.sweeps.add(takings.sweeps, trial.rounds)
        self.lines.update(takings.lines)
        self.timings.buckets.update(takings.timings.buckets)

    def results(self) -> dict[str, Any]:
        return {
            "wins": self.wins,
            "shared_wins": self.shared_wins,
            **win_rate(self.win_share),
            **self.points.report("points_per_round"),
            **self.lead.report("lead_per_round"),
        }

    def details(self) -> dict[str, Any]:
        rounds = self.points.count
        return {
            **self.sweeps.report("sweeps_per_round"),
            "lines_per_round": {
                label: round(sum_ / rounds, 4) for label, sum_ in self.lines.items()
            },
            "move_ms": {
                "median": self.timings.milliseconds(0.5),
                "p99": self.timings.milliseconds(0.99),
            },
        }


class Summary:
    """Takes trials in order, so that its figures do not depend on who played them."""

    _COMPARED = ("points", "lead", "sweeps")

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.matches = 0
        self._players = [[Totals() for _ in plan.bots] for _ in plan.settings]
        self._seats = [[Totals() for _ in plan.bots] for _ in plan.settings]
        self._changes = [{figure: Ratio() for figure in self._COMPARED} for _ in plan.bots]

    def add(self, trials: Sequence[Trial]) -> None:
        for trial, players, seats in zip(trials, self._players, self._seats, strict=True):
            for totals, takings in zip(players + seats, trial.players + trial.seats, strict=True):
                totals.add(takings, trial)
        first, last = trials[0], trials[-1]
        for changes, before, after in zip(self._changes, first.players, last.players, strict=True):
            for figure, change in changes.items():
                old, new = getattr(before, figure), getattr(after, figure)
                change.add(new / last.rounds - old / first.rounds, 1)
        self.matches += first.matches

    def report(self) -> dict[str, Any]:
        """The first rule set's figures, and under `versus` and `change` the second's."""
        report = self._rule_set(0)
        if len(self._plan.settings) > 1:
            report["versus"] = self._rule_set(1)
            report["change"] = [*map(self._change, range(len(self._plan.bots)))]
        return report

    def _rule_set(self, index: int) -> dict[str, Any]:
        plan, players = self._plan, self._players[index]
        return {
            "rules": plan.settings[index]["name"],
            "seed": plan.seed,
            "matches": self.matches,
            "rounds": int(players[0].points.count),
            "is_complete": self.matches == plan.matches,
            "players": [
                {"name": name, **totals.results(), **totals.details()}
                for name, totals in zip(plan.names, players, strict=True)
            ],
            "seats": [
                {"seat": seat, **totals.results()} for seat, totals in enumerate(self._seats[index])
            ],
        }

    def _change(self, player: int) -> dict[str, Any]:
        before, after = (players[player] for players in self._players)
        change: dict[str, Any] = {"name": self._plan.names[player]}
        for figure, paired in self._changes[player].items():
            difference = getattr(after, figure).value - getattr(before, figure).value
            change |= with_interval(f"{figure}_per_round", difference, paired.margin)
        return change

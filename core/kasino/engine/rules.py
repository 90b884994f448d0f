"""A rule set that is ready to play: what the hooks returned, arranged for the engine."""

from collections.abc import Mapping, Sequence
from typing import Any

from .capture_rules import CaptureRule
from .cards import Card, CardValue
from .dealing import Batch, Setup, plan_deals
from .errors import KasinoError, PluginError, failure
from .results import RoundResult
from .rulebook import Rulebook
from .scoring import Award, CardLine, Line, Scales, ScoreLine, Scoring, Tally
from .winning import WinCondition
from .wording import listed


class Rules:
    """Made by `load_rules`. One instance can serve any number of games."""

    def __init__(
        self,
        *,
        settings: Mapping[str, Any],
        setup: Setup,
        values: Mapping[Card, CardValue],
        capture_rules: Sequence[CaptureRule],
        scoring: Sequence[Scoring],
        win_condition: WinCondition,
        authors: Mapping[int, str],
    ) -> None:
        self.settings = settings
        """The resolved rule file, as plain data."""
        self.name: str = settings["name"]
        self.description: str = settings["description"]
        self.setup = setup
        self.player_counts = setup.player_counts
        self.values = values
        self.scoring = tuple(scoring)
        self.win_condition = win_condition
        self._authors = authors
        self._plans: dict[int, tuple[Batch, ...]] = {}

        self.awards = tuple(rule for rule in scoring if isinstance(rule, Award))
        self.lines = tuple(rule for rule in scoring if not isinstance(rule, Award))
        self._scales = Scales(
            [line for line in self.lines if isinstance(line, CardLine)], setup.deck
        )
        self._award_labels = tuple(dict.fromkeys(award.label for award in self.awards))
        self._awards_on = {
            event: awards
            for event, triggers in _TRIGGERS.items()
            if (awards := tuple(award for award in self.awards if award.on in triggers))
        }
        self._book = Rulebook(setup, values, capture_rules, self._author)
        self.capture_rules = tuple(
            rule for rule in capture_rules if rule not in self._book.replaced
        )
        self._weights = self._book.sums.packing.weights

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"

    def sides(self, players: int) -> int:
        """How many sides that many players make. Refuses a number that cannot play."""
        if players not in self.player_counts:
            allowed = listed(self.player_counts, "or")
            raise KasinoError(f"{self.name} is for {allowed} players, not {players}")
        return self.setup.sides(players)

    def score(self, tally: Tally) -> tuple[ScoreLine, ...]:
        """Count a round: a row for each kind of award, and then each line."""
        rows = [ScoreLine(label, tuple(tally.awarded(label))) for label in self._award_labels]
        counts = zip(*map(self._scales.weigh, tally.cards), strict=True)
        for line in self.lines:
            try:
                if isinstance(line, Line):
                    rows.append(line.score(tally))
                else:
                    rows.append(line.score(next(counts), line.stake(tally.earlier)))
            except Exception as error:
                raise self._failure(line, error) from error
        return tuple(rows)

    def _winners(self, results: Sequence[RoundResult]) -> tuple[int, ...]:
        condition = self.win_condition
        try:
            return condition.winners(results)
        except Exception as error:
            parts = (condition.decide, condition.tie_break)
            authors = dict.fromkeys(self._authors[id(part)] for part in parts if part)
            raise failure("' or '".join(authors), "the win condition", error) from error

    def _plan(self, players: int) -> tuple[Batch, ...]:
        if players not in self._plans:
            self._plans[players] = plan_deals(self.setup, players)
        return self._plans[players]

    def _author(self, rule: object) -> str:
        return self._authors[id(rule)]

    def _failure(self, rule: Any, error: Exception) -> PluginError:
        return failure(self._author(rule), f'the rule "{rule.sentence}"', error)


_TRIGGERS = {
    "trail": ("trail",),
    "build": ("build",),
    "capture": ("capture",),
    "sweep": ("capture", "sweep"),
}

"""A rule set that is ready to play: what the hooks returned, arranged for the engine."""

from collections.abc import Mapping, Sequence
from typing import Any

from .capture_rules import Allow, Amend, CaptureRule, Duty, Forbid, Lock, Veto
from .cards import Card, CardValue
from .dealing import Batch, Setup, plan_deals
from .errors import KasinoError, PluginError, blaming, failure
from .offers import Offer
from .packing import Packing
from .results import RoundResult
from .scoring import Award, CardLine, Line, ScoreLine, Scoring, Tally
from .sums import Sums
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
        self.capture_rules = tuple(capture_rules)
        self.scoring = tuple(scoring)
        self.win_condition = win_condition
        self._authors = authors
        self._plans: dict[int, tuple[Batch, ...]] = {}

        self.awards = tuple(rule for rule in scoring if isinstance(rule, Award))
        self.lines = tuple(rule for rule in scoring if not isinstance(rule, Award))
        self._award_labels = tuple(dict.fromkeys(award.label for award in self.awards))
        self._awards_on = {
            event: tuple(award for award in self.awards if award.on in triggers)
            for event, triggers in _TRIGGERS.items()
        }
        self._offer_rules = (*self._of_kind(Amend), *self._of_kind(Veto))
        self._duties = self._of_kind(Duty)
        self._forbids = self._of_kind(Forbid)
        self._locks = self._of_kind(Lock)

        self._sums = Sums(Packing(setup.deck, values))
        self._weights = self._sums.packing.weights
        self._has_twins = len(self._weights) < len(setup.deck)
        self._offers = {card: self._standing_offers(card) for card in self._weights}
        self._offers_may_overlap = bool(self._offer_rules) or any(
            len({offer.action for offer in offers}) < len(offers)
            for offers in self._offers.values()
        )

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
        return (*rows, *[self._count(line, tally) for line in self.lines])

    def _count(self, line: Line | CardLine, tally: Tally) -> ScoreLine:
        try:
            return line.score(tally)
        except Exception as error:
            raise self._failure(line, error) from error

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

    def _of_kind[T](self, kind: type[T]) -> tuple[T, ...]:
        return tuple(rule for rule in self.capture_rules if isinstance(rule, kind))

    def _standing_offers(self, card: Card) -> list[Offer]:
        standing: list[Offer] = []
        for rule in self._of_kind(Allow):
            with blaming(self._author(rule), f'the rule "{rule.sentence}"'):
                standing += check_offers(list(rule.offers(card)), [card])
        return standing


_TRIGGERS = {
    "trail": ("trail",),
    "build": ("build",),
    "capture": ("capture",),
    "sweep": ("capture", "sweep"),
}


def check_offers(offers: Sequence[Offer], hand: Sequence[Card]) -> Sequence[Offer]:
    """Refuse what a rule returned, unless it is well-formed offers for cards in the hand."""
    if not isinstance(offers, Sequence) or not all(isinstance(each, Offer) for each in offers):
        raise TypeError(f"expected a list of offers, got {offers!r}")
    for offer in offers:
        takes_cards = offer.loose or offer.piles or (offer.groups and not offer.groups.optional)
        is_whole = {
            "trail": not (offer.loose or offer.piles or offer.groups or offer.value),
            "capture": takes_cards and not offer.value,
            "build": offer.value > 0,
        }
        if offer.card not in hand or not is_whole.get(offer.action):
            raise ValueError(f"{offer} is not a move that this hand can make")
    return offers

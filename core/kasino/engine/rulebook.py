"""A rule set's capture rules, sorted into phases, with all that can be worked out beforehand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, takewhile

from .capture_rules import Allow, Amend, CaptureRule, Duty, Forbid, Lock, Veto
from .cards import Card, CardValue
from .dealing import Setup
from .errors import blaming
from .finder import FEW_CARDS, Finder
from .offers import Offer
from .packing import Packing
from .sums import Sums


class Rulebook:
    def __init__(
        self,
        setup: Setup,
        values: Mapping[Card, CardValue],
        rules: Sequence[CaptureRule],
        author: Callable[[object], str],
    ) -> None:
        def of_kind[T](kind: type[T]) -> tuple[T, ...]:
            return tuple(rule for rule in rules if isinstance(rule, kind))

        self.amends, self.vetoes, self.duties = of_kind(Amend), of_kind(Veto), of_kind(Duty)
        self.forbids, self.locks = of_kind(Forbid), of_kind(Lock)

        self.packing = Packing(setup.deck, values)
        self.sums = Sums(self.packing)
        self.finders = self.sums.memo(partial(Finder, self.sums))
        self.counts, self.reach = self.packing.counts, self.sums.reach[None]
        self.has_one_total = all(len(kind) == 1 for kind in self.packing.kinds)
        highest = max(max((*each.hand, *each.table), default=0) for each in values.values())
        self.useful_totals = (2 << highest) - 1
        self.most_listed = -1 if self.forbids else FEW_CARDS
        """The most loose cards at which making every move at once is quicker than one by one."""

        allowed = _allowed(of_kind(Allow), list(self.packing.weights), author)
        self.replaced = [rule for rule in of_kind(Allow) if rule not in allowed]
        self.standing: dict[Card, list[Offer]] = {card: [] for card in self.packing.weights}
        for offer in chain.from_iterable(allowed.values()):
            # Amended offers fill the caches too, and remembered moves would crowd them out.
            finder = offer.groups and not self.amends and self.finders[offer.groups]
            self.standing[offer.card].append(finder.remembering(offer) if finder else offer)

        varies = bool(self.amends or self.vetoes)
        self.may_overlap = varies or len(self.standing) < len(setup.deck)
        """Whether two offers can hold the same move."""
        for offers in self.standing.values():
            self.may_overlap |= len({offer.action for offer in offers}) < len(offers)
            varies |= not all(offer._is_simple for offer in offers)

        self.by_reach: dict[Card, tuple[int, dict[int, Sequence[Offer]]]] = {}
        """If nothing but the table's totals decides a card's offers: the totals that matter to
        it, as bits, and its offers after `card_duties` for those that a table reaches."""
        self.card_duties: tuple[Duty, ...] = ()
        if not (varies or self.forbids):
            self.card_duties = tuple(takewhile(lambda duty: duty.each_card, self.duties))
            for card, offers in self.standing.items():
                self.by_reach[card] = sum({offer._needs for offer in offers}), {}
        self.hand_duties = self.duties[len(self.card_duties) :]


def _allowed(
    rules: Sequence[Allow], cards: Sequence[Card], author: Callable[[object], str]
) -> dict[Allow, list[Offer]]:
    """Each rule's offers, without the rules whose offers have all been replaced."""
    allowed: dict[Allow, list[Offer]] = {}
    for rule in rules:
        with blaming(author(rule), f'the rule "{rule.sentence}"'):
            offers = [each for card in cards for each in check_offers([*rule.offers(card)], [card])]
        if rule.replaces:
            actions = {offer.action for offer in offers}
            for earlier, theirs in allowed.items():
                allowed[earlier] = [offer for offer in theirs if offer.action not in actions]
        allowed[rule] = offers
    return {rule: offers for rule, offers in allowed.items() if offers}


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
        if offer.groups and offer.groups.value < 1:
            raise ValueError(f"groups must add up to 1 or more, not {offer.groups.value}")
        if offer.card not in hand or not is_whole.get(offer.action):
            raise ValueError(f"{offer} is not a move that this hand can make")
    return offers

"""The deck, the seats, and how a shuffle becomes hands."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import shake_128
from struct import unpack
from typing import Final, NamedTuple

from .cards import DECK, Card, Picker, picker

MOST_PLAYERS: Final = 8
MOST_DECKS: Final = 4


class Deal(NamedTuple):
    """Cards for each player, first and later, and for the table; `packet` at a time."""

    first_hand: int
    hand: int
    table: int
    packet: int = 1


@dataclass(frozen=True, eq=False)
class SetAside:
    """When a deal has been played out, takes off the loose cards that `pick(table)` returns."""

    sentence: str
    pick: Callable[[tuple[Card, ...]], Iterable[Card]]


@dataclass(frozen=True)
class Setup:
    """What is dealt, to how many players, and where cards that nobody captured go."""

    deck: tuple[Card, ...] = DECK
    deals: Mapping[int, Deal] = field(default_factory=dict)
    """The deal for each number of players."""
    teams: bool = False
    """With four players, seats 0 and 2 play seats 1 and 3."""
    leftovers_to_last_capturer: bool = True
    between_deals: tuple[SetAside, ...] = ()

    def __post_init__(self) -> None:
        if not all(isinstance(card, Card) for card in self.deck):
            raise TypeError("a deck holds cards only")
        rules = self.between_deals
        if not (isinstance(rules, tuple | list) and all(isinstance(r, SetAside) for r in rules)):
            raise TypeError("between_deals must be a tuple of SetAside rules")
        if len(self.deck) > MOST_DECKS * len(DECK):
            raise ValueError(f"a deck has at most {MOST_DECKS * len(DECK)} cards")
        for players, deal in self.deals.items():
            if not 2 <= players <= MOST_PLAYERS:
                raise ValueError(f"a game has 2 to {MOST_PLAYERS} players, not {players}")
            if min(deal.first_hand, deal.hand, deal.packet) < 1 or deal.table < 0:
                raise ValueError(f"{deal} cannot be dealt")

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that the deck can supply, and divides evenly between."""
        return tuple(
            players
            for players, deal in sorted(self.deals.items())
            if (stock := len(self.deck) - deal.table) >= players * deal.first_hand
            and stock % players == 0
        )

    def sides(self, players: int) -> int:
        """How many sides play. A seat's side is `seat % sides`."""
        return 2 if self.teams and players == 4 else players


class Batch(NamedTuple):
    """Where one deal's cards lie in a shuffle. `hands[leader][seat]` picks out one hand."""

    hands: Sequence[Sequence[Picker]]
    table: Picker
    end: int


def plan_deals(setup: Setup, players: int) -> tuple[Batch, ...]:
    """Deal a round once by position, so that dealing a shuffle is only a look-up."""
    deal, cards = setup.deals[players], len(setup.deck)
    batches: list[Batch] = []
    dealt, sizes = 0, [deal.first_hand] * players + [deal.table]
    while dealt < cards:
        places: list[list[int]] = [[] for _ in sizes]
        while any(sizes):
            for receiver, size in enumerate(sizes):
                packet = min(size, deal.packet)
                places[receiver] += range(dealt, dealt + packet)
                sizes[receiver] -= packet
                dealt += packet
        *hands, table = map(picker, places)
        by_leader = [hands[-leader:] + hands[:-leader] for leader in range(players)]
        batches.append(Batch(by_leader, table, dealt))
        sizes = [min(deal.hand, (cards - dealt) // players)] * players + [0]
    return tuple(batches)


def shuffled(deck: tuple[Card, ...], seed: int, round_number: int) -> tuple[Card, ...]:
    """Ordered by a hash, which no Python release changes and no seen card helps to predict."""
    noise = shake_128(f"{seed}/{round_number}".encode()).digest(4 * len(deck))
    places = iter(unpack(f"<{len(deck)}I", noise))
    return tuple(sorted(deck, key=partial(next, places)))

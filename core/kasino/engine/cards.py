"""Cards, their text form, and ways to select them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Final

from .errors import NotationError
from .wording import quoted

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

# The last two are the selectors that phones add to draw a suit as text or as emoji.
_SPELLINGS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,+]+")


class Card(bytes):
    """One of the 52 cards: `Card("10D")`. Twins from two decks are the same object.

    Cards sort as they are written in a move, kings first. Each is one byte underneath, which
    lets Python compare and sort cards without calling back into Python, and still keeps them
    from being mistaken for numbers.
    """

    rank: str
    suit: str
    number: int

    def __new__(cls, text: str) -> Card:  # noqa: PYI034 (it is never a subclass)
        card = _BY_SPELLING.get(text.strip().upper().translate(_SPELLINGS))
        if card is None:
            raise NotationError(f"{quoted(text)} is not a card; cards look like AS, 7H, 10D or KC")
        return card

    def __repr__(self) -> str:
        return self.rank + self.suit

    __str__ = __repr__

    @property
    def selectors(self) -> tuple[str, str, str]:
        """The selectors that fit this card, the most exact first: `2S`, `2`, `spades`."""
        return self.rank + self.suit, self.rank, SUITS[self.suit]

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def _print_card(order: int) -> Card:
    card = bytes.__new__(Card, [order])
    card.number = len(RANKS) - order // len(SUITS)
    card.rank = RANKS[card.number - 1]
    card.suit = list(SUITS)[order % len(SUITS)]
    return card


DECK: Final = tuple(_print_card(order) for order in range(len(RANKS) * len(SUITS)))

_BY_SPELLING = {
    spelling: card
    for card in DECK
    for rank in {card.rank, card.rank.replace("10", "T")}
    for spelling in (rank + card.suit, card.suit + rank)
}


@dataclass(frozen=True, init=False)
class CardValue:
    """What a card counts when played to capture, and on the table. Several values are a choice."""

    hand: tuple[int, ...]
    table: tuple[int, ...]

    def __init__(self, hand: int | Iterable[int], table: int | Iterable[int]) -> None:
        for name, given in (("hand", hand), ("table", table)):
            values = tuple(sorted({given} if isinstance(given, int) else set(given)))
            if not all(type(value) is int and 1 <= value <= MOST_VALUE for value in values):
                raise ValueError(f"a card counts from 1 to {MOST_VALUE}, not {given}")
            object.__setattr__(self, name, values)


MOST_VALUE: Final = 50


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards that are separated by spaces, commas or plus signs."""
    return tuple(Card(word) for word in _SEPARATORS.split(text) if word)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


type Picker = Callable[[tuple[Card, ...]], tuple[Card, ...]]


def picker(places: Sequence[int]) -> Picker:
    """A fast way to take the cards at these places out of a tuple."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def parse_selector(text: str) -> str:
    """The one spelling of a card (`2S`), a rank (`A`) or a suit (`spades`)."""
    word = text.strip().upper().translate(_SPELLINGS)
    if word in _BY_SPELLING:
        return str(_BY_SPELLING[word])
    if word in RANKS or word == "T":
        return word.replace("T", "10")
    for letter, suit in SUITS.items():
        if word in (letter, suit.upper()):
            return suit
    raise NotationError(f"{quoted(text)} is not a card (2S), a rank (A) or a suit (spades)")


def select[T](choices: Mapping[str, T]) -> dict[Card, T]:
    """Look every card up by card, then rank, then suit: the first that fits wins."""
    by_selector = {parse_selector(selector): choice for selector, choice in choices.items()}
    selected: dict[Card, T] = {}
    for card in DECK:
        for selector in card.selectors:
            if selector in by_selector:
                selected.setdefault(card, by_selector[selector])
    return selected


def cards_of(*selectors: str) -> frozenset[Card]:
    """All cards that any of the selectors names: `cards_of("A", "2S", "hearts")`."""
    return frozenset(select(dict.fromkeys(selectors)))

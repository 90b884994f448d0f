"""What the moves of this deal reveal about the other hands.

It knows no rule. It asks, for each move that a player made, which unseen cards would have made
that move illegal (a trail under a capture duty) and which it needed (the card for a build).
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from math import log
from random import Random
from typing import TYPE_CHECKING

from .cards import Card
from .errors import NoMoveError
from .moves import Move
from .position import Position
from .referee import allows

if TYPE_CHECKING:
    from .view import View

# Draws that contradict the play are thrown away, but a plugin could make nearly all of them so.
MOST_ATTEMPTS = 30
_NO_CHANCE = 1e-100


type Likelihood = Callable[[Move, Position], float]
"""How likely, above zero, a player is to choose this legal move in this position."""


class HandClues:
    """The moves that one player has made in this deal, and what they say about the hand."""

    def __init__(
        self,
        moves: Sequence[tuple[Position, Move]],
        unseen: Sequence[Card],
        likelihood: Likelihood | None,
    ) -> None:
        # Each position holds the cards that the player is known to have had: those played since.
        self._moves = moves
        self.odds = dict.fromkeys(unseen, 1.0)
        """The cards that may be in the hand, and how likely each is beside the others."""
        self.needs: list[set[Card]] = []
        assumed: tuple[Card, ...] = ()
        for position, move in moves:
            tried = {card: _holding(position, (*assumed, card)) for card in self.odds}
            fitting = {card: each for card, each in tried.items() if _allows(each, move)}
            if _allows(_holding(position, assumed), move):
                self.odds = {
                    card: self.odds[card] * (likelihood(move, each) if likelihood else 1)
                    for card, each in fitting.items()
                }
            elif fitting:
                self.needs.append(set(fitting))
                assumed += (min(fitting),)

    def pick(self, cards: Sequence[Card], size: int, rng: Random) -> tuple[Card, ...]:
        """Cards drawn by their odds, and others only if those run out."""
        odds, draw = self.odds.get, rng.random
        rest = sorted(cards, key=lambda card: -log(1 - draw()) / odds(card, _NO_CHANCE))
        hand = []
        for need in self.needs[:size]:
            if card := next((card for card in rest if card in need), None):
                rest.remove(card)
                hand.append(card)
        return (*hand, *rest[: size - len(hand)])

    def agree_with(self, hand: tuple[Card, ...]) -> bool:
        return all(_allows(_holding(position, hand), move) for position, move in self._moves)


class HiddenCards:
    """The cards that a view cannot see, and random ways to place them."""

    def __init__(self, view: View) -> None:
        self._seat, self._hand, self._sizes = view.seat, view.hand, view.hand_sizes
        piled = (pile.cards for pile in view.piles)
        seen = chain(view.hand, view.table, view.set_aside, *view.captured, *piled)
        self.cards = tuple(sorted((Counter(view.rules.setup.deck) - Counter(seen)).elements()))
        self._position, self._stock_size = view.position, view.stock_size
        self._clues: dict[Likelihood | None, list[tuple[int, HandClues]]] = {}

    def draw(
        self, rng: Random, likelihood: Likelihood | None
    ) -> tuple[list[tuple[Card, ...]], tuple[Card, ...]]:
        """Every hand, and the stock."""
        if likelihood not in self._clues:
            self._clues = {likelihood: self._gather_clues(likelihood)}
        others = self._clues[likelihood]
        hands = [self._hand if seat == self._seat else () for seat in range(len(self._sizes))]
        for _ in range(MOST_ATTEMPTS):
            rest = list(self.cards)
            for seat, clues in others:
                hands[seat] = clues.pick(rest, self._sizes[seat], rng)
                for card in hands[seat]:
                    rest.remove(card)
            if all(clues.agree_with(hands[seat]) for seat, clues in others):
                break
        return hands, tuple(sorted(rest, key=lambda _: rng.random()))

    def _gather_clues(self, likelihood: Likelihood | None) -> list[tuple[int, HandClues]]:
        here = self._position
        rules, stage = here.rules, here.stage
        dealt = len(rules._plan(stage.players)[stage.deal - 1].hands[0][0](rules.setup.deck))
        moves: list[list[tuple[Position, Move]]] = [[] for _ in self._sizes]
        past = here._log
        for _ in range(dealt * stage.players - sum(self._sizes)):
            assert past is not None
            past, seat, move, table, piles, _ = past
            hand = (move.card, *(later.card for _, later in moves[seat]))
            key = rules._book.packing.key(table)
            before = object.__new__(Position)._set(
                rules, stage, seat, hand, table, piles, key, past
            )
            moves[seat].insert(0, (before, move))
        clues = [
            (seat, HandClues(moves[seat], self.cards, likelihood))
            for seat, size in enumerate(self._sizes)
            if size and seat != self._seat
        ]
        # The hand with the fewest possibilities chooses first.
        return sorted(clues, key=lambda entry: (-len(entry[1].needs), len(entry[1].odds)))


def _holding(position: Position, extra: tuple[Card, ...]) -> Position:
    return position._for(position.seat, position.hand + extra)


def _allows(position: Position, move: Move) -> bool:
    try:
        return allows(position, move)
    except NoMoveError:
        return False  # An imagined hand may have no legal move at all.

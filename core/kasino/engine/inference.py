"""What the moves of this deal reveal about the other hands.

It knows no rule. It asks, for each move that a player made, which unseen cards would have made
that move illegal (a trail under a capture duty) and which it needed (the card for a build).
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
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


class HandClues:
    """The moves that one player has made in this deal, and what they say about the hand."""

    def __init__(self, moves: Sequence[tuple[Position, Move]], unseen: Sequence[Card]) -> None:
        # Each position holds the cards that the player is known to have had: those played since.
        self._moves = moves
        self.possible = set(unseen)
        self.needs: list[set[Card]] = []
        assumed: tuple[Card, ...] = ()
        for position, move in moves:
            fitting = {card for card in self.possible if _allows(position, (*assumed, card), move)}
            if _allows(position, assumed, move):
                self.possible = fitting
            elif fitting:
                self.needs.append(fitting)
                assumed += (min(fitting),)

    def pick(self, shuffled: Sequence[Card], size: int) -> tuple[Card, ...]:
        """The first cards that fit the clues, and others only if those run out."""
        rest, hand = list(shuffled), []
        for need in self.needs[:size]:
            if card := next((card for card in rest if card in need), None):
                rest.remove(card)
                hand.append(card)
        rest.sort(key=self.possible.__contains__, reverse=True)
        return (*hand, *rest[: size - len(hand)])

    def agree_with(self, hand: tuple[Card, ...]) -> bool:
        return all(_allows(position, hand, move) for position, move in self._moves)


class HiddenCards:
    """The cards that a view cannot see, and random ways to place them."""

    def __init__(self, view: View) -> None:
        self._seat, self._hand, self._sizes = view.seat, view.hand, view.hand_sizes
        piled = (pile.cards for pile in view.piles)
        seen = chain(view.hand, view.table, view.set_aside, *view.captured, *piled)
        self.cards = tuple(sorted((Counter(view.rules.setup.deck) - Counter(seen)).elements()))
        self._position, self._stock_size = view.position, view.stock_size
        self._clues: list[tuple[int, HandClues]] | None = None

    def draw(self, rng: Random) -> tuple[list[tuple[Card, ...]], tuple[Card, ...]]:
        """Every hand, and the stock."""
        if self._clues is None:
            self._clues = self._gather_clues()
        hands = [self._hand if seat == self._seat else () for seat in range(len(self._sizes))]
        draw = rng.random
        for _ in range(MOST_ATTEMPTS):
            rest = sorted(self.cards, key=lambda _: draw())
            for seat, clues in self._clues:
                hands[seat] = clues.pick(rest, self._sizes[seat])
                for card in hands[seat]:
                    rest.remove(card)
            if all(clues.agree_with(hands[seat]) for seat, clues in self._clues):
                break
        # The cards that a hand passed over would otherwise gather at the top of the stock.
        return hands, tuple(sorted(rest, key=lambda _: draw()))

    def _gather_clues(self) -> list[tuple[int, HandClues]]:
        here = self._position
        rules, stage = here.rules, here.stage
        dealt = len(rules._plan(stage.players)[stage.deal - 1].hands[0](rules.setup.deck))
        moves: list[list[tuple[Position, Move]]] = [[] for _ in self._sizes]
        log = here._log
        for _ in range(dealt * stage.players - sum(self._sizes)):
            assert log is not None
            log, seat, move, table, piles, _ = log
            hand = (move.card, *(later.card for _, later in moves[seat]))
            key = rules._book.packing.key(table)
            before = object.__new__(Position)._set(rules, stage, seat, hand, table, piles, key, log)
            moves[seat].insert(0, (before, move))
        clues = [
            (seat, HandClues(moves[seat], self.cards))
            for seat, size in enumerate(self._sizes)
            if size and seat != self._seat
        ]
        # The hand with the fewest possibilities chooses first.
        return sorted(clues, key=lambda entry: (-len(entry[1].needs), len(entry[1].possible)))


def _allows(position: Position, extra: tuple[Card, ...], move: Move) -> bool:
    try:
        return allows(position._for(position.seat, position.hand + extra), move)
    except NoMoveError:
        return False  # An imagined hand may have no legal move at all.

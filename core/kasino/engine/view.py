"""What one seat may know. Front ends and bots get this, and nothing else."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from .cards import Card
from .errors import IllegalMoveError
from .inference import HiddenCards, Likelihood
from .moves import Move
from .results import RoundResult, Turn
from .round import Round

if TYPE_CHECKING:
    from .game import Game


class View:
    """A snapshot that holds no other hand, no stock and no seed, even in private."""

    def __init__(
        self, round_: Round, seat: int, results: tuple[RoundResult, ...], winners: tuple[int, ...]
    ) -> None:
        here = round_.position
        self.rules = here.rules
        self.stage = here.stage
        self.seat = seat
        self.side = seat % here.stage.sides
        self.turn = here.seat
        self.hand = round_.hands[seat]
        self.table = here.table
        self.piles = here.piles
        self.hand_sizes = tuple(map(len, round_.hands))
        self.stock_size = len(round_.shuffle) - round_.dealt
        self.captured = tuple(round_.captured)
        self.sweeps = tuple(round_.sweeps)
        self.awards = round_.awards
        self.set_aside = round_.set_aside
        self.last_capturer = round_.last_capturer
        self.results = results
        self.scores = results[-1].scores if results else here.stage.scores
        self.winners = winners
        self.is_over = bool(winners)
        self.position = here if seat == here.seat else here._for(seat, self.hand)

        self._blanked = round_.copy()
        self._blanked.position = self.position
        self._blanked.hands = []
        self._blanked.shuffle = ()

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        """Every move of the match so far."""
        current = () if self.is_over else self.position.turns
        return (*chain.from_iterable(result.turns for result in self.results), *current)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the other hands and the stock, sorted."""
        return self._hidden.cards

    def legal_moves(
        self, card: Card | str | None = None, largest_first: bool = False
    ) -> Iterator[Move]:
        """This seat's legal moves, which are none while it is not its turn."""
        if self.is_over or self.turn != self.seat:
            return iter(())
        return self.position.legal_moves(card, largest_first=largest_first)

    def check(self, move: Move | str) -> Move:
        """Return the move if this seat may make it now, and otherwise raise the reason."""
        if self.is_over or self.turn != self.seat:
            raise IllegalMoveError("the match is over" if self.is_over else "it is not your turn")
        return self.position.check(move)

    def imagine(self, rng: Random, likelihood: Likelihood | None = None) -> Game:
        """A game that agrees with this view, its hidden cards drawn as the play so far allows.

        `likelihood(move, position)` favours hands with which the others' moves make sense.
        """
        from .game import Game  # A game makes views, so this cannot be imported first.

        round_ = self._blanked.copy()
        round_.hands, stock = self._hidden.draw(rng, likelihood)
        # Only the end of a shuffle is still to be dealt, so its start is padding.
        deck = self.rules.setup.deck
        round_.shuffle = deck[: len(deck) - len(stock)] + stock
        round_.position = self.position._for(self.turn, round_.hands[self.turn])
        return Game._resumed(round_, self.results, rng.getrandbits(63))

    @cached_property
    def _hidden(self) -> HiddenCards:
        return HiddenCards(self)
